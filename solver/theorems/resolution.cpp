// What a Homeworld does to the outcome of a battle.
#include "model/battle/resolution_rules.hpp"
#include "model/homeworlds/population_rules.hpp"
#include "solver/proofs/argument.hpp"
#include "solver/theorems/catalogue.hpp"

namespace truthsayer::solver::proofs {
namespace {

using model::kSideTotal;

Term total_on_arrakis(Argument& a, const std::string& name, Of<model::SideTotal> side) {
  side.on = {};
  return a.run(kSideTotal, name, side).total;
}

Term printed_bonus(Argument& a, const Of<model::BattleWorld>& on) {
  return a.run(model::kFacing, "card", {.world = on.world, .card = on.home}).bonus;
}

Formula invader_wins(Argument& a, const std::string& name, Term native, Term invader) {
  const Formula attacks = a.truth("invader_attacks");
  const auto result = a.run(model::kBattleResult, name,
                            {.attacker_total = pick(attacks, invader, native),
                             .defender_total = pick(attacks, native, invader),
                             .sapho = a.truth("sapho"),
                             .explodes = a.truth("explodes"),
                             .attacker_calls = a.truth("attacker_calls"),
                             .defender_calls = a.truth("defender_calls")});
  return pick_truth(attacks, result.attacker_wins, result.defender_wins);
}

void native_bonus(Argument& a) {
  const auto native = a.any(kSideTotal, "native");
  const auto invader = a.any(kSideTotal, "invader");
  a.assume(native.on.native && !invader.on.native);
  const Term native_away = total_on_arrakis(a, "native_on_arrakis", native);
  const Term invader_away = total_on_arrakis(a, "invader_on_arrakis", invader);
  a.claim("An invader's total is what it would be on Arrakis.", invader.on.home.homeworlds,
          invader.total == invader_away);
  a.claim(
      "The natives gain just the number on the face that is up, unless a Stone Burner counts "
      "heads.",
      native.total == native_away + pick(native.stone_burner, 0, 2 * printed_bonus(a, native.on)));
  a.claim("An invader that wins on the world would have won the same battle on Arrakis.",
          invader_wins(a, "on_world", native.total, invader.total),
          invader_wins(a, "on_arrakis", native_away, invader_away));
}

void explosion(Argument& a) {
  const auto toll = a.any(model::kExplosionToll, "toll");
  const Term bonus = printed_bonus(a, toll.on);
  a.claim("Natives lose as many as their battle bonus, or all of them if they are fewer.",
          toll.on.native && toll.forces > 0, toll.lost == least(toll.forces, bonus));
  a.claim("So they never lose more than 3.", toll.on.native, toll.lost >= 0 && toll.lost <= 3);
  a.claim("Everybody else loses all.", !toll.on.native, toll.lost == toll.forces);
  const auto result = a.any(model::kBattleResult, "result");
  a.claim("Nobody wins a battle that explodes.", result.explodes,
          !result.attacker_wins && !result.defender_wins);
}

constexpr std::string_view kAnyWorld =
    "Up to 20 counters a side, every dial and leader, all thirteen worlds at every population; all "
    "rulings.";

}  // namespace

std::vector<Theorem> resolution_theorems() {
  return {
      {"battle.native-bonus", "The natives' battle bonus never helps an invader.", kAnyWorld,
       native_bonus},
      {"battle.explosion", "An explosion on a Homeworld kills no more natives than their bonus.",
       kAnyWorld, explosion},
  };
}

}  // namespace truthsayer::solver::proofs
