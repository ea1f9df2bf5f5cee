// `export`: writes fixtures, findings and mismatches for other tools, one file each.
#pragma once

#include "cli/commands/outcome.hpp"

namespace truthsayer::commands {

#define TS_EXPORT_FORMATS(X) \
  X(NodeTest, "node-test") \
  X(Itf, "itf") \
  X(Trace, "trace")
TS_IDS(ExportFormat, TS_EXPORT_FORMATS)

struct ExportRequest {
  std::vector<std::filesystem::path> files;
  ExportFormat format = ExportFormat::NodeTest;
  std::filesystem::path out;
};

Outcome export_files(const ExportRequest& request);

}  // namespace truthsayer::commands
