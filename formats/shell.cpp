#include "formats/shell.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace truthsayer {

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("+,-./:=@_").find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  if (escaped(text) != text) {
    std::string word = "$'";
    for (const char letter : text) {
      word += is_plain(letter) ? std::string(1, letter)
                               : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
    }
    return word + "'";
  }
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

}  // namespace truthsayer
