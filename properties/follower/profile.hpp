// What is known of one engine: its readings, what it has not built, and the departures that its
// maintainer accepts.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "components/places.hpp"
#include "components/rulings.hpp"
#include "formats/json.hpp"

namespace truthsayer::properties {

struct AcceptedCause {
  std::string cause;
  std::string reason;
};

using Border = std::pair<Place, Place>;

// One way in which an engine's map may not be the printed one.
struct BoardDifference {
  std::string id;
  std::string about;
  std::vector<Border> joined;
  std::vector<Border> parted;
  Territories sand;
  Territories rock;
  Places blows;  // Where the Spice cards of these territories put their spice.
};

struct Profile {
  std::string engine;
  std::string about;
  Set<Reading> readings;
  std::vector<std::string> unbuilt;  // Clause ids; each covers its finer clauses.
  std::vector<AcceptedCause> accepted;
  std::vector<BoardDifference> board;

  const AcceptedCause* accepts(std::string_view cause) const;
  bool lacks(std::string_view clause) const;
};

// Those that a "rulings" member names, defaults included.
Set<Reading> readings_from(const Field& field);

// A "truthsayer-profile/1" file.
Profile load_profile(const std::filesystem::path& file);
void save_profile(const std::filesystem::path& file, const Profile& profile);

}  // namespace truthsayer::properties
