// Richese's No-Field tokens: shipping, lending and revealing them.
#include "engine/movement/no_field.hpp"

#include "engine/homeworlds/population.hpp"
#include "engine/movement/shipment.hpp"
#include "engine/movement/verbs.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

Refusal refuse_reveal(const Game& game, const Window& /*window*/, const Action& action) {
  if (action.seat != Faction::Richese || no_field_is_free(game.table)) {
    return "you have no No-Field to reveal";
  }
  return game.table.phase < Phase::Battle
             ? kAllowed
             : "a No-Field is revealed at will only before the Battle phase";
}

void offer_reveal(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_reveal(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void reveal(Game& game, const Window& /*window*/, const Action& /*action*/) {
  reveal_no_field(game.table);
}

const VerbEntry kReveal{Verb::RevealNoField,
                        {.refuse = refuse_reveal, .offer = offer_reveal, .apply = reveal}};

bool may_lend(const Game& game, const Window& window, Faction seat) {
  return seat == Faction::Richese && window.site == Site::Ship &&
         !game.movement.current.shipment_over && allied(game.table, seat, window.subject) &&
         no_field_is_free(game.table);
}

Refusal refuse_loan(const Game& game, const Window& window, const Action& action) {
  if (!may_lend(game, window, action.seat)) {
    return "Richese lends a No-Field as its ally ships, and with none still hidden";
  }
  return game.table.no_fields.supply.contains(action.token)
             ? kAllowed
             : "a No-Field cannot be used twice running";
}

void offer_loan(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (!may_lend(game, window, offer.fixed.seat)) return;
  offer.tokens = game.table.no_fields.supply;
  if (!offer.tokens.empty()) offers.push_back(offer);
}

void lend(Game& game, const Window& window, const Action& action) {
  game.movement.current.lent = action.token;
  game.table.glimpses[window.subject] = {
      .power = Power::RicheseAlly, .about = Faction::Richese, .number = number_on(action.token)};
}

const VerbEntry kLend{Verb::LendNoField,
                      {.refuse = refuse_loan, .offer = offer_loan, .apply = lend}};

}  // namespace

void ship_no_fields(Table& table, NoField hidden, NoField shown, Place place) {
  NoFieldZones& tokens = table.no_fields;
  tokens.supply = (tokens.supply | tokens.spent) - NoFields{hidden, shown};
  tokens.spent = NoFields{shown}.without(NoField::None);
  if (hidden == NoField::None) return;
  tokens.placed = {hidden};
  tokens.place = place;
}

Refusal refuse_moving_no_field(const Table& table, Faction seat) {
  if (seat != Faction::Richese || !is_on_arrakis(table.no_fields.place))
    return "you have no No-Field on Arrakis";
  return low_penalty_applies(table, World::Richese) ? "a No-Field cannot move while Richese is low"
                                                    : kAllowed;
}

Forces land_no_field(Table& table, NoField token, Place place) {
  const Troops troops = first_of(reserve_troops(table, Faction::Richese), number_on(token));
  shift(table, Faction::Richese, troops, place);
  return total_of(troops);
}

void reveal_no_field(Table& table) {
  NoFieldZones& tokens = table.no_fields;
  if (tokens.placed.empty()) return;
  land_no_field(table, tokens.placed.first(), tokens.place);
  tokens.spent |= tokens.placed;
  tokens.placed = {};
  tokens.place = Place::None;
}

void reveal_no_field_in(Table& table, Faction seat, Territory territory) {
  if (seat == Faction::Richese && locations_of(territory).contains(table.no_fields.place)) {
    reveal_no_field(table);
  }
}

}  // namespace truthsayer::engine
