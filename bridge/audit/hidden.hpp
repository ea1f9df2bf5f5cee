// What one seat may not know of a saved game, in the forms in which a view could give it away. It
// points into the room's game.
#pragma once

#include "bridge/audit/sightings.hpp"
#include "model/core/knowledge.hpp"

namespace truthsayer::bridge {

using model::Secret;
using Names = std::set<std::string_view>;

struct Hiding {
  Secret secret = Secret::None;
  std::string what;  // Such as "the hand of guild".
  Faction owner = Faction::None;
};

// Leaders are public as discs, so one gives a secret away only by the company that it keeps.
struct HiddenLeaders {
  Hiding hiding;
  Names ids;
};

// A number or a word that means nothing alone. A member gives it away by following it.
struct HiddenValue {
  Hiding hiding;
  std::string text;        // As JSON.
  Words names;             // Parts of the names that such a member is likely to have.
  bool opponents = false;  // It is of the viewer's opponent, whoever that is.
};

// A record that is known by its members.
struct HiddenRecord {
  Hiding hiding;
  const Json* record = nullptr;
  Words names;  // If an equal one lies open: parts of the names under which it is the hidden one.
};

struct Hidden {
  std::map<std::string_view, Hiding> cards;       // Treachery cards, by id,
  std::map<std::string_view, Hiding> card_names;  // and by name where every copy is hidden.

  std::vector<HiddenLeaders> leaders;
  std::map<std::string_view, std::string_view> leader_ids;  // By id and by name.
  std::vector<Names> rosters;
  Names own_leaders;
  Names in_the_open;  // Cards and leaders that the viewer has a reason to be shown.

  std::vector<HiddenRecord> records;
  std::vector<HiddenValue> values;
  Names terror_faces;
  std::map<std::string_view, Hiding> nexus_cards;
  Names nexus_discards;

  Set<Secret> kinds;  // Of all the above.
};

Hidden hidden_from(Faction viewer, const Room& room, const Rulings& rulings);

}  // namespace truthsayer::bridge
