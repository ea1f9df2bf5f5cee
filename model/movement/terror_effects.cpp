// Terror at an entry: revealing a token or offering an alliance, the six effects, and Extortion.
#include <utility>

#include "model/homeworlds/occupation.hpp"
#include "model/movement/ambassadors.hpp"
#include "model/movement/entry.hpp"
#include "model/movement/no_field.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/routes_rules.hpp"
#include "model/movement/terror.hpp"
#include "model/movement/terror_rules.hpp"
#include "model/turn/alliances.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/decks.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

constexpr Faction kMoritani = Faction::Moritani;

const Clause kMoritaniEntry{"moritani.entry", Status::Open, Source::FactionSheet,
                            "When a seat outside its alliance enters, Moritani may reveal one "
                            "token there, after any intrusion and Ambassador."};
const Clause kMoritaniEnemy{"moritani.enemy", Status::Printed, Source::FactionSheet,
                            "Moritani may first offer any entrant but Ecaz an alliance: the token "
                            "goes home unseen if it accepts, and is revealed if not."};
const Clause kAssassination{"terror.assassination", Status::Printed, Source::FactionSheet,
                            "Assassination kills a random leader of the entrant and pays Moritani "
                            "its strength, or 3 for Zoal."};
const Clause kExtortion{"terror.extortion", Status::Printed, Source::FactionSheet,
                        "Extortion pays 5 in Mentat Pause, and then returns to the supply unless a "
                        "seat pays Moritani 3."};
const Clause kRobbery{
    "terror.robbery", Status::Printed, Source::FactionSheet,
    "Robbery takes the larger half of the entrant's spice, or the top Treachery card."};
const Clause kSabotage{
    "terror.sabotage", Status::Printed, Source::FactionSheet,
    "Sabotage discards a random card of the entrant, who may then be handed one of Moritani's."};
const Clause kSneakAttack{"terror.sneak-attack", Status::Printed, Source::FactionSheet,
                          "Sneak Attack lands as many as five of Moritani's reserves there for "
                          "nothing, even after Atomics."};
const Clause kTerrorFirst{"moritani.entry.order", Status::Open, Source::FactionSheet,
                          "By one reading Terror comes before the Ambassador when Moritani is "
                          "before Ecaz in storm order."};
const Clause kEntryCount{"moritani.entry.count", Status::Provisional, Source::HomeworldContract,
                         "An entry counts the forces that set out, before any storm losses, and a "
                         "hidden No-Field as one."};
const Clause kGrummanLow{
    "homeworld.grumman.low", Status::Printed, Source::HomeworldCard,
    "With Grumman low, an entry of fewer than three forces sets off no Terror."};
const Clause kGrummanOccupied{"homeworld.grumman.occupied", Status::Printed, Source::HomeworldCard,
                              "The occupier of Grumman and its ally set off no Terror."};

}  // namespace

const Rule<TerrorTrigger> kTerrorTrigger{
    "terror.trigger",
    {
        {kEntryCount, TS_WHEN(s.faction != kMoritani && !s.moritani_ally),
         TS_THEN(s.counted = s.forces)},
        {kMoritaniEntry, TS_WHEN(s.faction != kMoritani && !s.moritani_ally),
         TS_THEN(s.allowed = s.stronghold)},
        {kMoritaniCunning, TS_WHEN(s.permit&& s.faction != kMoritani && !s.moritani_ally),
         TS_THEN(s.allowed = true)},
        {kRicheseSecretAlly, TS_WHEN(s.richese_secret_ally&& s.enters_as_one),
         TS_THEN(s.counted = 1)},
        {kGrummanOccupied, TS_WHEN(s.with_occupier), TS_THEN(s.allowed = false)},
        {kGrummanLow, TS_WHEN(s.home.low_penalty(World::Grumman) && s.counted < 3),
         TS_THEN(s.allowed = false)},
        {kMoritaniEntry, TS_WHEN(s.allowed),
         TS_THEN(s.reveals = pick(s.whole_stack, s.tokens_there, 1))},
    }};

const Rule<EntryOrder> kEntryOrder{
    "entry-order",
    {
        {kTerrorFirst, TS_WHEN(s.moritani_earlier and s.by_storm_order),
         TS_THEN(s.terror_first = true)},
    }};

const Rule<TerrorYield> kTerrorYield{
    "terror.yield",
    {
        {kAssassination, TS_WHEN(s.face == Terror::Assassination),
         TS_THEN(s.from_bank = pick(s.zoal, 3, s.strength))},
        {kExtortion, TS_WHEN(s.face == Terror::Extortion),
         TS_THEN(s.from_bank = 5; s.from_victim = 3)},
        {kRobbery, TS_WHEN(s.face == Terror::Robbery), TS_THEN(s.from_victim = half_up(s.spice))},
        {kSneakAttack, TS_WHEN(s.face == Terror::SneakAttack), TS_THEN(s.forces = 5)},
    }};

void owe_terror(State& state, Entry& entry) {
  const Table& table = state.table();
  const Territory territory = territory_of(entry.place);
  const Terrors there = terror_in(table, territory);
  if (there.empty()) return;
  const TerrorTrigger<Plain> facts{
      .faction = entry.entrant,
      .forces = entry.forces,
      .moritani_ally = allied(table, kMoritani, entry.entrant),
      .stronghold = kPrintedStrongholds.contains(territory),
      .permit = there.meets(state.movement.permits),
      .richese_secret_ally = entry.by_richese_ally,
      .with_occupier = sides_with_occupier(table, entry.entrant, World::Grumman),
      .home = facts_of(table, World::Grumman),
      .tokens_there = there.size()};
  if (not offered(state, kTerrorTrigger, facts)) return;
  entry.reveals_left = state.enact(kTerrorTrigger, facts).reveals;
  if (table.seats(Faction::Ecaz)) {
    const Faction earlier = in_storm_order(table, {Faction::Ecaz, kMoritani}).front();
    state.enact(kEntryOrder, {.moritani_earlier = earlier == kMoritani});
  }
  state.owe(kMoritaniEntry, {.site = Site::Terror, .subject = kMoritani, .territory = territory});
}

bool owe_more_terror(State& state, Entry& entry) {
  if (not std::exchange(entry.terror_goes_on, false) or entry.reveals_left == 0) return false;
  state.owe(kMoritaniEntry,
            {.site = Site::Terror, .subject = kMoritani, .territory = territory_of(entry.place)});
  return true;
}

namespace {

void pay_moritani(State& state, Faction payer, int spice) {
  if (spice > 0) state.ledger.pay({Purse::Spice, payer}, {Purse::Spice, kMoritani}, spice);
}

void detonate(State& state, Territory territory) {
  const Table& table = state.table();
  flush_out_no_field(state, Faction::Richese, territory);
  for (const Place place : locations_of(territory)) {
    for (const Faction seat : present_at(table, place)) destroy_forces(state, seat, place);
  }
  state.markers().atomics = territory;
  return_ambassador(state, territory);
  for (const Faction seat : side_of(table, kMoritani)) {
    lose_hand_slot(state, seat);
    for (int surplus = -hand_room(state, seat); surplus > 0; --surplus) {
      state.owe(kTerrorAtomics, {Site::PickCard, seat, Power::TerrorAtomics});
    }
  }
  state.fire(kTerrorAtomics);
}

void reveal(State& state, Terror face) {
  Entry& entry = entry_to_change(state);
  entry.chosen = Terror::None;
  entry.terror_begun = entry.terror_goes_on = true;
  --entry.reveals_left;
  const Faction entrant = entry.entrant;
  const Player& victim = state.table()[entrant];

  lift_revealed_terror(state, face,
                       face == Terror::Extortion ? TerrorAt::Extorting : TerrorAt::Removed);
  state.fire(kMoritaniEntry);
  switch (face) {
    case Terror::Assassination:
      if (!victim.leaders.empty())
        state.owe(kAssassination, {Site::PickLeader, entrant, Power::TerrorAssassination});
      return;
    case Terror::Atomics:
      return detonate(state, territory_of(current_entry(state).place));
    case Terror::Robbery:
      return state.owe(kRobbery, {Site::TerrorEffect, kMoritani, Power::TerrorRobbery});
    case Terror::Sabotage:
      if (!victim.hand.empty())
        state.owe(kSabotage, {Site::PickCard, entrant, Power::TerrorSabotage});
      return state.owe(kSabotage, {Site::TerrorEffect, kMoritani, Power::TerrorSabotage});
    case Terror::SneakAttack:
      return state.owe(kSneakAttack, {Site::TerrorEffect, kMoritani, Power::TerrorSneakAttack});
    case Terror::Extortion:
    case Terror::None:
      return;
  }
}

Objection reveal_eligible(const State& state, const Window& /*window*/, const Action& action) {
  const Entry& entry = current_entry(state);
  if (!terror_in(state.table(), territory_of(entry.place)).contains(action.terror)) {
    return {kMoritaniEntry, "that token does not lie in the territory"};
  }
  if (entry.chosen != Terror::None and entry.chosen != action.terror and entry.reveals_left == 1) {
    return {kMoritaniEntry, "another token was chosen for this entry"};
  }
  return {};
}

Objection enemy_eligible(const State& state, const Window& window, const Action& action) {
  const Entry& entry = current_entry(state);
  if (entry.terror_begun) return {kMoritaniEnemy, "an entry gets one offer, before any reveal"};
  if (const Objection no = unless_cancelled(state, Power::MoritaniEnemy)) return no;
  if (entry.entrant == Faction::Ecaz) return {kMoritaniEnemy, "Ecaz gets no such offer"};
  if (const Objection no = reveal_eligible(state, window, action)) return no;
  return may_ally(state, kMoritani, entry.entrant);
}

void declare_enemy(State& state, const Window& /*window*/, const Action& action) {
  entry_to_change(state).chosen = action.terror;
  entry_to_change(state).terror_begun = true;
  owe_karama(state, kMoritani, Power::MoritaniEnemy);
}

void resolve_enemy(State& state, const Window& window, const Action& /*action*/) {
  if (cancelled(state, Power::MoritaniEnemy)) {
    return state.owe(kMoritaniEnemy,
                     {.site = Site::Terror, .subject = kMoritani, .territory = window.territory});
  }
  state.fire(kMoritaniEnemy);
  state.owe(kMoritaniEnemy,
            {Site::AllianceOffer, current_entry(state).entrant, Power::MoritaniEnemy});
}

void accept_alliance(State& state, const Window& /*window*/, const Action& action) {
  form_alliance(state, kMoritani, action.seat);
  ShipmentPhase& phase = state.movement.phase;
  if (action.seat == phase.mover) {
    phase.joined.erase(territory_of(current_entry(state).place));
    phase.befriended.insert(territory_of(current_entry(state).place));
  }
  return_terror_to_supply(state, current_entry(state).chosen, TerrorAt::Board);
  state.fire(kMoritaniEnemy);
}

const SiteEntry kTerrorSite{Site::Terror, {}};
const VerbEntry kReveal{
    Verb::RevealTerror,
    {.eligible = reveal_eligible, .outcome = [](State& state, const Window&, const Action& action) {
       reveal(state, action.terror);
     }}};
const VerbEntry kEnemy{
    Verb::EnemyOfMyEnemy,
    {.eligible = enemy_eligible, .outcome = declare_enemy, .resolve = resolve_enemy}};
const SiteEntry kOfferSite{
    Site::AllianceOffer, Power::MoritaniEnemy, {.passed = [](State& state, const Window&, Faction) {
      reveal(state, current_entry(state).chosen);
    }}};
const VerbEntry kAccept{Verb::AcceptAlliance,
                        Power::MoritaniEnemy,
                        {.eligible = always_eligible, .outcome = accept_alliance}};

Objection leader_pickable(const State& state, const Window& window, const Action& action) {
  if (state.table()[window.subject].leaders.contains(action.leader)) return {};
  return {kAssassination, "that leader does not serve the entrant"};
}

void assassinate(State& state, const Window& /*window*/, const Action& action) {
  kill_leader(state, action.leader);
  const TerrorYield<Plain> facts{.face = Terror::Assassination,
                                 .strength = disc_of(action.leader).strength,
                                 .zoal = action.leader == Leader::Zoal};
  gain(state, kMoritani, state.ask(kTerrorYield, facts).from_bank);
  state.fire(kAssassination);
}

const Clause& clause_of_pick(const Window& window) {
  return window.power == Power::TerrorAtomics ? kTerrorAtomics : kSabotage;
}

Objection card_pickable(const State& state, const Window& window, const Action& action) {
  if (state.table()[window.subject].hand.contains(action.card)) return {};
  return {clause_of_pick(window), "that card is not in the hand"};
}

void discard_picked(State& state, const Window& window, const Action& action) {
  discard(state, window.subject, action.card);
  state.fire(clause_of_pick(window));
}

Objection rob_eligible(const State& /*state*/, const Window& window, const Action& action) {
  if (window.power == Power::TerrorRobbery &&
      (action.option == Option::TakeSpice || action.option == Option::DrawCard))
    return {};
  return {kRobbery, "Robbery alone offers that, and only spice or a card"};
}

void rob(State& state, const Window& /*window*/, const Action& action) {
  const Faction entrant = current_entry(state).entrant;
  if (action.option == Option::TakeSpice) {
    pay_moritani(
        state, entrant,
        state.enact(kTerrorYield, {.face = Terror::Robbery, .spice = state.table()[entrant].spice})
            .from_victim);
  } else if (treachery_left(state.table()) > 0) {
    state.fire(kRobbery);
    owe_treachery_draw(state, kRobbery, kMoritani, Power::TerrorRobbery);
  }
}

Objection plant_eligible(const State& state, const Window& window, const Action& action) {
  if (window.power != Power::TerrorSabotage) return {kSabotage, "Sabotage was not revealed"};
  return card_free(state, kMoritani, action.card);
}

void plant(State& state, const Window& /*window*/, const Action& action) {
  state.ledger.move_card(action.card, {CardAt::Hand, kMoritani},
                         {CardAt::Hand, current_entry(state).entrant});
  state.fire(kSabotage);
}

Objection sneak_eligible(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  if (window.power != Power::TerrorSneakAttack ||
      territory_of(action.place) != territory_of(current_entry(state).place)) {
    return {kSneakAttack, "Sneak Attack was not revealed there"};
  }
  if (action.troops.empty() ||
      !has_troops(table, kMoritani, action.troops, reserve_places(table, kMoritani)) ||
      total_of(action.troops).total() >
          state.ask(kTerrorYield, {.face = Terror::SneakAttack}).forces) {
    return {kSneakAttack, "it lands one to five reserves"};
  }
  Landfall<Plain> landfall = landfall_at(state, kMoritani, action.place, true);
  landfall.sneak_attack = true;
  return may_land(state, landfall);
}

void sneak(State& state, const Window& /*window*/, const Action& action) {
  move_troops(state, kMoritani, action.troops, action.place);
  state.fire(kSneakAttack);
  enter(state, kMoritani, action.place, total_of(action.troops).total());
}

Objection must_rob(const State& /*state*/, const Window& window, Faction /*seat*/) {
  if (window.power != Power::TerrorRobbery) return {};
  return {kRobbery, "Moritani must choose the spice or a card"};
}

const SiteEntry kAssassinationPick{Site::PickLeader,
                                   Power::TerrorAssassination,
                                   {.possible = leader_pickable, .outcome = assassinate}};
const SiteEntry kAtomicsPick{
    Site::PickCard, Power::TerrorAtomics, {.possible = card_pickable, .outcome = discard_picked}};
const SiteEntry kSabotagePick{
    Site::PickCard, Power::TerrorSabotage, {.possible = card_pickable, .outcome = discard_picked}};
const SiteEntry kEffectSite{Site::TerrorEffect, {.may_pass = must_rob}};
const VerbEntry kRob{Verb::Rob, {.eligible = rob_eligible, .outcome = rob}};
const VerbEntry kPlant{Verb::PlantCard, {.eligible = plant_eligible, .outcome = plant}};
const VerbEntry kSneak{Verb::SneakAttack, {.eligible = sneak_eligible, .outcome = sneak}};

TerrorYield<Plain> extortion_terms(const State& state) {
  return state.ask(kTerrorYield, {.face = Terror::Extortion});
}

void ask_next_to_pay(State& state, const Window& window) {
  MovementMemory& memory = state.movement;
  if (window.subject != Faction::None) memory.extortion_asked.insert(window.subject);
  const Seats left = in_storm_order(
      state.table(), state.table().seated.without(kMoritani) - memory.extortion_asked);
  if (memory.extortion_paid || left.empty()) return state.owe(kExtortion, {Site::SettleExtortion});
  state.owe(kExtortion, {Site::Extortion, left.front()});
}

void collect_extortion(State& state, const Window& window, const Action& /*action*/) {
  gain(state, kMoritani, extortion_terms(state).from_bank);
  state.fire(kExtortion);
  state.movement.extortion_asked = {};
  state.movement.extortion_paid = false;
  ask_next_to_pay(state, window);
}

Objection payoff_eligible(const State& state, const Window& /*window*/, const Action& action) {
  if (state.table()[action.seat].spice >= extortion_terms(state).from_victim) return {};
  return {kExtortion, "the seat cannot pay"};
}

void pay_off(State& state, const Window& /*window*/, const Action& action) {
  pay_moritani(state, action.seat, extortion_terms(state).from_victim);
  state.movement.extortion_paid = true;
  state.fire(kExtortion);
}

void settle_extortion(State& state, const Window& /*window*/, const Action& /*action*/) {
  state.fire(kExtortion);
  if (!state.movement.extortion_paid)
    return return_terror_to_supply(state, Terror::Extortion, TerrorAt::Extorting);
  state.ledger.move_terror(Terror::Extortion, TerrorAt::Extorting, TerrorAt::Removed);
}

const Watcher kMentatOpens{
    Watcher::When::Closes, Site::Opening, [](State& state, const Window&) {
      if (state.table().phase == Phase::Mentat && !state.table().terror.extorting.empty()) {
        state.owe(kExtortion, {Site::CollectExtortion});
      }
    }};
const SiteEntry kCollectSite{Site::CollectExtortion, {.outcome = collect_extortion}};
const SiteEntry kExtortionSite{Site::Extortion, {.closed = ask_next_to_pay}};
const VerbEntry kPayOff{Verb::PayExtortion, {.eligible = payoff_eligible, .outcome = pay_off}};
const SiteEntry kSettleSite{Site::SettleExtortion, {.outcome = settle_extortion}};

}  // namespace
}  // namespace truthsayer::model
