// The custody of Richese's No-Field tokens: shipping, lending and revealing them.
#include "model/movement/no_field.hpp"

#include "model/market/moments.hpp"
#include "model/movement/routes_rules.hpp"
#include "model/movement/turns.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kNoField{"richese.no-field", Status::Printed, Source::FactionSheet,
                      "One face-down No-Field at a time ships and moves as a single force, and "
                      "never the same token twice in a row."};
const Clause kNoFieldReveal{
    "richese.reveal", Status::Printed, Source::FactionSheet,
    "A revealed No-Field brings its number of forces from reserves, or as many as are left."};
const Clause kLentToken{"richese.ally.landing", Status::Provisional, Source::FactionSheet,
                        "A lent No-Field lands its full number from the ally's reserves, or all of "
                        "them; one that lands nothing is no entry."};

namespace {

const Clause kFlushedOut{"richese.reveal.removal", Status::Provisional, Source::FactionSheet,
                         "A No-Field is revealed before Atomics, Ecaz Betrayal or standing beside "
                         "the ally removes the forces of its territory."};

}  // namespace

void reveal_no_field(State& state) {
  const NoField token = state.table().no_fields.placed.first();
  if (token == NoField::None) return;
  const Place place = state.table().no_fields.place;
  state.ledger.move_no_field(token, NoFieldAt::Placed, NoFieldAt::Spent);
  take_from_reserves(state, Faction::Richese, place, number_on(token));
  state.fire(kNoFieldReveal);
}

void flush_out_no_field(State& state, Faction seat, Territory territory) {
  if (seat != Faction::Richese || territory_of(state.table().no_fields.place) != territory) return;
  reveal_no_field(state);
  state.fire(kFlushedOut);
}

void ship_no_fields(State& state, NoField hidden, NoField shown, Place place) {
  for (const NoField token : state.table().no_fields.spent) {
    state.ledger.move_no_field(token, NoFieldAt::Spent, NoFieldAt::Supply);
  }
  if (shown != NoField::None)
    state.ledger.move_no_field(shown, NoFieldAt::Supply, NoFieldAt::Spent);
  if (hidden != NoField::None)
    state.ledger.move_no_field(hidden, NoFieldAt::Supply, NoFieldAt::Placed, place);
}

namespace {

Objection reveal_eligible(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  if (action.seat != Faction::Richese || table.no_fields.placed.empty()) {
    return {kNoFieldReveal, "the seat has no hidden No-Field"};
  }
  if (!at_rest(window) || table.phase >= Phase::Battle) {
    return {kNoFieldReveal, "a No-Field is revealed at will only at rest, before the Battle phase"};
  }
  return {};
}

Objection lend_eligible(const State& state, const Window& window, const Action& action) {
  const Table& table = state.table();
  if (action.seat != Faction::Richese || window.site != Site::Ship ||
      !allied(table, action.seat, window.subject) || state.movement.phase.leg.shipped) {
    return {kRicheseAlly, "Richese lends a token to its ally when that is about to ship"};
  }
  if (!table.no_fields.placed.empty())
    return {kRicheseAlly, "the placed No-Field must be revealed first"};
  if (!table.no_fields.supply.contains(action.token))
    return {kNoField, "that token is not in the supply"};
  return {};
}

void lend(State& state, const Window& window, const Action& action) {
  state.movement.phase.leg.lent = action.token;
  state.markers().glimpses[window.subject] = {
      .power = Power::RicheseAlly, .about = Faction::Richese, .number = number_on(action.token)};
  state.fire(kRicheseAlly);
}

const VerbEntry kReveal{
    Verb::RevealNoField,
    {.eligible = reveal_eligible,
     .outcome = [](State& state, const Window&, const Action&) { reveal_no_field(state); }}};
const VerbEntry kLend{Verb::LendNoField, {.eligible = lend_eligible, .outcome = lend}};

}  // namespace
}  // namespace truthsayer::model
