// The stages of the gate that examine the model, each made from its command's outcome.
#pragma once

#include "cli/commands/gate/publish.hpp"

namespace truthsayer::commands {

Stage proof_stage(Outcome proved);
Stage search_stage(std::string id, Outcome explored);
Stage ambiguity_stage(Outcome found);

}  // namespace truthsayer::commands
