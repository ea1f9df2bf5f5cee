#include "cli/commands/case_words.hpp"

#include <fmt/format.h>

#include "components/action.hpp"
#include "engine/rooms/staging.hpp"
#include "formats/shape.hpp"

namespace truthsayer::commands {
namespace {

constexpr std::size_t kLineWidth = 100;

// Each path to a value, with what it holds: "players.FACTION.spice", "a number".
void add_paths(const std::string& path, const Shape& shape, Json& paths) {
  if (shape.form == Shape::Form::Record) {
    for (const Shape& member : shape.parts)
      add_paths(fmt::format("{}{}{}", path, path.empty() ? "" : ".", member.name), member, paths);
  } else if (shape.form == Shape::Form::Map) {
    std::string key(shape.kind.name);
    for (char& letter : key) letter = static_cast<char>(std::toupper(letter));
    add_paths(path + "." + key, shape.parts.front(), paths);
  } else {
    paths[path] = in_words(shape);
  }
}

Json paths_in(const Shape& shape) {
  Json paths = Json::object();
  add_paths("", shape, paths);
  return paths;
}

Json actions() {
  Json verbs{{"pass", "at any window that allows it: seat"}};
  for (const Verb verb : Verbs::all()) {
    if (is_generic(verb)) continue;
    std::vector<std::string_view> fields{"seat"};
    for (const ActionField field : fields_of(verb))
      fields.push_back(action_shape().parts.at(static_cast<std::size_t>(field)).name);
    verbs[std::string(id_of(verb))] =
        fmt::format("at {}: {}", is_free(verb) ? "an open window" : id_of(info_of(verb).site),
                    fmt::join(fields, ", "));
  }
  return verbs;
}

Json sites_where(const auto& keep) {
  Json sites = Json::array();
  for (const Site site : Set<Site>::all().where(keep)) sites.push_back(id_of(site));
  return sites;
}

Json all_words() {
  Json words{
      {"position", Json(rooms::position_keys())},
      {"memory", paths_in(memory_shape())},
      {"paths", paths_in(table_shape())},
      {"actions", actions()},
      {"fields", paths_in(action_shape())},
      {"windows", sites_where(waits_for_seats)},
      {"open-windows", sites_where([](Site site) { return kind_of(site) == SiteKind::Open; })},
      {"draws", sites_where([](Site site) { return kind_of(site) == SiteKind::Chance; })}};
  for (const IdKind& kind : id_kinds()) words[std::string(kind.name)] = kind.ids;
  return words;
}

std::string as_text(const Json& entries) {
  std::string text;
  if (entries.is_object()) {
    for (const auto& entry : entries.items())
      text += fmt::format("  {:<36} {}\n", entry.key(), entry.value().get<std::string>());
    return text;
  }
  std::string line = " ";
  for (const std::string id : entries) {
    if (line.size() + id.size() >= kLineWidth) text += std::exchange(line, " ") + '\n';
    line += " " + id;
  }
  return text + line + '\n';
}

}  // namespace

Outcome case_words(const std::string& heading) {
  const Json words = all_words();
  Outcome outcome;
  std::vector<std::string_view> headings;
  for (const auto& [name, entries] : words.get_ref<const Json::object_t&>()) {
    headings.emplace_back(name);
    if (!heading.empty() && folded(heading) != name) continue;
    outcome.data["case_words"][name] = entries;
    outcome.text += fmt::format("{}\n{}\n", name, as_text(entries));
  }
  if (outcome.text.empty()) throw InputError(unknown_choice("heading", heading, headings));
  return outcome;
}

}  // namespace truthsayer::commands
