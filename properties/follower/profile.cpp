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

Profile load_profile(const std::filesystem::path& file) {
  const Field document = Field::load(file);
  document.format_version("truthsayer-profile", 1);
  document.allow_only({"format", "engine", "about", "rulings", "unbuilt", "accepted"});
  Profile profile;
  if (const auto engine = document.find("engine")) profile.engine = engine->text();
  if (const auto about = document.find("about")) profile.about = about->text();
  if (const auto rulings = document.find("rulings")) profile.readings = readings_from(*rulings);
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
  return profile;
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
  write_whole(file, indented(document));
}

}  // namespace truthsayer::properties
