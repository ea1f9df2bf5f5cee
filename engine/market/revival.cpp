// A seat's ordinary revival of forces, and placing those that a high Homeworld sends on.
#include "engine/homeworlds/population.hpp"
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/market/tanks.hpp"
#include "engine/movement/entry.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine::market {
namespace {

struct Bill {
  Forces free;
  Forces paid;
  int price = 0;
};

Bill bill_for(const Game& game, Faction seat, Forces forces, int free_elite) {
  const Forces free{free_among(game, seat, forces) - free_elite, free_elite};
  return {.free = free, .paid = forces - free, .price = force_price(game, seat, forces - free)};
}

Bill bill_for(const Game& game, const Action& action) {
  return bill_for(game, action.seat, total_of(action.troops), action.amount);
}

int room_under_limit(const Game& game, Faction seat) {
  return revival_limit(game, seat) - game.market.revival.revived[seat].forces;
}

// How many of the free forces may be the elite ones.
Range free_elite_among(const Game& game, Faction seat, Forces forces) {
  const int free = free_among(game, seat, forces);
  return {greater(0, free - forces.normal),
          may_revive_elite_free(game.table, seat) ? lesser(free, forces.elite) : 0};
}

Refusal refuse_bill(const Table& table, Faction seat, const Bill& bill) {
  if (seat == Faction::Fremen && !bill.paid.empty() && !table.seats(Faction::Tleilaxu) &&
      table.reads(Reading::FremenPaidRevivalBarred))
    return "the Fremen can buy revivals only from the Tleilaxu";
  return bill.price > table[seat].spice ? kTooPoor : kAllowed;
}

Refusal refuse_forces(const Game& game, const Window&, const Action& action) {
  const Faction seat = action.seat;
  if (game.market.revival.stopped.contains(seat)) return kStopped;
  const Range count{1, room_under_limit(game, seat)};
  if (const Refusal why = refuse_from_tanks(game, seat, action.troops, count)) return why;
  if (!free_elite_among(game, seat, total_of(action.troops)).contains(action.amount))
    return "that many of the free forces cannot be elite";
  return refuse_bill(game.table, seat, bill_for(game, action));
}

bool is_payable(const Game& game, Faction seat, Forces forces, int free_elite) {
  return refuse_bill(game.table, seat, bill_for(game, seat, forces, free_elite)) == kAllowed;
}

// Each mix with elite forces is an offer of its own, because it decides what `amount` may be.
void offer_mix(const Game& game, Forces forces, Offer offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  Range amount = free_elite_among(game, seat, forces);
  while (amount.least <= amount.most && !is_payable(game, seat, forces, amount.least))
    ++amount.least;
  if (amount.least > amount.most) return;
  offer.fixed.troops = {{Place::Tanks, forces}};
  offer.amount = amount;
  offers.push_back(offer);
}

void offer_forces(const Game& game, const Window&, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  if (game.market.revival.stopped.contains(seat)) return;
  const Forces dead = revivable_forces(game, seat);
  const int room = room_under_limit(game, seat);
  for (int elite = 1; elite <= lesser(dead.elite, room); ++elite) {
    for (int normal = 0; normal <= lesser(dead.normal, room - elite); ++normal)
      offer_mix(game, {normal, elite}, offer, offers);
  }
  int most = lesser(dead.normal, room);
  while (most > 0 && !is_payable(game, seat, {most, 0}, 0)) --most;
  if (most <= 0) return;
  offer.available = {{Place::Tanks, {most, 0}}};
  offer.counters = {1, most};
  offers.push_back(offer);
}

// The bank pays the Tleilaxu 1 for each faction that uses its free revival.
int fee_for(const Game& game, Faction seat, const Bill& bill) {
  const RevivalMemory& revival = game.market.revival;
  if (bill.free.empty() || revival.revived[seat].free > 0) return 0;
  if (seat == Faction::Tleilaxu) return game.table.reads(Reading::TleilaxuOwnFeePaid) ? 1 : 0;
  return revival.tleilax_low_at_start ? 0 : 1;
}

void declare_forces(Game& game, const Window&, const Action& action) {
  const Faction seat = action.seat;
  game.market.acted.insert(seat);
  const Bill bill = bill_for(game, action);
  const int in_all = game.market.revival.revived[seat].forces + total_of(action.troops).total();
  if (seat == Faction::Choam && (!bill.paid.empty() || in_all > usual_limit(game, seat)))
    attempt(game, seat, Power::ChoamRevival);
  if (seat == Faction::Tleilaxu && in_all > usual_limit(game, seat))
    attempt(game, seat, Power::TleilaxuRevivalLimit);
  if (!bill.paid.empty()) attempt_discount(game, seat);
  attempt_tleilaxu_income(game, seat, bill.price, fee_for(game, seat, bill));
}

void resolve_forces(Game& game, const Window& window, const Action& action) {
  if (refuse_forces(game, window, action) != kAllowed) return;
  const Faction seat = action.seat;
  const Forces forces = total_of(action.troops);
  const Bill bill = bill_for(game, action);

  pay_for_revival(game, seat, bill.price, fee_for(game, seat, bill));
  revive_forces(game, seat, forces, {.by_quota = bill.free, .bought = bill.paid});
  game.market.revival.revived[seat].forces += forces.total();
  game.market.revival.revived[seat].free += bill.free.total();
  if (!bill.free.empty() && seat != Faction::Tleilaxu) trigger_tech(game, Tech::AxlotlTanks);
}

const VerbEntry kReviveForces(Verb::ReviveForces,
                              {refuse_forces, offer_forces, declare_forces, resolve_forces});

// ---- Placing revived forces

Places destinations(const Table& table, Faction seat) {
  Places places;
  if (seat == Faction::Fremen) {
    for (const Territory held : territories_held(table, seat)) places |= locations_of(held);
    return places & arrival_places(table, seat);
  }
  for (const World world : worlds_in_play(table)) {
    if (!alliance_of(table, seat).contains(card_of(world).native)) places.insert(place_of(world));
  }
  return places | landing_places(table, seat);
}

Refusal refuse_placing(const Game& game, const Window&, const Action& action) {
  const Table& table = game.table;
  if (action.troops.empty() ||
      !has_troops(table, action.seat, action.troops, {home_of(table, action.seat)}) ||
      !game.market.revival.placeable.covers(total_of(action.troops))) {
    return "name forces that this revival lets you place, from your Homeworld";
  }
  return destinations(table, action.seat).contains(action.place) ? kAllowed
                                                                 : "they cannot be placed there";
}

void offer_placing(const Game& game, const Window&, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  const Forces placeable = game.market.revival.placeable;
  offer.places = destinations(game.table, seat);
  offer.available = {{home_of(game.table, seat), placeable}};
  offer.counters = {1, placeable.total()};
  if (!offer.places.empty()) offers.push_back(offer);
}

void place_revived(Game& game, const Window&, const Action& action) {
  shift(game.table, action.seat, action.troops, action.place);
  schedule_entry(game, action.seat, action.place, total_of(action.troops).total());
}

void forget_placeable(Game& game, const Window&) { game.market.revival.placeable = {}; }

const VerbEntry kPlaceRevived(Verb::PlaceRevived, {refuse_placing, offer_placing, place_revived});
const SiteEntry kPlaceRevivedSite(Site::PlaceRevived, {.closed = forget_placeable});

}  // namespace
}  // namespace truthsayer::engine::market

namespace truthsayer::engine {

void schedule_revival(Game& game) {
  if (game.table.reads(Reading::RevivalOrderAny)) return open_scope(game, {.site = Site::Revive});
  for (const Faction seat : phase_order(game))
    open_scope(game, {.site = Site::Revive, .subject = seat});
}

}  // namespace truthsayer::engine
