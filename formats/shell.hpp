// Text for commands that a user will paste into a shell.
#pragma once

#include <string>

namespace truthsayer {

// The text as one word, quoted only if it has to be.
std::string shell_word(std::string_view text);

}  // namespace truthsayer
