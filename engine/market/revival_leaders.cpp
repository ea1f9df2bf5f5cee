// Reviving leaders: in the ordinary way, early from the Tleilaxu, and as gholas.
#include "engine/market/market.hpp"
#include "engine/market/occasions.hpp"
#include "engine/market/tanks.hpp"
#include "engine/turn/attempts.hpp"

namespace truthsayer::engine::market {
namespace {

constexpr int kKwisatzPrice = 2;
constexpr int kFullCouncil = 5;
constexpr Leaders kExtraLeaders{Leader::Auditor, Leader::DukePradVidal};

bool has_leader_revival_left(const Game& game, Faction seat) {
  return seat == Faction::Tleilaxu || !game.market.revival.revived[seat].leader;
}

bool leader_revival_is_open(const Game& game, Faction seat) {
  return game.market.leaderless.contains(seat) ||
         (game.table.reads(Reading::LeaderRevivalOpensAllDied) &&
          game.turn.fallen.includes(five_leaders_of(seat)));
}

// By the rule that holds for every faction.
Leaders ordinarily_revivable(const Game& game, Faction seat) {
  if (game.market.revival.revived[seat].leader) return {};
  const Leaders dead = own_dead_leaders(game.table, seat);
  const Leaders extras = dead & kExtraLeaders;
  return leader_revival_is_open(game, seat) ? extras | (dead - game.table.face_down) : extras;
}

Leaders others_dead_leaders(const Table& table) {
  return table.leaders.tanks - kExtraLeaders - five_leaders_of(Faction::Tleilaxu);
}

Leaders for_sale_early(const Table& table) {
  const Leaders dead = others_dead_leaders(table);
  if (!table.reads(Reading::GholaBuybackAllowed)) return dead;
  return dead |
         (table[Faction::Tleilaxu].leaders - kExtraLeaders - five_leaders_of(Faction::Tleilaxu));
}

bool may_grow_ghola(const Table& table, Faction seat) {
  return seat == Faction::Tleilaxu && table.advanced() && table[seat].leaders.size() < kFullCouncil;
}

// What the action's `leader` may be with this power. The Kwisatz Haderach has no disc.
Leaders revivable_by(const Game& game, Faction seat, Power power) {
  const Table& table = game.table;
  switch (power) {
    case Power::None:
      if (seat == Faction::Tleilaxu && !cancelled(game, Power::TleilaxuRevivalEarly))
        return own_dead_leaders(table, seat);
      return ordinarily_revivable(game, seat);
    case Power::AtreidesKwisatz:
      if (seat != Faction::Atreides || table.kwisatz != Kwisatz::Dead) return {};
      return leader_revival_is_open(game, seat) ? Leaders{Leader::None} : Leaders{};
    case Power::TleilaxuRevivalEarly:
      if (cancelled(game, power)) return {};
      if (game.market.revival.quotes[seat].kwisatz)
        return table.kwisatz == Kwisatz::Dead && !leader_revival_is_open(game, seat)
                   ? Leaders{Leader::None}
                   : Leaders{};
      return (for_sale_early(table) - ordinarily_revivable(game, seat)) &
             Leaders{game.market.revival.quotes[seat].leader};
    case Power::TleilaxuGholas:
      if (cancelled(game, power) || !may_grow_ghola(table, seat)) return {};
      return others_dead_leaders(table);
    default:
      return {};
  }
}

bool is_tleilaxu_service(Power power) {
  return power == Power::TleilaxuRevivalEarly || power == Power::TleilaxuGholas;
}

int price_of(const Game& game, Faction seat, Power power, Leader leader) {
  if (power == Power::TleilaxuRevivalEarly) return game.market.revival.quotes[seat].price;
  if (power == Power::TleilaxuGholas) return half_rounded_up(plain_price(game.table, leader));
  return discounted(
      game, seat,
      power == Power::AtreidesKwisatz ? kKwisatzPrice : plain_price(game.table, leader));
}

int price_of(const Game& game, const Action& action) {
  return price_of(game, action.seat, action.power, action.leader);
}

Refusal refuse_leader(const Game& game, const Window&, const Action& action) {
  if (game.market.revival.stopped.contains(action.seat)) return kStopped;
  if (!has_leader_revival_left(game, action.seat)) return "you have revived a leader this turn";
  if (!revivable_by(game, action.seat, action.power).contains(action.leader))
    return "you cannot revive that leader in that way now";
  return price_of(game, action) > game.table[action.seat].spice ? kTooPoor : kAllowed;
}

void offer_leader(const Game& game, const Window&, Offer& offer, Offers& offers) {
  const Faction seat = offer.fixed.seat;
  if (game.market.revival.stopped.contains(seat) || !has_leader_revival_left(game, seat)) return;
  for (const Power power :
       {Power::None, Power::AtreidesKwisatz, Power::TleilaxuRevivalEarly, Power::TleilaxuGholas}) {
    offer.fixed.power = power;
    offer.leaders = revivable_by(game, seat, power).where([&](Leader leader) {
      return price_of(game, seat, power, leader) <= game.table[seat].spice;
    });
    if (!offer.leaders.empty()) offers.push_back(offer);
  }
}

void declare_leader(Game& game, const Window&, const Action& action) {
  game.market.acted.insert(action.seat);
  if (is_tleilaxu_service(action.power)) {
    attempt(game, Faction::Tleilaxu, action.power);
  } else {
    if (action.seat == Faction::Tleilaxu &&
        !ordinarily_revivable(game, action.seat).contains(action.leader))
      attempt(game, action.seat, Power::TleilaxuRevivalEarly);
    attempt_discount(game, action.seat);
  }
  attempt_tleilaxu_income(game, action.seat, price_of(game, action));
}

void resolve_leader(Game& game, const Window& window, const Action& action) {
  if (refuse_leader(game, window, action) != kAllowed) return;
  pay_for_revival(game, action.seat, price_of(game, action));
  game.market.revival.revived[action.seat].leader = true;
  if (action.leader == Leader::None) {
    revive_kwisatz(game);
  } else {
    revive_leader(game, action.seat, action.leader);
  }
}

const VerbEntry kReviveLeader(Verb::ReviveLeader,
                              {refuse_leader, offer_leader, declare_leader, resolve_leader});

// ---- The Tleilaxu's price for an early return

bool may_quote(const Game& game, const Window& window, Faction seat) {
  return seat == Faction::Tleilaxu && revivals_lie_ahead(game, window);
}

Refusal refuse_quote(const Game& game, const Window& window, const Action& action) {
  if (!may_quote(game, window, action.seat))
    return "the Tleilaxu offer that before or during the revivals";
  if (action.power != Power::None) {
    return action.power == Power::AtreidesKwisatz && action.leader == Leader::None &&
                   game.table.kwisatz == Kwisatz::Dead
               ? kAllowed
               : "the only power to offer back is the dead Kwisatz Haderach, alone";
  }
  return for_sale_early(game.table).contains(action.leader)
             ? kAllowed
             : "name one of another faction's five leaders in the Tanks";
}

void offer_quote(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!may_quote(game, window, offer.fixed.seat)) return;
  offer.leaders = for_sale_early(game.table);
  offer.amount = {0, kLargestAmount};
  if (!offer.leaders.empty()) offers.push_back(offer);
  offer.leaders = {};
  offer.fixed.power = Power::AtreidesKwisatz;
  if (game.table.kwisatz == Kwisatz::Dead) offers.push_back(offer);
}

void quote(Game& game, const Window&, const Action& action) {
  const bool kwisatz = action.power == Power::AtreidesKwisatz;
  const Faction buyer = kwisatz ? Faction::Atreides : disc_of(action.leader).faction;
  game.market.revival.quotes[buyer] = {action.leader, action.amount, kwisatz};
}

const VerbEntry kQuoteLeader(Verb::QuoteLeader, {refuse_quote, offer_quote, quote});

}  // namespace
}  // namespace truthsayer::engine::market

namespace truthsayer::engine {

void settle_leaders(Game& game) {
  Table& table = game.table;
  Factions& leaderless = game.market.leaderless;
  if (table.leaders.tanks.empty() && leaderless.empty()) return;
  for (const Faction seat : table.seated) {
    const Leaders five = five_leaders_of(seat);
    const Leaders dead = five & table.leaders.tanks;
    if (dead.empty()) {
      leaderless.erase(seat);
      continue;
    }
    const Leaders serving = five & table[seat].leaders;
    const bool duke_is_fifth = seat == Faction::Ecaz && serving.size() == 1 &&
                               table.leaders.tanks.contains(Leader::DukePradVidal);
    if (serving.empty() || duke_is_fifth) leaderless.insert(seat);
    if (serving.empty() && table.face_down.includes(dead)) table.face_down -= dead;
  }
}

}  // namespace truthsayer::engine
