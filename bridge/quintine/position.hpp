// Where the pieces lie in a saved game of the main codebase.
#pragma once

#include "bridge/quintine/save.hpp"
#include "components/position.hpp"
#include "properties/follower/position.hpp"

namespace truthsayer::bridge::quintine {

properties::StatedPosition position_in(const Save& save);

// Whether it takes only the answers to a Betrayal, a Nexus draw or another reaction of their newer
// versions, which wait outside `decision` and `response`.
bool is_held_up(const Save& save);

// Whether nothing is under way, so that its pieces lie where the rules have them at some moment.
bool is_at_rest(const Save& save);

// Whether nothing has happened yet in its phase, so that a game can be taken up there.
bool begins_a_phase(const Save& save);
Memory memory_in(const Save& save);

}  // namespace truthsayer::bridge::quintine
