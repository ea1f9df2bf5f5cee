// The stages of the gate that examine another engine.
#pragma once

#include "cli/commands/audit.hpp"
#include "cli/commands/conform.hpp"
#include "cli/commands/gate/publish.hpp"
#include "cli/commands/referee.hpp"

namespace truthsayer::commands {

Stage audit_stage(const AuditRequest& request);
Stage referee_stage(const RefereeRequest& request);
Stage conformance_stage(const ConformRequest& request);

// These give the command's own outcome, and also write the gate's report of it into the folder.
Outcome audit(const AuditRequest& request, const std::filesystem::path& report,
              Set<Reading> pinned);
Outcome referee(const RefereeRequest& request, const std::filesystem::path& report);
Outcome conform(const ConformRequest& request, const std::filesystem::path& report,
                Set<Reading> pinned);

}  // namespace truthsayer::commands
