// Which plans a side can make, and which of them honour the Voice and its own word. Pure.
#pragma once

#include "engine/battle/arms.hpp"
#include "engine/battle/casualties.hpp"
#include "engine/core/rulebook.hpp"

namespace truthsayer::engine {

// All that a planner can draw on.
struct Resources {
  Leaders leaders;
  Cards cards;  // Its hand, less the cards that this battle does not allow.
  int spice = 0;
  bool kwisatz = false;
  Army army;
  Army reinforced_army;  // What is left of it on its own world once Reinforcements is paid for.

  const Army& army_for(const Plan& plan) const {
    return plays(plan, Card::Reinforcements) ? reinforced_army : army;
  }
  bool has_commander() const { return !leaders.empty() || cards.meets(kCheapHeroes); }
};

// Which cards a Voice command about a kind of card takes in.
enum class Reach : std::uint8_t {
  PlainCards,
  UsualRoles,  // Special cards too, but not Chemistry as a weapon or Weirding Way as a defense.
  AllRoles,
};

// What a plan has to honour.
struct Terms {
  Command voice;
  Reach reach = Reach::PlainCards;
  Promises promises;
  Options disclosed;
  Plan disclosure;
};

// Whether the plan plays what the command is about.
bool plays_commanded(const Plan& plan, const Command& command, Reach reach);
// The true answer to the promise's question, for this plan.
bool says_yes(const Plan& plan, const Promise& promise);
// Copies one of the elements that Prescience can ask for.
void copy_element(Option element, const Plan& from, Plan& to);

Refusal refuse_plan(const Resources& resources, const Terms& terms, const Plan& plan);

// The values that each part of a plan can take. Sets that hold `None` may be left empty.
struct Latitude {
  Leaders leaders;
  Cards heroes;
  bool leaderless = false;
  Cards weapons;
  Cards defenses;
  Dials dials;  // Those that the terms allow, whatever the army.
};
Latitude latitude_of(const Resources& resources, const Terms& terms);

// A legal plan, if there is one: the lowest dial for the least spice, and no needless card.
std::optional<Plan> find_plan(const Resources& resources, const Terms& terms);

}  // namespace truthsayer::engine
