// One shard's result on disk ("truthsayer-shard/1"), and the sum of all shards of a campaign.
#pragma once

#include <filesystem>
#include <map>

#include "properties/campaign.hpp"

namespace truthsayer::properties {

inline constexpr std::string_view kShardFileName = "shard.json";

std::map<std::string, std::int64_t> by_id(const Firings& firings);

// `complete` is false if the shard was stopped before it had played its games.
void save_shard(const std::filesystem::path& folder, const CampaignOptions& options,
                const Tally& tally, bool complete);

struct CampaignResult {
  std::uint64_t seed = 0;
  std::string version;  // Of the program that played them, as source_id() gives it.
  Tally tally;          // Its counts of clauses cover those that this build has,
  std::map<std::string, std::int64_t> clauses;  // and these are all that the shards name.
  bool complete = true;
};

// Refuses a missing or repeated shard, and one of another campaign or version than the first.
CampaignResult merge_shards(const std::vector<std::filesystem::path>& folders);

}  // namespace truthsayer::properties
