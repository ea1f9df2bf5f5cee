// Every term bears on just one of three parts of a plan: who leads, the two cards, or the dial.
// So each part is searched by itself.
#include "engine/battle/terms.hpp"

namespace truthsayer::engine {
namespace {

enum class Part : std::uint8_t { Commander, Arms, Dial };

Part part_of(const Command& voice) {
  return voice.kind == Option::CheapHero ? Part::Commander : Part::Arms;
}

Part part_of(const Promise& promise) {
  if (promise.question == Option::WillDial) return Part::Dial;
  const bool leads = promise.question == Option::WillLead || kCheapHeroes.contains(promise.card);
  return leads ? Part::Commander : Part::Arms;
}

Part part_of(Option element) {
  if (element == Option::Dial) return Part::Dial;
  return element == Option::Leader ? Part::Commander : Part::Arms;
}

Refusal refuse_part(const Terms& terms, const Plan& plan, Part part) {
  if (terms.voice.kind != Option::None && part_of(terms.voice) == part &&
      plays_commanded(plan, terms.voice, terms.reach) == terms.voice.forbidden) {
    return "the plan disobeys the Voice";
  }
  for (const Promise& promise : terms.promises) {
    if (part_of(promise) == part && says_yes(plan, promise) != promise.yes) {
      return "the plan breaks your answer to Truthtrance";
    }
  }
  for (const Option element : terms.disclosed) {
    if (part_of(element) != part) continue;
    Plan disclosed = plan;
    copy_element(element, terms.disclosure, disclosed);
    if (disclosed != plan) return "the plan differs from what you disclosed";
  }
  return kAllowed;
}

bool honours(const Terms& terms, const Plan& plan, Part part) {
  return refuse_part(terms, plan, part) == kAllowed;
}

Refusal refuse_commander(const Resources& resources, const Plan& plan) {
  if (plan.leader != Leader::None && plan.hero != Card::None) {
    return "a plan takes a leader or a Cheap Hero, not both";
  }
  if (plan.leader != Leader::None && !resources.leaders.contains(plan.leader)) {
    return "that leader cannot fight for you here";
  }
  if (plan.hero != Card::None && !kCheapHeroes.contains(plan.hero)) {
    return "that card is not a Cheap Hero";
  }
  if (plan.kwisatz && !resources.kwisatz) return "the Kwisatz Haderach cannot join this plan";
  if (commander_of(plan) != Leader::None) return kAllowed;
  if (resources.has_commander()) return "you must play a leader or a Cheap Hero";
  const bool bare = cards_in(plan).empty() && !plan.kwisatz;
  return bare ? kAllowed : "without a leader or a Cheap Hero nothing else can be played";
}

Dials dials_allowed(const Terms& terms) {
  Dials allowed = Dials().set();
  for (const Promise& promise : terms.promises) {
    if (promise.question != Option::WillDial) continue;
    const Dials at_least = Dials().set() << static_cast<std::size_t>(promise.dial);
    allowed &= promise.yes ? at_least : ~at_least;
  }
  if (terms.disclosed.contains(Option::Dial)) {
    allowed &= Dials(1) << static_cast<std::size_t>(terms.disclosure.dial);
  }
  return allowed;
}

// Visits the allowed pairs of cards, the empty pair first, until `visit` returns true.
bool any_arms(const Resources& resources, const Terms& terms, const auto& visit) {
  constexpr Cards kPlayable = kWeapons | kDefenses | kSlotFillers;
  const auto tries = [&](Card weapon, Card defense) {
    const Plan arms{.weapon = weapon, .defense = defense};
    return fit_slots(weapon, defense) && honours(terms, arms, Part::Arms) && visit(arms);
  };
  if (tries(Card::None, Card::None)) return true;
  if (!resources.has_commander()) return false;
  const Cards cards = resources.cards & kPlayable;
  for (const Card card : cards) {
    if (tries(card, Card::None) || tries(Card::None, card)) return true;
  }
  for (const Card weapon : cards) {
    for (const Card defense : cards) {
      if (tries(weapon, defense)) return true;
    }
  }
  return false;
}

Latitude commanders_allowed(const Resources& resources, const Terms& terms) {
  const auto may_lead = [&](const Plan& plan) { return honours(terms, plan, Part::Commander); };
  return {.leaders = resources.leaders.where([&](Leader one) { return may_lead({.leader = one}); }),
          .heroes = (resources.cards & kCheapHeroes).where([&](Card one) {
            return may_lead({.hero = one});
          }),
          .leaderless = !resources.has_commander() && may_lead({})};
}

bool set_dial(const Resources& resources, const Dials& allowed, Plan& plan) {
  if (allowed.test(0)) return true;
  const Army& army = resources.army_for(plan);
  for (int support = 0; support <= resources.spice && support <= max_support(army); ++support) {
    const Dials dials = dials_of(army, support) & allowed;
    if (dials.none()) continue;
    plan.support = support;
    while (!dials.test(static_cast<std::size_t>(plan.dial))) ++plan.dial;
    return true;
  }
  return false;
}

}  // namespace

bool plays_commanded(const Plan& plan, const Command& command, Reach reach) {
  const auto fills = [&](Card card, Cards plain, Cards special, Card unusual) {
    return plain.contains(card) || (reach != Reach::PlainCards && special.contains(card)) ||
           (reach == Reach::AllRoles && card == unusual && card != Card::None);
  };
  switch (command.kind) {
    case Option::ProjectileWeapon:
      return fills(plan.weapon, kProjectileWeapons, {Card::PoisonBlade, Card::WeirdingWay},
                   Card::None);
    case Option::PoisonWeapon:
      return fills(plan.weapon, kPoisonWeapons, {Card::PoisonBlade, Card::PoisonTooth},
                   Card::Chemistry);
    case Option::Shield:
      return fills(plan.defense, kShields, {Card::ShieldSnooper}, Card::WeirdingWay);
    case Option::Snooper:
      return fills(plan.defense, kSnoopers.with(Card::PortableSnooper), kSpecialDefenses,
                   Card::None);
    case Option::Worthless:
      return cards_in(plan).meets(kWorthlessCards);
    case Option::CheapHero:
      return plan.hero != Card::None;
    default:
      return cards_in(plan).contains(command.card);
  }
}

bool says_yes(const Plan& plan, const Promise& promise) {
  if (promise.question == Option::WillDial) return plan.dial >= promise.dial;
  if (promise.question == Option::WillLead) return commander_of(plan) == promise.leader;
  return cards_in(plan).meets(copies_of(promise.card));
}

void copy_element(Option element, const Plan& from, Plan& to) {
  if (element == Option::Leader) {
    to.leader = from.leader;
    to.hero = from.hero;
  }
  if (element == Option::Weapon) to.weapon = from.weapon;
  if (element == Option::Defense) to.defense = from.defense;
  if (element == Option::Dial) to.dial = from.dial;
}

Refusal refuse_plan(const Resources& resources, const Terms& terms, const Plan& plan) {
  if (const Refusal why = refuse_commander(resources, plan)) return why;
  if (!resources.cards.includes(cards_in(plan))) return "you cannot play that card in this battle";
  if (!fit_slots(plan.weapon, plan.defense)) return "those cards do not fit their slots";
  if (plan.support > resources.spice) return "you cannot pay that much support";
  if (!can_dial(resources.army_for(plan), plan.dial, plan.support)) {
    return "your forces cannot make that dial with that much support";
  }
  for (const Part part : {Part::Commander, Part::Arms, Part::Dial}) {
    if (const Refusal why = refuse_part(terms, plan, part)) return why;
  }
  return kAllowed;
}

Latitude latitude_of(const Resources& resources, const Terms& terms) {
  Latitude latitude = commanders_allowed(resources, terms);
  latitude.dials = dials_allowed(terms);
  any_arms(resources, terms, [&](const Plan& arms) {
    latitude.weapons.insert(arms.weapon);
    latitude.defenses.insert(arms.defense);
    return false;
  });
  return latitude;
}

std::optional<Plan> find_plan(const Resources& resources, const Terms& terms) {
  const Latitude led = commanders_allowed(resources, terms);
  if (led.leaders.empty() && led.heroes.empty() && !led.leaderless) return std::nullopt;
  const Dials allowed = dials_allowed(terms);
  Plan plan;
  const bool found = any_arms(resources, terms, [&](const Plan& arms) {
    plan = arms;
    return set_dial(resources, allowed, plan);
  });
  if (!found) return std::nullopt;
  plan.leader = led.leaders.first();
  if (led.leaders.empty()) plan.hero = led.heroes.first();
  return plan;
}

}  // namespace truthsayer::engine
