// An entry that meets Terror tokens: Moritani's choice, and what each token does.
#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/movement/ambassadors.hpp"
#include "engine/movement/entry.hpp"
#include "engine/movement/no_field.hpp"
#include "engine/movement/terror.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/turn/alliances.hpp"
#include "engine/turn/decks.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr Faction kMoritani = Faction::Moritani;
constexpr int kFewestForLowGrumman = 3;
constexpr int kZoalBounty = 3;
constexpr int kMostSneaking = 5;

Territory scene_of(const Game& game) { return territory_of(current_entry(game).place); }

void open_terror(Game& game) {
  game.agenda.open({.site = Site::Terror, .subject = kMoritani, .territory = scene_of(game)});
}

void open_effect(Game& game, Power power) {
  game.agenda.open({.site = Site::TerrorEffect, .subject = kMoritani, .power = power});
}

// ---- Assassination

void living_leaders(const Game& game, const Window& window, Offer& offer) {
  offer.leaders = game.table[window.subject].leaders;
}

void assassinate(Game& game, const Window& /*window*/, const Action& action) {
  game.table[kMoritani].spice +=
      action.leader == Leader::Zoal ? kZoalBounty : disc_of(action.leader).strength;
  kill_leader(game, action.leader);
}

const SiteEntry kAssassination{
    Site::PickLeader, Power::TerrorAssassination, {.outcomes = living_leaders, .run = assassinate}};

// ---- Atomics and Sabotage

void detonate(Game& game) {
  Table& table = game.table;
  table.atomics = scene_of(game);
  reveal_no_field_in(table, Faction::Richese, table.atomics);
  for (const Faction seat : table.seated) kill_forces(table, seat, locations_of(table.atomics));
  return_ambassador(table, table.atomics);
  cut_hand_limits(game);
  for (const Faction seat : storm_order(table)) {
    if (!alliance_of(table, kMoritani).contains(seat)) continue;
    for (int surplus = table[seat].hand.size() - hand_limit(game, seat); surplus > 0; --surplus) {
      game.agenda.open({.site = Site::PickCard, .subject = seat, .power = Power::TerrorAtomics});
    }
  }
}

void cards_in_hand(const Game& game, const Window& window, Offer& offer) {
  offer.cards = game.table[window.subject].hand;
}

void discard_picked(Game& game, const Window& window, const Action& action) {
  discard(game, window.subject, action.card);
}

constexpr SiteRules kRandomDiscard{.outcomes = cards_in_hand, .run = discard_picked};
const SiteEntry kAtomics{Site::PickCard, Power::TerrorAtomics, kRandomDiscard};
const SiteEntry kSabotage{Site::PickCard, Power::TerrorSabotage, kRandomDiscard};

constexpr Refusal kOtherToken = "that is not the effect of this Terror token";

Refusal refuse_plant(const Game& game, const Window& window, const Action& action) {
  if (window.power != Power::TerrorSabotage) return kOtherToken;
  return refuse_card(game, kMoritani, action.card);
}

void offer_plant(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (window.power != Power::TerrorSabotage) return;
  offer.cards = free_cards(game, kMoritani);
  if (!offer.cards.empty()) offers.push_back(offer);
}

void plant_card(Game& game, const Window& /*window*/, const Action& action) {
  game.table[kMoritani].hand.erase(action.card);
  game.table[current_entry(game).entrant].hand.insert(action.card);
}

const VerbEntry kPlant{Verb::PlantCard,
                       {.refuse = refuse_plant, .offer = offer_plant, .apply = plant_card}};

// ---- Robbery

constexpr Options kLoot{Option::TakeSpice, Option::DrawCard};

Refusal refuse_robbery(const Game& /*game*/, const Window& window, const Action& action) {
  if (window.power != Power::TerrorRobbery) return kOtherToken;
  return kLoot.contains(action.option) ? kAllowed : "Robbery takes spice or draws a card";
}

void offer_robbery(const Game& /*game*/, const Window& window, Offer& offer, Offers& offers) {
  offer.options = kLoot;
  if (window.power == Power::TerrorRobbery) offers.push_back(offer);
}

void rob(Game& game, const Window& /*window*/, const Action& action) {
  if (action.option == Option::DrawCard) {
    draw_treachery(game, kMoritani, Power::TerrorRobbery);
    return;
  }
  Player& victim = game.table[current_entry(game).entrant];
  const int loot = (victim.spice + 1) / 2;
  victim.spice -= loot;
  game.table[kMoritani].spice += loot;
}

Action take_spice(const Game& /*game*/, const Window& /*window*/, Faction seat) {
  return {.verb = Verb::Rob, .seat = seat, .option = Option::TakeSpice};
}

const VerbEntry kRob{Verb::Rob, {.refuse = refuse_robbery, .offer = offer_robbery, .apply = rob}};
const SiteEntry kRobbery{Site::TerrorEffect, Power::TerrorRobbery, {.must = take_spice}};

// ---- Sneak Attack

Refusal refuse_sneak(const Game& game, const Window& window, const Action& action) {
  const Table& table = game.table;
  if (window.power != Power::TerrorSneakAttack) return kOtherToken;
  if (action.troops.empty() || total_of(action.troops).total() > kMostSneaking ||
      !has_troops(table, kMoritani, action.troops, reserve_places(table, kMoritani))) {
    return "name one to five of your reserves";
  }
  if (territory_of(action.place) != scene_of(game)) return "they land where the token lay";
  return refuse_arrival(table, kMoritani, action.place);
}

void offer_sneak(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (window.power != Power::TerrorSneakAttack) return;
  offer.available = reserve_troops(game.table, kMoritani);
  offer.counters = {1, lesser_of(kMostSneaking, total_of(offer.available).total())};
  offer.places = locations_of(scene_of(game)) & arrival_places(game.table, kMoritani);
  if (!offer.available.empty() && !offer.places.empty()) offers.push_back(offer);
}

void sneak_in(Game& game, const Window& /*window*/, const Action& action) {
  shift(game.table, kMoritani, action.troops, action.place);
  schedule_entry(game, kMoritani, action.place, total_of(action.troops).total());
}

const VerbEntry kSneak{Verb::SneakAttack,
                       {.refuse = refuse_sneak, .offer = offer_sneak, .apply = sneak_in}};

// ---- Revealing

void set_off(Game& game, Terror face) {
  const Faction entrant = current_entry(game).entrant;
  switch (face) {
    case Terror::Assassination:
      game.agenda.open(
          {.site = Site::PickLeader, .subject = entrant, .power = Power::TerrorAssassination});
      return;
    case Terror::Atomics:
      detonate(game);
      return;
    case Terror::Robbery:
      open_effect(game, Power::TerrorRobbery);
      return;
    case Terror::Sabotage:
      game.agenda.open(
          {.site = Site::PickCard, .subject = entrant, .power = Power::TerrorSabotage});
      open_effect(game, Power::TerrorSabotage);
      return;
    case Terror::SneakAttack:
      open_effect(game, Power::TerrorSneakAttack);
      return;
    default:  // Extortion waits for Mentat Pause.
      return;
  }
}

const Routine kRestOfStack{"entry.rest-of-stack", [](Game& game, const Window&) {
                             if (!terrors_in(game.table, scene_of(game)).empty()) open_terror(game);
                           }};

void reveal(Game& game, int label) {
  const Terror face = lift_terror(game, label);
  TerrorZones& zones = game.table.terror;
  (face == Terror::Extortion ? zones.extorting : zones.removed).insert(face);
  current_entry(game).terror = label;
  set_off(game, face);
  if (game.table.reads(Reading::TerrorStackAny)) game.agenda.then(kRestOfStack);
}

// Where one entry gets one token, the rest of the stack is out of reach once Moritani has named it.
Terrors candidates(const Game& game) {
  const int chosen = game.table.reads(Reading::TerrorStackAny) ? 0 : current_entry(game).terror;
  return terrors_in(game.table, scene_of(game)).where([&](Terror face) {
    return chosen == 0 || label_of(game.table, face) == chosen;
  });
}

Refusal refuse_reveal(const Game& game, const Window& /*window*/, const Action& action) {
  return candidates(game).contains(action.terror) ? kAllowed : "this entry cannot meet that token";
}

void offer_reveal(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.terrors = candidates(game);
  offers.push_back(offer);
}

void reveal_terror(Game& game, const Window& /*window*/, const Action& action) {
  reveal(game, label_of(game.table, action.terror));
}

const VerbEntry kReveal{Verb::RevealTerror,
                        {.refuse = refuse_reveal, .offer = offer_reveal, .apply = reveal_terror}};

// ---- Enemy of My Enemy

Refusal refuse_any_offer(const Game& game) {
  const Entry& entry = current_entry(game);
  if (stays_cancelled(game, Power::MoritaniEnemy)) return kStaysCancelled;
  if (entry.terror != 0) return "an entry gets one such offer, before any token is revealed";
  if (entry.entrant == Faction::Ecaz) return "Moritani makes no such offer to Ecaz";
  return refuse_alliance(game.table, kMoritani, entry.entrant);
}

Refusal refuse_enemy(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_any_offer(game)) return why;
  return refuse_reveal(game, window, action);
}

void offer_enemy(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_any_offer(game) == kAllowed) offer_reveal(game, window, offer, offers);
}

void declare_enemy(Game& game, const Window& /*window*/, const Action& action) {
  current_entry(game).terror = label_of(game.table, action.terror);
  attempt(game, kMoritani, Power::MoritaniEnemy);
}

void resolve_enemy(Game& game, const Window& /*window*/, const Action& /*action*/) {
  if (cancelled(game, Power::MoritaniEnemy)) {
    open_terror(game);
    return;
  }
  game.agenda.open({.site = Site::AllianceOffer,
                    .subject = current_entry(game).entrant,
                    .power = Power::MoritaniEnemy});
}

void accept(Game& game, const Window& /*window*/, const Action& action) {
  form_alliance(game, kMoritani, action.seat);
  SeatTurn& turn = game.movement.current;
  if (turn.seat == action.seat && game.table.reads(Reading::EnemyAllyOverlapSpared))
    turn.entered.erase(scene_of(game));
  return_to_supply(game, lift_terror(game, current_entry(game).terror));
}

void spurn(Game& game, const Window& /*window*/, Faction /*seat*/) {
  reveal(game, current_entry(game).terror);
}

const VerbEntry kEnemy{Verb::EnemyOfMyEnemy,
                       {.refuse = refuse_enemy,
                        .offer = offer_enemy,
                        .apply = declare_enemy,
                        .resolve = resolve_enemy}};
const VerbEntry kAccept{Verb::AcceptAlliance,
                        Power::MoritaniEnemy,
                        {.refuse = never_refuse, .offer = offer_plainly, .apply = accept}};
const SiteEntry kAllianceOffer{Site::AllianceOffer, Power::MoritaniEnemy, {.passed = spurn}};

}  // namespace

void schedule_terror(Game& game) {
  const Table& table = game.table;
  const Entry& entry = current_entry(game);
  if (terrors_in(table, scene_of(game)).empty() ||
      alliance_of(table, kMoritani).contains(entry.entrant) ||
      occupies_or_allied(table, entry.entrant, World::Grumman) ||
      (entry.forces < kFewestForLowGrumman && low_penalty_applies(table, World::Grumman))) {
    return;
  }
  open_terror(game);
}

}  // namespace truthsayer::engine
