#include "scenario.hpp"

#include "formats/narration.hpp"
#include "properties/cases/fixture.hpp"

namespace truthsayer {

using properties::Use;

std::int64_t Scenario::fired(std::string_view clause) const {
  return properties::times_fired(run_.firings(), clause);
}

void Scenario::require_no_violation() const {
  if (const auto& violation = run_.match().violation())
    throw std::runtime_error(properties::explain(*violation));
}

bool Scenario::stands_at(const Stop& stop) const {
  const auto fits = []<class E>(E wanted, E actual) {
    return wanted == E::None || wanted == actual;
  };
  return fits(stop.site, window().site) && fits(stop.subject, window().subject) &&
         fits(stop.power, window().power) && fits(stop.phase, table().phase) &&
         (stop.turn == 0 || stop.turn == table().turn);
}

Scenario& Scenario::take_default() {
  if (engine::is_over(game())) throw std::runtime_error("the game is over");
  const SpiceCards worms = table().spice_cards.deck & kWorms;
  if (foresees_worms_ && window().site == Site::PeekSpice && !worms.empty())
    return play({.verb = Verb::Chance, .spice_card = worms.first()});
  run_.play_default(engine::default_action(game()));
  require_no_violation();
  return *this;
}

Scenario& Scenario::foresee_worms() {
  foresees_worms_ = true;
  return *this;
}

Scenario& Scenario::until(const Stop& stop) {
  while (!stands_at(stop)) {
    if (engine::is_over(game()))
      throw std::runtime_error("the game ended before " +
                               narrate(Window{stop.site, stop.subject, stop.power}));
    take_default();
  }
  return *this;
}

bool Scenario::opens_this_phase(const Stop& stop) {
  while (!stands_at(stop) && window().site != Site::EndPhase && !engine::is_over(game()))
    take_default();
  return stands_at(stop);
}

Scenario& Scenario::settle() {
  while (kind_of(window().site) != SiteKind::Open && !engine::is_over(game())) take_default();
  return *this;
}

Scenario& Scenario::play(const Action& action) {
  const Step step{window(), action};
  for (const Faction viewer : table().seated.with(Faction::None)) {
    properties::Run watched = run_;
    watched.perform({.use = Use::Redeal, .action = action, .viewer = viewer});
    watched.play(action);
    while (watched.match().running() && !waits_for_seats(watched.match().window().site))
      watched.play_default(engine::default_action(watched.match().game()));
    if (const auto& violation = watched.match().violation())
      throw std::runtime_error(explain(*violation));
  }
  allows(action);
  const bool taken = run_.play(action);
  run_.perform({.use = Use::Restore});
  require_no_violation();
  if (!taken)
    throw std::runtime_error(narrate(step) + " is refused at " + narrate(step.window) + ": " +
                             engine::refusal(game(), action));
  return *this;
}

Scenario& Scenario::next(const Action& action) {
  const Stop stop{info_of(action.verb).site};
  while (!until(stop).window().waiting.contains(action.seat)) take_default();
  return play(action);
}

Scenario& Scenario::deal(const Stop& stop, Action outcome) {
  outcome.verb = Verb::Chance;
  return until(stop).play(outcome);
}

bool Scenario::allows(const Action& action) {
  const bool legal = run_.perform({.use = Use::Probe, .action = action});
  require_no_violation();
  return legal;
}

Scenario& Scenario::deal_card(Faction seat, Card card) {
  if (!table().seats(Faction::Ixians)) return deal({Site::DrawTreachery, seat}, {.card = card});
  throw std::runtime_error("with the Ixians seated, deal the inspected cards one by one");
}

Scenario& Scenario::ally(Faction one, Faction other) {
  if (window().site != Site::Alliances) {
    while (until({Site::DrawSpice}).table().turn == 1) take_default();
    const SpiceZones& cards = table().spice_cards;
    deal({Site::DrawSpice},
         {.spice_card = ((cards.next.empty() ? cards.deck : cards.next) & kWorms).first()});
  }
  return next({.verb = Verb::OfferAlliance, .seat = one, .target = other})
      .play({.verb = Verb::OfferAlliance, .seat = other, .target = one});
}

Scenario& Scenario::draw_nexus(Faction seat, Faction card) {
  until({Site::NexusDraw, seat});
  play({.verb = Verb::DrawNexus,
        .seat = seat,
        .option = Option::KeepOwn,
        .nexus = table()[seat].nexus.first(),
        .turn = table().turn});
  return deal({Site::DrawNexus}, {.nexus = card});
}

Scenario& Scenario::buy(Faction seat, Card card, int price) {
  deal({.site = Site::DrawTreachery, .phase = Phase::Bidding}, {.card = card});
  return next({.verb = Verb::Bid, .seat = seat, .amount = price})
      .until({Site::Sell})
      .take_default();
}

Scenario& Scenario::ship(Faction seat, Forces forces, Place to) {
  const Place from =
      table().uses(Module::Homeworlds) ? place_of(homeworld_of(seat)) : Place::Reserves;
  return next({.verb = Verb::Ship, .seat = seat, .place = to, .troops = {{from, forces}}}).settle();
}

}  // namespace truthsayer
