// A card is seldom in the right hand at a rare moment. So both sides are also asked what they would
// say if it were, as after another shuffle.
#pragma once

#include "properties/referee/match.hpp"

namespace truthsayer::properties {

// The `variant` of a probe that is judged in this way.
inline constexpr int kSupposing = 1;

class Supposing {
 public:
  explicit Supposing(const Match& match)
      : match_(match), game_(match.game()), referee_(match.referee()) {}

  // Hands the action's seat the Treachery or Nexus card that it needs, from the piles of the real
  // game. False if it lies elsewhere, or if the seat could not hold it.
  bool deal_for(const Action& action);

  const Table& table() const { return game_.table; }
  const engine::Offers& offers() const { return offers_; }  // Of that seat and verb.
  // In words, if the two sides differ on such an action, or if it is legal and not on offer.
  std::optional<std::string> dispute(const Action& action) const;

 private:
  const Match& match_;
  engine::Game game_;
  model::State referee_;
  engine::Offers offers_;
};

// Makes a violation of a dispute.
void probe_supposing(Match& match, const Action& action);

}  // namespace truthsayer::properties
