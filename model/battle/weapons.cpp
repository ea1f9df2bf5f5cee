// Poison Tooth, Stone Burner and Portable Snooper after the reveal.
#include "model/battle/weapons.hpp"

#include "model/battle/sides.hpp"
#include "model/battle/voice.hpp"
#include "model/battle/weapons_rules.hpp"
#include "model/turn/karama.hpp"

namespace truthsayer::model {
namespace {

const Clause kPortableSnooper{"card.richese.portable-snooper", Status::Printed,
                              Source::TreacheryCard,
                              "Portable Snooper stops poison, and may join a revealed plan that "
                              "has a leader and no defense, or a Worthless card alone."};

const Clause kLateSnooper{"card.richese.portable-snooper.late", Status::Provisional,
                          Source::TreacheryCard,
                          "After the reveal, only the Voice or the Ecaz special keeps "
                          "Portable Snooper out; a disclosed or promised defense does not."};

bool wields(const State& state, Faction seat, Card weapon) {
  return side_with(state.table(), seat).plan.weapon == weapon;
}

bool is_undefended(const Plan& plan) {
  const bool only_worthless = plan.weapon == Card::None and kWorthlessCards.contains(plan.defense);
  return is_led(plan) and (plan.defense == Card::None or only_worthless);
}

bool burner_unset(const State& state, Faction seat) {
  return wields(state, seat, Card::StoneBurner) && state.battle.fight.burner == Option::None;
}

Objection may_bite(const State& state, const Window& /*window*/, const Action& action) {
  if (wields(state, action.seat, Card::PoisonTooth) && !state.battle.fight.tooth_bites) return {};
  return {kPoisonTooth, "this seat has no unused Poison Tooth in its plan"};
}

void bite(State& state, const Window& /*window*/, const Action& /*action*/) {
  state.battle.fight.tooth_bites = true;
}

Objection may_set_burner(const State& state, const Window& /*window*/, const Action& action) {
  const bool is_setting = action.option == Option::Kill || action.option == Option::Zero;
  if (is_setting && burner_unset(state, action.seat)) return {};
  return {kStoneBurner, "its player sets the Stone Burner once, to kill or to zero"};
}

void set_burner(State& state, const Window& /*window*/, const Action& action) {
  state.battle.fight.burner = action.option;
}

Objection may_snoop(const State& state, const Window& /*window*/, const Action& action) {
  const Side& side = side_with(state.table(), action.seat);
  if (!is_undefended(side.plan) || combatant(state, action.seat).ecaz_special) {
    return {kPortableSnooper, "this plan cannot take a defense"};
  }
  if (side.voice.forbidden and
      demand_of_voice(state, side).defenses.contains(Card::PortableSnooper)) {
    return {kLateSnooper, "the Voice has forbidden it"};
  }
  return card_playable(state, action, Card::PortableSnooper, kPortableSnooper);
}

void snoop(State& state, const Window& /*window*/, const Action& action) {
  Plan& plan = mark_side(state, action.seat).plan;
  if (plan.defense != Card::None) plan.weapon = plan.defense;
  plan.defense = action.card;
  const bool disclosed = side_with(state.table(), action.seat).disclosed.contains(Option::Defense);
  state.fire(disclosed ? kLateSnooper : kPortableSnooper);
}

Objection may_finish(const State& state, const Window& /*window*/, Faction seat) {
  if (burner_unset(state, seat)) return {kStoneBurner, "the Stone Burner must be set"};
  return {};
}

const VerbEntry kBiteVerb{Verb::Bite, {.eligible = may_bite, .outcome = bite}};
const VerbEntry kBurnerVerb{Verb::StoneBurner, {.eligible = may_set_burner, .outcome = set_burner}};
const VerbEntry kSnooperVerb{Verb::PortableSnooper, {.eligible = may_snoop, .outcome = snoop}};
const SiteEntry kWeaponsSite{
    Site::Weapons,
    {.waiting = [](const State& state, const Window&) { return weapon_choosers(state); },
     .may_pass = may_finish}};

}  // namespace

Factions weapon_choosers(const State& state) {
  const Table& table = state.table();
  return planners_of(table).where([&](Faction seat) {
    const Plan& plan = side_with(table, seat).plan;
    return plan.weapon == Card::PoisonTooth || plan.weapon == Card::StoneBurner ||
           (table.seats(Faction::Richese) and is_undefended(plan)) or
           (seat == Faction::Ecaz and is_unarmed(plan) and special_unused(state, seat));
  });
}

}  // namespace truthsayer::model
