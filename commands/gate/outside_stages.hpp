// The stages of the gate that examine another engine, each made from its command's outcome.
#pragma once

#include "commands/gate/publish.hpp"

namespace truthsayer::commands {

Stage audit_stage(Outcome audited);
// `arguments` are those of the `conform` command that gives the same outcome.
Stage conformance_stage(std::string id, const std::string& arguments, Outcome compared);

}  // namespace truthsayer::commands
