// Cards and panels that add to a seat's moves, or keep or send forces away.
#include "engine/movement/no_field.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr Refusal kOnlyOnce = "that card has been played for these moves already";

// ---- Hajr

Refusal refuse_hajr(const Game& game, const Window& window, const Action& action) {
  const SeatTurn& turn = game.movement.current;
  if (turn.moves.hajr) return kOnlyOnce;
  if (window.site == Site::Ship &&
      (!game.table.reads(Reading::HajrTimingAny) || turn.shipment_over || turn.second)) {
    return "Hajr is played with your move";
  }
  return refuse_card(game, action.seat, action.card, {Card::Hajr});
}

void offer_hajr(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::Hajr;
  if (refuse_hajr(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

const Routine kAfterEarlyMove{"shipment.after-early-move", [](Game& game, const Window&) {
                                game.movement.current.moves = {.left = 1, .hajr = true};
                              }};

void play_hajr(Game& game, const Window& window, const Action& action) {
  discard(game, action.seat, action.card);
  game.movement.current.moves.hajr = true;
  if (window.site == Site::Move) {
    ++game.movement.current.moves.left;
    return;
  }
  game.market.acted.insert(action.seat);
  game.agenda.open({.site = Site::Move, .subject = action.seat});
  game.agenda.then(kAfterEarlyMove);
}

const VerbEntry kHajr{Verb::Hajr, {.refuse = refuse_hajr, .offer = offer_hajr, .apply = play_hajr}};

// ---- Ornithopter

Refusal refuse_ornithopter(const Game& game, const Window& /*window*/, const Action& action) {
  const SeatTurn& turn = game.movement.current;
  if (turn.moves.ornithopter != 0) return kOnlyOnce;
  if (turn.second || turn.moves.made > 0) return "the Ornithopter is played before your first move";
  if (action.amount != 1 && action.amount != 2) return "the Ornithopter moves one group or two";
  return refuse_card(game, action.seat, action.card, {Card::Ornithopter});
}

void offer_ornithopter(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.card = Card::Ornithopter;
  offer.amount = {1, 2};
  Action example = offer.fixed;
  example.amount = 1;
  if (refuse_ornithopter(game, window, example) == kAllowed) offers.push_back(offer);
}

void play_ornithopter(Game& game, const Window& /*window*/, const Action& action) {
  discard(game, action.seat, action.card);
  game.movement.current.moves.ornithopter = action.amount;
  game.movement.current.moves.left += action.amount - 1;
}

const VerbEntry kOrnithopter{
    Verb::Ornithopter,
    {.refuse = refuse_ornithopter, .offer = offer_ornithopter, .apply = play_ornithopter}};

// ---- Kulon

Refusal refuse_kulon(const Game& game, const Window& /*window*/, const Action& action) {
  if (game.movement.current.moves.kulon) return kOnlyOnce;
  return refuse_worthless(game, action, Card::Kulon);
}

void offer_kulon(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  if (!game.movement.current.moves.kulon) offer_worthless(game, Card::Kulon, offer, offers);
}

void resolve_kulon(Game& game, const Window& /*window*/, const Action& action) {
  if (resolve_worthless(game, action)) game.movement.current.moves.kulon = true;
}

const VerbEntry kKulon{Verb::Kulon,
                       {.refuse = refuse_kulon,
                        .offer = offer_kulon,
                        .apply = declare_worthless,
                        .resolve = resolve_kulon}};

// ---- Baliset

Factions rivals_of_choam(const Table& table) { return table.seated.without(Faction::Choam); }

bool moves_lie_ahead(const Game& game, const Window& window) {
  return game.table.phase == Phase::Shipment && window.site != Site::Closing;
}

Refusal refuse_baliset(const Game& game, const Window& window, const Action& action) {
  if (!moves_lie_ahead(game, window)) return "Baliset is played before or during the seats' moves";
  if (const Refusal why = refuse_worthless(game, action, Card::Baliset)) return why;
  if (!rivals_of_choam(game.table).contains(action.target)) return "name another seat";
  return territories_held(game.table, Faction::Choam).contains(action.territory)
             ? kAllowed
             : "Baliset guards a territory that CHOAM occupies";
}

void offer_baliset(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (offer.fixed.seat != Faction::Choam || !moves_lie_ahead(game, window)) return;
  offer.targets = rivals_of_choam(game.table);
  offer.territories = territories_held(game.table, Faction::Choam);
  if (!offer.territories.empty()) offer_worthless(game, Card::Baliset, offer, offers);
}

void resolve_baliset(Game& game, const Window& /*window*/, const Action& action) {
  if (!resolve_worthless(game, action)) return;
  game.movement.round.barred[action.target].insert(action.territory);
}

const VerbEntry kBaliset{Verb::Baliset,
                         {.refuse = refuse_baliset,
                          .offer = offer_baliset,
                          .apply = declare_worthless,
                          .resolve = resolve_baliset}};

// ---- Trip to Gamont

// A hidden No-Field with no counter beside it is named as the one force that it counts as.
Troops lone_no_field(const Table& table, Faction seat) {
  const Place place = table.no_fields.place;
  if (seat != Faction::Richese || !is_on_arrakis(place) || !table[seat].forces[place].empty())
    return {};
  return {{place, {1, 0}}};
}

Refusal refuse_trip(const Game& game, const Window& /*window*/, const Action& action) {
  if (game.table.phase != Phase::Mentat) return "Trip to Gamont is played in Mentat Pause";
  if (const Refusal why = refuse_worthless(game, action, Card::TripToGamont)) return why;
  if (!rivals_of_choam(game.table).contains(action.target)) return "name another seat";
  if (!action.troops.empty() && action.troops == lone_no_field(game.table, action.target))
    return kAllowed;
  return total_of(action.troops).total() == 1 &&
                 has_troops(game.table, action.target, action.troops,
                            kBoard.locations.with(Place::Hms))
             ? kAllowed
             : "name one of that seat's forces on Arrakis";
}

void offer_trip(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  if (offer.fixed.seat != Faction::Choam || game.table.phase != Phase::Mentat) return;
  offer.counters = {1, 1};
  for (const Faction target : rivals_of_choam(game.table)) {
    offer.fixed.target = target;
    offer.available = lone_no_field(game.table, target);
    if (!offer.available.empty()) offer_worthless(game, Card::TripToGamont, offer, offers);
    for (const Territory territory : territories_held(game.table, target)) {
      offer.available = troops_at(game.table, target, locations_of(territory));
      if (!offer.available.empty()) offer_worthless(game, Card::TripToGamont, offer, offers);
    }
  }
}

void resolve_trip(Game& game, const Window& /*window*/, const Action& action) {
  if (!resolve_worthless(game, action)) return;
  Table& table = game.table;
  if (action.troops == lone_no_field(table, action.target)) reveal_no_field(table);
  if (has_troops(table, action.target, action.troops, Places::all()))
    return_to_reserves(table, action.target, action.troops);
}

const VerbEntry kTripToGamont{Verb::TripToGamont,
                              {.refuse = refuse_trip,
                               .offer = offer_trip,
                               .apply = declare_worthless,
                               .resolve = resolve_trip}};

// ---- Ecaz Betrayal

Territories shared_by_ecaz(const Table& table) {
  const Faction ally = table[Faction::Ecaz].ally;
  if (ally == Faction::None) return {};
  return territories_held(table, Faction::Ecaz) & territories_held(table, ally);
}

bool is_time_to_recall(const Game& game, const Window& window) {
  return is_opening_of(game, window, Phase::Shipment) ||
         (game.table.phase < Phase::Shipment &&
          game.table.reads(Reading::EcazBetrayalTimingAnyEarlier));
}

Refusal refuse_recall(const Game& game, const Window& window, const Action& action) {
  if (!is_time_to_recall(game, window)) {
    return "Ecaz Betrayal is played as Shipment and Movement opens";
  }
  if (const Refusal why = refuse_panel(game.table, action, Power::EcazBetrayal)) return why;
  return shared_by_ecaz(game.table).contains(action.territory)
             ? kAllowed
             : "Ecaz does not share that territory with an ally";
}

void offer_recall(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!is_time_to_recall(game, window) ||
      !may_play(game.table, offer.fixed.seat, Power::EcazBetrayal)) {
    return;
  }
  offer.fixed.power = Power::EcazBetrayal;
  offer.territories = shared_by_ecaz(game.table);
  if (!offer.territories.empty()) offers.push_back(offer);
}

void declare_recall(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, Power::EcazBetrayal);
}

void resolve_recall(Game& game, const Window& /*window*/, const Action& action) {
  if (cancelled(game, Power::EcazBetrayal)) return;
  Table& table = game.table;
  const Faction ally = table[Faction::Ecaz].ally;
  reveal_no_field_in(table, ally, action.territory);
  return_to_reserves(table, ally, troops_at(table, ally, locations_of(action.territory)));
}

const VerbEntry kRecallAlly{Verb::RecallAlly,
                            {.refuse = refuse_recall,
                             .offer = offer_recall,
                             .apply = declare_recall,
                             .resolve = resolve_recall}};

}  // namespace
}  // namespace truthsayer::engine
