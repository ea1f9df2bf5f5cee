// Spice that passes between seats: bribes, pledges and the Emperor's gifts.
#include "model/market/deals.hpp"

#include "model/battle/plan.hpp"
#include "model/battle/sides.hpp"
#include "model/market/charity_rules.hpp"
#include "model/market/deal_rules.hpp"
#include "model/market/moments.hpp"
#include "model/market/revival_rules.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kPledge{"ally.benefits.pledge", Status::Composed, Source::StepOrder,
                     "A seat puts spice at its ally's disposal for one phase by a pledge, which "
                     "it can raise and not lower."};

SpareSpice<Plain> purse_of(const State& state, const Window& window, Faction seat) {
  const Table& table = state.table();
  const Faction ally = table[seat].ally;
  SpareSpice<Plain> purse{
      .spice = table[seat].spice, .pledge = table.pledges[ally], .own_pledge = table.pledges[seat]};
  if (in_auction(window)) {
    purse.promised = table.auction.high_bidder == seat ? table.auction.bid : table.dials[seat];
    purse.ally_relies =
        window.site == Site::SilentBid or allied(table, seat, table.auction.high_bidder);
  } else if (window.site == Site::Plan) {
    purse.ally_relies = seat == Faction::Choam;
    if (is_planner(table, seat)) {
      const Side& side = side_with(table, seat);
      purse.promised = side.plan.support;
      purse.pledge = support_means(state, seat) - purse.spice;
      purse.dial_disclosed = side.disclosed.contains(Option::Dial) and not side.sealed;
    }
  }
  return purse;
}

Objection has_amount(const Action& action, int most, const Clause& clause) {
  if (action.amount > 0 and action.amount <= most) return {};
  return {clause, "the amount must be at least 1, and no more than the seat can spare"};
}

Objection may_bribe(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();

  if (!names_another_seat(state, action)) return {kBribes, kNoOtherSeat};
  const Bribe<Plain> facts{.phase = table.phase,
                           .to_ally = allied(table, action.seat, action.target),
                           .inflation = table.inflation};
  if (state.ask(kBribeRule, facts).allowed)
    return has_amount(action, spare_spice(state, window, action.seat), kBribes);
  if (table.inflation == Inflation::Double) return {kChoamInflation, "no bribes under Double"};
  return {kBribes, "no bribe goes to an ally, or is paid in the Mentat Pause"};
}

void bribe(State& state, const Window& window, const Action& action) {
  const SpareSpice<Plain> purse = purse_of(state, window, action.seat);
  if (state.ask(kSpareSpice, purse).spare < purse.spice) state.enact(kSpareSpice, purse);
  state.ledger.pay({Purse::Spice, action.seat}, {Purse::Bribes, action.target}, action.amount);
  state.fire(kBribes);
}

Objection may_pledge(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  if (table[action.seat].ally == Faction::None) return {kPledge, "the seat has no ally"};
  const bool has_use = table.phase == Phase::Bidding || table.phase == Phase::Shipment ||
                       (table.phase == Phase::Battle && action.seat == Faction::Choam);
  if (!has_use) return {kPledge, "the seat can pay for nothing of its ally's in this phase"};
  if (action.amount <= table.pledges[action.seat]) return {kPledge, "a pledge can only be raised"};
  return has_amount(action, table[action.seat].spice, kPledge);
}

void pledge(State& state, const Window& /*window*/, const Action& action) {
  state.markers().pledges[action.seat] = action.amount;
  state.fire(kPledge);
}

Objection may_give(const State& state, const Window& window, const Action& action) {
  if (action.seat != Faction::Emperor || state.table()[action.seat].ally == Faction::None) {
    return {kEmperorAlly, "only the Emperor can do this, for an ally"};
  }

  if (const Objection no = may_try_again(state, action.verb, Power::EmperorAlly)) return no;
  return has_amount(action, spare_spice(state, window, action.seat), kEmperorAlly);
}

void declare_gift(State& state, const Window& /*window*/, const Action& action) {
  owe_karama(state, action.seat, Power::EmperorAlly);
}

void give(State& state, const Window& window, const Action& action) {
  if (cancelled(state, Power::EmperorAlly) || may_give(state, window, action)) return;
  const Faction ally = state.table()[action.seat].ally;
  state.ledger.pay({Purse::Spice, action.seat}, {Purse::Spice, ally}, action.amount);
  state.fire(kEmperorAlly);
}

const VerbEntry kBribeVerb{Verb::Bribe, {may_bribe, bribe}};
const VerbEntry kPledgeVerb{Verb::Pledge, {may_pledge, pledge}};
const VerbEntry kGiftVerb{Verb::Gift, {may_give, declare_gift, give}};

}  // namespace

int spare_spice(const State& state, const Window& window, Faction seat) {
  return state.ask(kSpareSpice, purse_of(state, window, seat)).spare;
}

}  // namespace truthsayer::model
