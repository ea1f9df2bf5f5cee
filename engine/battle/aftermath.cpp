// What follows a battle that has a winner, once the played cards are put away.
#include "engine/battle/fight.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kExecutionReward = 2;
constexpr int kZoalsPrice = 3;  // Outside a duel he has no strength to copy.

// ---- The Harkonnen capture

Leaders capturable_leaders(const Game& game) {
  return available_leaders(game, loser_of(game.table)).without(Leader::Auditor);
}

void pick_captive(Game& game, const Window& /*about*/) {
  if (cancelled(game, Power::HarkonnenCapture)) return;
  game.agenda.open({Site::PickLeader, loser_of(game.table), Power::HarkonnenCapture});
}

const Routine kPickCaptive("battle.pick-captive", pick_captive);

void captives_on_offer(const Game& game, const Window& /*window*/, Offer& offer) {
  offer.leaders = capturable_leaders(game);
}

void capture(Game& game, const Window& window, const Action& action) {
  game.table[window.subject].leaders.erase(action.leader);
  game.table[Faction::Harkonnen].leaders.insert(action.leader);
  game.battle.fight.captive = action.leader;
  game.battle.duke_captured |= action.leader == Leader::DukePradVidal;
  game.agenda.open({Site::Captive, Faction::Harkonnen});
}

Refusal always_allowed(const Game& /*game*/, const Window& /*window*/, const Action& /*action*/) {
  return kAllowed;
}

void offer_as_it_is(const Game& /*game*/, const Window& /*window*/, Offer& offer, Offers& offers) {
  offers.push_back(offer);
}

void execute(Game& game, const Window& /*window*/, const Action& action) {
  const Leader captive = game.battle.fight.captive;
  kill_leader(game, captive);
  // The Duke returns on terms of his own, so he never waits face down.
  if (captive != Leader::DukePradVidal) game.table.face_down.insert(captive);
  game.table[action.seat].spice += kExecutionReward;
}

const SiteEntry kCapture(Site::PickLeader, Power::HarkonnenCapture,
                         {.outcomes = captives_on_offer, .run = capture});
const VerbEntry kExecute(Verb::Execute, {always_allowed, offer_as_it_is, execute});

// ---- Tech Tokens

Techs losers_techs(const Game& game) { return game.table[loser_of(game.table)].techs; }

Refusal refuse_tech(const Game& game, const Window& /*window*/, const Action& action) {
  return losers_techs(game).contains(action.tech) ? kAllowed : "the loser does not have that token";
}

void offer_techs(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.techs = losers_techs(game);
  offers.push_back(offer);
}

Action first_tech(const Game& game, const Window& /*window*/, Faction seat) {
  return {.verb = Verb::TakeTech, .seat = seat, .tech = losers_techs(game).first()};
}

void take_tech(Game& game, const Window& /*window*/, const Action& action) {
  game.table[loser_of(game.table)].techs.erase(action.tech);
  game.table[action.seat].techs.insert(action.tech);
}

const VerbEntry kTakeTech(Verb::TakeTech, {refuse_tech, offer_techs, take_tech});
const SiteEntry kTakeTechSite(Site::TakeTech, {.must = first_tech});

// ---- Suboids for Cyborgs

Troops surviving_suboids(const Table& table) {
  Troops suboids;
  for (const Detachment& part : troops_at(table, Faction::Ixians, battle_ground(table))) {
    if (part.forces.normal > 0) suboids.push_back({part.from, {part.forces.normal, 0}});
  }
  return suboids;
}

Refusal refuse_substitution(const Game& game, const Window& /*window*/, const Action& action) {
  const Forces given = total_of(action.troops);
  if (given.empty() || given.elite > 0 ||
      !has_troops(game.table, action.seat, action.troops, battle_ground(game.table))) {
    return "name Suboids that survived there";
  }
  return given.normal <= game.battle.fight.cyborgs_lost ? kAllowed
                                                        : "you did not lose that many Cyborgs";
}

void offer_substitution(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.available = surviving_suboids(game.table);
  const int suboids = total_of(offer.available).total();
  const int cyborgs = game.battle.fight.cyborgs_lost;
  offer.counters = {1, suboids < cyborgs ? suboids : cyborgs};
  offers.push_back(offer);
}

void declare_substitution(Game& game, const Window& /*window*/, const Action& action) {
  attempt(game, action.seat, Power::IxiansSubstitution);
}

void substitute(Game& game, const Window& /*window*/, const Action& action) {
  if (cancelled(game, Power::IxiansSubstitution)) return;
  for (const Detachment& part : action.troops) {
    shift(game.table, action.seat, part.from, Place::Tanks, part.forces);
    shift(game.table, action.seat, Place::Tanks, part.from, {0, part.forces.normal});
  }
}

const VerbEntry kSubstitute(Verb::Substitute, {refuse_substitution, offer_substitution,
                                               declare_substitution, substitute});

// ---- High Caladan

constexpr Troops kOneFromCaladan{{Place::Caladan, {1, 0}}};

bool caladan_reinforces(const Table& table) {
  return table.battle.winner == Faction::Atreides && table.battle.place != Place::Caladan &&
         high_effect_applies(table, World::Caladan) &&
         !forces_at(table, Faction::Atreides, battle_ground(table)).empty();
}

Refusal refuse_reinforcement(const Game& game, const Window& /*window*/, const Action& action) {
  if (action.troops != kOneFromCaladan) return "Caladan sends exactly one force";
  return battle_locations(game.table).contains(action.place) ? kAllowed
                                                             : "the battle was not fought there";
}

void offer_reinforcement(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.fixed.troops = kOneFromCaladan;
  offer.places = battle_locations(game.table);
  offers.push_back(offer);
}

void reinforce(Game& game, const Window& /*window*/, const Action& action) {
  shift(game.table, action.seat, action.troops, action.place);
}

const VerbEntry kReinforce(Verb::Reinforce, {refuse_reinforcement, offer_reinforcement, reinforce});

// ---- The Moritani assassination

bool moritani_may_assassinate(const Game& game) {
  const Table& table = game.table;
  const Faction winner = table.battle.winner;
  return table.advanced() && loser_of(table) == Faction::Moritani && !traitor_called(game) &&
         table[winner].leaders.contains(plan_of(table, winner).leader) &&
         !game.battle.assassinated.contains(winner) &&
         !(game.battle.assassination_forfeited && table.reads(Reading::AssassinationForfeitGame));
}

Leaders assassins_marks(const Table& table) {
  const Faction winner = table.battle.winner;
  return table[Faction::Moritani]
      .traitors.without(plan_of(table, winner).leader)
      .where([&](Leader leader) { return disc_of(leader).faction == winner; });
}

Refusal refuse_assassination(const Game& game, const Window& /*window*/, const Action& action) {
  return assassins_marks(game.table).contains(action.leader)
             ? kAllowed
             : "show your Traitor card for another leader of the winner";
}

void offer_assassination(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.leaders = assassins_marks(game.table);
  if (!offer.leaders.empty()) offers.push_back(offer);
}

void assassinate(Game& game, const Window& /*window*/, const Action& action) {
  Table& table = game.table;
  const Leader mark = action.leader;
  if (holder_of(table, mark) != Faction::None) {
    kill_leader(game, mark);
    table[action.seat].spice += mark == Leader::Zoal ? kZoalsPrice : disc_of(mark).strength;
  }
  table[action.seat].traitors.erase(mark);
  table.shown_traitors.erase(mark);
  table.traitors.aside.insert(mark);
  game.battle.assassinated.insert(table.battle.winner);
  ++game.battle.moritani_replacements;
}

const VerbEntry kAssassinate(Verb::Assassinate,
                             {refuse_assassination, offer_assassination, assassinate});

// None of these steps changes whether a later one is due, so all are tested at once.
void open_aftermath(Game& game, const Window& /*about*/) {
  const Table& table = game.table;
  const Faction winner = table.battle.winner;
  if (winner == Faction::Harkonnen && table.advanced() && !capturable_leaders(game).empty()) {
    attempt(game, winner, Power::HarkonnenCapture);
    game.agenda.then(kPickCaptive);
  }
  if (!losers_techs(game).empty()) game.agenda.open({Site::TakeTech, winner});
  if (game.battle.fight.cyborgs_lost > 0 && !surviving_suboids(table).empty()) {
    game.agenda.open({Site::Substitute, Faction::Ixians});
  }
  if (caladan_reinforces(table)) game.agenda.open({Site::Reinforce, winner});
  if (!table.seats(Faction::Choam) && holds_nexus_card(table, winner)) {
    game.agenda.open({Site::Inspect, winner});
  }
  if (moritani_may_assassinate(game)) game.agenda.open({Site::Assassinate, Faction::Moritani});
  schedule_face_dancer(game);
}

const Routine kAftermath("battle.aftermath", open_aftermath);

}  // namespace

void schedule_aftermath(Game& game) { game.agenda.then(kAftermath); }

}  // namespace truthsayer::engine
