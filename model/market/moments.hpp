// When a free action may be taken, and whom it may name.
#pragma once

#include "model/core/contract.hpp"

namespace truthsayer::model {

inline bool at_rest(const Window& window) {
  return kind_of(window.site) == SiteKind::Open and window.site != Site::Plan;
}

inline bool in_auction(const Window& window) {
  return window.site == Site::Bid or window.site == Site::SilentBid;
}

inline bool at(const State& state, const Window& window, Phase phase, Site site) {
  return window.site == site && state.table().phase == phase;
}

inline bool names_another_seat(const State& state, const Action& action) {
  return action.target != action.seat && state.table().seats(action.target);
}

inline constexpr const char* kNotAtRest = "this cannot be done while battle plans are made";
inline constexpr const char* kNoOtherSeat = "the target must be another seat";

}  // namespace truthsayer::model
