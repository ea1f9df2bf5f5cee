#include "properties/generation/spot_checks.hpp"

#include <algorithm>
#include <utility>

#include "properties/generation/sampling.hpp"

namespace truthsayer::properties {
namespace {

constexpr int kAroundPanel = 4;  // Such steps are few, and are what the checks are for.
constexpr int kAtomicity = 16;   // Of the refused guesses, one in this many is tried on a copy.
constexpr int kAroundRareOffer = 4;
constexpr int kLargestSweep = 32;
constexpr int kVariants = 30000;

}  // namespace

bool is_routine(const Window& window) {
  static constexpr Set<Site> kRoutine{Site::Opening, Site::Closing, Site::Karama, Site::StormCards,
                                      Site::Harvest};
  return kRoutine.contains(window.site);
}

void SpotChecks::at_decision() {
  const Match& match = run_.match();
  const Window& window = match.window();
  if (dice_.one_in(rates_.restore)) check({.use = Use::Restore});
  if (dice_.one_in(rates_.damage)) check({.use = Use::Damage, .variant = dice_.below(kVariants)});
  if (encore_ && verbs_at(window.site).contains(encore_->verb))
    probe(*std::exchange(encore_, std::nullopt));
  if (dice_.one_in(is_routine(window) ? rates_.near_miss_routine : rates_.near_miss)) {
    const Action guess = experience_.echoes.recall(match.table(), window, dice_);
    probe(guess);
    if (dice_.one_in(rates_.redeal)) redeal(guess, guess.seat);
  }
  sweep(sweep_size());
}

// Panels are seldom on offer, so the referee judges them whether they are played or not.
void SpotChecks::of_offers(const engine::Offers& offers) {
  for (const engine::Offer& offer : offers) {
    if (is_panel(offer.fixed.power) && dice_.one_in(std::min(rates_.near_miss, kAroundPanel)))
      probe(sample(offer, {}, dice_));
    // A free action may be rare though its window is routine.
    if (is_free(offer.fixed.verb) && ++experience_.offered[offer.fixed.verb] <= rates_.sweep / 2) {
      for (int guess = 0; guess < kAroundRareOffer; ++guess)
        probe(mutate(sample(offer, {}, dice_), run_.match().table(), dice_));
    }
  }
  const Match& match = run_.match();
  if (offers.empty() || is_routine(match.window())) return;
  // A Nexus card in the hand moves the limits of what a seat may do in a battle.
  const bool armed = match.table().battle.place != Place::None &&
                     !match.table()[match.window().subject].nexus.empty();
  if (dice_.one_in(armed ? std::min(rates_.near_miss, 1) : 2 * rates_.near_miss))
    probe(just_outside(one_of(offers, 70, dice_), dice_));
}

void SpotChecks::before_decision(const Action& action) {
  const Match& match = run_.match();
  if (action.verb != Verb::Pass && dice_.one_in(rates_.near_miss))
    probe(dice_.one_in(8) ? engine::pass(action.seat) : mutate(action, match.table(), dice_));
  const bool routine = action.verb == Verb::Pass && is_routine(match.window());
  const bool about_a_panel = is_panel(match.window().power) || is_panel(action.power);
  const int usual = routine ? rates_.redeal_routine : rates_.redeal;
  if (dice_.one_in(about_a_panel ? std::min(usual, kAroundPanel) : usual))
    redeal(action, dice_.among(match.table().seated));
}

void SpotChecks::before_chance(const Action& outcome) {
  if (dice_.one_in(rates_.near_miss_routine)) probe(mutate_chance(outcome, dice_));
}

// Much may be done only once.
void SpotChecks::after_decision(const Action& action) {
  if (dice_.one_in(std::min(rates_.near_miss, 2))) encore_ = action;
}

void SpotChecks::after_step() {
  listed_for_ = Faction::None;
  for (const model::Clause* clause : run_.match().fired()) {
    const int times = ++experience_.clauses[clause->index()];
    if (times < rates_.sweep) curiosity_ = std::max(curiosity_, rates_.sweep / (2 * times));
  }
}

int SpotChecks::sweep_size() {
  const Window& window = run_.match().window();
  if (is_routine(window)) return 0;
  const int times = ++experience_.windows[window.site][window.power];
  const int guesses = std::max(curiosity_, times > rates_.sweep ? 0 : rates_.sweep / times);
  curiosity_ = curiosity_ * 2 / 3;
  return std::min(guesses, kLargestSweep);
}

// From the offers and just outside them, and from nowhere, since an offer may be missing.
void SpotChecks::sweep(int guesses) {
  const Match& match = run_.match();
  for (; guesses > 0 && match.running(); --guesses) {
    const engine::Offers& offers = offers_to(match.window().waiting.first());
    if (offers.empty() || dice_.percent(40)) {
      probe(experience_.echoes.recall(match.table(), match.window(), dice_));
      continue;
    }
    const Action offered = sample(one_of(offers, 20, dice_), {}, dice_);
    probe(dice_.percent(35) ? offered : mutate(offered, match.table(), dice_));
  }
}

// A quick look comes first. Whatever seems wrong then becomes a move, which a case can replay.
void SpotChecks::probe(const Action& action) {
  const Opinion opinion = run_.match().opinion_of(action);
  const bool look_closer = opinion == Opinion::Legal     ? !is_offered(action)
                           : opinion == Opinion::Illegal ? dice_.one_in(kAtomicity)
                                                         : true;
  if (look_closer) run_.perform({.use = Use::Probe, .action = action});
  ++experience_.checks[Use::Probe];
}

bool SpotChecks::is_offered(const Action& action) {
  return std::ranges::any_of(offers_to(action.seat),
                             [&](const engine::Offer& offer) { return covers(offer, action); });
}

const engine::Offers& SpotChecks::offers_to(Faction seat) {
  if (std::exchange(listed_for_, seat) != seat || seat == Faction::None)
    engine::list_offers(run_.match().game(), seat, offers_);
  return offers_;
}

void SpotChecks::redeal(const Action& action, Faction viewer) {
  check(
      {.use = Use::Redeal, .action = action, .viewer = viewer, .variant = dice_.below(kVariants)});
}

void SpotChecks::check(const Move& move) {
  ++experience_.checks[move.use];
  run_.perform(move);
}

}  // namespace truthsayer::properties
