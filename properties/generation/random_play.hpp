// Plays a game to its end by a strategy, with the sampled checks mixed in.
#pragma once

#include "properties/cases/run.hpp"
#include "properties/generation/near_miss.hpp"
#include "properties/generation/strategy.hpp"

namespace truthsayer::properties {

// Each sampled check runs at one decision in this many; 0 turns it off. "Routine" windows are those
// that the whole table lets pass again and again; the others are fewer and are checked more often.
struct CheckRates {
  int near_miss = 6;
  int near_miss_routine = 40;
  int redeal = 60;
  int redeal_routine = 1500;
  int damage = 400;
  int restore = 8000;
};

inline constexpr CheckRates kNoSampledChecks{0, 0, 0, 0, 0, 0};

// How often each sampled check ran.
using CheckCounts = Per<Use, std::int64_t>;

class RandomPlay {
 public:
  // `echoes` carries over from game to game.
  RandomPlay(Run& run, const Strategy& strategy, const CheckRates& rates, Echoes& echoes);

  void step();

  const CheckCounts& checks() const { return checks_; }

 private:
  void take_table_step();
  void take_decision();
  bool follow_policy();
  bool try_offers(Faction seat);
  Faction choose_seat();
  int weight_of(const engine::Offer& offer) const;
  const engine::Offer* choose_offer();
  Factions wanted_nexus_cards(Faction seat) const;
  void check_around(const Action& action);
  void check(const Move& move);
  Leanings leanings_now(Faction seat);

  Run& run_;
  Strategy strategy_;
  CheckRates rates_;
  Echoes& echoes_;
  Dice dice_;
  engine::Offers offers_;
  Factions last_actor_;
  CheckCounts checks_;
};

}  // namespace truthsayer::properties
