// The checks that are too dear for every step. They go mostly to what the block has seldom met.
#pragma once

#include "properties/generation/prying.hpp"

namespace truthsayer::properties {

// What the checks have come upon for the first time in the block.
struct News {
  bool refusal = false;
  bool opportunity = false;
};

class SpotChecks {
 public:
  explicit SpotChecks(const Checking& checking)
      : run_(checking.run),
        experience_(checking.experience),
        dice_(checking.dice),
        checking_(checking),
        prying_(checking) {}

  void at_decision();
  void of_offers(const engine::Offers& offers);
  void before_decision(const Action& action);
  void before_chance(const Action& outcome);
  void after_decision(const Action& action);
  void after_step();
  // Since it was last asked.
  News take_news();

 private:
  int rarest_in_save(int window_met);
  void tempt(Faction seat);
  void suppose(Faction seat);
  void note_opportunities(const Action& choice);
  void try_rare_offer(const engine::Offer& offer);
  int sweep_size(int window_met);
  void sweep(int guesses);
  void probe(const Action& action);
  void note_refusal(const Action& action, const model::Objection& objection);
  bool is_offered(const Action& action);
  const engine::Offers& offers_to(Faction seat);

  Run& run_;
  Experience& experience_;
  Dice& dice_;
  Checking checking_;
  Prying prying_;
  News news_;
  int curiosity_ = 0;                     // Guesses for the next decision, after a rare clause.
  int rarest_clause_ = Novelty::kCommon;  // Its firings, among those since the last decision.
  int rarest_here_ = Novelty::kCommon;    // The same for all that this decision stands on.
  std::optional<Action> encore_;          // The last choice, which is tried once more.
  std::optional<Action> last_choice_;     // Until the next open window.
  Powers panels_at_hand_;                 // On offer to a planner in this battle.
  Faction listed_for_ = Faction::None;
  engine::Offers offers_;
};

}  // namespace truthsayer::properties
