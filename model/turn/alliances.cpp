// The Nexus, where alliances are made and left.
#include "model/turn/alliances.hpp"
#include "model/core/contract.hpp"
#include "model/homeworlds/occupation.hpp"
#include "model/turn/alliances_rules.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/worms.hpp"

namespace truthsayer::model {

const Clause kAllyForm{
    "ally.form", Status::Printed, Source::BaseRules,
    "At a Nexus any seat may leave its alliance, and any two unallied seats may form one."};
const Clause kHomeworldAllianceBan{
    "homeworld.alliance-ban", Status::Printed, Source::ExpansionRules,
    "Two factions cannot ally, by any route, while either has forces on a world of the other."};

namespace {

const Clause kTableOfTwo{"win.few-players.alliance", Status::Open, Source::BaseRules,
                         "By one reading there is no alliance in a game of two."};
const Clause kForfeit{"nexus.spend.forfeit", Status::Printed, Source::ExpansionRules,
                      "A seat that joins an alliance discards its Nexus card."};

int garrison_of(const Table& table, Faction visitor, Faction native) {
  if (!table.uses(Module::Homeworlds)) return 0;
  int forces = 0;
  for (const Place world : reserve_places(table, native))
    forces += presence_at(table, visitor, world);
  return forces;
}

Objection may_offer(const State& state, const Window& /*window*/, const Action& action) {
  const Table& table = state.table();
  if (const Objection objection = may_ally(state, action.seat, action.target)) return objection;
  if (table[action.seat].ally == Faction::None && table[action.target].ally == Faction::None)
    return {};
  return {kAllyForm, "one of the two has an ally already"};
}

void forget_offers_of(State& state, Factions parties) {
  auto& offers = state.turn.blow.offers;
  for (const Faction seat : state.table().seated) {
    if (parties.contains(seat) || parties.contains(offers[seat])) offers[seat] = Faction::None;
  }
}

void offer(State& state, const Window& /*window*/, const Action& action) {
  state.turn.blow.offers[action.seat] = action.target;
  if (state.turn.blow.offers[action.target] != action.seat) return;
  form_alliance(state, action.seat, action.target);
  forget_offers_of(state, {action.seat, action.target});
}

Objection may_leave(const State& state, const Window& /*window*/, const Action& action) {
  return state.table()[action.seat].ally == Faction::None
             ? Objection{kAllyForm, "the seat has no ally"}
             : Objection{};
}

void close_nexus(State& state, const Window& /*window*/) {
  const Table& table = state.table();
  forget_offers_of(state, table.seated);
  const Factions single =
      table.seated.where([&](Faction seat) { return table[seat].ally == Faction::None; });
  for (const Faction seat : single) {
    for (const Faction other : single.without(seat)) {
      if (garrison_of(table, seat, other) > 0) state.fire(kHomeworldAllianceBan);
    }
  }
  after_nexus(state);
}

const SiteEntry kAlliancesSite{Site::Alliances, {.closed = close_nexus}};
const VerbEntry kOfferVerb{Verb::OfferAlliance, {.eligible = may_offer, .outcome = offer}};
const VerbEntry kBreakVerb{
    Verb::BreakAlliance,
    {.eligible = may_leave,
     .outcome = [](State& state, const Window& /*window*/, const Action& action) {
       leave_alliance(state, action.seat);
     }}};

}  // namespace

const Rule<Courtship> kCourtship{
    "courtship",
    {
        {kAllyForm, TS_WHEN(true), TS_THEN(s.allowed = true)},
        {kTableOfTwo, TS_WHEN(s.two_seats&& s.needs_three), TS_THEN(s.allowed = false)},
        {kHomeworldAllianceBan, TS_WHEN(s.garrison > 0 || s.partner_garrison > 0),
         TS_THEN(s.allowed = false)},
    }};

Objection may_ally(const State& state, Faction one, Faction other) {
  const Table& table = state.table();
  if (one == other || !table.seats(one) || !table.seats(other))
    return {kAllyForm, "an alliance takes two seats"};
  const auto courtship = state.ask(kCourtship, {.garrison = garrison_of(table, one, other),
                                                .partner_garrison = garrison_of(table, other, one),
                                                .two_seats = table.seated.size() == 2});
  if (courtship.allowed) return {};
  if (courtship.two_seats && courtship.needs_three)
    return {kTableOfTwo, "there are only two seats"};
  return {kHomeworldAllianceBan, "one has forces on the other's world"};
}

void form_alliance(State& state, Faction one, Faction other) {
  leave_alliance(state, one);
  leave_alliance(state, other);
  state.fire(kAllyForm);
  if (!state.table()[one].nexus.empty() || !state.table()[other].nexus.empty())
    state.fire(kForfeit);
  state.ledger.form_alliance(one, other);
  state.turn.newly_allied |= {one, other};
}

void leave_alliance(State& state, Faction seat) {
  const Faction ally = state.table()[seat].ally;
  if (ally == Faction::None) return;
  state.fire(kAllyForm);
  state.markers().pledges[seat] = 0;
  state.markers().pledges[ally] = 0;
  recall_duke_from_ally(state, seat);
  state.ledger.leave_alliance(seat);
}

}  // namespace truthsayer::model
