// Steps in a player's words.
#pragma once

#include <string>
#include <vector>

#include "components/table.hpp"

namespace truthsayer {

// "Emperor ships 5 forces from reserves to Carthag"
std::string narrate(const Step& step);
// For a listener who has not heard these fields: "Emperor dials (hidden) for the storm"
std::string narrate(const Step& step, const std::vector<std::string_view>& hidden);
// "the karama window for emperor.income (Emperor), waiting for Fremen, Guild"
std::string narrate(const Window& window);
// "Advanced game of Emperor, Fremen, with nexus"
std::string narrate(const Setup& setup);

std::string name_of(Place place);

}  // namespace truthsayer
