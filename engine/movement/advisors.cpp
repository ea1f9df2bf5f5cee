// Bene Gesserit advisors: their stance, and following other factions' shipments.
#include "engine/movement/advisors.hpp"

#include "engine/homeworlds/population.hpp"
#include "engine/movement/entry.hpp"
#include "engine/movement/paths.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr Faction kSisters = Faction::BeneGesserit;

// ---- Intrusion

Refusal refuse_yield(const Game& game, const Window& /*window*/, const Action& /*action*/) {
  return stays_cancelled(game, Power::BeneGesseritIntrusion) ? kStaysCancelled : kAllowed;
}

void offer_yield(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_yield(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void resolve_yield(Game& game, const Window& window, const Action& /*action*/) {
  if (!cancelled(game, Power::BeneGesseritIntrusion)) game.table.advisors.insert(window.territory);
}

const VerbEntry kYield{Verb::Yield,
                       {.refuse = refuse_yield,
                        .offer = offer_yield,
                        .apply = put_to_karama<Power::BeneGesseritIntrusion>,
                        .resolve = resolve_yield}};

// ---- Accompanying a shipment

// Where one advisor may go instead of the Polar Sink. One that joins fighters is a fighter, and
// needs room.
Places beside_shipment(const Game& game) {
  const Table& table = game.table;
  const Territory territory = territory_of(current_entry(game).place);
  if (!table.advanced() || territory == table.atomics) return {};
  if (has_fighters(table, kSisters, territory) &&
      (table.reads(Reading::AccompanyToFightersBarred) ||
       is_full_for(table, kSisters, territory))) {
    return {};
  }
  return (locations_of(territory) - storm_blocked(table)).without(Place::PolarSink);
}

int most_to_polar_sink(const Table& table) {
  if (table.atomics == Territory::PolarSink) return 0;
  return lesser_of(high_effect_applies(table, World::WallachIx) ? 2 : 1,
                   reserves_of(table, kSisters).total());
}

Refusal refuse_accompany(const Game& game, const Window& /*window*/, const Action& action) {
  if (stays_cancelled(game, Power::BeneGesseritAccompany)) return kStaysCancelled;
  const bool polar = action.place == Place::PolarSink;
  if (locations_of(game.table.atomics).contains(action.place))
    return "nobody ships where the Atomics went off";
  if (!polar && !beside_shipment(game).contains(action.place)) {
    return "an advisor goes to the Polar Sink or, in the Advanced game, along with the shipment if "
           "there is a place for it";
  }
  return action.amount >= 1 && action.amount <= (polar ? most_to_polar_sink(game.table) : 1)
             ? kAllowed
             : "one advisor goes, or two to the Polar Sink while Wallach IX is high";
}

void offer_accompany(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  if (stays_cancelled(game, Power::BeneGesseritAccompany)) return;
  offer.places = {Place::PolarSink};
  offer.amount = {1, most_to_polar_sink(game.table)};
  if (offer.amount.most > 0) offers.push_back(offer);
  offer.places = beside_shipment(game);
  offer.amount = {1, 1};
  if (!offer.places.empty()) offers.push_back(offer);
}

void resolve_accompany(Game& game, const Window& /*window*/, const Action& action) {
  if (cancelled(game, Power::BeneGesseritAccompany)) return;
  Table& table = game.table;
  const Territory territory = territory_of(action.place);
  if (action.place != Place::PolarSink && !has_fighters(table, kSisters, territory)) {
    table.advisors.insert(territory);
  }
  if (table.advisors.contains(territory)) {
    game.movement.round.accompanied.insert(territory);
    game.movement.round.followed_into.insert(territory);
  }
  shift(table, kSisters, first_of(reserve_troops(table, kSisters), action.amount), action.place);
  schedule_entry(game, kSisters, action.place, action.amount);
}

const VerbEntry kAccompany{Verb::Accompany,
                           {.refuse = refuse_accompany,
                            .offer = offer_accompany,
                            .apply = put_to_karama<Power::BeneGesseritAccompany>,
                            .resolve = resolve_accompany}};

// ---- Flipping to fighters

bool is_time_to_flip(const Table& table, const Window& window) {
  if (table.phase == Phase::Shipment) return window.site == Site::Opening;
  return (window.site == Site::Opening || window.site == Site::Closing) &&
         table.phase >= Phase::Charity && table.phase < Phase::Shipment;
}

bool stand_in_storm(const Table& table, Territory territory) {
  return (locations_held(table, kSisters) & storm_blocked(table)).meets(locations_of(territory));
}

Refusal refuse_flip_in(const Table& table, Territory territory) {
  if (!table.advisors.contains(territory)) return "you have no advisors there";
  if (present_in(table, territory).contains(table[kSisters].ally)) {
    return "advisors cannot flip beside their ally";
  }
  if (stand_in_storm(table, territory)) return "advisors cannot flip under the storm";
  return is_full_for(table, kSisters, territory) ? "two other factions already hold that stronghold"
                                                 : kAllowed;
}

Refusal refuse_flip(const Game& game, const Window& window, const Action& action) {
  if (action.seat != kSisters) return "only the Bene Gesserit have advisors";
  if (!is_time_to_flip(game.table, window)) {
    return "advisors flip after the Spice Blow and before any shipment";
  }
  if (game.turn.flips_stopped.contains(action.territory))
    return "Karama has stopped those advisors for this turn";
  return refuse_flip_in(game.table, action.territory);
}

void offer_flip(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  const Table& table = game.table;
  if (offer.fixed.seat != kSisters || !is_time_to_flip(table, window)) return;
  offer.territories = (table.advisors - game.turn.flips_stopped).where([&](Territory territory) {
    return refuse_flip_in(table, territory) == kAllowed;
  });
  if (!offer.territories.empty()) offers.push_back(offer);
}

void resolve_flip(Game& game, const Window& /*window*/, const Action& action) {
  if (cancelled(game, Power::BeneGesseritFlip))
    return game.turn.flips_stopped.insert(action.territory);
  game.table.advisors.erase(action.territory);
}

const VerbEntry kFlip{Verb::FlipAdvisors,
                      {.refuse = refuse_flip,
                       .offer = offer_flip,
                       .apply = put_to_karama<Power::BeneGesseritFlip>,
                       .resolve = resolve_flip}};

// ---- Bene Gesserit Cunning, which does not mind when the advisors came

Territories rousable(const Table& table) {
  const bool storm_bars = table.reads(Reading::AdvisorsUnderStormBarred);
  return table.advisors.where([&](Territory territory) {
    return !is_full_for(table, kSisters, territory) &&
           !(storm_bars && stand_in_storm(table, territory));
  });
}

Refusal refuse_rouse(const Game& game, const Window& window, const Action& action) {
  if (const Refusal why = refuse_panel(game.table, action, Power::BeneGesseritCunning)) return why;
  if (!is_own_turn(window, action.seat)) return "that is for your own turn to ship and move";
  return !action.territories.empty() && rousable(game.table).includes(action.territories)
             ? kAllowed
             : "name territories where your advisors are free to become fighters";
}

void offer_rouse(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!is_own_turn(window, offer.fixed.seat) ||
      !may_play(game.table, offer.fixed.seat, Power::BeneGesseritCunning)) {
    return;
  }
  offer.fixed.power = Power::BeneGesseritCunning;
  offer.any_territories = rousable(game.table);
  if (!offer.any_territories.empty()) offers.push_back(offer);
}

void declare_rouse(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, Power::BeneGesseritCunning);
}

void resolve_rouse(Game& game, const Window& /*window*/, const Action& action) {
  if (!cancelled(game, Power::BeneGesseritCunning)) game.table.advisors -= action.territories;
}

const VerbEntry kRouse{Verb::RouseAdvisors,
                       {.refuse = refuse_rouse,
                        .offer = offer_rouse,
                        .apply = declare_rouse,
                        .resolve = resolve_rouse}};

}  // namespace

void settle_advisors(Game& game) {
  Table& table = game.table;
  for (const Territory territory : table.advisors) {
    const Factions present = present_in(table, territory);
    if (!present.contains(kSisters) || present.size() == 1 || !admits_advisors(table, territory))
      table.advisors.erase(territory);
  }
  game.movement.round.accompanied &= table.advisors;
}

void keep_advising(Game& game, Territory from, Territory to) {
  if (has_fighters(game.table, kSisters, to)) return;
  game.table.advisors.insert(to);
  Territories& accompanied = game.movement.round.accompanied;
  if (accompanied.contains(from)) accompanied.insert(to);
}

void schedule_intrusion(Game& game) {
  const Entry& entry = current_entry(game);
  const Territory territory = territory_of(entry.place);
  if (game.table.advanced() && entry.entrant != kSisters &&
      admits_advisors(game.table, territory) && has_fighters(game.table, kSisters, territory)) {
    game.agenda.open({.site = Site::Intrusion, .subject = kSisters, .territory = territory});
  }
}

void schedule_accompany(Game& game) {
  const Table& table = game.table;
  if (current_entry(game).entrant != kSisters && !reserves_of(table, kSisters).empty() &&
      !low_penalty_applies(table, World::WallachIx)) {
    game.agenda.open({.site = Site::Accompany, .subject = kSisters});
  }
}

}  // namespace truthsayer::engine
