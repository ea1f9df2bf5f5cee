// Rules that random play seldom meets, or meets under one reading only.
#include "model/market/leader_rules.hpp"
#include "model/movement/terror_rules.hpp"
#include "model/turn/storm_rules.hpp"
#include "model/turn/victory_rules.hpp"
#include "solver/proofs/argument.hpp"
#include "solver/theorems/catalogue.hpp"

namespace truthsayer::solver::proofs {
namespace {

void terror_entry(Argument& a) {
  const auto entry = a.any(model::kTerrorTrigger, "entry");
  a.claim("No entry sets off more tokens than lie there.", entry.reveals <= entry.tokens_there);
  a.claim("It sets off one, unless the whole stack is ruled to go.",
          entry.allowed && !entry.whole_stack, entry.reveals == 1);
  a.claim("Moritani and its ally set off none.",
          entry.faction == Faction::Moritani || entry.moritani_ally, entry.reveals == 0);
}

void final_count(Argument& a) {
  const auto count = a.any(model::kFinalCount, "count");
  a.claim("Counted by seat, all who have the most strongholds win.", !count.by_alliance,
          same(count.wins, count.points >= count.best_other_seat));
  const Term best_rival = most(count.best_side_ahead, count.best_side_behind);
  a.claim("Counted by alliance, more strongholds win and fewer lose.",
          count.by_alliance && count.side_points != best_rival,
          same(count.wins, count.side_points > best_rival));
  a.claim("Of sides that tie, the first in storm order wins.",
          count.by_alliance && count.side_points == best_rival,
          same(count.wins, count.best_side_ahead < best_rival));
}

void storm_toll(Argument& a) {
  const auto storm = a.any(model::kStormToll, "storm");
  const Formula halved = storm.faction == Faction::Fremen && storm.advanced && !storm.cancelled;
  const Formula cloaked = storm.faction == Faction::Choam && storm.cloaked;
  a.claim("Advanced Fremen lose half, rounded up, unless Karama cancels that.", halved,
          2 * storm.lost >= storm.forces && 2 * storm.lost <= storm.forces + 1);
  a.claim("CHOAM loses nothing under its Jubba Cloak.", cloaked, storm.lost == 0);
  a.claim("Everybody else loses all.", !halved && !cloaked, storm.lost == storm.forces);
}

void leader_revival(Argument& a) {
  const auto leaders = a.any(model::kLeaderLossesRule, "leaders");
  a.claim("A seat whose leaders are all dead may revive them.",
          leaders.dead > 0 && leaders.serving == 0, leaders.reviving);
  a.claim("None but Ecaz may begin while a leader of its own still serves.",
          leaders.faction != Faction::Ecaz && !leaders.was_reviving && leaders.serving > 0,
          !leaders.reviving);
}

}  // namespace

std::vector<Theorem> rare_rule_theorems() {
  return {
      {"rare.terror-entry", "An entry sets off one Terror token, unless a ruling frees the stack.",
       "Every entrant of up to 21 forces, stacks of 1 to 6, every state of Grumman; all rulings.",
       terror_entry},
      {"rare.final-count", "When time runs out, the most strongholds win.",
       "0 to 3 strongholds for each seat and side; all rulings.", final_count},
      {"rare.storm-toll", "The storm spares only half of the Fremen, and a cloaked CHOAM.",
       "Every faction with up to 20 counters, in both modes.", storm_toll},
      {"rare.leader-revival", "A seat begins to revive its leaders when the last has died.",
       "Every faction, with 0 to 5 leaders serving or dead.", leader_revival},
  };
}

}  // namespace truthsayer::solver::proofs
