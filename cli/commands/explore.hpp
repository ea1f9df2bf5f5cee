// `explore`: the exhaustive search of slices of the model.
#pragma once

#include "cli/commands/outcome.hpp"
#include "components/rulings.hpp"

namespace truthsayer::properties::exploration {
class Slice;
}

namespace truthsayer::commands {

inline constexpr int kDefaultSearchMebibytes = 1792;

struct ExploreRequest {
  std::string slice;         // Empty means all of them.
  std::optional<int> seats;  // Each slice has its usual number.
  Rulings rulings;
  int mebibytes = kDefaultSearchMebibytes;
};

// With all slices, `states` and `violations` are totals, and `slices` holds each one's own result.
Outcome explore(const ExploreRequest& request);
Outcome explore(properties::exploration::Slice& slice, std::string_view title, int mebibytes);

// The ids of the slices with what each covers, a line for each.
std::string describe_slices();

}  // namespace truthsayer::commands
