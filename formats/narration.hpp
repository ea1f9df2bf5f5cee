// Steps in a player's words.
#pragma once

#include <string>

#include "components/table.hpp"

namespace truthsayer {

// "Emperor ships 5 forces from reserves to Carthag"
std::string narrate(const Step& step);
// "the karama window for emperor.income (Emperor), waiting for Fremen, Guild"
std::string narrate(const Window& window);
// "Advanced game of Emperor, Fremen, with nexus"
std::string narrate(const Setup& setup);

std::string name_of(Place place);

}  // namespace truthsayer
