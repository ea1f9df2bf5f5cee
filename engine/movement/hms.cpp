// Moving the Hidden Mobile Stronghold, before the storm or by the Ixians' special Karama.
#include "engine/movement/hms.hpp"

#include "engine/homeworlds/population.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kStormPhaseRange = 3;
constexpr int kSpecialRange = 2;
constexpr int kSpicePerForce = 2;

int ixians_inside(const Table& table) { return table[Faction::Ixians].forces[Place::Hms].total(); }

Refusal refuse_lift_off(const Table& table) {
  if (table.hms_pointer == Place::None || ixians_inside(table) == 0) {
    return "the Hidden Mobile Stronghold moves only with Ixians inside";
  }
  if (low_penalty_applies(table, World::Ix)) {
    return "the Hidden Mobile Stronghold cannot move while Ix is low";
  }
  return in_storm(table, table.hms_pointer) ? "nothing leaves the storm" : kAllowed;
}

// A route under way, which knows where it may go next.
class Flight {
 public:
  Flight(const Table& table, int range)
      : at_(table.hms_pointer),
        range_(range),
        revisits_(table.reads(Reading::HmsRevisitAllowed)),
        shut_(locations_in(table.storm)) {}

  Places onward() const {
    const Places next = neighbours_of(at_) - shut_;
    return range_ > 0 ? next : next & locations_of(territory_of(at_));
  }
  void enter(Place place) {
    if (territory_of(place) != territory_of(at_)) --range_;
    if (!revisits_) shut_.insert(at_);
    at_ = place;
  }
  bool may_stop() const { return !is_stronghold(territory_of(at_)); }

 private:
  Place at_;
  int range_;  // In territories still to enter.
  bool revisits_;
  Places shut_;  // The storm, and where it may not come back to.
};

Refusal refuse_route(const Table& table, const Route& route, int range) {
  if (const Refusal why = refuse_lift_off(table)) return why;
  if (route.empty()) return "the route names no location";
  Flight flight(table, range);
  for (const Place place : route) {
    if (!flight.onward().contains(place)) {
      return "the route must go on from neighbour to neighbour, within range and clear of the "
             "storm";
    }
    flight.enter(place);
  }
  return flight.may_stop() ? kAllowed : "the route cannot end in a stronghold";
}

// A route that crosses the fewest borders, for each location within range; empty for the others.
Per<Place, Route> shortest_routes(const Table& table, int range) {
  Per<Place, Route> routes;
  Places seen = locations_in(table.storm).with(table.hms_pointer);
  const auto step_from = [&](Places places, bool over_border) {
    Places found;
    for (const Place place : places) {
      const Places same = locations_of(territory_of(place));
      const Places next = over_border ? neighbours_of(place) - same : neighbours_of(place) & same;
      if (routes[place].full()) continue;
      for (const Place neighbour : next - seen - found) {
        routes[neighbour] = routes[place];
        routes[neighbour].push_back(neighbour);
        found.insert(neighbour);
      }
    }
    seen |= found;
    return found;
  };
  Places ring{table.hms_pointer};
  for (int borders = 0; borders <= range; ++borders) {
    if (borders > 0) ring = step_from(ring, true);
    for (Places fresh = ring; !fresh.empty(); ring |= fresh) fresh = step_from(fresh, false);
  }
  return routes;
}

// One example for each location where the stronghold can stop, and for each way out and back.
void offer_routes(const Table& table, Offer offer, int range, Offers& offers) {
  if (refuse_lift_off(table) != kAllowed) return;
  const Per<Place, Route> routes = shortest_routes(table, range);
  for (const Place end : kBoard.locations) {
    offer.fixed.route = routes[end];
    if (!routes[end].empty() && !is_stronghold(territory_of(end))) offers.push_back(offer);
  }
  if (!table.reads(Reading::HmsRevisitAllowed)) return;
  for (const Place next : Flight(table, range).onward()) {
    offer.fixed.route = {next, table.hms_pointer};
    offers.push_back(offer);
  }
}

int gatherers_inside(const Table& table) {
  if (!table.reads(Reading::HmsPassengersFighters)) return ixians_inside(table);
  int count = 0;
  for (const Faction seat : fighters_in(table, Territory::Hms))
    count += count_at(table, seat, Place::Hms);
  return count;
}

void gather_spice(Table& table, Place place) {
  const int spice = lesser_of(table.ground_spice[place], kSpicePerForce * gatherers_inside(table));
  table.ground_spice[place] = static_cast<std::int16_t>(table.ground_spice[place] - spice);
  table[Faction::Ixians].spice += spice;
}

void fly(Table& table, const Route& route) {
  Places visited{table.hms_pointer};
  for (const Place place : route) visited.insert(place);
  for (const Place place : visited) gather_spice(table, place);
  table.hms_pointer = route.back();
}

// ---- Before the storm

const Routine kOpen{"storm.move-hms", [](Game& game, const Window&) {
                      if (game.table.turn == 1 || ixians_inside(game.table) == 0) return;
                      game.agenda.open({.site = Site::MoveHms, .subject = Faction::Ixians});
                    }};

Refusal refuse_hms_move(const Game& game, const Window& /*window*/, const Action& action) {
  return refuse_route(game.table, action.route, kStormPhaseRange);
}

void offer_hms_move(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer_routes(game.table, offer, kStormPhaseRange, offers);
}

void resolve_hms_move(Game& game, const Window& /*window*/, const Action& action) {
  if (!cancelled(game, Power::IxiansHmsMove)) fly(game.table, action.route);
}

const VerbEntry kMoveHms{Verb::MoveHms,
                         {.refuse = refuse_hms_move,
                          .offer = offer_hms_move,
                          .apply = put_to_karama<Power::IxiansHmsMove>,
                          .resolve = resolve_hms_move}};

// ---- The special Karama

Refusal refuse_ixian_special(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_special(game, action, Faction::Ixians)) return why;
  if (!is_own_turn(window, action.seat)) return "that is for your own turn to ship and move";
  return refuse_route(game.table, action.route, kSpecialRange);
}

void offer_ixian_special(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (is_own_turn(window, offer.fixed.seat) && offer_special(game, Faction::Ixians, offer)) {
    offer_routes(game.table, offer, kSpecialRange, offers);
  }
}

void declare_ixian_special(Game& game, const Window& /*window*/, const Action& /*action*/) {
  use_special(game, Faction::Ixians);
}

void resolve_ixian_special(Game& game, const Window& /*window*/, const Action& action) {
  fly(game.table, action.route);
}

const VerbEntry kIxianSpecial{Verb::IxianSpecial,
                              {.refuse = refuse_ixian_special,
                               .offer = offer_ixian_special,
                               .apply = declare_ixian_special,
                               .resolve = resolve_ixian_special}};

}  // namespace

void schedule_hms_move(Game& game) {
  if (game.table.seats(Faction::Ixians)) game.agenda.then(kOpen);
}

}  // namespace truthsayer::engine
