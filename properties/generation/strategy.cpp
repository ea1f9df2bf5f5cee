#include "properties/generation/strategy.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <mutex>

#include "components/board.hpp"
#include "components/homeworlds.hpp"

namespace truthsayer::properties {
namespace {

// These run inside rc::gen::exec, where `*generator` draws a value.
int between(int least, int most) { return *rc::gen::inRange(least, most + 1); }
bool percent(int odds) { return between(0, 99) < odds; }
auto among(const auto& choices) { return choices.nth(between(0, choices.size() - 1)); }

int draw_seat_count(const GameFilter& filter, int fewest, int most) {
  if (!filter.seat_counts.empty()) return *rc::gen::elementOf(filter.seat_counts);
  // Nexus cards need an alliance and a seat outside it, so larger tables come up more often.
  const int count = *rc::gen::weightedElement<int>({{2, 2}, {4, 3}, {5, 4}, {4, 5}, {5, 6}});
  return std::min({most, static_cast<int>(kMostSeats), std::max(count, fewest)});
}

Seats draw_seats(const GameFilter& filter, const Focus& focus) {
  if (!filter.seats.empty()) return filter.seats;
  Factions left = filter.factions.empty() ? Factions::all() : filter.factions;
  const Modules modules = filter.modules.value_or(filter.required_modules | focus.modules);
  const int for_panels =
      focus.panels.empty() ? 0 : std::max(focus.panels.size(), focus.seated.size()) + 2;
  const int fewest =
      std::max({modules.contains(Module::TechTokens) ? 3 : 2, focus.seated.size(), for_panels});
  Seats seats;
  for (int count = draw_seat_count(filter, fewest, left.size()); count > 0; --count) {
    const Factions welcome = left.meets(focus.seated) ? left & focus.seated : left - focus.absent;
    const Faction faction = among(welcome.empty() ? left : welcome);
    seats.insert(static_cast<std::size_t>(between(0, static_cast<int>(seats.size()))), faction);
    left.erase(faction);
  }
  return seats;
}

Modules draw_modules(const GameFilter& filter, const Focus& focus, const Seats& seats) {
  if (filter.modules) return *filter.modules;
  const Modules usual{Module::Nexus, Module::Homeworlds};
  Modules modules = Modules::all().where(
      [&](Module module) { return percent(usual.contains(module) ? 70 : 40); });
  modules |= focus.modules;
  if (seats.size() < kFewestSeatsForTechTokens) modules.erase(Module::TechTokens);
  return modules | filter.required_modules;
}

Mode draw_mode(const GameFilter& filter, const Focus& focus) {
  if (filter.mode) return *filter.mode;
  return focus.advanced || percent(60) ? Mode::Advanced : Mode::Basic;
}

Rulings draw_rulings(const GameFilter& filter, const Focus& focus) {
  Rulings rulings;
  if (percent(40)) {
    for (const Ruling ruling : Set<Ruling>::all()) {
      if (percent(50)) rulings.choose(among(readings_of(ruling)));
    }
  }
  for (const Ruling ruling : focus.rulings) rulings.choose(among(readings_of(ruling)));
  for (const Reading reading : filter.readings) rulings.choose(reading);
  return rulings;
}

// Verbs that are on offer almost everywhere would crowd out the rest; those that carry a game
// forward must outweigh Pass.
int usual_weight(Verb verb) {
  constexpr Verbs kChatter{Verb::Bribe,         Verb::Pledge,      Verb::Gift,
                           Verb::QuoteLeader,   Verb::OfferSwap,   Verb::BreakAlliance,
                           Verb::RevealNoField, Verb::Truthtrance, Verb::GiveCacheCard,
                           Verb::PaidDiscard};
  constexpr Verbs kThrifty{Verb::Bid,          Verb::Ghola,         Verb::SellCards,
                           Verb::ChoamSpecial, Verb::BuyWithKarama, Verb::DiscardPlayed,
                           Verb::FlipAdvisors};
  constexpr Verbs kDriving{Verb::Ship,         Verb::DrawNexus,    Verb::OfferAlliance,
                           Verb::ClaimCharity, Verb::ReviveForces, Verb::ReviveLeader};
  if (kChatter.contains(verb)) return 1;
  if (kThrifty.contains(verb)) return 5;
  return kDriving.contains(verb) ? 40 : 20;
}

// One draw for each verb through RapidCheck would cost more than the game itself.
Per<Verb, int> roll_weights(Dice& dice) {
  constexpr std::array kQuarters{0, 1, 4, 4, 4, 4, 12, 12};
  Per<Verb, int> weights;
  for (const Verb verb : Verbs::all())
    weights[verb] = (usual_weight(verb) * kQuarters.at(dice.index(kQuarters.size())) + 3) / 4;
  weights[Verb::Pass] = 10;
  return weights;
}

// A few places that everyone heads for, so that forces meet.
Places draw_hot_spots(const Setup& setup, const Focus& focus) {
  Places places;
  for (const World world : focus.worlds) {
    if (percent(70)) places.insert(place_of(world));
  }
  for (int count = between(1, 2); count > 0; --count)
    places |= locations_of(among(kPrintedStrongholds));
  if (percent(50))
    places.insert(
        blow_of(among(SpiceCards::all() - kWorms - SpiceCards{SpiceCard::Sandtrout})).location);
  if (percent(20)) places |= locations_of(among(Territories::all()));
  // An army that stands in several sectors is a case of its own in many rules.
  if (percent(40)) {
    places |= locations_of(among(
        Territories::all().where([](Territory wide) { return locations_of(wide).size() > 1; })));
  }
  if (!setup.modules.contains(Module::Homeworlds)) return places;
  const int raids = *rc::gen::element(0, 0, 25, 60);
  for (const World world : Worlds::all()) {
    const Faction native = card_of(world).native;
    if (setup.seats.contains(native) && !focus.homebodies.contains(native) && percent(raids))
      places.insert(place_of(world));
  }
  return places;
}

// At least two seats are left to form the alliance without which nobody draws.
Factions draw_loners(Factions idle, Factions seated, const Focus& focus) {
  Factions loners;
  for (const Power panel : focus.panels) {
    const Factions holders = panel_of(panel) == Panel::Cunning ? Factions{card_with(panel)}
                                                               : seated.without(card_with(panel));
    if (seated.meets(holders - loners) && loners.size() + 2 < seated.size())
      loners.insert(among(seated & (holders - loners)));
  }
  while (loners.size() + 2 < idle.size() && percent(40)) loners.insert(among(idle - loners));
  return loners;
}

// A faction with two worlds comes up twice as often.
Faction draw_victim(Factions seated, const Setup& setup, const Focus& focus) {
  const bool wanted = !focus.worlds.empty() || !focus.homebodies.empty();
  if (!setup.modules.contains(Module::Homeworlds) || !percent(wanted ? 60 : 25))
    return Faction::None;
  const Worlds worlds = Worlds::all().where(
      [&](World world) { return (seated - focus.homebodies).contains(card_of(world).native); });
  if (worlds.empty()) return Faction::None;
  return card_of(among(worlds.meets(focus.worlds) ? worlds & focus.worlds : worlds)).native;
}

Factions draw_pact(Factions free, Factions wanted) {
  if (free.size() < 2) return free;
  const Faction first = among(free.meets(wanted) ? free & wanted : free);
  return {first, among(free.without(first))};
}

// Who is raided, who keeps apart, who joins whom, and who stays at home.
void draw_roles(Strategy& strategy, const Setup& setup, const Focus& focus) {
  Factions seated;
  for (const Faction seat : setup.seats) seated.insert(seat);
  strategy.victim = draw_victim(seated, setup, focus);
  const bool siege = strategy.victim != Faction::None;
  // High Ecaz is the one faction that can win by a siege.
  const Factions leaders =
      siege ? focus.homebodies.with(Faction::Ecaz).without(strategy.victim) : focus.homebodies;
  strategy.loners = draw_loners(seated - leaders, seated, focus);
  if (siege || percent(40)) {
    const Factions free = seated.without(strategy.victim) - strategy.loners;
    strategy.pact = draw_pact(free, free.meets(leaders) ? leaders : focus.seated);
  }
  strategy.homebodies = leaders | seated.where([](Faction /*seat*/) { return percent(25); });
  strategy.brinkmen =
      (seated.without(strategy.victim) - strategy.homebodies).where([](Faction /*seat*/) {
        return percent(40);
      });
}

void follow_focus(Strategy& strategy, const Focus& focus) {
  strategy.panels = focus.panels;
  strategy.patient = percent(25);
  strategy.hoards_karama = focus.cancellation || percent(15);
  strategy.leanings.cards =
      focus.cards | copies_of(among(Cards::all())) | copies_of(among(Cards::all()));
  if (focus.cancellation) strategy.leanings.cards = focus.cards;
  if (strategy.hoards_karama || percent(25)) strategy.leanings.cards |= kKaramas;
  if (!focus.panels.empty() || !strategy.raiders().empty()) strategy.leanings.worm_percent = 45;
  if (focus.panels.empty()) return;
  strategy.hunters = focus.seated;
  for (const Verb verb : {Verb::OfferAlliance, Verb::DrawNexus})
    strategy.weights[verb] = 2 * usual_weight(verb);
}

Strategy draw_strategy(const Setup& setup, const Focus& focus) {
  Strategy strategy{.seed = *rc::gen::arbitrary<std::uint64_t>()};
  Dice dice(*rc::gen::arbitrary<std::uint64_t>());
  strategy.weights = roll_weights(dice);
  strategy.leanings = {.places = draw_hot_spots(setup, focus),
                       .worm_percent = *rc::gen::element(0, 20, 45),
                       .all_in_percent = *rc::gen::element(5, 30, 70)};
  strategy.alert_percent = *rc::gen::element(4, 10, 30);
  draw_roles(strategy, setup, focus);
  strategy.repeats = dice.one_in(3);
  strategy.busy_phase = dice.among(Set<Phase>::all());
  follow_focus(strategy, focus);
  if (strategy.raiders().empty() && dice.one_in(7)) {
    strategy.bot = setup.seats[dice.index(setup.seats.size())];
    strategy.policy = dice.among(Set<seats::Policy>::all());
  }
  return strategy;
}

}  // namespace

Strategy with_other_habits(Strategy strategy, Dice& dice) {
  strategy.seed = dice.roll();
  strategy.patient = dice.percent(50);
  if (dice.percent(50)) strategy.weights = roll_weights(dice);
  return strategy;
}

GamePlan draw_game(const GameFilter& filter, const Focus& focus, std::uint64_t seed) {
  // RapidCheck keeps the running generator in a global, which threads would share.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  const auto games = rc::gen::exec([&] {
    Setup setup{.seats = draw_seats(filter, focus), .mode = draw_mode(filter, focus)};
    setup.modules = draw_modules(filter, focus, setup.seats);
    setup.rulings = draw_rulings(filter, focus);
    return GamePlan{setup, draw_strategy(setup, focus)};
  });
  // At the nominal size `inRange` covers its whole range.
  return games(rc::Random(seed), rc::kNominalSize).value();
}

}  // namespace truthsayer::properties
