// The checks that are too dear for every step, and how often each is made.
#pragma once

#include "properties/cases/run.hpp"
#include "properties/generation/near_miss.hpp"

namespace truthsayer::properties {

// Each check runs at one decision in this many; 0 turns it off. "Routine" windows are those that
// the whole table lets pass again and again; the others are fewer and are checked more often.
struct CheckRates {
  int near_miss = 8;
  int near_miss_routine = 60;
  int redeal = 100;
  int redeal_routine = 2500;
  int damage = 600;
  int restore = 20000;
  // More near misses where play has seldom been: this many, divided by the times that the kind of
  // window, or a clause that has just fired, has been met.
  int sweep = 70;
};

inline constexpr CheckRates kNoSampledChecks{0, 0, 0, 0, 0, 0, 0};

// How often each check ran.
using CheckCounts = Per<Use, std::int64_t>;

// What carries over from game to game.
struct Experience {
  Echoes echoes;
  Per<Site, Per<Power, int>> windows;
  Per<Verb, int> offered;
  std::vector<int> clauses = std::vector<int>(model::all_clauses().size());
  CheckCounts checks;
};

bool is_routine(const Window& window);

class SpotChecks {
 public:
  SpotChecks(Run& run, const CheckRates& rates, Experience& experience, Dice& dice)
      : run_(run), rates_(rates), experience_(experience), dice_(dice) {}

  void at_decision();
  void of_offers(const engine::Offers& offers);
  void before_decision(const Action& action);
  void before_chance(const Action& outcome);
  void after_decision(const Action& action);
  void after_step();

 private:
  int sweep_size();
  void sweep(int guesses);
  void probe(const Action& action);
  bool is_offered(const Action& action);
  const engine::Offers& offers_to(Faction seat);
  void redeal(const Action& action, Faction viewer);
  void check(const Move& move);

  Run& run_;
  CheckRates rates_;
  Experience& experience_;
  Dice& dice_;
  int curiosity_ = 0;             // Guesses for the next decision, after a rare clause.
  std::optional<Action> encore_;  // The last choice, which is tried once more.
  Faction listed_for_ = Faction::None;
  engine::Offers offers_;
};

}  // namespace truthsayer::properties
