#include "properties/generation/random_play.hpp"

#include "engine/nexus/panels.hpp"

namespace truthsayer::properties {
namespace {

constexpr int kTriesPerOffer = 6;
constexpr int kRedealAroundPanel = 2;  // Such steps are few, and are what the checks are for.
constexpr int kVariants = 30000;

bool is_routine(const Window& window) {
  static constexpr Set<Site> kRoutine{Site::Opening, Site::Closing, Site::Karama, Site::StormCards,
                                      Site::Harvest};
  return kRoutine.contains(window.site);
}

}  // namespace

RandomPlay::RandomPlay(Run& run, const Strategy& strategy, const CheckRates& rates, Echoes& echoes)
    : run_(run), strategy_(strategy), rates_(rates), echoes_(echoes), dice_(strategy.seed) {}

void RandomPlay::step() {
  waits_for_seats(run_.match().window().site) ? take_decision() : take_table_step();
}

void RandomPlay::take_table_step() {
  const Match& match = run_.match();
  if (kind_of(match.window().site) == SiteKind::Procedure) {
    run_.play_default({.verb = Verb::Proceed});
    return;
  }
  engine::list_offers(match.game(), Faction::None, offers_);
  const Action outcome =
      sample_chance(offers_.front(), match.window(), dice_, leanings_now(match.window().subject));
  if (dice_.one_in(rates_.near_miss_routine)) {
    check({.use = Use::Probe, .action = mutate_chance(outcome, dice_)});
  }
  if (!run_.play(outcome) && match.running()) run_.play_default(outcome);
}

void RandomPlay::take_decision() {
  const Match& match = run_.match();
  const Window& window = match.window();
  if (dice_.one_in(rates_.restore)) check({.use = Use::Restore});
  if (dice_.one_in(rates_.damage)) check({.use = Use::Damage, .variant = dice_.below(kVariants)});
  if (dice_.one_in(is_routine(window) ? rates_.near_miss_routine : rates_.near_miss)) {
    const Action guess = echoes_.recall(match.table(), window, dice_);
    check({.use = Use::Probe, .action = guess});
    if (dice_.one_in(rates_.redeal))
      check({.use = Use::Redeal,
             .action = guess,
             .viewer = guess.seat,
             .variant = dice_.below(kVariants)});
  }
  if (match.running() && window.waiting.first() == strategy_.bot && follow_policy()) return;
  const Faction seat = match.running() ? choose_seat() : Faction::None;
  if (seat != Faction::None && try_offers(seat)) return;
  if (!match.running()) return;
  const Action fallback = engine::default_action(match.game());
  check_around(fallback);
  if (match.running()) run_.play_default(fallback);
}

bool RandomPlay::follow_policy() {
  const Match& match = run_.match();
  const auto action = seats::choose(strategy_.policy, match.game(), strategy_.bot, strategy_.seed);
  if (!action) return false;
  check_around(*action);
  if (!match.running()) return true;
  if (*action != engine::default_action(match.game())) return run_.play(*action);
  run_.play_default(*action);
  return true;
}

// Who looks at its offers now; nobody if the default will do.
Faction RandomPlay::choose_seat() {
  const Table& table = run_.match().table();
  const Window& window = run_.match().window();
  if (kind_of(window.site) == SiteKind::Open) {
    if (dice_.percent(table.battle.place == Place::None ? 15 : 40) && table.uses(Module::Nexus)) {
      const Factions holders = engine::nexus_holders(table);
      if (!holders.empty()) return dice_.among(holders);
    }
    if (dice_.percent(strategy_.alert_percent)) return dice_.among(table.seated);
  }
  // A panel is attempted so seldom that it always gets attention.
  if (window.site == Site::Karama && is_panel(window.power)) return window.waiting.first();
  return !is_routine(window) || dice_.percent(strategy_.alert_percent) ? dice_.among(window.waiting)
                                                                       : Faction::None;
}

Factions RandomPlay::wanted_nexus_cards(Faction seat) const {
  Factions cards;
  for (const Power panel : strategy_.panels) {
    const bool fits = engine::panel_for(run_.match().table(), seat, card_with(panel)) == panel;
    if (fits) cards.insert(card_with(panel));
  }
  return cards;
}

int RandomPlay::weight_of(const engine::Offer& offer) const {
  const Action& action = offer.fixed;
  const Window& window = run_.match().window();
  if (action.verb == Verb::OfferAlliance && strategy_.loners.contains(action.seat)) return 0;
  if (action.verb == Verb::DrawNexus &&
      run_.match().table()[action.seat].nexus.meets(wanted_nexus_cards(action.seat)))
    return 0;
  if (action.verb == Verb::Cancel && is_panel(window.power)) return strategy_.weights[Verb::Pass];
  const bool needs_karama =
      action.karama != Card::None || !(offer.karamas.empty() || offer.karamas.contains(Card::None));
  if (needs_karama && strategy_.hoards_karama) return 0;
  if (!is_panel(action.power)) return strategy_.weights[action.verb];
  return strategy_.patient
             ? 1
             : std::max(strategy_.weights[action.verb], strategy_.weights[Verb::Pass]);
}

// Each verb on offer counts once, however many offers it has.
const engine::Offer* RandomPlay::choose_offer() {
  Verbs seen;
  Verb verb = Verb::Pass;
  int total = 0;
  for (const engine::Offer& offer : offers_) {
    if (seen.contains(offer.fixed.verb)) continue;
    seen.insert(offer.fixed.verb);
    const int weight = weight_of(offer);
    total += weight;
    if (dice_.below(total) < weight) verb = offer.fixed.verb;
  }
  // A seat that is not awaited has no Pass on offer, but may still keep quiet.
  if (!seen.contains(Verb::Pass) && is_free(verb) &&
      dice_.below(total + strategy_.weights[Verb::Pass]) >= total)
    return nullptr;
  const engine::Offer* chosen = nullptr;
  int candidates = 0;
  for (const engine::Offer& offer : offers_) {
    if (offer.fixed.verb == verb && dice_.one_in(++candidates)) chosen = &offer;
  }
  return verb == Verb::Pass ? nullptr : chosen;
}

Leanings RandomPlay::leanings_now(Faction seat) {
  Leanings leanings = strategy_.leanings;
  const Site site = run_.match().window().site;
  leanings.nexus = wanted_nexus_cards(seat);
  leanings.targets =
      last_actor_.without(seat);  // Answering an offer of alliance in kind forms one.
  if (site == Site::Alliances && leanings.targets.empty())
    leanings.targets = Factions::all() - strategy_.loners;
  if ((site == Site::Ship || site == Site::Move) && dice_.percent(20)) {
    const Table& table = run_.match().table();
    leanings.places =
        kBoard.locations.where([&](Place place) { return table.ground_spice[place] > 0; });
  }
  return leanings;
}

bool RandomPlay::try_offers(Faction seat) {
  const Match& match = run_.match();
  engine::list_offers(match.game(), seat, offers_);
  // Panels are seldom on offer, so the referee judges each one whether it is played or not.
  for (const engine::Offer& each : offers_) {
    if (is_panel(each.fixed.power) && dice_.one_in(std::min(rates_.near_miss, 2))) {
      check({.use = Use::Probe, .action = sample(each, strategy_.leanings, dice_)});
    }
  }
  const engine::Offer* offer = choose_offer();
  if (offer == nullptr) return false;
  const Leanings leanings = leanings_now(seat);
  for (int tries = 0; tries < kTriesPerOffer && match.running(); ++tries) {
    Action action = sample(*offer, leanings, dice_);
    if (action.verb == Verb::DrawNexus && leanings.nexus.contains(seat))
      action.option = Option::KeepOwn;
    check_around(action);
    if (!run_.play(action)) continue;
    echoes_.remember(action);
    last_actor_ = {seat};
    return true;
  }
  return false;
}

void RandomPlay::check_around(const Action& action) {
  const Match& match = run_.match();
  const bool routine = action.verb == Verb::Pass && is_routine(match.window());
  if (action.verb != Verb::Pass && dice_.one_in(rates_.near_miss)) {
    check({.use = Use::Probe,
           .action =
               dice_.one_in(8) ? engine::pass(action.seat) : mutate(action, match.table(), dice_)});
  }
  const bool about_a_panel = is_panel(match.window().power) || is_panel(action.power);
  const int usual = routine ? rates_.redeal_routine : rates_.redeal;
  if (dice_.one_in(about_a_panel ? std::min(usual, kRedealAroundPanel) : usual)) {
    check({.use = Use::Redeal,
           .action = action,
           .viewer = dice_.among(match.table().seated),
           .variant = dice_.below(kVariants)});
  }
}

void RandomPlay::check(const Move& move) {
  ++checks_[move.use];
  run_.perform(move);
}

}  // namespace truthsayer::properties
