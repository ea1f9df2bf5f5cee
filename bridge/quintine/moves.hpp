// An action of the main codebase as our actions. This renames; it knows no rule.
#pragma once

#include "bridge/quintine/save.hpp"
#include "properties/follower/log.hpp"

namespace truthsayer::bridge::quintine {

using properties::Deed;
using properties::When;

struct Move {
  const Save& before;
  const Save& after;  // The same, if the action was refused.
  Faction seat;
  Value action;

  Value operator[](std::string_view key) const { return action[key]; }
  Value decision() const { return before["decision"]; }
  Card card(std::string_view key = "card") const { return before.card(action[key]); }
  Faction target() const { return before.seat(action["target"]); }
  Place destination() const;
  // `amount` counters, `elite` of them starred, of this faction in this place.
  Troops troops(Faction owner, Place from) const;
  Troops troops_by_key(Value counts) const;
  Troops troops_from_reserve() const;
  Card spent() const;  // The card that has left its hand.
};

// The deeds, and how many of their actions they stand for. A pass stands for none.
struct Told {
  std::vector<Deed> deeds;
  int moves = 0;
};

Told does(const Move& move, Action action, properties::OpenFields open = {}, Window at = {});
Told passes(const Move& move, Site site);
Told does_or_passes(const Move& move, Value accepted, const Action& action,
                    properties::OpenFields open = {});
// One action of theirs that is several of ours.
Told operator+(Told first, const Told& then);
Told standing_for(int moves, Told told);
// They ask it before our window opens, and that window may never open.
Told in_advance(Told told);

inline constexpr properties::OpenFields kAnyTroops{ActionField::TroopList};

Told send_to(const Move& move, Verb verb);  // To its `destination`, or a pass.
// Where they name a leader, they may name a Cheap Hero's card.
void lead(Action& action, const Save& save, Value leader);

using Phrase = Told (*)(const Move&);
using Phrasebook = std::map<std::string_view, Phrase>;
const Phrasebook& action_phrases();    // By `type`.
const Phrasebook& decision_phrases();  // By the `kind` of the decision that waits.
const Phrasebook& army_action_phrases();
const Phrasebook& army_decision_phrases();
const Phrasebook& nexus_phrases();
const Phrasebook& nexus_decision_phrases();
Told card_played(const Move& move);
Told semuta(const Move& move);
Told kull_wahad(const Move& move);
Told late_snooper(const Move& move, Card card);
Told voice(const Move& move, Power power);
Told disclose(const Move& move, Value field);
Told ride(const Move& move);

// Throws Untranslatable for a member that no phrase reads.
void require_known_members(Value action);

Option option_from(Value word);  // Where they use our word.
Route route_from(Value keys);

// Throws Untranslatable for an action that ours cannot say.
Told tell(const Move& move);
std::string name_of(const Move& move);

}  // namespace truthsayer::bridge::quintine
