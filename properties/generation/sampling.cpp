#include "properties/generation/sampling.hpp"

#include <algorithm>

#include "components/board.hpp"

namespace truthsayer::properties {
namespace {

// The ends of a range are where comparisons go wrong, and small amounts keep purses from running
// dry.
int sample_number(engine::Range range, Dice& dice) {
  // A wider range is a price with no real bound: nobody could pay most of it.
  constexpr int kWidestPlayed = 100;
  const bool unbounded = range.size() > kWidestPlayed;
  const int roll = dice.below(100);
  if (roll < 35) return range.least;
  if (roll < (unbounded ? 37 : 45)) return range.most;
  if (roll < 70) return std::min(range.most, range.least + dice.below(4));
  return unbounded ? range.least + dice.below(12) : dice.among(range);
}

template <Id E>
void lean(E& field, const Set<E>& offered, const Set<E>& liked, int percent, Dice& dice) {
  if (offered.meets(liked) && dice.percent(percent)) field = dice.among(offered & liked);
}

Territories territories_of(const Places& places) {
  Territories territories;
  for (const Place place : places) territories.insert(territory_of(place));
  return territories.without(Territory::None);
}

}  // namespace

Troops sometimes_one_kind(Troops available, int fewest, Dice& dice) {
  const Forces total = total_of(available);
  if (total.normal == 0 || total.elite == 0 || dice.percent(55)) return available;
  const bool normal = dice.percent(65);
  if ((normal ? total.normal : total.elite) < std::max(1, fewest)) return available;
  for (Detachment& part : available)
    part.forces = normal ? Forces{part.forces.normal, 0} : Forces{0, part.forces.elite};
  return available;
}

Troops sample_troops(const Troops& available, int count, Dice& dice) {
  Troops left = available;
  Troops taken = available;
  for (Detachment& part : taken) part.forces = {};
  int remaining = total_of(left).total();
  for (; count > 0 && remaining > 0; --count, --remaining) {
    int pick = dice.below(remaining);
    std::size_t source = 0;
    for (; pick >= left[source].forces.total(); ++source) pick -= left[source].forces.total();
    const Forces counter = pick < left[source].forces.normal ? Forces{1, 0} : Forces{0, 1};
    left[source].forces -= counter;
    taken[source].forces += counter;
  }
  Troops troops;
  for (const Detachment& part : taken) {
    if (!part.forces.empty()) troops.push_back(part);
  }
  return troops;
}

Action sample(const engine::Offer& offer, const Leanings& leanings, Dice& dice) {
  Action action = offer.fixed;
  for_each_choice(offer, action, [&]<class Choices>(const Choices& choices, auto& field) {
    if (choices.empty()) return;
    if constexpr (std::same_as<Choices, engine::Range>) {
      field = sample_number(choices, dice);
    } else {
      field = dice.among(choices);
    }
  });
  lean(action.place, offer.places, leanings.places, 85, dice);
  lean(action.weapon, offer.weapons, leanings.cards, 50, dice);
  lean(action.defense, offer.defenses, leanings.cards, 50, dice);
  lean(action.target, offer.targets, leanings.targets, 70, dice);
  if (!offer.territories.empty())
    lean(action.territory, offer.territories, territories_of(leanings.places), 70, dice);
  if (leanings.dials_all && !offer.dial.empty()) action.dial = offer.dial.most;
  if (!offer.any_cards.empty()) action.cards = dice.part_of(offer.any_cards);
  if (!offer.any_territories.empty()) action.territories = dice.part_of(offer.any_territories);
  if (!offer.available.empty()) {
    engine::Range counters = offer.counters;
    counters.most = std::max(counters.least, std::min(counters.most, leanings.most_counters));
    const int count = dice.percent(leanings.all_in_percent) ? counters.most : dice.among(counters);
    action.troops =
        sample_troops(sometimes_one_kind(offer.available, offer.counters.least, dice), count, dice);
  }
  return action;
}

void lean_toward(const Action& example, const engine::Offer& offer, Action& action, Dice& dice) {
  constexpr int kPercent = 70;
  lean(action.target, offer.targets, {example.target}, kPercent, dice);
  lean(action.option, offer.options, {example.option}, kPercent, dice);
  lean(action.territory, offer.territories, {example.territory}, kPercent, dice);
  lean(action.leader, offer.leaders, {example.leader}, kPercent, dice);
  if (!offer.amount.empty() && offer.amount.contains(example.amount) && dice.percent(kPercent))
    action.amount = example.amount;
}

const engine::Offer& one_of(const engine::Offers& offers, int last_percent, Dice& dice) {
  const auto last = std::find_if(offers.rbegin(), offers.rend(), [](const engine::Offer& offer) {
    return !is_free(offer.fixed.verb);
  });
  return last != offers.rend() && dice.percent(last_percent) ? *last
                                                             : offers[dice.index(offers.size())];
}

const engine::Offer& like_offer_toward(const Places& places, const engine::Offer& example,
                                       const engine::Offers& offers, Dice& dice) {
  const engine::Offer* chosen = &example;
  int candidates = 0;
  for (const engine::Offer& offer : offers) {
    const bool alike =
        offer.fixed.verb == example.fixed.verb && offer.fixed.power == example.fixed.power;
    if (alike && offer.places.meets(places) && dice.one_in(++candidates)) chosen = &offer;
  }
  return *chosen;
}

Action just_outside(const engine::Offer& offer, Dice& dice) {
  Action action = sample(offer, {}, dice);
  int numbers = 0;
  Action outside = action;
  const auto consider = [&](engine::Range range, int Action::*number) {
    if (range.empty()) range = {action.*number, action.*number};
    if (range.empty() || !dice.one_in(++numbers)) return;
    outside = action;
    const int step = dice.percent(70) ? 1 : 2;  // A whole point on the dial is two halves.
    outside.*number = dice.percent(75) ? range.most + step : range.least - step;
  };
  consider(offer.amount, &Action::amount);
  consider(offer.dial, &Action::dial);
  consider(offer.support, &Action::support);
  consider(offer.aid, &Action::aid);
  return outside;
}

Action sample_chance(const engine::Offer& offer, const Window& window, Dice& dice,
                     const Leanings& leanings) {
  Action action = offer.fixed;
  for_each_choice(offer, action, [&](const auto& choices, auto& field) {
    if (!choices.empty()) field = dice.among(choices);
  });
  lean(action.spice_card, offer.spice_cards, kWorms, leanings.worm_percent, dice);
  lean(action.card, offer.cards, leanings.cards, 35, dice);
  lean(action.nexus, offer.nexuses, {window.subject}, 30, dice);
  lean(action.nexus, offer.nexuses, leanings.nexus, 90, dice);
  return action;
}

}  // namespace truthsayer::properties
