// Captives, Tech Tokens, Caladan's relief, assassination, Face Dancers, and the end of a battle.
#include "model/battle/aftermath.hpp"

#include "model/battle/captives.hpp"
#include "model/battle/plan.hpp"
#include "model/homeworlds/occupation.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"

namespace truthsayer::model {

const Clause kTechCapture{"tech.tokens.capture", Status::Printed, Source::ExpansionRules,
                          "The winner of a battle takes one Tech Token from the loser."};

namespace {

const Clause kDancersReach{"tleilaxu.reveal.reach", Status::Provisional, Source::FactionSheet,
                           "A Face Dancer sends home the planner's forces in the whole territory, "
                           "even those that the storm kept out of the battle."};

const Plan& winning_plan(const Table& table) { return side_with(table, table.battle.winner).plan; }

Leaders capturable_leaders(const State& state) {
  return available_leaders(state, battle_loser(state.table())).without(Leader::Auditor);
}

LeaderCapture<Plain> capture_terms(const State& state) {
  return state.ask(kLeaderCapture, {.advanced = state.table().advanced(),
                                    .winner = state.table().battle.winner,
                                    .capturable = capturable_leaders(state).size(),
                                    .cancelled = cancelled(state, Power::HarkonnenCapture)});
}

Objection may_be_captured(const State& state, const Window& /*window*/, const Action& action) {
  if (capturable_leaders(state).contains(action.leader)) return {};
  return {kCapture, "that leader cannot be captured"};
}

void capture(State& state, const Window& window, const Action& action) {
  state.ledger.move_leader(action.leader, {LeaderAt::Serving, window.subject},
                           {LeaderAt::Serving, Faction::Harkonnen});
  state.battle.fight.captive = action.leader;
  if (action.leader == Leader::DukePradVidal) state.battle.duke_captured = true;
  state.fire(kCapture);
}

Objection may_execute(const State& /*state*/, const Window& /*window*/, const Action& /*action*/) {
  return {};
}

void execute(State& state, const Window& /*window*/, const Action& action) {
  gain(state, action.seat, capture_terms(state).execution_reward);
  kill_leader(state, state.battle.fight.captive, true);
  state.fire(kCapture);
}

Objection may_take_tech(const State& state, const Window& /*window*/, const Action& action) {
  if (state.table()[battle_loser(state.table())].techs.contains(action.tech)) return {};
  return {kTechCapture, "the loser does not own that token"};
}

void take_tech(State& state, const Window& /*window*/, const Action& action) {
  state.ledger.move_tech(action.tech, battle_loser(state.table()), action.seat);
  state.fire(kTechCapture);
}

int relief_from_caladan(const State& state) {
  const Table& table = state.table();
  const Forces survivors = forces_among(table, Faction::Atreides, state.battle.fight.ground);
  return state
      .ask(kCaladanRelief, {.caladan = facts_of(table, World::Caladan),
                            .survivors = survivors.total(),
                            .on_caladan = table.battle.place == Place::Caladan})
      .forces;
}

Objection may_reinforce(const State& state, const Window& /*window*/, const Action& action) {
  if (has_troops(state.table(), action.seat, action.troops, {Place::Caladan}) &&
      total_of(action.troops).total() == relief_from_caladan(state) &&
      state.battle.fight.field.contains(action.place)) {
    return {};
  }
  return {kCaladanHigh, "one force goes from Caladan to the battle"};
}

void reinforce(State& state, const Window& /*window*/, const Action& action) {
  move_troops(state, action.seat, action.troops, action.place);
  state.fire(kCaladanHigh);
}

AssassinsChance<Plain> assassins_chance(const State& state, Leader victim) {
  const Table& table = state.table();
  const Leader opposing = winning_plan(table).leader;
  return {
      .advanced = table.advanced(),
      .traitor_called = traitor_called(state),
      .opposing_leader_lives = opposing != Leader::None && !table.leaders.tanks.contains(opposing),
      .faction_hit_before = state.battle.assassinated.contains(table.battle.winner),
      .called_before = state.battle.assassins_forfeited,
      .printed = disc_of(victim).strength,
      .zoal = victim == Leader::Zoal,
      .victim_lives = victim != Leader::None && master_of(table, victim) != Faction::None};
}

Objection may_name_victim(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  if (table[action.seat].traitors.contains(action.leader) &&
      disc_of(action.leader).faction == table.battle.winner &&
      action.leader != winning_plan(table).leader) {
    return {};
  }
  return {kAssassinate, "it takes the Traitor card of another leader of the winner's faction"};
}

void assassinate(State& state, const Window& /*window*/, const Action& action) {
  const AssassinsChance<Plain> chance =
      state.enact(kAssassinsChance, assassins_chance(state, action.leader));
  if (chance.victim_lives) kill_leader(state, action.leader);
  gain(state, action.seat, chance.reward);
  state.ledger.move_traitor(action.leader, {TraitorAt::Held, action.seat}, TraitorAt::Aside);
  state.markers().shown_traitors.erase(action.leader);
  state.battle.assassinated.insert(state.table().battle.winner);
  ++state.battle.moritani_draws;
}

Objection may_reveal_dancer(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  const Leaders unspent = table[action.seat].traitors - table.shown_traitors;
  if (action.leader == traitor_in(winning_plan(table)) && unspent.contains(action.leader))
    return {};
  return {kFaceDancerReveal, "the winner's leader is not an unrevealed Face Dancer"};
}

void declare_dancer(State& state, const Window& /*window*/, const Action& action) {
  owe_betrayal(state, action.seat, Power::TleilaxuReveal);
}

void reveal_dancer(State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  Fight& fight = state.battle.fight;
  state.markers().shown_traitors.insert(action.leader);
  if (!state.ask(kDancerChance, dancer_chance(state)).allowed) return;
  const bool both = state.enact(kDancerChance, dancer_chance(state)).partner_leaves;
  if (master_of(table, action.leader) != Faction::None) kill_leader(state, action.leader);
  fight.replacing = true;
  if (not forces_among(table, table.battle.winner, fight.ground - fight.field).empty())
    state.fire(kDancersReach);
  for (const Faction seat :
       both ? side_of(table, table.battle.winner) : Factions{table.battle.winner}) {
    for (const Place place : fight.ground) {
      const Forces survivors = table[seat].forces[place];
      fight.replacements += survivors.total();
      if (not survivors.empty()) return_to_reserves(state, seat, place, survivors);
    }
  }
}

Objection may_replace(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  const Fight& fight = state.battle.fight;
  const Places sources = kBoard.locations.with(Place::Hms) | reserve_places(table, action.seat);
  const int count = total_of(action.troops).total();
  if (action.troops.size() == 1 && count <= fight.replacements &&
      fight.field.contains(action.place) &&
      has_troops(table, action.seat, action.troops, sources.without(action.place))) {
    return {};
  }
  return {kFaceDancerReveal,
          "up to as many forces as left come, a group at a time, from reserves or Arrakis"};
}

void replace_forces(State& state, const Window& /*window*/, const Action& action) {
  move_troops(state, action.seat, action.troops, action.place);
  state.battle.fight.replacements -= total_of(action.troops).total();
  state.fire(kFaceDancerReveal);
}

void release_duke(State& state, const Side& side) {
  if (side.plan.leader != Leader::DukePradVidal or duke_holder(state.table()) != side.faction)
    return;
  const bool on_loan = state.turn.duke_on_loan;
  const DukeAfterBattle<Plain> service{
      .led = true,
      .by_cunning = on_loan and active(state, side.faction, Power::EcazCunning),
      .serves_ecaz = side.faction == Faction::Ecaz,
      .serves_moritani = side.faction == Faction::Moritani,
      .on_loan = on_loan,
      .captive_won_by_traitor = duke_is_captive(state) and
                                state.table().battle.winner == side.faction and
                                traitor_called(state)};
  if (state.enact(kDukeAfterBattle, service).leaves) set_duke_aside(state);
}

void end_battle(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Table& table = state.table();
  for (const Side* side : both_sides(table)) release_duke(state, *side);
  release_captives(state, /*at_death=*/false);
  state.markers().battle = {};
  state.battle.fight = {};
}

const SiteEntry kCapturePick{
    Site::PickLeader, Power::HarkonnenCapture, {.possible = may_be_captured, .outcome = capture}};
const SiteEntry kCaptiveSite{Site::Captive, {}};
const VerbEntry kExecuteVerb{Verb::Execute, {.eligible = may_execute, .outcome = execute}};
const SiteEntry kTechSite{Site::TakeTech, {.may_pass = [](const State&, const Window&, Faction) {
                            return Objection{kTechCapture, "the winner must take a token"};
                          }}};
const VerbEntry kTechVerb{Verb::TakeTech, {.eligible = may_take_tech, .outcome = take_tech}};
const SiteEntry kReinforceSite{Site::Reinforce, {}};
const VerbEntry kReinforceVerb{Verb::Reinforce, {.eligible = may_reinforce, .outcome = reinforce}};
const SiteEntry kAssassinateSite{Site::Assassinate, {}};
const VerbEntry kAssassinateVerb{Verb::Assassinate,
                                 {.eligible = may_name_victim, .outcome = assassinate}};
const SiteEntry kDancerSite{Site::FaceDancer, {}};
const VerbEntry kDancerVerb{
    Verb::RevealDancer,
    {.eligible = may_reveal_dancer, .outcome = declare_dancer, .resolve = reveal_dancer}};
const SiteEntry kReplaceSite{Site::ReplaceForces, {}};
const VerbEntry kReplaceVerb{Verb::ReplaceForces,
                             {.eligible = may_replace, .outcome = replace_forces}};
const SiteEntry kEndSite{Site::EndBattle, {.outcome = end_battle}};

// Dues have no order, and the renewal of the Face Dancers is owed along with `end-battle`.
const Watcher kRenewalFirst{
    Watcher::When::Opens, Site::EndBattle, [](State& state, const Window&) {
      if (state.owes(Site::ShuffleTraitors) || state.owes(Site::DrawTraitor))
        state.object(kFaceDancerReveal, "spent Face Dancers are renewed before the battle ends");
    }};
const Watcher kShuffleFirst{
    Watcher::When::Opens, Site::DrawTraitor, [](State& state, const Window& window) {
      if (window.power == Power::TleilaxuCycle && state.owes(Site::ShuffleTraitors))
        state.object(kFaceDancerReveal,
                     "spent Face Dancers are shuffled in before new ones are drawn");
    }};

}  // namespace

bool may_capture(const State& state) { return capture_terms(state).allowed; }

bool may_substitute_suboids(const State& state) {
  const Fight& fight = state.battle.fight;
  const int suboids = forces_among(state.table(), Faction::Ixians, fight.ground).normal;
  return stands_on(side_with(state.table(), state.table().battle.winner), Faction::Ixians) &&
         state.ask(kSuboidExchange, {.cyborgs_lost = fight.cyborgs_lost, .suboids = suboids})
                 .limit > 0;
}

bool may_relieve_from_caladan(const State& state) {
  return state.table().battle.winner == Faction::Atreides && relief_from_caladan(state) > 0;
}

bool may_assassinate(const State& state) {
  return battle_loser(state.table()) == Faction::Moritani &&
         state.ask(kAssassinsChance, assassins_chance(state, Leader::None)).allowed;
}

DancerChance<Plain> dancer_chance(const State& state) {
  const Table& table = state.table();
  return {
      .winner = table.battle.winner,
      .led = is_led(winning_plan(table)),
      .on_world = is_world(table.battle.place),
      .native = battle_native(table) == Faction::Tleilaxu,
      .occupied = occupier_of(table, World::Tleilax) != Faction::None,
      .winner_sides_with_occupier = sides_with_occupier(table, table.battle.winner, World::Tleilax),
      .betrayed = betrayed(state, Power::TleilaxuReveal),
      .with_partner = side_with(table, table.battle.winner).partner != Faction::None};
}

}  // namespace truthsayer::model
