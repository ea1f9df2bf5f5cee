#include "engine/core/offer.hpp"

namespace truthsayer::engine {
namespace {

bool draws_on(const Troops& troops, const Troops& available) {
  for (const Detachment& part : troops) {
    const std::size_t at =
        available.find_if([&](const Detachment& d) { return d.from == part.from; });
    if (at == available.size() || !available[at].forces.covers(part.forces)) return false;
  }
  return true;
}

Troops first_counters(const Troops& available, int count) {
  Troops troops;
  for (const Detachment& source : available) {
    const int normal = std::min<int>(count, source.forces.normal);
    const int elite = std::min<int>(count - normal, source.forces.elite);
    if (normal + elite > 0) troops.push_back({source.from, {normal, elite}});
    count -= normal + elite;
  }
  return troops;
}

}  // namespace

bool has_choices(const Offer& offer) {
  bool any = false;
  for_each_choice(offer, offer.fixed, [&](const auto& choices, const auto& /*field*/) {
    any = any || !choices.empty();
  });
  return any;
}

bool covers(const Offer& offer, const Action& action) {
  if (action.verb != offer.fixed.verb) return false;
  // Fields that the offer leaves open are checked and then made alike; the rest must be equal.
  Action rest = action;
  Action fixed = offer.fixed;
  bool within = true;
  for_each_choice(offer, rest, [&](const auto& choices, auto& field) {
    if (choices.empty()) return;
    within = within && choices.contains(field);
    field = choices.first();
  });
  for_each_choice(offer, fixed, [](const auto& choices, auto& field) {
    if (!choices.empty()) field = choices.first();
  });
  if (!offer.any_cards.empty() && offer.any_cards.includes(action.cards))
    fixed.cards = action.cards;
  if (!offer.any_territories.empty() && offer.any_territories.includes(action.territories)) {
    fixed.territories = action.territories;
  }
  if (!offer.available.empty()) {
    within = within && draws_on(action.troops, offer.available) &&
             offer.counters.contains(total_of(action.troops).total());
    fixed.troops = action.troops;
  } else if (draws_on(action.troops, fixed.troops) && draws_on(fixed.troops, action.troops)) {
    fixed.troops = action.troops;  // The same counters in another order.
  }
  if (!fixed.route.empty()) fixed.route = action.route;
  return within && rest == fixed;
}

Action first_of(const Offer& offer) {
  Action action = offer.fixed;
  for_each_choice(offer, action, [](const auto& choices, auto& field) {
    if (!choices.empty()) field = choices.first();
  });
  if (!offer.available.empty())
    action.troops = first_counters(offer.available, offer.counters.least);
  return action;
}

}  // namespace truthsayer::engine
