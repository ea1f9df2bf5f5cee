// Which clause calls for each window that waits for a seat. It explains a window that stayed shut.
#pragma once

#include "components/sites.hpp"
#include "model/core/rule.hpp"

namespace truthsayer::model {

struct Opener {
  Site site = Site::None;
  std::string_view clause;
  // Where a rule decides whether the window is owed: its id, and the result that must not be zero.
  std::string_view rule{};
  std::string_view result{};
};

// A site has one entry for each clause that can call for it.
std::span<const Opener> all_openers();

}  // namespace truthsayer::model
