// The findings that someone has read ("truthsayer-reviewed-findings/1").
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "components/readings.hpp"

namespace truthsayer::solver {

#define TS_STANDINGS(X) \
  X(Open, "open") \
  X(Ruled, "ruled")
TS_IDS(Standing, TS_STANDINGS)

struct Review {
  Standing status = Standing::None;
  std::string reason;
  std::string question;          // A better wording than the generated one, if any.
  Ruling ruling = Ruling::None;  // The one that it was given.
  bool false_alarm = false;      // The sources leave no doubt, or the situation cannot arise.
};

using Reviews = std::map<std::string, Review>;

// A file's entries replace those with the same id.
void add_reviews(const std::filesystem::path& file, Reviews& reviews);

}  // namespace truthsayer::solver
