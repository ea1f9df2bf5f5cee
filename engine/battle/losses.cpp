// The counters that their owner chooses to lose: for a dial, or to an explosion at home.
#include "engine/battle/casualties.hpp"
#include "engine/battle/fight.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

Casualties blast_casualties(const Game& game, Faction native) {
  const Forces present = game.table[native].forces[game.table.battle.place];
  const int bonus = game.battle.fight.native_bonus;
  const int count = bonus < present.total() ? bonus : present.total();
  Casualties mixes;
  for (int normal = 0; normal <= count; ++normal) {
    if (present.covers({normal, count - normal})) mixes.push_back({normal, count - normal});
  }
  return mixes;
}

Casualties casualties_due(const Game& game, const Window& window) {
  if (window.power == Power::BattleExplosion) return blast_casualties(game, window.subject);
  return dialed_mixes(game, planner_for(game.table, window.subject));
}

Forces fewer_of(Forces one, Forces other) {
  return {one.normal < other.normal ? one.normal : other.normal,
          one.elite < other.elite ? one.elite : other.elite};
}

Refusal refuse_losses(const Game& game, const Window& window, const Action& action) {
  if (!has_troops(game.table, action.seat, action.troops, battle_locations(game.table))) {
    return "you do not have those forces in the battle";
  }
  if (casualties_due(game, window).contains(total_of(action.troops))) return kAllowed;
  return window.power == Power::BattleExplosion
             ? "the explosion takes a different number of forces"
             : "those forces do not make your dial with the support that you paid";
}

void offer_losses(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  const Troops army = troops_at(game.table, window.subject, battle_locations(game.table));
  for (const Forces mix : casualties_due(game, window)) {
    offer.available.clear();
    for (const Detachment& part : army) {
      const Forces useful = fewer_of(part.forces, mix);
      if (!useful.empty()) offer.available.push_back({part.from, useful});
    }
    offer.counters = {mix.total(), mix.total()};
    offers.push_back(offer);
  }
}

// As many normal counters as possible, from the lowest places.
Action plainest_losses(const Game& game, const Window& window, Faction seat) {
  Action action{.verb = Verb::Lose, .seat = seat};
  Forces owed = casualties_due(game, window).back();
  for (const Detachment& part : troops_at(game.table, seat, battle_locations(game.table))) {
    const Forces taken = fewer_of(part.forces, owed);
    if (!taken.empty()) action.troops.push_back({part.from, taken});
    owed -= taken;
  }
  return action;
}

void lose_to_blast(Game& game, const Window& /*window*/, const Action& action) {
  lose_in_battle(game, action.seat, action.troops);
}

void lose_dialed(Game& game, const Window& /*window*/, const Action& action) {
  Table& table = game.table;
  const Faction planner = planner_for(table, action.seat);
  if (won_by_traitor(game, planner)) return withdraw_all_but(table, action.seat, action.troops);
  lose_in_battle(game, action.seat, action.troops);
  if (action.seat == Faction::Ixians && planner == table.battle.winner) {
    game.battle.fight.cyborgs_lost = total_of(action.troops).elite;
  }
  if (action.seat == planner && withdraws(game, planner)) withdraw_all_but(table, action.seat, {});
}

const VerbEntry kLoseDialed(Verb::Lose, Power::BattleLosses,
                            {refuse_losses, offer_losses, lose_dialed});
const VerbEntry kLoseToBlast(Verb::Lose, Power::BattleExplosion,
                             {refuse_losses, offer_losses, lose_to_blast});
const SiteEntry kDialedSite(Site::Losses, Power::BattleLosses, {.must = plainest_losses});
const SiteEntry kBlastSite(Site::Losses, Power::BattleExplosion, {.must = plainest_losses});

}  // namespace
}  // namespace truthsayer::engine
