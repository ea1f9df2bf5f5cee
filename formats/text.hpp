// Text on its way to a terminal or a CI log. What came from a file, a file's name or another
// program must neither start a line of its own nor give the terminal an order.
#pragma once

#include <fmt/core.h>

#include <string>

namespace truthsayer {

// One line. Control characters, line separators and changes of direction are spelt as in JSON, and
// a byte that is not UTF-8 as "\xNN". Text that is already escaped stays as it is.
std::string escaped(std::string_view text);

// One whole line of output, whatever the values hold.
template <class... Values>
std::string text_line(fmt::format_string<Values...> pattern, Values&&... values) {
  return escaped(fmt::format(pattern, std::forward<Values>(values)...)) + '\n';
}

// One line on standard error, after "truthsayer: ". If that cannot be written, nothing happens.
void complain(std::string_view cause);

}  // namespace truthsayer
