// The Nexus panels that change what an army is worth.
#include "engine/battle/commitments.hpp"
#include "engine/battle/fight.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"

namespace truthsayer::engine {
namespace {

Power cunning_played_by(Verb verb) {
  return verb == Verb::IxianCunning ? Power::IxiansCunning : Power::EmperorCunning;
}

Refusal refuse_cunning(const Game& game, const Window& window, const Action& action) {
  const Power cunning = cunning_played_by(action.verb);
  const Faction seat = action.seat;
  if (const Refusal why = refuse_unless_planning(game.table, window, seat)) return why;
  if (const Refusal why = refuse_panel(game.table, action, cunning)) return why;
  if (const Refusal why = refuse_cunning_army(game, seat, cunning)) return why;
  return find_plan(resources_of(game, seat, cunning), binding_terms(game, seat))
             ? kAllowed
             : "you could no longer make the dial that you committed yourself to";
}

void offer_cunning(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.power = cunning_played_by(offer.fixed.verb);
  if (refuse_cunning(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void strengthen_suboids(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, action.power);
  grant(game, action.seat, action.power, Lifetime::Turn);
}

void declare_sardaukar(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, action.power);
}

void promote_to_sardaukar(Game& game, const Window& /*window*/, const Action& action) {
  if (!cancelled(game, action.power)) grant(game, action.seat, action.power, Lifetime::Battle);
}

const VerbEntry kIxianCunning(Verb::IxianCunning,
                              {refuse_cunning, offer_cunning, strengthen_suboids});
const VerbEntry kEmperorCunning(Verb::EmperorCunning, {refuse_cunning, offer_cunning,
                                                       declare_sardaukar, promote_to_sardaukar});

// ---- Emperor Betrayal

Refusal refuse_demotion(const Game& game, const Window& window, const Action& action) {
  const Table& table = game.table;
  if (!before_reveal(window)) return "no plan is being made";
  if (const Refusal why = refuse_panel(table, action, Power::EmperorBetrayal)) return why;
  const Faction planner = planner_for(table, Faction::Emperor);
  if (!table.advanced() || planner == Faction::None ||
      dialed_faction(game, planner) != Faction::Emperor ||
      forces_at(table, Faction::Emperor, battle_locations(table)).elite == 0) {
    return "no Sardaukar fight in this battle";
  }
  return side_of(table, planner).sealed ? "their plan is already sealed" : kAllowed;
}

void offer_demotion(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.power = Power::EmperorBetrayal;
  if (refuse_demotion(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void demote_sardaukar(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, action.power);
  grant(game, action.seat, action.power, Lifetime::Battle);
}

const VerbEntry kDemote(Verb::DemoteSardaukar, {refuse_demotion, offer_demotion, demote_sardaukar});

}  // namespace
}  // namespace truthsayer::engine
