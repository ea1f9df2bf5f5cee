#include "properties/follower/log_file.hpp"

#include <fmt/core.h>

#include "formats/codec.hpp"
#include "formats/stored_rulings.hpp"
#include "properties/follower/profile.hpp"

namespace truthsayer {
namespace {

std::vector<std::string_view> action_field_names() {
  std::vector<std::string_view> all;
  Action{}.members([&](std::string_view names, const auto&... /*members*/) {
    while (!names.empty()) all.push_back(take_member_name(names));
  });
  return all;
}

}  // namespace

template <>
struct Codec<properties::OpenFields> {
  static Json write(properties::OpenFields open, properties::OpenFields /*blank*/,
                    bool /*halves*/) {
    Json list = Json::array();
    unsigned index = 0;
    for (const std::string_view name : action_field_names()) {
      if (open.contains(static_cast<ActionField>(index++))) list.push_back(name);
    }
    return list;
  }
  static void read(const Field& field, properties::OpenFields& open, bool /*halves*/) {
    const std::vector<std::string_view> names = action_field_names();
    const auto choices = std::span(names).subspan(static_cast<std::size_t>(ActionField::Target));
    for (const Field& item : field.items()) {
      const auto found = std::ranges::find(choices, folded(item.text()));
      if (found == choices.end()) item.fail(unknown_choice("field", item.text(), choices));
      open.insert(static_cast<ActionField>(&*found - names.data()));
    }
  }
};

namespace properties {
namespace {

constexpr int kLargestStep = 2'000'000'000;
constexpr std::size_t kMostDeeds = 200;

// A deed is written as its action, with three more keys.
struct WrittenDeed : Deed {
  void members(auto&& visit) {
    action.members(visit);
    visit("at, open, when", at, open, when);
  }
  void members(auto&& visit) const {
    action.members(visit);
    visit("at, open, when", at, open, when);
  }
};

WrittenDeed blank_deed(EntryKind kind) {
  return {{.action = {.verb = kind == EntryKind::Chance ? Verb::Chance : Verb::None}}};
}

Deed deed_from(const Field& field, EntryKind kind) {
  WrittenDeed deed = blank_deed(kind);
  decode(field, deed);
  const Action& action = deed.action;
  if (kind == EntryKind::Chance) {
    if (kind_of(deed.at.site) != SiteKind::Chance)
      field.fail("a draw needs the site of a chance step in \"at\"");
    return deed;
  }
  if (action.verb == Verb::None) field.fail("an action needs a verb");
  if (action.verb == Verb::Chance || action.verb == Verb::Proceed)
    field["verb"].fail("no seat takes this step");
  if (action.seat == Faction::None) field.fail("an action needs a seat");
  if (action.verb == Verb::Pass && deed.at.site == Site::None)
    field.fail("a pass needs its site in \"at\"");
  if (deed.when == When::None) field["when"].fail("this is now, advance or maybe");
  // A field that the verb lacks is the writer's mistake, and no move of its engine.
  const Site site = action.verb == Verb::Pass ? deed.at.site : info_of(action.verb).site;
  if (const char* fault = malformed({.site = site == Site::None ? Site::Opening : site}, action);
      fault != nullptr && std::string_view(fault).starts_with("the action has a field"))
    field.fail(fault);
  return deed;
}

Members unstated_in(const Field& line) {
  Members members;
  if (const auto listed = line.find("unstated")) decode(*listed, members);
  return members;
}

int step_of(const Field& line) { return line["step"].integer(0, kLargestStep); }

LogEntry entry_from(const Field& line) {
  LogEntry entry{.kind = EntryKind::None, .stamp = {step_of(line)}};
  for (const EntryKind kind : Set<EntryKind>::all()) {
    if (!line.find(id_of(kind))) continue;
    if (entry.kind != EntryKind::None) line.fail("a line is one entry, and this is two");
    entry.kind = kind;
  }
  if (entry.kind == EntryKind::None)
    line.fail("expected played, refused, allowed, chance, untranslated or position");
  const bool untranslated = entry.kind == EntryKind::Untranslated;
  const std::string_view key = untranslated ? "instead" : id_of(entry.kind);
  line.allow_only({"step", "turn", "phase", "name", "note", "moves", id_of(entry.kind), key});
  if (untranslated) entry.name = line["untranslated"].text();
  if (line.find(key)) {
    const Field value = line[key];
    const auto items = value.json().is_object() ? std::vector{value} : value.items();
    if (items.empty() || items.size() > kMostDeeds)
      value.fail(fmt::format("expected 1 to {} actions", kMostDeeds));
    for (const Field& item : items) entry.deeds.push_back(deed_from(item, entry.kind));
    const auto passes = [](const Deed& deed) { return deed.action.verb == Verb::Pass; };
    if (!untranslated && std::ranges::all_of(entry.deeds, passes)) entry.moves = 0;
  }
  if (const auto turn = line.find("turn")) entry.stamp.turn = turn->integer(0, kLastTurn);
  if (const auto phase = line.find("phase")) entry.stamp.phase = phase->id<Phase>("phase");
  if (const auto name = line.find("name")) entry.name = name->text();
  if (const auto note = line.find("note")) entry.note = note->text();
  if (const auto moves = line.find("moves"))
    entry.moves = moves->integer(0, static_cast<int>(kMostDeeds));
  return entry;
}

StatedPosition position_from(const Field& line, Members unstated) {
  line.allow_only({"step", "position", "unstated", "at"});
  const Field field = line["position"];
  StatedPosition position{table_from(field), Members::all() - unstated - unstated_in(line)};
  if (position.table.turn < 0 || position.table.turn > kLastTurn)
    field["turn"].fail(fmt::format("a turn is 1 to {}", kLastTurn));
  if (position.table.storm < 1 || position.table.storm > kSectorCount)
    field["storm"].fail(fmt::format("a sector is 1 to {}", kSectorCount));
  if (const auto at = line.find("at")) decode(*at, position.at);
  return position;
}

LogHeader header_from(const Field& line, std::string file) {
  line.format_version(kGameLogFormat, 1);
  line.allow_only({"format", "source", "setup", "memory", "unstated", "unchecked", "always_asked"});
  LogHeader header{.file = std::move(file), .setup = setup_from(line["setup"])};
  if (const auto named = line["setup"].find("rulings")) header.readings = readings_from(*named);
  if (const auto source = line.find("source")) header.source = source->text();
  if (const auto sites = line.find("always_asked")) decode(*sites, header.always_asked);
  if (const auto memory = line.find("memory")) decode(*memory, header.memory);
  if (const auto unchecked = line.find("unchecked")) {
    for (const Field& item : unchecked->items()) header.unchecked.push_back(item.text());
  }
  return header;
}

}  // namespace

void read_game_log(const Field& first_line, LineReader& lines, const std::string& name,
                   LogSink& sink, const std::atomic<bool>* stop) {
  std::optional<Field> header = first_line;
  for (int number = 1; header && (stop == nullptr || !*stop); ++number) {
    const Members unstated = unstated_in(*header);
    sink.begin(header_from(*header, number == 1 ? name : fmt::format("{}#{}", name, number)));
    header.reset();
    try {
      while (const std::optional<std::string> text = header ? std::nullopt : lines.next()) {
        const Field line = Field::parse(*text, lines.origin());
        if (line.find("format")) {
          header = line;
        } else if (line.find("position")) {
          sink.position(step_of(line), position_from(line, unstated));
        } else {
          sink.entry(entry_from(line));
        }
      }
    } catch (const InputError&) {
      sink.end();
      throw;
    }
    sink.end();
  }
}

void LogWriter::begin(const LogHeader& header) {
  Json line{{"format", fmt::format("{}/1", kGameLogFormat)},
            {"source", header.source},
            {"setup", to_stored_json(header.setup)}};
  if (header.memory != Memory{}) line["memory"] = encode(header.memory);
  if (!header.always_asked.empty()) line["always_asked"] = encode(header.always_asked);
  if (!header.unchecked.empty()) line["unchecked"] = header.unchecked;
  text_ += one_line(line) + "\n";
}

void LogWriter::entry(const LogEntry& entry) {
  Json line{{"step", entry.stamp.step}};
  if (entry.stamp.turn != 0) line["turn"] = entry.stamp.turn;
  if (entry.stamp.phase != Phase::None) line["phase"] = id_of(entry.stamp.phase);
  Json value = Json::array();
  for (const Deed& deed : entry.deeds)
    value.push_back(encode(WrittenDeed{deed}, blank_deed(entry.kind)));
  const bool untranslated = entry.kind == EntryKind::Untranslated;
  line[std::string(id_of(entry.kind))] = untranslated ? Json(entry.name) : value;
  if (untranslated && !value.empty()) line["instead"] = value;
  if (entry.moves != 1 && entry.kind != EntryKind::Chance) line["moves"] = entry.moves;
  if (!entry.name.empty() && !untranslated) line["name"] = entry.name;
  if (!entry.note.empty()) line["note"] = entry.note;
  text_ += one_line(line) + "\n";
}

void LogWriter::position(int step, const StatedPosition& position) {
  Json table = to_json(position.table);
  for (const char* ignored : {"setup", "seated", "glimpses"}) table.erase(ignored);
  Json line{{"step", step}, {"position", std::move(table)}};
  if (position.stated != Members::all())
    line["unstated"] = encode(Members::all() - position.stated);
  if (position.at != Window{}) line["at"] = to_json(position.at);
  text_ += one_line(line) + "\n";
}

}  // namespace properties
}  // namespace truthsayer
