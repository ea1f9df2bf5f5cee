// Plays a game by a strategy, with the spot checks mixed in.
#pragma once

#include "properties/generation/spot_checks.hpp"
#include "properties/generation/strategy.hpp"

namespace truthsayer::properties {

class RandomPlay {
 public:
  RandomPlay(Run& run, const Strategy& strategy, const CheckRates& rates, Experience& experience);

  News step();

 private:
  void take_table_step();
  void take_decision();
  bool follow_policy();
  bool try_offers(Faction seat);
  Faction choose_seat();
  Verbs overlooked_by(Faction seat);
  int weight_of(const engine::Offer& offer) const;
  const engine::Offer* choose_offer();
  Factions wanted_nexus_cards(Faction seat) const;
  Leanings leanings_now(Faction seat);
  Places lure_for(Faction seat);
  Places places_to_raid(Faction seat) const;
  bool goes_against_habit(const Action& action) const;
  void note_choice(const Action& action);

  Run& run_;
  Strategy strategy_;
  Echoes& echoes_;
  Dice dice_;
  SpotChecks checks_;
  engine::Offers offers_;
  Factions last_actor_;
  Action cue_{.verb = Verb::None};  // The free action that this seat may now answer in kind.
};

}  // namespace truthsayer::properties
