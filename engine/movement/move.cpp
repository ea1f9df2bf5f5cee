// The `move` window: one group goes to one place.
#include "engine/movement/advisors.hpp"
#include "engine/movement/entry.hpp"
#include "engine/movement/no_field.hpp"
#include "engine/movement/paths.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kFootRange = 1;
constexpr int kSwiftRange = 2;
constexpr int kFlightRange = 3;

// ---- Range

// The power that gives a group range 2, if it has one.
Power swiftness_of(Faction seat, Forces group) {
  if (seat == Faction::Fremen) return Power::FremenMove;
  return seat == Faction::Ixians && group.elite > 0 ? Power::IxiansCyborgsRange : Power::None;
}

int range_of(const Game& game, Faction seat, Territory origin, Power swiftness) {
  const Moves& moves = game.movement.current.moves;
  const int bonus = moves.kulon ? 1 : 0;
  const bool fighters = !are_advisors(game.table, seat, origin);
  const bool by_card = moves.ornithopter == 1 && moves.made == 0 &&
                       (fighters || game.table.reads(Reading::OrnithopterAdvisorsCarried));
  if (by_card || (fighters && has_ornithopters(game.table, seat))) return kFlightRange + bonus;
  const bool swift = swiftness != Power::None && !cancelled(game, swiftness);
  return (swift ? kSwiftRange : kFootRange) + bonus;
}

Obstacles obstacles_for(const Table& table, Faction seat, Territory origin) {
  return {.storm = table.storm,
          .closed = are_advisors(table, seat, origin) ? Territories{} : closed_to(table, seat),
          .hms_pointer = table.hms_pointer};
}

// ---- The group

Places sources_of(const Table& table, const Action& action) {
  Places sources;
  for (const Detachment& part : action.troops) sources.insert(part.from);
  if (action.token != NoField::None) sources.insert(table.no_fields.place);
  return sources;
}

bool reaches(const Game& game, const Action& action, Power swiftness) {
  const Places sources = sources_of(game.table, action);
  const Territory origin = territory_of(sources.first());
  const Obstacles obstacles = obstacles_for(game.table, action.seat, origin);
  const int range = range_of(game, action.seat, origin, swiftness);
  for (const Place source : sources) {
    if (!reach(obstacles, source, range).contains(action.place)) return false;
  }
  return true;
}

bool is_second_group(const Moves& moves) { return moves.ornithopter == 2 && moves.made == 1; }

// The seat's counters in one place that the next move may take.
Forces movable_at(const Game& game, Faction seat, Place place) {
  const Moves& moves = game.movement.current.moves;
  const Forces there = game.table[seat].forces[place];
  if (!is_second_group(moves) || place != moves.first_place) return there;
  return {there.normal - lesser_of(there.normal, moves.first_forces.normal),
          there.elite - lesser_of(there.elite, moves.first_forces.elite)};
}

Refusal refuse_moving_token(const Game& game, Faction seat) {
  if (const Refusal why = refuse_moving_no_field(game.table, seat)) return why;
  const Moves& moves = game.movement.current.moves;
  return is_second_group(moves) && moves.first_no_field ? "the second group must be another one"
                                                        : kAllowed;
}

Refusal refuse_group(const Game& game, const Action& action) {
  if (action.token != NoField::None) {
    if (const Refusal why = refuse_moving_token(game, action.seat)) return why;
  } else if (action.troops.empty()) {
    return "a move needs at least one force";
  }
  for (const Detachment& part : action.troops) {
    if (!game.table[action.seat].forces[part.from].covers(part.forces)) {
      return "you do not have those forces there";
    }
    if (!movable_at(game, action.seat, part.from).covers(part.forces)) {
      return "the second group must be another one";
    }
  }
  return kAllowed;
}

// ---- The destination

Places barred_by_baliset(const Game& game, Faction seat, Territory origin) {
  Places places;
  for (const Territory territory : game.movement.round.barred[seat].without(origin)) {
    if (count_in(game.table, Faction::Choam, territory) > 0) places |= locations_of(territory);
  }
  return places;
}

// Advisors who come among other factions, and find no Bene Gesserit there, choose their stance.
bool chooses_stance(const Table& table, Faction seat, Territory from, Territory to) {
  if (!are_advisors(table, seat, from) || !admits_advisors(table, to)) return false;
  const Factions present = present_in(table, to);
  return !present.empty() && !present.contains(seat);
}

Refusal refuse_stance(const Game& game, const Action& action, Territory from) {
  const Table& table = game.table;
  const Territory to = territory_of(action.place);
  const bool choice = chooses_stance(table, action.seat, from, to);
  if (action.option != Option::None) {
    return choice && action.option == Option::AsAdvisors ? kAllowed
                                                         : "those forces have no such choice";
  }
  if (!are_advisors(table, action.seat, from)) return kAllowed;
  if (choice && game.movement.round.accompanied.contains(from)) {
    return "advisors who came with a shipment cannot flip in that turn";
  }
  if (choice && present_in(table, to).contains(table[action.seat].ally)) {
    return "advisors cannot flip beside their ally";
  }
  return refuse_arrival(table, action.seat, action.place);
}

// ---- Judging a move

Refusal refuse_transfer(const Table& table, const Action& action) {
  const Places worlds = reserve_places(table, action.seat);
  const bool between_own_worlds = worlds.size() == 2 && worlds.contains(action.place) &&
                                  sources_of(table, action) == worlds.without(action.place);
  return between_own_worlds && action.option == Option::None
             ? kAllowed
             : "off Arrakis, only the Emperor moves, between its two worlds";
}

Refusal refuse_march(const Game& game, const Action& action) {
  const Table& table = game.table;
  if (game.movement.current.moves.left == 0) return "you have no move left";
  if (const Refusal why = refuse_group(game, action)) return why;
  if (!is_on_arrakis(action.place)) return refuse_transfer(table, action);

  const Places sources = sources_of(table, action);
  const Territory origin = territory_of(sources.first());
  if (!locations_of(origin).includes(sources)) return "the forces must all come from one territory";
  if (sources.contains(action.place)) return "some of those forces are there already";
  if (sources.meets(storm_blocked(table))) return "nothing leaves the storm";
  if (!reaches(game, action, swiftness_of(action.seat, total_of(action.troops)))) {
    const Refusal why = refuse_arrival(table, action.seat, action.place);
    return why != kAllowed ? why : "no open path within your range leads there";
  }
  if (barred_by_baliset(game, action.seat, origin).contains(action.place)) {
    return "Baliset keeps you out of that territory";
  }
  return refuse_stance(game, action, origin);
}

Refusal refuse_move(const Game& game, const Window& /*window*/, const Action& action) {
  if (const Refusal why = refuse_march(game, action)) return why;
  return action.token == NoField::None || game.table.no_fields.placed.contains(action.token)
             ? kAllowed
             : "that No-Field is not the one on the board";
}

bool flips_by_choice(const Table& table, const Action& action) {
  const Territory from = territory_of(sources_of(table, action).first());
  return action.option == Option::None &&
         chooses_stance(table, action.seat, from, territory_of(action.place));
}

void declare_move(Game& game, const Window& /*window*/, const Action& action) {
  if (flips_by_choice(game.table, action)) attempt(game, action.seat, Power::BeneGesseritFlip);
  const Power swiftness = swiftness_of(action.seat, total_of(action.troops));
  if (swiftness == Power::None || reaches(game, action, Power::None)) return;
  attempt(game, action.seat, swiftness,
          swiftness == Power::FremenMove ? Answers::Both : Answers::Karama);
}

void count_move(Moves& moves, const Action& action) {
  --moves.left;
  if (++moves.made > 1) return;
  moves.first_place = action.place;
  moves.first_forces = total_of(action.troops);
  moves.first_no_field = action.token != NoField::None;
}

void resolve_move(Game& game, const Window& /*window*/, const Action& action) {
  if (refuse_march(game, action) != kAllowed) return;
  Table& table = game.table;
  const Territory from = territory_of(sources_of(table, action).first());
  const Territory to = territory_of(action.place);
  const bool stopped = flips_by_choice(table, action) && cancelled(game, Power::BeneGesseritFlip);
  if (are_advisors(table, action.seat, from) &&
      (stopped || action.option == Option::AsAdvisors || table.advisors.contains(to))) {
    keep_advising(game, from, to);
  }
  shift(table, action.seat, action.troops, action.place);
  const bool with_token = action.token != NoField::None;
  if (with_token) table.no_fields.place = action.place;
  count_move(game.movement.current.moves, action);
  if (from == to) return;
  schedule_entry(game, action.seat, action.place,
                 total_of(action.troops).total() + (with_token ? 1 : 0));
}

// ---- Offers

Troops movable_in(const Game& game, Faction seat, Places places) {
  Troops troops;
  for (const Place place : places) {
    const Forces forces = movable_at(game, seat, place);
    if (!forces.empty()) troops.push_back({place, forces});
  }
  return troops;
}

// Advisors get one offer for each stance, with just the destinations that allow it.
void push_by_stance(const Game& game, Offer offer, Territory origin, Offers& offers) {
  const Places reachable = offer.places;
  for (const Option option : {Option::None, Option::AsAdvisors}) {
    offer.fixed.option = option;
    offer.places = reachable.where([&](Place place) {
      Action action = offer.fixed;
      action.place = place;
      return refuse_stance(game, action, origin) == kAllowed;
    });
    if (!offer.places.empty()) offers.push_back(offer);
  }
}

// The moves of the group that `offer` holds, which stands in `sources`.
void push_moves(const Game& game, Offer offer, Places sources, Power swiftness, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  const Territory origin = territory_of(sources.first());
  const Obstacles obstacles = obstacles_for(game.table, seat, origin);
  const int range = range_of(game, seat, origin, swiftness);
  for (const Place source : sources) {
    offer.places |= reach(obstacles, source, range).without(source);
  }
  offer.places -= barred_by_baliset(game, seat, origin);
  if (offer.places.empty()) return;
  if (are_advisors(game.table, seat, origin)) {
    push_by_stance(game, offer, origin, offers);
  } else {
    offers.push_back(offer);
  }
}

void offer_moves_from(const Game& game, Offer offer, Territory origin, Offers& offers) {
  const Table& table = game.table;
  const Faction seat = offer.fixed.seat;
  const Places clear = locations_of(origin) - storm_blocked(table);
  offer.available = movable_in(game, seat, clear);
  const Forces group = total_of(offer.available);
  if (!group.empty()) {
    offer.counters = {1, group.total()};
    push_moves(game, offer, sources_of(table, {.troops = offer.available}),
               swiftness_of(seat, group), offers);
  }
  if (clear.contains(table.no_fields.place) && refuse_moving_token(game, seat) == kAllowed) {
    offer.fixed.token = table.no_fields.placed.first();
    offer.counters = {0, group.total()};
    push_moves(game, offer, {table.no_fields.place}, Power::None, offers);
  }
}

void offer_transfers(const Game& game, Offer offer, Offers& offers) {
  const Places worlds = reserve_places(game.table, offer.fixed.seat);
  if (worlds.size() < 2) return;
  for (const Place world : worlds) {
    offer.fixed.place = world;
    offer.available = movable_in(game, offer.fixed.seat, worlds.without(world));
    offer.counters = {1, total_of(offer.available).total()};
    if (!offer.available.empty()) offers.push_back(offer);
  }
}

void offer_moves(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  if (game.movement.current.moves.left == 0) return;
  for (const Territory origin : territories_held(game.table, offer.fixed.seat)) {
    offer_moves_from(game, offer, origin, offers);
  }
  if (offer.fixed.seat == Faction::Emperor) offer_transfers(game, offer, offers);
}

const VerbEntry kMove{
    Verb::Move,
    {.refuse = refuse_move, .offer = offer_moves, .apply = declare_move, .resolve = resolve_move}};

}  // namespace
}  // namespace truthsayer::engine
