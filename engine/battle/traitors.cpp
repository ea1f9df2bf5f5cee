// Calling a traitor, and the Traitor cards that Mentat Pause replaces.
#include "engine/battle/battle.hpp"
#include "engine/battle/fight.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/decks.hpp"

namespace truthsayer::engine {
namespace {

const Plan& opposing_plan(const Table& table, Faction caller) {
  return plan_of(table, foe_of(table, planner_for(table, caller)));
}

Refusal refuse_call(const Game& game, const Window& /*window*/, const Action& action) {
  const Plan& plan = opposing_plan(game.table, action.seat);
  if (action.leader != commander_of(plan)) return "that leader does not lead the other side";
  if (plan.kwisatz) return "a leader with the Kwisatz Haderach cannot turn traitor";
  const bool held = game.table[action.seat].traitors.contains(action.leader);
  return held ? kAllowed : "you do not hold that Traitor card";
}

void offer_call(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.leader = commander_of(opposing_plan(game.table, offer.fixed.seat));
  if (refuse_call(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void declare_call(Game& game, const Window& /*window*/, const Action& action) {
  game.table.shown_traitors.insert(action.leader);
  if (action.seat != Faction::Harkonnen) return;
  const bool own_battle = is_planner(game.table, action.seat);
  attempt(game, action.seat, Power::HarkonnenTraitors,
          own_battle ? Answers::Betrayal : Answers::Both);
}

void resolve_call(Game& game, const Window& /*window*/, const Action& action) {
  const bool for_ally = !is_planner(game.table, action.seat);
  if (for_ally && cancelled_by_karama(game, Power::HarkonnenTraitors)) return;
  if (action.seat == Faction::Harkonnen && betrayed(game, Power::HarkonnenTraitors)) {
    shuffle_traitors_in(game.table, action.seat, {action.leader});
    ++game.battle.harkonnen_replacements;
    return;
  }
  memory_of(game, planner_for(game.table, action.seat)).called_traitor = true;
  if (action.seat == Faction::Moritani) game.battle.assassination_forfeited = true;
}

const VerbEntry kCallTraitor(Verb::CallTraitor,
                             {refuse_call, offer_call, declare_call, resolve_call});

void draw_replacements(Game& game, const Window& /*about*/) {
  for (int& owed = game.battle.harkonnen_replacements; owed > 0; --owed) {
    draw_traitor(game, Faction::Harkonnen, Power::HarkonnenBetrayal);
  }
  for (int& owed = game.battle.moritani_replacements; owed > 0; --owed) {
    draw_traitor(game, Faction::Moritani, Power::MoritaniAssassinate);
  }
}

const Routine kReplacements("battle.traitor-replacements", draw_replacements);

}  // namespace

void schedule_traitor_calls(Game& game) {
  const Table& table = game.table;
  Factions callers{table.battle.attacker.faction, table.battle.defender.faction};
  if (planner_for(table, Faction::Harkonnen) != Faction::None) callers.insert(Faction::Harkonnen);
  if (is_world(table.battle.place)) callers &= {native_of_battle(table)};
  game.agenda.open_for(callers.without(Faction::Tleilaxu), {.site = Site::Traitor});
}

void schedule_traitor_replacements(Game& game) { game.agenda.then(kReplacements); }

}  // namespace truthsayer::engine
