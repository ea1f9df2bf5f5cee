#include "properties/follower/profile.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/choices.hpp"
#include "formats/files.hpp"
#include "formats/records.hpp"
#include "model/core/clause.hpp"

namespace truthsayer::properties {
namespace {

bool covers(std::string_view family, std::string_view clause) {
  return clause.starts_with(family) &&
         (clause.size() == family.size() || clause[family.size()] == '.');
}

std::string family_from(const Field& field) {
  std::string family = folded(field.text());
  const auto is_covered = [&](const model::Clause* clause) { return covers(family, clause->id()); };
  if (std::ranges::none_of(model::all_clauses(), is_covered))
    field.fail("no clause has this id; `truthsayer rules` lists them");
  return family;
}

Place location_from(const Field& field, std::string_view id) {
  const auto place = field.id_in<Place>(id, "location");
  if (!is_printed_location(place)) field.fail("this is no location on the map");
  return place;
}

std::vector<Border> borders_from(const std::optional<Field>& field) {
  std::vector<Border> borders;
  if (!field) return borders;
  for (const auto& [from, others] : field->entries()) {
    for (const Field& to : others.items())
      borders.emplace_back(location_from(others, from), location_from(to, to.text()));
  }
  return borders;
}

BoardDifference difference_from(const Field& field) {
  field.allow_only({"id", "about", "joined", "parted", "sand", "rock", "blows"});
  const auto items = [&](std::string_view key) {
    return field.find(key) ? field[key].items() : std::vector<Field>{};
  };
  BoardDifference difference{folded(field["id"].text()), field["about"].text(),
                             borders_from(field.find("joined")),
                             borders_from(field.find("parted"))};
  for (const Field& item : items("sand")) difference.sand.insert(item.id<Territory>("territory"));
  for (const Field& item : items("rock")) difference.rock.insert(item.id<Territory>("territory"));
  for (const Field& item : items("blows"))
    difference.blows.insert(location_from(item, item.text()));
  return difference;
}

Json to_json(const BoardDifference& difference) {
  Json json{{"id", difference.id}, {"about", difference.about}};
  for (const auto& [from, to] : difference.joined)
    json["joined"][std::string(id_of(from))].push_back(id_of(to));
  for (const auto& [from, to] : difference.parted)
    json["parted"][std::string(id_of(from))].push_back(id_of(to));
  for (const Territory territory : difference.sand) json["sand"].push_back(id_of(territory));
  for (const Territory territory : difference.rock) json["rock"].push_back(id_of(territory));
  for (const Place place : difference.blows) json["blows"].push_back(id_of(place));
  return json;
}

}  // namespace

Set<Reading> readings_from(const Field& field) {
  const Rulings rulings = rulings_from(field);
  Set<Reading> named;
  for (const auto& [name, reading] : field.entries())
    named.insert(rulings[reading.id_in<Ruling>(name)]);
  return named;
}

const AcceptedCause* Profile::accepts(std::string_view cause) const {
  const auto found = std::ranges::find(accepted, cause, &AcceptedCause::cause);
  return found == accepted.end() ? nullptr : &*found;
}

bool Profile::lacks(std::string_view clause) const {
  return std::ranges::any_of(unbuilt, [&](const auto& family) { return covers(family, clause); });
}

namespace {

constexpr int kLongestChain = 4;

Profile profile_from(const Field& document, const std::filesystem::path& folder, int depth);

// Another profile, or a ruling file.
Profile base_of(const Field& name, const std::filesystem::path& folder, int depth) {
  if (depth == kLongestChain)
    name.fail("profiles are based on one another in a circle, or too deeply");
  const std::filesystem::path file = folder / name.text();
  const Field document = Field::load(file);
  if (folded(document["format"].text()).starts_with("truthsayer-rulings/"))
    return {.readings = load_ruling_file(file)};
  return profile_from(document, file.parent_path(), depth + 1);
}

Profile profile_from(const Field& document, const std::filesystem::path& folder, int depth) {
  document.format_version("truthsayer-profile", 1);
  document.allow_only(
      {"format", "engine", "about", "rulings", "unbuilt", "accepted", "board", "based_on"});
  Profile profile;
  if (const auto base = document.find("based_on")) profile = base_of(*base, folder, depth);
  if (const auto engine = document.find("engine")) profile.engine = engine->text();
  if (const auto about = document.find("about")) profile.about = about->text();
  if (const auto rulings = document.find("rulings")) {
    for (const Reading reading : readings_from(*rulings))
      profile.readings = (profile.readings - readings_of(ruling_of(reading))).with(reading);
  }
  if (const auto unbuilt = document.find("unbuilt")) {
    for (const Field& item : unbuilt->items()) profile.unbuilt.push_back(family_from(item));
  }
  if (const auto accepted = document.find("accepted")) {
    for (const Field& item : accepted->items()) {
      item.allow_only({"cause", "reason"});
      if (folded(item["reason"].text()).empty()) item["reason"].fail("a reason is needed");
      profile.accepted.push_back({folded(item["cause"].text()), item["reason"].text()});
    }
  }
  if (const auto board = document.find("board")) {
    for (const Field& item : board->items()) profile.board.push_back(difference_from(item));
  }
  return profile;
}

}  // namespace

Profile load_profile(const std::filesystem::path& file) {
  return profile_from(Field::load(file), file.parent_path(), 0);
}

void save_profile(const std::filesystem::path& file, const Profile& profile) {
  Json document{{"format", "truthsayer-profile/1"}};
  if (!profile.engine.empty()) document["engine"] = profile.engine;
  if (!profile.about.empty()) document["about"] = profile.about;
  document["rulings"] = Json::object();
  for (const Reading reading : profile.readings)
    document["rulings"][std::string(id_of(ruling_of(reading)))] = name_of(reading);
  if (!profile.unbuilt.empty()) document["unbuilt"] = profile.unbuilt;
  document["accepted"] = Json::array();
  for (const auto& [cause, reason] : profile.accepted)
    document["accepted"].push_back({{"cause", cause}, {"reason", reason}});
  for (const BoardDifference& difference : profile.board)
    document["board"].push_back(to_json(difference));
  write_whole(file, indented(document));
}

}  // namespace truthsayer::properties
