#include "model/market/sapho.hpp"

#include "model/battle/preparation.hpp"
#include "model/battle/schedule.hpp"
#include "model/core/contract.hpp"
#include "model/market/auction.hpp"
#include "model/market/bidding.hpp"
#include "model/market/revival.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/turns.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kSapho{
    "card.richese.sapho", Status::Printed, Source::TreacheryCard,
    "Juice of Sapho puts its player first or last in the order of Revival, Shipment or Battle."};
const Clause kMidPhase{"card.richese.sapho.mid-phase", Status::Composed, Source::TreacheryCard,
                       "A seat that has yet to do anything in its turn may step in later: next, or "
                       "after all the others."};
const Clause kOnceAround{"card.richese.sapho.once-around", Status::Printed, Source::Faq,
                         "In a Once Around auction a seat that has not answered may bid last, or "
                         "first while nobody has."};
const Clause kOneOrder{
    "card.richese.sapho.once", Status::Provisional, Source::TreacheryCard,
    "The order of a phase or an auction is changed once, even if the card is picked up again."};

template <class D>
struct Reordering {
  Bool<D> first{};        // Else last.
  Bool<D> phase_order{};  // The seats take turns in this phase.
  Bool<D> opening{};
  Bool<D> in_turn{};  // The window is some seat's turn.
  Bool<D> once_around{};
  Bool<D> has_acted{};  // The player has used its turn, or begun to.

  Bool<D> others_answered{};  // In the auction.
  Bool<D> changed_before{};

  Bool<D> allowed{};

  void describe(auto& d) {
    d.given("first", first);
    d.given("phase_order", phase_order);
    d.given("opening", opening);
    d.given("in_turn", in_turn);
    d.given("once_around", once_around);
    d.given("has_acted", has_acted);

    d.given("others_answered", others_answered);
    d.given("changed_before", changed_before);
    d.result("allowed", allowed, Stake::Forces);
  }
  Bool<D> possible() const {
    return one_if(opening) + one_if(in_turn) + one_if(once_around) <= 1 and
           implies(once_around, not phase_order);
  }
};

const Rule<Reordering> kReordering{
    "sapho-order",
    {
        {kSapho, TS_WHEN(s.phase_order and s.opening), TS_THEN(s.allowed = true)},
        {kMidPhase, TS_WHEN(s.phase_order and s.in_turn and not s.has_acted),
         TS_THEN(s.allowed = true)},
        {kOnceAround,
         TS_WHEN(s.once_around and not s.has_acted and not(s.first and s.others_answered)),
         TS_THEN(s.allowed = true)},
        {kOneOrder, TS_WHEN(s.changed_before), TS_THEN(s.allowed = false)},
    }};

bool has_acted(const State& state, const Window& window, Faction seat) {
  if (window.site != Site::Bid)
    return state.market.phase.acted.contains(seat) or has_shipped(state, seat);
  return not bidders(state).contains(seat) or not bidding(state).lot.round.contains(seat);
}

Reordering<Plain> reordering_by(const State& state, const Window& window, const Action& action) {
  constexpr Set<Site> kTurns{Site::Revive, Site::Ship, Site::Move, Site::ChooseBattle};
  const Table& table = state.table();

  return {.first = action.option == Option::First,
          .phase_order = table.phase == Phase::Shipment or table.phase == Phase::Battle or
                         (table.phase == Phase::Revival and revives_in_order(state)),
          .opening = window.site == Site::Opening,
          .in_turn = kTurns.contains(window.site),
          .once_around = window.site == Site::Bid and table.auction.method != Option::OpenAuction,
          .has_acted = has_acted(state, window, action.seat),
          .others_answered = bidding(state).lot.answered,
          .changed_before = window.site == Site::Bid
                                ? bidding(state).lot.reordered
                                : state.market.phase.sapho_seat != Faction::None};
}

Objection may_play(const State& state, const Window& window, const Action& action) {
  if (action.option == Option::Aggressor) return may_take_aggression(state, window, action);
  if (action.option != Option::First and action.option != Option::Last)
    return {kSapho, "the player goes first or last"};
  if (const Objection no = permission(state, kReordering, reordering_by(state, window, action),
                                      kSapho, "the seat cannot take that place now"))
    return no;
  return card_playable(state, action, Card::JuiceOfSapho, kSapho);
}

// A seat that goes first still waits for `ahead`, if that is anybody.
void move_in(Seats& order, const Action& action, Faction ahead) {
  order.take(order.find(action.seat));
  const std::size_t front = ahead == Faction::None ? 0 : order.find(ahead) + 1;
  order.insert(action.option == Option::First ? front : order.size(), action.seat);
}

// The window counts as never opened, and the first seat of the new order is called instead.
void withdraw(State& state, const Window& window) {
  state.sittings.pop_back();
  if (window.site == Site::Bid) restart_round(state);
  if (window.site == Site::Revive) owe_next_revival(state);
  if (window.site == Site::Ship) withdraw_turn(state);
  if (window.site == Site::ChooseBattle) owe_next_battle(state);
}

void play(State& state, const Window& window, const Action& action) {
  if (action.option == Option::Aggressor) return take_aggression(state, action);
  const auto reordering = state.enact(kReordering, reordering_by(state, window, action));
  discard(state, action.seat, action.card);
  if (reordering.once_around) {
    bidding(state).lot.reordered = true;
    move_in(bidding(state).lot.round, action, Faction::None);
    return withdraw(state, window);
  }
  MarketPhase& phase = state.market.phase;
  const bool turn_begun = reordering.in_turn and has_acted(state, window, window.subject);
  const bool in_battles = window.site == Site::ChooseBattle;
  phase.sapho_seat = action.seat;
  phase.sapho_place = action.option;
  phase.sapho_order = storm_order(state.table());
  move_in(phase.sapho_order, action, in_battles and turn_begun ? window.subject : Faction::None);
  state.fire(kOneOrder);
  const bool steps_past = reordering.first != (action.seat == window.subject);
  if (in_battles or (reordering.in_turn and steps_past and not turn_begun)) withdraw(state, window);
}

const VerbEntry kSaphoVerb{Verb::Sapho, {may_play, play}};

}  // namespace

Seats phase_order(const State& state) {
  const MarketPhase& phase = state.market.phase;
  return phase.sapho_seat == Faction::None ? storm_order(state.table()) : phase.sapho_order;
}

}  // namespace truthsayer::model
