// `fuzz` and `merge`: random refereed games, with each kind of failure shrunk and saved.
#pragma once

#include "cli/commands/outcome.hpp"
#include "properties/campaign.hpp"

namespace truthsayer::commands {

struct FuzzReport {
  std::filesystem::path out = "reports/latest";
  int most_shrunk = 5;    // Kinds of failure, the commonest first. The rest are saved as found.
  bool coverage = false;  // Adds `unreached`, for which Z3 works out the pairs that interact.
};

struct FuzzRequest : FuzzReport {
  properties::CampaignOptions campaign;
  bool save_shard = false;
};

struct MergeRequest : FuzzReport {
  std::vector<std::filesystem::path> shards;
};

Outcome fuzz(const FuzzRequest& request);
Outcome merge(const MergeRequest& request);

// Every clause with the times that it, or a finer one under it, fired.
Json firings_to_json(const properties::Firings& firings);

}  // namespace truthsayer::commands
