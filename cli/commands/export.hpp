// `export`: writes fixtures, findings and mismatches for other tools, one file each.
#pragma once

#include "cli/commands/outcome.hpp"

namespace truthsayer::commands {

#define TS_EXPORT_FORMATS(X) \
  X(NodeTest, "node-test") \
  X(Itf, "itf") \
  X(Trace, "trace") \
  X(Game, "game")
TS_IDS(ExportFormat, TS_EXPORT_FORMATS)

struct ExportRequest {
  std::vector<std::filesystem::path> files;
  ExportFormat format = ExportFormat::NodeTest;
  std::filesystem::path out;
  int games = 0;  // Random ones, as game logs.
  std::uint64_t seed = 1;
};

Outcome export_files(const ExportRequest& request);

}  // namespace truthsayer::commands
