// Another engine may have Homeworlds without their occupation. While its games are judged, nobody
// comes to occupy a world, so that no occupied face applies.
#pragma once

#include <utility>

namespace truthsayer {

inline constinit thread_local bool worlds_can_be_occupied = true;

// Sets it for this thread, for as long as it lives.
class OccupationSwitch {
 public:
  explicit OccupationSwitch(bool on) : was_(std::exchange(worlds_can_be_occupied, on)) {}
  OccupationSwitch(const OccupationSwitch&) = delete;
  OccupationSwitch& operator=(const OccupationSwitch&) = delete;
  ~OccupationSwitch() { worlds_can_be_occupied = was_; }

 private:
  bool was_;
};

}  // namespace truthsayer
