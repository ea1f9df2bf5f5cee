// A changed byte nearly always breaks the JSON, and the reader then sees no more of the file. So
// most mutations change one value of a line and leave the syntax whole.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "components/dice.hpp"
#include "formats/json.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t capacity);

namespace truthsayer {
namespace {

void collect(Json& value, std::vector<Json*>& values) {
  values.push_back(&value);
  if (!value.is_structured()) return;
  for (Json& member : value) collect(member, values);
}

void change_a_value(Json& document, Dice& dice) {
  static const Json kAwkward = Json::parse(
      R"([null, true, "", [], {}, [0, 0], -1, 0, 1, 0.5, 20, 21, 127, 128, 256, 1000, 1001,
          2147483647, -2147483648, 9223372036854775807, 1e300, "emperor", "reserves"])");
  std::vector<Json*> values;
  collect(document, values);
  Json& value = *values[dice.index(values.size())];
  const Json other = *values[dice.index(values.size())];
  if (value.is_structured() && !value.empty() && dice.percent(70)) {
    const auto member = std::next(value.begin(), dice.below(static_cast<int>(value.size())));
    if (value.is_array() && dice.percent(50)) return value.push_back(Json(*member));
    if (value.is_object() && other.is_string())
      value[other.get<std::string>()] = Json(*member);
    else
      value.erase(member);
  } else if (value.is_number() && dice.percent(50)) {
    value = dice.between(-1, 22);
  } else {
    value = other.type() == value.type() ? other : kAwkward[dice.index(kAwkward.size())];
  }
}

// Empty unless the whole text, or the line that the dice pick, is JSON.
std::string with_a_value_changed(std::string text, Dice& dice) {
  std::size_t start = 0;
  std::size_t length = text.size();
  if (!Json::accept(text)) {
    start = text.rfind('\n', dice.index(text.size())) + 1;
    length = std::min(text.find('\n', start), text.size()) - start;
  }
  Json document = Json::parse(text.substr(start, length), nullptr, /*allow_exceptions=*/false);
  if (document.is_discarded()) return {};
  change_a_value(document, dice);
  return text.replace(start, length, document.dump());
}

}  // namespace
}  // namespace truthsayer

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  truthsayer::Dice dice(seed);
  const std::string changed =
      dice.percent(90) ? truthsayer::with_a_value_changed({bytes, size}, dice) : "";
  if (changed.empty() || changed.size() > capacity) return LLVMFuzzerMutate(bytes, size, capacity);
  std::ranges::copy(changed, bytes);
  return changed.size();
}
