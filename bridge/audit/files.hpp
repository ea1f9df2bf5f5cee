// Audits a file of any kind: a trace, a recording, a saved game or a database of rooms.
#pragma once

#include <atomic>

#include "bridge/audit/findings.hpp"
#include "formats/files.hpp"

namespace truthsayer::bridge {

struct FileAudit {
  const Rulings& rulings;
  const std::atomic<bool>& stop;
  Findings& findings;
};

// What cannot be read goes among the findings' errors. Gives the kind of file, if it could tell.
std::string_view audit_file(const std::filesystem::path& file, const FileAudit& audit);

void audit_trace(const Field& header, LineReader& lines, const FileAudit& audit);
void audit_recording(const Field& header, LineReader& lines, const FileAudit& audit);
void audit_database(const std::filesystem::path& file, const FileAudit& audit);

}  // namespace truthsayer::bridge
