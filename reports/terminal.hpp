// Prepares a command's text for standard output.
#pragma once

#include <string>

namespace truthsayer::reports {

// Whether standard output is a terminal, and NO_COLOR does not forbid colour.
bool wants_colour();

// Control characters from users' files would be orders to the terminal; each becomes a "?".
std::string printable(std::string text);

// Colours the verdict that starts a line.
std::string coloured(std::string_view text);

}  // namespace truthsayer::reports
