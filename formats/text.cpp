#include "formats/text.hpp"

#include <boost/locale/utf.hpp>
#include <cstdio>

namespace truthsayer {
namespace {

namespace utf = boost::locale::utf;

bool is_an_order(utf::code_point point) {
  const auto within = [&](utf::code_point first, utf::code_point last) {
    return point >= first && point <= last;
  };
  return within(0, 0x1F) || within(0x7F, 0x9F) || within(0x2028, 0x202E) || within(0x2066, 0x2069);
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string line;
  for (auto next = text.begin(); next != text.end();) {
    const auto start = next;
    const utf::code_point point = utf::utf_traits<char>::decode(next, text.end());
    if (point == utf::illegal || point == utf::incomplete) {
      line += fmt::format("\\x{:02x}", static_cast<unsigned char>(*start));
      next = start + 1;
    } else if (point == '\n') {
      line += "\\n";
    } else if (is_an_order(point)) {
      line += fmt::format("\\u{:04x}", point);
    } else {
      line.append(start, next);
    }
  }
  return line;
}

void complain(std::string_view cause) {
  static_cast<void>(std::fputs(text_line("truthsayer: {}", cause).c_str(), stderr));
}

}  // namespace truthsayer
