#include "properties/generation/spot_checks.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "properties/generation/sampling.hpp"
#include "properties/referee/supposing.hpp"

namespace truthsayer::properties {
namespace {

constexpr int kAroundPanel = 4;  // Such steps are few, and are what the checks are for.
constexpr int kAtomicity = 16;   // Of the refused guesses, one in this many is tried on a copy.
constexpr int kAroundRareOffer = 3;
constexpr int kRareOffer = 12;  // Sightings.
constexpr int kTriesInBattle = 3;
constexpr int kAfterNewRefusal = 4;
constexpr int kRestoreWhenNew = 4;
constexpr int kLargestSweep = 32;

}  // namespace

void SpotChecks::at_decision() {
  const Match& match = run_.match();
  const Window window = match.window();
  const CheckRates& rates = checking_.rates;
  const int met = experience_.novelty.meet(Sighting::Window, window.site, window.power);
  rarest_here_ = rarest_in_save(met);
  if (checking_.due(rates.restore, rarest_here_, kRestoreWhenNew))
    checking_.perform({.use = Use::Restore});
  if (checking_.due(rates.damage, rarest_here_, 1))
    checking_.perform({.use = Use::Damage, .variant = checking_.any_variant()});
  if (encore_ && verbs_at(window.site).contains(encore_->verb))
    probe(*std::exchange(encore_, std::nullopt));
  if (dice_.one_in(is_routine(window) ? rates.near_miss_routine : rates.near_miss))
    probe(experience_.echoes.recall(match.table(), window, dice_));
  if (last_choice_ && kind_of(window.site) == SiteKind::Open) {
    const Action choice = *std::exchange(last_choice_, std::nullopt);
    const Battle& battle = match.table().battle;
    const Factions concerned{choice.seat, window.subject, battle.attacker.faction,
                             battle.defender.faction};
    panels_at_hand_ = {};
    for (const Faction seat : concerned.without(Faction::None)) tempt(seat);
    if (battle.place != Place::None || dice_.one_in(rates.near_miss))
      suppose(dice_.percent(70) ? choice.seat : dice_.among(match.table().seated));
    if (choice.verb == Verb::ChooseBattle) note_opportunities(choice);
  }
  sweep(sweep_size(met));
  prying_.at_decision();
}

// A save holds the window, the receipts, the pending steps, and the traces of what has just fired.
int SpotChecks::rarest_in_save(int window_met) {
  const engine::Game& game = run_.match().game();
  const Site site = run_.match().window().site;
  int rarest = std::min(window_met, std::exchange(rarest_clause_, Novelty::kCommon));
  for (const engine::Receipt& receipt : game.turn.receipts)
    rarest = std::min(rarest, experience_.novelty.meet(Sighting::Receipt, receipt.panel, site));
  for (const Step& step : game.declared)
    rarest = std::min(rarest, experience_.novelty.meet(Sighting::Pending, step.action.verb, site));
  return rarest;
}

// Every choice moves the limits of the free actions. So the seat tries each one that it has the
// card for, whether or not it is on offer, and the referee judges the offers that are rare here.
void SpotChecks::tempt(Faction seat) {
  const Match& match = run_.match();
  const Table& table = match.table();
  const bool in_battle = table.battle.place != Place::None;
  for (const Verb verb : experience_.echoes.within_reach(table, seat, dice_)) {
    for (int tries = in_battle ? kTriesInBattle : 1; tries > 0; --tries)
      probe(experience_.echoes.adapt(verb, seat, table, dice_));
  }
  if (!in_battle && !dice_.one_in(checking_.rates.near_miss)) return;
  for (const engine::Offer& offer : engine::Offers(offers_to(seat))) {
    if (!is_free(offer.fixed.verb)) continue;
    try_rare_offer(offer);
    if (in_battle && is_panel(offer.fixed.power)) panels_at_hand_.insert(offer.fixed.power);
  }
}

// The same for the cards that it has not drawn.
void SpotChecks::suppose(Faction seat) {
  Supposing supposing(run_.match());
  for (const Verb verb : verbs_at(Site::None)) {
    Action example = experience_.echoes.latest(verb);
    example.seat = seat;
    const bool panel = is_panel(example.power);
    if ((!panel && example.card == Card::None) || (panel && !dice_.one_in(kAroundPanel)) ||
        !supposing.deal_for(example))
      continue;
    const engine::Offers& offers = supposing.offers();
    for (int tries = 0; tries < kTriesInBattle; ++tries) {
      Action guess = tries == 0 && !offers.empty()
                         ? sample(offers[dice_.index(offers.size())], {}, dice_)
                         : experience_.echoes.adapt(verb, seat, supposing.table(), dice_);
      // A replay deals the card that the guess itself names.
      if (panel ? guess.power != example.power
                : guess.card != example.card || is_panel(guess.power))
        continue;
      ++experience_.checks[Use::Probe];
      if (supposing.dispute(guess))
        run_.perform({.use = Use::Probe, .action = guess, .variant = kSupposing});
    }
  }
}

// A panel that is only held fires no clause, and yet it changes what its holder may promise.
void SpotChecks::note_opportunities(const Action& choice) {
  const Table& table = run_.match().table();
  if (table.battle.place == Place::None) return;
  for (const Power panel : panels_at_hand_) {
    const bool answerable = !table.seated
                                 .where([&](Faction seat) {
                                   return table[seat].hand.meets(kKaramas) &&
                                          !table[seat].nexus.contains(card_with(panel));
                                 })
                                 .empty();
    const Factions planners{table.battle.attacker.faction, table.battle.defender.faction};
    const Faction foe =
        planners.where([&](Faction seat) { return !table[seat].nexus.contains(card_with(panel)); })
            .first();
    if (experience_.novelty.meet(Sighting::Opportunity, panel, foe, answerable, choice.verb,
                                 choice.option) == 1)
      news_.opportunity = true;
  }
}

void SpotChecks::try_rare_offer(const engine::Offer& offer) {
  const Action& fixed = offer.fixed;
  const Match& match = run_.match();
  if (experience_.novelty.meet(Sighting::Offer, fixed.verb, fixed.power, match.window().site,
                               match.window().waiting.contains(fixed.seat)) > kRareOffer)
    return;
  probe(sample(offer, {}, dice_));
  for (int guess = 0; guess < kAroundRareOffer; ++guess)
    probe(mutate(sample(offer, {}, dice_), match.table(), dice_));
}

// Panels are seldom on offer, so the referee judges them whether they are played or not.
void SpotChecks::of_offers(const engine::Offers& offers) {
  const int rate = checking_.rates.near_miss;
  if (rate == 0) return;
  for (const engine::Offer& offer : offers) {
    if (is_panel(offer.fixed.power) && dice_.one_in(std::min(rate, kAroundPanel)))
      probe(sample(offer, {}, dice_));
    if (is_free(offer.fixed.verb)) try_rare_offer(offer);
  }
  const Match& match = run_.match();
  if (offers.empty() || is_routine(match.window())) return;
  // The numbers of a battle have the most rules behind their limits.
  if (match.table().battle.place != Place::None || dice_.one_in(2 * rate))
    probe(just_outside(one_of(offers, 70, dice_), dice_));
}

void SpotChecks::before_decision(const Action& action) {
  if (action.verb != Verb::Pass && dice_.one_in(checking_.rates.near_miss))
    probe(dice_.one_in(8) ? engine::pass(action.seat)
                          : mutate(action, run_.match().table(), dice_));
  if (run_.match().running())
    prying_.before_step(action, std::exchange(rarest_here_, Novelty::kCommon));
}

void SpotChecks::before_chance(const Action& outcome) {
  if (dice_.one_in(checking_.rates.near_miss_routine)) probe(mutate_chance(outcome, dice_));
  if (run_.match().running()) prying_.before_step(outcome, Novelty::kCommon);
}

// Much may be done only once.
void SpotChecks::after_decision(const Action& action) {
  if (checking_.rates.near_miss == 0) return;
  last_choice_ = action;
  if (action.verb == Verb::ChooseBattle) panels_at_hand_ = {};
  note_opportunities(action);
  if (dice_.one_in(2)) encore_ = action;
}

void SpotChecks::after_step() {
  listed_for_ = Faction::None;
  const int sweep = checking_.rates.sweep;
  for (const model::Clause* clause : run_.match().fired()) {
    const std::int64_t times = ++experience_.effects[clause->index()];
    if (times >= Novelty::kCommon) continue;
    rarest_clause_ = std::min(rarest_clause_, static_cast<int>(times));
    curiosity_ = std::max(curiosity_, sweep / (2 * static_cast<int>(times)));
  }
}

News SpotChecks::take_news() { return std::exchange(news_, {}); }

int SpotChecks::sweep_size(int window_met) {
  if (is_routine(run_.match().window())) return 0;
  const int guesses = std::max(curiosity_, checking_.rates.sweep / window_met);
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
  model::Objection objection;
  const Opinion opinion = run_.match().opinion_of(action, &objection);
  const bool look_closer = opinion == Opinion::Legal     ? !is_offered(action)
                           : opinion == Opinion::Illegal ? dice_.one_in(kAtomicity)
                                                         : true;
  if (look_closer) run_.perform({.use = Use::Probe, .action = action});
  ++experience_.checks[Use::Probe];
  if (opinion == Opinion::Illegal) note_refusal(action, objection);
}

// A new refusal marks the edge of a rule, so its neighbours are tried at once.
void SpotChecks::note_refusal(const Action& action, const model::Objection& objection) {
  ++experience_.refusals[objection.clause->index()];
  if (objection.clause->source() == model::Source::StepOrder) return;
  // The length tells a clause's reasons apart well enough, and unlike an address it is stable.
  if (experience_.novelty.meet(Sighting::Refusal, objection.clause->index(),
                               std::strlen(objection.reason), action.verb,
                               run_.match().window().site) > 1)
    return;
  news_.refusal = true;
  if (action.seat == Faction::None) return;
  for (int guess = 0; guess < kAfterNewRefusal; ++guess)
    probe(mutate(action, run_.match().table(), dice_));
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

}  // namespace truthsayer::properties
