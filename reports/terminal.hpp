// Prepares a command's text for standard output.
#pragma once

#include <string>

namespace truthsayer::reports {

// Whether standard output is a terminal, and NO_COLOR does not forbid colour.
bool wants_colour();

// Escapes each line. It cannot tell whose a line break is, so foreign text goes through `text_line`
// or `escaped` first.
std::string printable(std::string_view text);

// Colours the verdict that starts a line.
std::string coloured(std::string_view text);

}  // namespace truthsayer::reports
