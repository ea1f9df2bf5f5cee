#include "properties/generation/random_play.hpp"

#include "engine/nexus/panels.hpp"

namespace truthsayer::properties {
namespace {

constexpr int kTriesPerOffer = 6;
constexpr int kStrayChoices = 8;
constexpr int kRepeatWeight = 6;
constexpr int kEagerWeight = 40;
constexpr int kLastOfferPercent = 15;  // A list of dials or prices ends with the highest.
constexpr int kAlertWhenBusy = 80;
constexpr int kRaidPercent = 70;
constexpr int kRaidingParty = 2;
constexpr Verbs kRaiding{Verb::OfferAlliance, Verb::ReviveForces, Verb::Ship};

// Whether the action takes so many natives from their world that it turns low.
bool turns_home_low(const Table& table, const Action& action) {
  const World home = homeworld_of(action.seat);
  const std::size_t part =
      action.troops.find_if([&](const Detachment& from) { return from.from == place_of(home); });
  if (part == action.troops.size()) return false;
  const Forces left = table[action.seat].forces[place_of(home)] - action.troops[part].forces;
  return left.total() < card_of(home).high_from;
}

// Leaves enough natives behind that each world is at most one short of high.
void stop_at_the_brink(const Table& table, Action& action) {
  for (std::size_t index = action.troops.size(); index-- > 0;) {
    Detachment& part = action.troops[index];
    if (!is_world(part.from) || card_of(world_at(part.from)).native != action.seat) continue;
    const int spare =
        table[action.seat].forces[part.from].total() - (card_of(world_at(part.from)).high_from - 1);
    while (part.forces.total() > std::max(spare, 0))
      part.forces -= part.forces.normal > 0 ? Forces{1, 0} : Forces{0, 1};
    if (part.forces.empty()) action.troops.take(index);
  }
}

Places worlds_of(const Table& table, Faction native) {
  Places places;
  for (const World world : Worlds::all()) {
    const bool in_play = world != World::SalusaSecundus || table.setup.mode == Mode::Advanced;
    if (in_play && card_of(world).native == native) places.insert(place_of(world));
  }
  return places;
}

bool is_in_stronghold(Place place) { return kPrintedStrongholds.contains(territory_of(place)); }

Factions holders_of_own_card(const Table& table) {
  return table.seated.where([&](Faction seat) { return table[seat].nexus.contains(seat); });
}

// The other sectors of each territory that the seat shares. An army in several sectors is a case of
// its own in many rules of battle.
Places flanks_of(const Table& table, Faction seat) {
  const Places own = places_held(table, seat) & kBoard.locations;
  Places others;
  for (const Faction other : table.seated.without(seat)) others |= places_held(table, other);
  Places flanks;
  for (const Place place : own) {
    const Places territory = locations_of(territory_of(place));
    if (territory.meets(others)) flanks |= territory - own;
  }
  return flanks;
}

Places places_with_tokens(const Table& table) {
  Places places;
  for (const TerrorToken& token : table.terror.board) places |= locations_of(token.territory);
  for (const Territory post : table.ambassadors.board.values) places |= locations_of(post);
  return places;
}

}  // namespace

RandomPlay::RandomPlay(Run& run, const Strategy& strategy, const CheckRates& rates,
                       Experience& experience)
    : run_(run),
      strategy_(strategy),
      echoes_(experience.echoes),
      dice_(strategy.seed),
      checks_({run, rates, experience, dice_}) {}

News RandomPlay::step() {
  try {
    waits_for_seats(run_.match().window().site) ? take_decision() : take_table_step();
  } catch (const std::logic_error& error) {
    run_.blame(error);
  }
  checks_.after_step();
  return checks_.take_news();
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
  checks_.before_chance(outcome);
  if (!run_.play(outcome) && match.running()) run_.play_default(outcome);
}

void RandomPlay::take_decision() {
  const Match& match = run_.match();
  const Window& window = match.window();
  checks_.at_decision();
  if (match.running() && window.waiting.first() == strategy_.bot && follow_policy()) return;
  const Faction seat = match.running() ? choose_seat() : Faction::None;
  if (seat != Faction::None && try_offers(seat)) return;
  cue_.verb = Verb::None;
  if (!match.running()) return;
  const Action fallback = engine::default_action(match.game());
  checks_.before_decision(fallback);
  if (match.running()) run_.play_default(fallback);
}

bool RandomPlay::follow_policy() {
  const Match& match = run_.match();
  const auto action = seats::choose(strategy_.policy, match.game(), strategy_.bot, strategy_.seed);
  if (!action) return false;
  checks_.before_decision(*action);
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
    if (cue_.verb != Verb::None) return cue_.seat;
    if (dice_.percent(table.battle.place == Place::None ? 15 : 40) && table.uses(Module::Nexus)) {
      const Factions holders = engine::nexus_holders(table);
      if (!holders.empty()) return dice_.among(holders);
    }
    if (dice_.percent(window.site == Site::Opening && table.phase == strategy_.busy_phase
                          ? kAlertWhenBusy
                          : strategy_.alert_percent))
      return dice_.among(table.seated);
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
  if (action.verb == cue_.verb) return kEagerWeight;
  if (strategy_.raiders().contains(action.seat) && !is_panel(action.power)) {
    if (action.verb == Verb::Bid || action.verb == Verb::Bribe) return 0;
    if (kRaiding.contains(action.verb)) return kEagerWeight;
  }
  if (action.seat == strategy_.victim) {
    if (action.verb == Verb::Ship) return kEagerWeight;
    if (action.verb == Verb::ReviveForces || action.verb == Verb::Bid) return 0;
  }
  if (action.verb == Verb::OfferAlliance && strategy_.loners.contains(action.seat)) return 0;
  if (action.verb == Verb::BreakAlliance && strategy_.pact.contains(action.seat)) return 0;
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
  const bool takes_last = verb != Verb::Pass && dice_.percent(kLastOfferPercent);
  for (const engine::Offer& offer : offers_) {
    if (offer.fixed.verb != verb) continue;
    const bool repeat = strategy_.repeats && offer.fixed.option != Option::None &&
                        offer.fixed.option == echoes_.latest(verb).option;
    const int weight = repeat ? kRepeatWeight : 1;
    candidates += weight;
    if (takes_last || dice_.below(candidates) < weight) chosen = &offer;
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
  if (site == Site::Alliances && strategy_.pact.contains(seat))
    leanings.targets = strategy_.pact.without(seat);
  leanings.dials_all = seat == strategy_.victim && seat != Faction::None;
  if (leanings.dials_all) leanings.all_in_percent = kRaidPercent;
  const Places targets = site == Site::Ship || site == Site::Move ? places_to_raid(seat) : Places{};
  if (!targets.empty() && dice_.percent(kRaidPercent)) {
    leanings.places = targets;
    leanings.most_counters = kRaidingParty;
  } else if (site == Site::Ship || site == Site::Move) {
    if (const Places lure = lure_for(seat); !lure.empty()) leanings.places = lure;
  }
  return leanings;
}

// The victim's worlds that the pact is not on yet, and for Ecaz and its ally a shared stronghold.
Places RandomPlay::places_to_raid(Faction seat) const {
  if (!strategy_.raiders().contains(seat)) return {};
  const Table& table = run_.match().table();
  const Faction partner = strategy_.pact.without(seat).first();
  const Places own = places_held(table, seat);
  const Places partners = places_held(table, partner);
  const Places worlds = worlds_of(table, strategy_.victim) - own - partners;
  if (!strategy_.pact.contains(Faction::Ecaz) || table[seat].ally != partner) return worlds;
  const Places theirs = partners.where(is_in_stronghold);
  if (own.meets(theirs)) return worlds;
  return worlds | (theirs.empty() ? kBoard.locations.where(is_in_stronghold) - own : theirs);
}

// Where forces head for this once, in place of the game's hot spots.
Places RandomPlay::lure_for(Faction seat) {
  const Table& table = run_.match().table();
  const Faction ally = table[seat].ally;
  const Factions quarry =
      strategy_.hunters.contains(seat) ? holders_of_own_card(table).without(seat) : Factions{};
  if (!quarry.empty() && dice_.percent(kRaidPercent))
    return places_held(table, dice_.among(quarry));
  if (const Places flanks = flanks_of(table, seat); !flanks.empty() && dice_.percent(50))
    return flanks;
  const int roll = dice_.below(100);
  if (roll < 20)
    return kBoard.locations.where([&](Place place) { return table.ground_spice[place] > 0; });
  if (roll < 35) return places_with_tokens(table);
  // Only Ecaz may share ground with its ally.
  if (roll < 60 && (seat == Faction::Ecaz || ally == Faction::Ecaz))
    return places_held(table, ally) & kBoard.locations;
  if (roll < 75) return {};
  return strategy_.leanings.places - places_held(table, seat) - places_held(table, ally);
}

// A seat that has a choice of its own to make does not weigh every free action each time.
Verbs RandomPlay::overlooked_by(Faction seat) {
  const Table& table = run_.match().table();
  const bool busy = seat == run_.match().window().subject && table.battle.place == Place::None &&
                    table[seat].nexus.empty();
  return busy && !dice_.percent(strategy_.alert_percent) ? verbs_at(Site::None) : Verbs{};
}

bool RandomPlay::goes_against_habit(const Action& action) const {
  const Table& table = run_.match().table();
  const Player& player = table[action.seat];
  const bool takes_karama =
      action.karama != Card::None || (action.verb == Verb::Bid && action.amount > player.spice);
  if (strategy_.hoards_karama && takes_karama && !is_panel(run_.match().window().power))
    return true;
  if (action.troops.empty()) return false;
  if (strategy_.homebodies.contains(action.seat) && turns_home_low(table, action)) return true;
  const Place from = action.troops.front().from;
  return strategy_.raiders().contains(action.seat) &&
         (action.verb == Verb::Ship || action.verb == Verb::Move) &&
         (is_in_stronghold(from) || worlds_of(table, strategy_.victim).contains(from));
}

void RandomPlay::note_choice(const Action& action) {
  checks_.after_decision(action);
  echoes_.remember(action);
  last_actor_ = {action.seat};
  const Faction ally = run_.match().table()[action.seat].ally;
  const bool invites = cue_.verb == Verb::None && is_free(action.verb) && ally != Faction::None;
  cue_ = {.verb = invites && dice_.percent(50) ? action.verb : Verb::None, .seat = ally};
}

bool RandomPlay::try_offers(Faction seat) {
  const Match& match = run_.match();
  engine::list_offers(match.game(), seat, offers_, overlooked_by(seat));
  checks_.of_offers(offers_);
  const engine::Offer* offer = choose_offer();
  if (offer == nullptr) return false;
  const Leanings leanings = leanings_now(seat);
  if (!offer->places.empty() && !offer->places.meets(leanings.places) &&
      dice_.percent(kRaidPercent))
    offer = &like_offer_toward(leanings.places, *offer, offers_, dice_);
  for (int tries = 0; tries < kTriesPerOffer && match.running(); ++tries) {
    Action action = sample(*offer, leanings, dice_);
    if (strategy_.repeats || action.verb == cue_.verb)
      lean_toward(echoes_.latest(action.verb), *offer, action, dice_);
    if (action.verb == Verb::DrawNexus && leanings.nexus.contains(seat))
      action.option = Option::KeepOwn;
    // An offer may give only an example, as of a route, and its legal neighbours are played too.
    if (dice_.one_in(kStrayChoices)) action = mutate(action, match.table(), dice_);
    if (strategy_.brinkmen.contains(action.seat)) stop_at_the_brink(match.table(), action);
    if (goes_against_habit(action)) continue;
    checks_.before_decision(action);
    if (!run_.play(action)) continue;
    note_choice(action);
    return true;
  }
  return false;
}

}  // namespace truthsayer::properties
