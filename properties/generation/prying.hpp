// Chooses when, and for whom, privacy is checked.
#pragma once

#include "properties/generation/experience.hpp"

namespace truthsayer::properties {

class Prying {
 public:
  explicit Prying(const Checking& checking) : checking_(checking) {}

  // `rarest` is how often the least known thing about this moment has been met.
  void before_step(const Action& action, int rarest);
  // The twin's viewer tries what it can, for a reply that tells the two games apart.
  void at_decision();

 private:
  Faction any_viewer(Factions seats);
  Action guess_for(Faction viewer);
  void look(const Action& coming);
  void fork(const Action& coming);

  Checking checking_;
  bool just_forked_ = false;
};

}  // namespace truthsayer::properties
