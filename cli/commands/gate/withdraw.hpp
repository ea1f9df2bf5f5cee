// Keeps an older pass from standing for a run that failed to give a verdict.
#pragma once

#include <filesystem>
#include <string>

namespace truthsayer::commands {

// Puts an inconclusive report that gives the cause in the folder, as far as it can be written.
void withdraw_report(const std::filesystem::path& folder, const std::string& command,
                     const std::string& cause);

}  // namespace truthsayer::commands
