// A position as another engine reports it. Unlike a Table it holds whatever it is told: a card
// twice in one zone, a place that is not on our map, a negative pile.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "components/markers.hpp"
#include "formats/json.hpp"

namespace truthsayer::bridge {

inline constexpr int kLargestCount = 100'000;
inline constexpr int kLastStep = 2'000'000'000;

// What stays the same through a game.
struct Roster {
  Mode mode = Mode::Basic;
  Factions seats;
  Modules modules;
};

struct Pile {
  int normal = 0;
  int elite = 0;

  int total() const { return normal + elite; }
  Pile& operator+=(Pile other) { return *this = {normal + other.normal, elite + other.elite}; }
  bool operator==(const Pile&) const = default;
};

using Zones = std::map<std::string, std::vector<std::string>>;
using Decks = std::map<std::string, Zones>;

inline std::string hand_of(Faction seat) { return "hand:" + std::string(id_of(seat)); }

struct WorldMarks {
  bool high = false;
  Faction occupier = Faction::None;
  bool operator==(const WorldMarks&) const = default;
};

// A Nexus panel that the engine treats as in effect, and when it was played.
struct Receipt {
  Power panel = Power::None;
  Faction holder = Faction::None;
  int turn = 0;
  Phase phase = Phase::None;
  std::string battle;
  std::string token;  // For Moritani Cunning, with the territory where it put that token.
  std::string place;
  bool operator==(const Receipt&) const = default;
};

// The secrets that a seat is shown.
struct SeatView {
  std::map<Faction, int> spice;
  Decks cards;
  std::set<std::string> granted;  // Zones, and "spice:FACTION", that a power opens to it.
  bool operator==(const SeatView&) const = default;
};

struct Snapshot {
  int step = 0;
  int turn = 0;
  Phase phase = Phase::None;
  std::string event;
  std::string battle;  // Any name for the one under way.
  std::map<Faction, std::map<std::string, Pile>> forces;
  std::map<Faction, int> spice;
  std::set<std::pair<Faction, Faction>> alliances;  // The lower id first.
  Decks cards;
  std::map<World, WorldMarks> worlds;
  std::optional<std::vector<Receipt>> receipts;
  std::map<Faction, SeatView> views;
  bool operator==(const Snapshot&) const = default;

  Pile pile(Faction owner, std::string_view place) const;
  // Empty if there is no such deck or zone.
  std::span<const std::string> zone(const std::string& deck, const std::string& name) const;
  Faction ally_of(Faction seat) const;
  int garrison(Faction guest, Faction host) const;  // On the host's worlds.
};

std::string_view trace_id_of(Phase phase);
Snapshot snapshot_from(const Field& line);
Json to_json(const Snapshot& snapshot);

}  // namespace truthsayer::bridge
