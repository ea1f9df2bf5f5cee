// What `rules` prints, from what it gives under --json.
#pragma once

#include "formats/json.hpp"

namespace truthsayer::commands {

std::string rules_as_text(const Json& listing);
std::string rules_as_markdown(const Json& listing);

}  // namespace truthsayer::commands
