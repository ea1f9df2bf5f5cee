// The Voice.
#pragma once

#include "components/table.hpp"

namespace truthsayer::model {

// True when no command was given.
bool obeys_voice(const Plan& plan, const Command& command);

}  // namespace truthsayer::model
