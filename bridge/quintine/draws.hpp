// The cards that were drawn between two saves of the main codebase.
#pragma once

#include "bridge/quintine/save.hpp"
#include "properties/follower/log.hpp"

namespace truthsayer::bridge::quintine {

class Draws {
 public:
  // The Traitor cards that lie dealt in the first save.
  static std::vector<properties::Deed> dealt_in(const Save& save);
  std::vector<properties::Deed> between(const Save& before, const Save& after);

 private:
  void add_spice_cards(const Save& before, const Save& after, std::vector<properties::Deed>& draws);
  SpiceCard spice_card(Value card);

  // Their worms have no ids, so each gets the next of ours.
  int worms_since_shuffle_ = 0;
};

}  // namespace truthsayer::bridge::quintine
