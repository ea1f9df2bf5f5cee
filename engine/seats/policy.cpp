#include "engine/seats/policy.hpp"

#include <algorithm>
#include <limits>

#include "engine/core/play.hpp"
#include "engine/seats/candidates.hpp"
#include "engine/seats/worth.hpp"

namespace truthsayer::seats {
namespace {

using engine::Offer;

constexpr int kTriesAtRandom = 8;

// A view does not show which alliances are already on offer, so a seat gives up asking by chance.
constexpr int kPersistencePercent = 60;

bool may_pass(const engine::View& view) {
  return !view.window.waiting.contains(view.seat) ||
         std::ranges::any_of(view.offers,
                             [](const Offer& offer) { return offer.fixed.verb == Verb::Pass; });
}

// Mostly does what the window is there for, in any way at all; now and then a free action.
std::optional<Action> choose_at_random(const engine::View& view, const IsLegal& is_legal,
                                       Dice& dice) {
  const bool optional = may_pass(view);
  if (view.offers.empty() || (optional && dice.percent(30))) return std::nullopt;
  const bool wanders = dice.percent(5);
  for (int tries = 0; tries < kTriesAtRandom; ++tries) {
    const Offer& offer = view.offers[dice.index(view.offers.size())];
    if (offer.fixed.verb == Verb::Pass || is_free(offer.fixed.verb) != wanders) continue;
    if (const Action action = any_of(offer, dice); is_legal(action)) return action;
  }
  return std::nullopt;
}

struct Choice {
  std::optional<Action> action;
  int worth = std::numeric_limits<int>::min();
};

Choice best_in(const Offer& offer, const Outlook& outlook, const IsLegal& is_legal, Dice& dice) {
  Choice best;
  Action base = first_of(offer);
  // Legality costs more than worth, so it is asked only of an improvement.
  const auto consider = [&](const Action& action) {
    const int worth = worth_of(outlook, action);
    if (worth <= best.worth || !is_legal(action)) return;
    best = {action, worth};
    base = action;
  };
  for (int sample = 0; sample < outlook.temperament.samples; ++sample)
    consider(any_of(offer, dice));
  consider(first_of(offer));
  // A free action that no sample has found a use for is not worth a search.
  if (is_free(offer.fixed.verb) && best.worth == kUnwanted) return best;
  for (int sweep = 0; sweep < outlook.temperament.sweeps; ++sweep)
    for_each_neighbour(offer, base, consider);
  return best;
}

std::optional<Action> choose_by_worth(const Outlook& outlook, const IsLegal& is_legal, Dice& dice) {
  const bool optional = may_pass(outlook.view);
  Choice best;
  if (optional) best.worth = 0;
  for (const Offer& offer : outlook.view.offers) {
    const Verb verb = offer.fixed.verb;
    if (verb == Verb::Pass) continue;
    if (verb == Verb::OfferAlliance && !dice.percent(kPersistencePercent)) continue;
    Choice choice = best_in(offer, outlook, is_legal, dice);
    // Noise reorders what is worth doing; it makes nothing else so.
    if (!choice.action || ((optional || is_free(verb)) && choice.worth <= 0)) continue;
    choice.worth += dice.below(outlook.temperament.noise);
    if (choice.worth > best.worth) best = choice;
  }
  return best.action;
}

// Every legal action lies in some offer, so this finds one. It tries first those that answer the
// window; failing those, the seat has given a word that only its Nexus card lets it keep.
std::optional<Action> first_legal(const engine::View& view, const IsLegal& is_legal) {
  for (const bool free : {false, true}) {
    for (const Offer& offer : view.offers) {
      if (is_free(offer.fixed.verb) != free || (free && !is_panel(offer.fixed.power))) continue;
      if (const auto action = find_in(offer, is_legal)) return action;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Action> choose(Policy policy, const engine::View& view, const IsLegal& is_legal,
                             std::uint64_t seed) {
  Dice dice(mix(mix(seed, static_cast<std::uint64_t>(view.event)), index_of(view.seat)));
  const std::optional<Action> wish =
      policy == Policy::Easy ? choose_at_random(view, is_legal, dice)
                             : choose_by_worth({view, temperament_of(policy)}, is_legal, dice);
  if (wish || !view.window.waiting.contains(view.seat)) return wish;
  return may_pass(view) ? engine::pass(view.seat) : first_legal(view, is_legal);
}

std::optional<Action> choose(Policy policy, const engine::Game& game, Faction seat,
                             std::uint64_t seed) {
  const auto is_legal = [&](const Action& action) {
    return action.seat == seat && engine::refusal(game, action) == engine::kAllowed;
  };
  return choose(policy, engine::view_of(game, seat), is_legal, seed);
}

}  // namespace truthsayer::seats
