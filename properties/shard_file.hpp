// One shard's result on disk ("truthsayer-shard/1"), and the sum of all shards of a campaign.
#pragma once

#include <filesystem>

#include "properties/campaign.hpp"

namespace truthsayer::properties {

inline constexpr std::string_view kShardFileName = "shard.json";

// `complete` is false if the shard was stopped before it had played its games.
void save_shard(const std::filesystem::path& folder, const CampaignOptions& options,
                const Tally& tally, bool complete);

struct MergedShards {
  std::uint64_t seed = 0;
  Tally tally;
  bool complete = true;
};

// Refuses a missing or repeated shard, and one from another campaign or another set of clauses.
MergedShards merge_shards(const std::vector<std::filesystem::path>& folders);

}  // namespace truthsayer::properties
