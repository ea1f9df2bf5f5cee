// `fuzz`: random refereed games, with each kind of failure shrunk and saved.
#pragma once

#include "commands/outcome.hpp"
#include "properties/campaign.hpp"

namespace truthsayer::commands {

struct FuzzRequest {
  properties::CampaignOptions campaign;
  std::filesystem::path out = "reports/latest";
  int most_shrunk = 5;  // Kinds of failure, the commonest first. The rest are saved as found.
};

Outcome fuzz(const FuzzRequest& request);

// Every clause with the times that it, or a finer one under it, fired.
Json firings_to_json(const properties::Firings& firings);

}  // namespace truthsayer::commands
