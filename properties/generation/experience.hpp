// How often the checks that are too dear for every step are made, and what they have learnt.
#pragma once

#include "properties/cases/run.hpp"
#include "properties/generation/near_miss.hpp"
#include "properties/generation/novelty.hpp"

namespace truthsayer::properties {

// Each check runs at one decision in this many, and more often at what is new; 0 turns it off.
// "Routine" windows are those that the whole table lets pass again and again.
struct CheckRates {
  int near_miss = 8;
  int near_miss_routine = 60;
  int redeal = 100;
  int redeal_routine = 2500;
  int fork = 40;  // Of the hidden draws and secret choices.
  int damage = 600;
  int restore = 20000;
  // More near misses where play has seldom been: this many, divided by the times that the kind of
  // window, or a clause that has just fired, has been met.
  int sweep = 70;
};

inline constexpr CheckRates kNoSampledChecks{0, 0, 0, 0, 0, 0, 0, 0};

// How often each check ran.
using CheckCounts = Per<Use, std::int64_t>;

// What carries over from game to game.
struct Experience {
  Echoes echoes;
  Novelty novelty;
  Firings effects = Firings(model::all_clauses().size());
  Firings refusals = Firings(model::all_clauses().size());
  Firings sights = Firings(model::all_clauses().size());  // Each showed a viewer a secret.
  CheckCounts checks;
};

inline bool is_routine(const Window& window) {
  constexpr Set<Site> kRoutine{Site::Opening, Site::Closing, Site::Karama, Site::StormCards,
                               Site::Harvest};
  return kRoutine.contains(window.site);
}

// What the checks of one game share.
struct Checking {
  Run& run;
  CheckRates rates;
  Experience& experience;
  Dice& dice;

  // At the usual rate, or with odds that lengthen as the kind gets less new.
  bool due(int usual, int times_met, int odds_when_new) const {
    constexpr int kNoLongerNew = 12;
    if (usual == 0) return false;
    return dice.one_in(
        times_met < kNoLongerNew ? std::min(usual, odds_when_new * times_met * times_met) : usual);
  }
  int any_variant() const { return dice.below(30000); }  // A fixture holds no larger number.
  void perform(const Move& move) const {
    ++experience.checks[move.use];
    run.perform(move);
  }
};

}  // namespace truthsayer::properties
