// What a shipment may carry, and by which means.
#pragma once

#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

inline constexpr int kSecretRicheseForces = 5;

// Whether a No-Field can be shipped or lent: at most one is ever out.
inline bool no_field_is_free(const Table& table) { return table.no_fields.placed.empty(); }

// Whether this is a Richese Cunning that first turns over the token that is out. It is judged in
// the game that this would leave.
inline bool reveals_placed_token(const Table& table, const Action& action) {
  return action.power == Power::RicheseCunning && !no_field_is_free(table) &&
         table.reads(Reading::RicheseCunningPlacedRevealed);
}
Game with_token_revealed(Game game);

// How many counters a shown or lent token lands, out of this many in reserve.
constexpr int landed_by(NoField token, int reserves) {
  return number_on(token) < reserves ? number_on(token) : reserves;
}

// The most paid counters that can travel with a hidden No-Field.
int most_companions(const Table& table);

// Whether the seat whose turn it is may use the passage that the Guild offered.
bool passage_stands(const Game& game);

// The shipment that keeps the seat's promise to ship, or Pass if no promise binds it now.
Action promised_shipment(const Game& game, Faction seat);

void offer_shipments(const Game& game, const Window& window, Offer& offer, Offers& offers);

}  // namespace truthsayer::engine
