// What each Ambassador does once it is triggered.
#include "engine/movement/envoys.hpp"

#include "engine/homeworlds/occupation.hpp"
#include "engine/homeworlds/population.hpp"
#include "engine/market/market.hpp"
#include "engine/movement/advisors.hpp"
#include "engine/movement/entry.hpp"
#include "engine/movement/no_field.hpp"
#include "engine/movement/paths.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/turn/alliances.hpp"
#include "engine/turn/decks.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kEmperorSpice = 5;
constexpr int kCardPrice = 3;   // CHOAM's Ambassador pays it, and Richese's asks it.
constexpr int kMostForces = 4;  // To land for the Guild's, or to revive for the Tleilaxu's.

// A verb of `ambassador-effect`, which serves one Ambassador only.
template <Faction kAmbassador, Refusal (*kRefuse)(const Game&, const Action&),
          void (*kOffer)(const Game&, Offer&, Offers&), void (*kApply)(Game&, const Action&)>
constexpr VerbRules effect_of() {
  return {.refuse =
              [](const Game& game, const Window&, const Action& action) {
                return current_entry(game).ambassador == kAmbassador
                           ? kRefuse(game, action)
                           : "that is not the effect of this Ambassador";
              },
          .offer =
              [](const Game& game, const Window&, Offer& offer, Offers& offers) {
                if (current_entry(game).ambassador == kAmbassador) kOffer(game, offer, offers);
              },
          .apply = [](Game& game, const Window&, const Action& action) { kApply(game, action); }};
}

// ---- Bene Gesserit

Refusal refuse_copy(const Game& game, const Action& action) {
  return game.table.ambassadors.pool.contains(action.ambassador)
             ? kAllowed
             : "only an Ambassador from outside the supply can be copied";
}

void offer_copy(const Game& game, Offer& offer, Offers& offers) {
  offer.ambassadors = game.table.ambassadors.pool;
  if (!offer.ambassadors.empty()) offers.push_back(offer);
}

void copy(Game& game, const Action& action) { begin_embassy(game, action.ambassador); }

const VerbEntry kCopy{Verb::CopyAmbassador,
                      effect_of<Faction::BeneGesserit, refuse_copy, offer_copy, copy>()};

// ---- CHOAM

Cards saleable(const Game& game, Faction seat) {
  const Cards cards = free_cards(game, seat);
  const bool keeps_worthless =
      seat == Faction::Choam && high_effect_applies(game.table, World::Tupile);
  return keeps_worthless ? cards - kWorthlessCards : cards;
}

Refusal refuse_sale(const Game& game, const Action& action) {
  return !action.cards.empty() && saleable(game, action.seat).includes(action.cards)
             ? kAllowed
             : "name cards of your hand that you are free to sell";
}

void offer_sale(const Game& game, Offer& offer, Offers& offers) {
  offer.any_cards = saleable(game, offer.fixed.seat);
  if (!offer.any_cards.empty()) offers.push_back(offer);
}

void sell(Game& game, const Action& action) {
  discard(game, action.seat, action.cards);
  game.table[action.seat].spice += kCardPrice * action.cards.size();
}

const VerbEntry kSell{Verb::EnvoySell, effect_of<Faction::Choam, refuse_sale, offer_sale, sell>()};

// ---- Fremen

Places destinations_from(const Table& table, Faction seat, Territory origin) {
  Places places = arrival_places(table, seat);
  if (!are_advisors(table, seat, origin)) return places;
  // Advisors stay advisors, and so fill no stronghold, unless they join fighters.
  for (const Territory stronghold : closed_to(table, seat)) {
    if (!has_fighters(table, seat, stronghold)) places |= locations_of(stronghold);
  }
  return places - storm_blocked(table);
}

Territory start_of(const Table& table, const Action& action) {
  return action.troops.empty() ? territory_of(table.no_fields.place) : origin_of(action.troops);
}

Refusal refuse_token(const Table& table, const Action& action) {
  if (const Refusal why = refuse_moving_no_field(table, action.seat)) return why;
  const Place place = table.no_fields.place;
  if (!table.no_fields.placed.contains(action.token))
    return "that No-Field is not the one on the board";
  if (territory_of(place) != start_of(table, action))
    return "the forces must all come from one territory";
  if (place == action.place) return "some of those forces are there already";
  return storm_blocked(table).contains(place) ? "nothing leaves the storm" : kAllowed;
}

Refusal refuse_journey(const Game& game, const Action& action) {
  const Table& table = game.table;
  if (action.token != NoField::None) {
    if (const Refusal why = refuse_token(table, action)) return why;
  }
  if (action.token == NoField::None || !action.troops.empty()) {
    if (const Refusal why = refuse_departure(table, action.seat, action.troops)) return why;
  }
  for (const Detachment& part : action.troops) {
    if (part.from == action.place) return "some of those forces are there already";
  }
  return destinations_from(table, action.seat, start_of(table, action)).contains(action.place)
             ? kAllowed
             : refuse_arrival(table, action.seat, action.place);
}

void offer_journey(const Game& game, Offer& offer, Offers& offers) {
  const Table& table = game.table;
  const Faction seat = offer.fixed.seat;
  for (const Territory origin : territories_held(table, seat)) {
    offer.available = troops_at(table, seat, locations_of(origin) - storm_blocked(table));
    offer.counters = {1, total_of(offer.available).total()};
    offer.places = destinations_from(table, seat, origin);
    if (!offer.available.empty()) offers.push_back(offer);
    if (refuse_moving_no_field(table, seat) != kAllowed ||
        !(locations_of(origin) - storm_blocked(table)).contains(table.no_fields.place)) {
      continue;
    }
    Offer& with_token = offers.emplace_back(offer);
    with_token.fixed.token = table.no_fields.placed.first();
    with_token.counters.least = 0;
  }
}

void journey(Game& game, const Action& action) {
  const Territory from = start_of(game.table, action);
  const Territory to = territory_of(action.place);
  if (are_advisors(game.table, action.seat, from)) keep_advising(game, from, to);
  shift(game.table, action.seat, action.troops, action.place);
  const bool with_token = action.token != NoField::None;
  if (with_token) game.table.no_fields.place = action.place;
  if (from == to) return;
  schedule_entry(game, action.seat, action.place,
                 total_of(action.troops).total() + (with_token ? 1 : 0));
}

const VerbEntry kMove{Verb::EnvoyMove,
                      effect_of<Faction::Fremen, refuse_journey, offer_journey, journey>()};

// ---- Guild

Refusal refuse_landing(const Game& game, const Action& action) {
  const Table& table = game.table;
  if (action.troops.empty() || total_of(action.troops).total() > kMostForces ||
      !has_troops(table, action.seat, action.troops, reserve_places(table, action.seat))) {
    return "name one to four of your reserves";
  }
  if (const Refusal why = refuse_arrival(table, action.seat, action.place)) return why;
  return landing_places(table, action.seat).contains(action.place) ? kAllowed
                                                                   : "you cannot ship there";
}

void offer_landing(const Game& game, Offer& offer, Offers& offers) {
  offer.available = reserve_troops(game.table, offer.fixed.seat);
  offer.counters = {1, lesser_of(kMostForces, total_of(offer.available).total())};
  offer.places = landing_places(game.table, offer.fixed.seat);
  if (!offer.available.empty()) offers.push_back(offer);
}

void land(Game& game, const Action& action) {
  shift(game.table, action.seat, action.troops, action.place);
  schedule_entry(game, action.seat, action.place, total_of(action.troops).total());
}

const VerbEntry kLand{Verb::EnvoyLand,
                      effect_of<Faction::Guild, refuse_landing, offer_landing, land>()};

// ---- Harkonnen

void traitor_cards(const Game& game, const Window& window, Offer& offer) {
  offer.leaders = game.table[window.subject].traitors;
}

void show_traitor(Game& game, const Window& window, const Action& action) {
  game.table.glimpses[current_entry(game).favoured] = {
      .power = Power::EcazEffects, .about = window.subject, .leaders = {action.leader}};
}

const SiteEntry kPickTraitor{
    Site::PickTraitor, Power::EcazEffects, {.outcomes = traitor_cards, .run = show_traitor}};

// ---- Ixians

Refusal refuse_trade(const Game& game, const Action& action) {
  return refuse_card(game, action.seat, action.card);
}

void offer_trade(const Game& game, Offer& offer, Offers& offers) {
  offer.cards = free_cards(game, offer.fixed.seat);
  if (!offer.cards.empty()) offers.push_back(offer);
}

void trade(Game& game, const Action& action) {
  discard(game, action.seat, action.card);
  draw_treachery(game, action.seat, Power::EcazEffects);
}

const VerbEntry kTrade{Verb::EnvoyTrade,
                       effect_of<Faction::Ixians, refuse_trade, offer_trade, trade>()};

// ---- Richese

Refusal refuse_purchase(const Game& game, const Action& action) {
  if (!has_room(game, action.seat)) return "your hand is full";
  return game.table[action.seat].spice < kCardPrice ? "the card costs 3 spice" : kAllowed;
}

void offer_purchase(const Game& game, Offer& offer, Offers& offers) {
  if (refuse_purchase(game, offer.fixed) == kAllowed) offers.push_back(offer);
}

void buy(Game& game, const Action& action) {
  game.table[action.seat].spice -= kCardPrice;
  draw_treachery(game, action.seat, Power::EcazEffects);
}

const VerbEntry kBuy{Verb::EnvoyBuy,
                     effect_of<Faction::Richese, refuse_purchase, offer_purchase, buy>()};

// ---- Tleilaxu

Refusal refuse_revival(const Game& game, const Action& action) {
  return refuse_free_revival(game, action, kMostForces);
}

void offer_revival(const Game& game, Offer& offer, Offers& offers) {
  offer_free_revival(game, offer, kMostForces, offers);
}

const VerbEntry kRevive{
    Verb::EnvoyRevive,
    effect_of<Faction::Tleilaxu, refuse_revival, offer_revival, revive_for_free>()};

// ---- Ecaz

Refusal refuse_duke(const Game& game, const Action& action) {
  const Table& table = game.table;
  if (is_occupied(table, World::Ecaz)) return "Duke Vidal answers to the occupier of Ecaz";
  if (table[action.seat].leaders.contains(Leader::DukePradVidal)) return "you have him already";
  return table.leaders.tanks.contains(Leader::DukePradVidal) || duke_is_captive(game)
             ? "Duke Vidal is not free to be taken"
             : kAllowed;
}

void offer_duke(const Game& game, Offer& offer, Offers& offers) {
  if (refuse_duke(game, offer.fixed) == kAllowed) offers.push_back(offer);
}

void take_duke(Game& game, const Action& action) {
  give_duke(game, action.seat, /*for_this_turn=*/false);
}

const VerbEntry kDuke{Verb::EnvoyDuke,
                      effect_of<Faction::Ecaz, refuse_duke, offer_duke, take_duke>()};

Refusal refuse_proposal(const Game& game, const Action& action) {
  const Table& table = game.table;
  const Faction entrant = current_entry(game).entrant;
  if (table[action.seat].ally != Faction::None || table[entrant].ally != Faction::None) {
    return "both Ecaz and the entrant must be unallied";
  }
  if (const Refusal why = refuse_alliance(table, action.seat, entrant)) return why;
  if (action.option == Option::None) return kAllowed;
  if (action.option != Option::LendDuke) return "only Duke Vidal can go with the offer";
  const bool has_duke = table[Faction::Ecaz].leaders.contains(Leader::DukePradVidal);
  return has_duke && !is_occupied(table, World::Ecaz) ? kAllowed : refuse_duke(game, action);
}

void offer_proposal(const Game& game, Offer& offer, Offers& offers) {
  for (const Option option : {Option::None, Option::LendDuke}) {
    offer.fixed.option = option;
    if (refuse_proposal(game, offer.fixed) == kAllowed) offers.push_back(offer);
  }
}

void propose(Game& game, const Action& action) {
  Entry& entry = current_entry(game);
  entry.offers_duke = action.option == Option::LendDuke;
  game.agenda.open(
      {.site = Site::AllianceOffer, .subject = entry.entrant, .power = Power::EcazEffects});
}

void accept(Game& game, const Window& /*window*/, const Action& action) {
  form_alliance(game, Faction::Ecaz, action.seat);
  if (current_entry(game).offers_duke) give_duke(game, action.seat, /*for_this_turn=*/true);
}

const VerbEntry kPropose{Verb::EnvoyAlliance,
                         effect_of<Faction::Ecaz, refuse_proposal, offer_proposal, propose>()};
const VerbEntry kAccept{Verb::AcceptAlliance,
                        Power::EcazEffects,
                        {.refuse = never_refuse, .offer = offer_plainly, .apply = accept}};

}  // namespace

void begin_embassy(Game& game, Faction ambassador) {
  Entry& entry = current_entry(game);
  Table& table = game.table;
  entry.ambassador = ambassador;
  switch (ambassador) {
    case Faction::Atreides:
      table.glimpses[entry.favoured] = {
          .power = Power::EcazEffects, .about = entry.entrant, .cards = table[entry.entrant].hand};
      return;
    case Faction::Emperor:
      table[entry.favoured].spice += kEmperorSpice;
      return;
    case Faction::Harkonnen:
      game.agenda.open(
          {.site = Site::PickTraitor, .subject = entry.entrant, .power = Power::EcazEffects});
      return;
    default:
      game.agenda.open({.site = Site::AmbassadorEffect, .subject = entry.favoured});
  }
}

}  // namespace truthsayer::engine
