#include "formats/narration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

namespace truthsayer {
namespace {

template <Id E>
std::string words(E value) {
  return std::string(id_of(value));
}
std::string words(Faction faction) { return std::string(sheet_of(faction).name); }
std::string words(Card card) { return std::string(name_of(card)); }
std::string words(Leader leader) { return std::string(disc_of(leader).name); }
std::string words(Territory territory) { return std::string(print_of(territory).name); }
std::string words(Place place) { return name_of(place); }
std::string words(int number) { return std::to_string(number); }

std::string words(Power power) {
  if (!is_panel(power)) return std::string(id_of(power));
  constexpr std::array<std::string_view, kCount<Panel>> kNames{"Cunning", "Betrayal",
                                                               "Secret Ally"};
  return fmt::format("{} {}", words(card_with(power)), kNames.at(index_of(panel_of(power))));
}

std::string words(SpiceCard card) {
  if (kWorms.contains(card)) return "a worm";
  return card == SpiceCard::Sandtrout ? "Sandtrout" : words(territory_of(blow_of(card).location));
}

std::string words(const Detachment& part) {
  const int count = part.forces.total();
  const std::string elite =
      part.forces.elite == 0 ? "" : fmt::format(" ({} elite)", part.forces.elite);
  return fmt::format("{} force{}{} from {}", count, count == 1 ? "" : "s", elite, words(part.from));
}

std::string listed(const auto& items) {
  std::vector<std::string> parts;
  for (const auto& item : items) parts.push_back(words(item));
  return parts.empty() ? "nothing" : fmt::format("{}", fmt::join(parts, ", "));
}

struct Value {
  std::string text;
  bool filled = false;
};
using Values = std::map<std::string, Value, std::less<>>;

template <class T>
Value value_of(const T& member) {
  if constexpr (Id<T>) {
    return {member == T::None ? "none" : words(member), member != T::None};
  } else if constexpr (std::is_integral_v<T>) {
    return {words(member), member != 0};
  } else {
    return {listed(member), !member.empty()};
  }
}

Values values_of(const Action& action) {
  Values values;
  action.members([&](std::string_view names, const auto&... members) {
    (values.emplace(take_member_name(names), value_of(members)), ...);
  });
  values["dial"].text = fmt::format("{}", action.dial / 2.0);
  return values;
}

// Fills in each {field}, and drops each [part] whose field is empty.
std::string fill(std::string_view phrase, const Values& values) {
  std::string text;
  std::size_t bracket = std::string::npos;
  bool keep = true;
  for (std::size_t i = 0; i < phrase.size(); ++i) {
    if (phrase[i] == '[') {
      bracket = text.size();
    } else if (phrase[i] == ']') {
      if (!keep) text.resize(bracket);
    } else if (phrase[i] == '{') {
      const std::size_t close = phrase.find('}', i);
      const Value& value = values.find(phrase.substr(i + 1, close - i - 1))->second;
      text += value.text;
      keep = value.filled;
      i = close;
    } else {
      text += phrase[i];
    }
  }
  return text;
}

}  // namespace

std::string name_of(Place place) {
  if (is_world(place)) return std::string(card_of(world_at(place)).name);
  if (!is_on_arrakis(place)) return place == Place::Tanks ? "the Tanks" : std::string(id_of(place));
  const Territory territory = territory_of(place);
  if (locations_of(territory).size() == 1) return words(territory);
  return fmt::format("{} {}", words(territory), sector_of(place));
}

std::string narrate(const Step& step) { return narrate(step, {}); }

std::string narrate(const Step& step, const std::vector<std::string_view>& hidden) {
  Values values = values_of(step.action);
  for (const std::string_view field : hidden) values.find(field)->second = {"(hidden)", true};
  if (step.action.seat != Faction::None) {
    const std::string deed = fmt::format("{} {}", words(step.action.seat),
                                         fill(info_of(step.action.verb).phrase, values));
    const bool answers_a_power = step.window.site == Site::Karama;
    return answers_a_power ? fmt::format("{} ({})", deed, words(step.window.power)) : deed;
  }
  values["seat"].text =
      step.window.subject == Faction::None ? "The table" : words(step.window.subject);
  const std::string_view phrase = kSiteInfo[index_of(step.window.site)].phrase;
  return phrase.empty() ? narrate(step.window) : fill(phrase, values);
}

std::string narrate(const Window& window) {
  std::string text = fmt::format("the {} {}", id_of(window.site),
                                 waits_for_seats(window.site) ? "window" : "step");
  if (window.subject != Faction::None) text += " of " + words(window.subject);
  if (window.power != Power::None) text += " for " + words(window.power);
  if (window.place != Place::None) text += " in " + words(window.place);
  if (window.territory != Territory::None) text += " in " + words(window.territory);
  if (!window.waiting.empty() && window.waiting != Factions{window.subject})
    text += ", waiting for " + listed(window.waiting);
  return text;
}

std::string narrate(const Setup& setup) {
  std::string text = fmt::format(
      "{} game of {}", setup.mode == Mode::Advanced ? "Advanced" : "Basic", listed(setup.seats));
  if (!setup.circles.empty()) text += fmt::format("; circles {}", fmt::join(setup.circles, ", "));
  if (!setup.modules.empty()) text += "; with " + listed(setup.modules);
  if (!setup.rulings.departures().empty()) text += "; ruling " + listed(setup.rulings.departures());
  return text;
}

}  // namespace truthsayer
