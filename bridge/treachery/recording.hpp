// A game of treachery.online as the adapter records it, with the components renamed to ours.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "components/table.hpp"
#include "formats/json.hpp"

namespace truthsayer::bridge::treachery {

// What high Junction's Guild has permitted a seat.
struct Passage {
  bool across = false;
  bool home = false;
  bool half_price = false;
};

// Their state between two events. Decks and piles are in order, the top card first.
struct Snapshot {
  Table table;  // What has a place in ours. `leaders` of a player holds its dead too.
  std::string stage;
  std::string auction;
  Per<Faction, int> chairs;
  Per<Faction, int> aid;  // What each may spend of its ally's spice.
  Per<Faction, Passage> passages;
  Per<Faction, Leaders> shown;
  Per<Terror, Territory> terror = Per<Terror, Territory>::filled(Territory::None);
  Terrors terror_supply;
  Factions off_our_map;  // Those with forces in a place that we lack.
  List<Card, 64> deck, row;
  Cards starting;
  List<SpiceCard, 40> spice_deck, pile_a, pile_b;
  Powers prevented;
  Leader loyal = Leader::None;
  Leader captive = Leader::None;
  Faction winner = Faction::None;
  Territory entry = Territory::None;  // Where an arrival is being answered.
  Territory worm = Territory::None;   // Whence the next ride starts.
  Place loss_at = Place::None;
  int next_storm = 0;
  int no_field = -1;
  bool extorting = false;
  bool kwisatz_dead = false;
  bool ally_shielded = false;
  bool ally_revives_three = false;

  const Player& operator[](Faction seat) const { return table[seat]; }
};

struct Event {
  int step = 0;
  std::string kind;
  Faction by = Faction::None;
  Field with;                    // Its members; those that are 0, false or empty are left out.
  std::optional<bool> accepted;  // Only for a probe: a move that was validated, and not played.
  std::shared_ptr<const Snapshot> before, after;
  std::vector<Event> probes;  // Those that were made just before it.
};

struct Recording {
  int version = 0;
  int turns = 0;
  int circles = 0;
  bool homeworlds = false;
  std::vector<std::string> rules;
  std::vector<Event> events;
  std::string stopped;  // Why the bots' game broke off, if it did.
  double seconds = 0;   // What the bots and the engine took to play it.
  std::string save;     // As treachery.online loads it; empty for a replay.

  bool has(std::string_view rule) const;
};

bool starts_recording(std::string_view line);

// Takes the next game from the lines; nothing if there are none left. `origin` names the last line.
std::optional<Recording> read_recording(
    const std::function<std::optional<std::string>()>& next_line,
    const std::function<std::string()>& origin);

}  // namespace truthsayer::bridge::treachery
