// Privacy as two-run non-interference.
#pragma once

#include "properties/referee/match.hpp"

namespace truthsayer::properties {

// Checks, for one seat and without taking the step:
// - its view and its log entry hold exactly what the model lets it know;
// - after the rest is dealt afresh it gets the same view, offers and refusal;
// - after `coming` is played in both games, it gets the same window, event, offers and log, unless
//   the step has shown it a difference that it may know.
// `shuffle` selects the second deal.
void check_privacy(Match& match, Faction seat, const Action& coming, int shuffle);

}  // namespace truthsayer::properties
