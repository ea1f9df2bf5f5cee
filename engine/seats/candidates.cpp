#include "engine/seats/candidates.hpp"

#include <algorithm>

namespace truthsayer::seats {
namespace {

using engine::Offer;

// Up to this many counters of each kind, from the sources in order.
Troops take(const Troops& available, Forces wanted) {
  Troops troops;
  for (const Detachment& source : available) {
    const Forces part{std::min(wanted.normal, source.forces.normal),
                      std::min(wanted.elite, source.forces.elite)};
    if (!part.empty()) troops.push_back({source.from, part});
    wanted -= part;
  }
  return troops;
}

// How many of this many counters can be elite.
engine::Range elite_among(const Troops& available, int count) {
  const Forces all = total_of(available);
  count = std::min(count, all.total());
  return {std::max(0, count - all.normal), std::min<int>(count, all.elite)};
}

// One of the choices that an offer leaves open: how many values it has, and how to set the nth.
struct Wheel {
  int size;
  std::function<void(Action&, int)> set;
};

template <Id E>
void add_subsets(std::vector<Wheel>& wheels, const Set<E>& members, Set<E> Action::*field) {
  for (const E member : members) {
    wheels.push_back({2, [=](Action& action, int n) { (action.*field).assign(member, n == 1); }});
  }
}

// Every mix of the counters at one source. A source that gives none stays out of the list.
void add_detachment(std::vector<Wheel>& wheels, const Detachment& source) {
  const int normals = source.forces.normal + 1;
  wheels.push_back({normals * (source.forces.elite + 1), [=](Action& action, int n) {
                      if (n > 0) action.troops.push_back({source.from, {n % normals, n / normals}});
                    }});
}

std::vector<Wheel> wheels_of(const Offer& offer) {
  std::vector<Wheel> wheels;
  int position = 0;
  for_each_choice(offer, offer.fixed, [&](const auto& choices, const auto& /*field*/) {
    const int mine = position++;
    if (choices.empty()) return;
    wheels.push_back({choices.size(), [&offer, mine](Action& action, int n) {
                        int each = 0;
                        for_each_choice(offer, action, [&](const auto& values, auto& field) {
                          if (each++ == mine) field = values.nth(n);
                        });
                      }});
  });
  add_subsets(wheels, offer.any_cards, &Action::cards);
  add_subsets(wheels, offer.any_territories, &Action::territories);
  for (const Detachment& source : offer.available) add_detachment(wheels, source);
  return wheels;
}

// Counts on like an odometer. False once it has come round.
bool turn(const std::vector<Wheel>& wheels, std::vector<int>& settings) {
  for (std::size_t index = 0; index < wheels.size(); ++index) {
    if (++settings[index] < wheels[index].size) return true;
    settings[index] = 0;
  }
  return false;
}

}  // namespace

Action any_of(const Offer& offer, Dice& dice) {
  Action action = offer.fixed;
  for_each_choice(offer, action, [&](const auto& choices, auto& field) {
    if (!choices.empty()) field = dice.among(choices);
  });
  if (!offer.any_cards.empty()) action.cards = dice.part_of(offer.any_cards);
  if (!offer.any_territories.empty()) action.territories = dice.part_of(offer.any_territories);
  if (!offer.available.empty()) {
    const int count = dice.among(offer.counters);
    const int elite = dice.among(elite_among(offer.available, count));
    action.troops = take(offer.available, {count - elite, elite});
  }
  return action;
}

void for_each_neighbour(const Offer& offer, const Action& action,
                        const std::function<void(const Action&)>& visit) {
  Action varied = action;
  for_each_choice(offer, varied, [&](const auto& choices, auto& field) {
    if (choices.empty()) return;
    for (int index = 0; index < choices.size(); ++index) {
      field = choices.nth(index);
      visit(varied);
    }
    varied = action;
  });
  if (offer.available.empty()) return;
  for (int count = offer.counters.least; count <= offer.counters.most; ++count) {
    const engine::Range elite = elite_among(offer.available, count);
    for (const int starred : {elite.least, elite.most}) {
      varied.troops = take(offer.available, {count - starred, starred});
      visit(varied);
    }
  }
}

std::optional<Action> find_in(const Offer& offer,
                              const std::function<bool(const Action&)>& accepts) {
  const std::vector<Wheel> wheels = wheels_of(offer);
  std::vector<int> settings(wheels.size());
  for (bool more = true; more; more = turn(wheels, settings)) {
    Action action = offer.fixed;
    if (!offer.available.empty()) action.troops.clear();
    for (std::size_t index = 0; index < wheels.size(); ++index)
      wheels[index].set(action, settings[index]);
    const bool enough =
        offer.available.empty() || offer.counters.contains(total_of(action.troops).total());
    if (enough && accepts(action)) return action;
  }
  return std::nullopt;
}

}  // namespace truthsayer::seats
