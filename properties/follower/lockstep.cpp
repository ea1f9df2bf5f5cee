#include "properties/follower/lockstep.hpp"

#include <cstring>
#include <stdexcept>
#include <utility>

#include "engine/core/hooks.hpp"
#include "engine/turn/resume.hpp"
#include "model/core/hooks.hpp"
#include "model/turn/openers.hpp"
#include "model/turn/resume.hpp"

namespace truthsayer::properties {

Period Period::of(int turn, Phase phase) {
  if (phase == Phase::Setup) return {0, 0};
  if (turn <= 0) return {};
  if (phase != Phase::None) return {time_of(turn, phase), time_of(turn, phase)};
  return {turn == 1 ? 0 : time_of(turn, Phase::Storm), time_of(turn, Phase::Mentat)};
}

bool matches(const Window& pattern, const Window& window) {
  const auto fits = []<class E>(E wanted, E found) { return wanted == E::None || wanted == found; };
  return fits(pattern.site, window.site) && fits(pattern.subject, window.subject) &&
         fits(pattern.power, window.power) && fits(pattern.place, window.place) &&
         fits(pattern.territory, window.territory);
}

bool revises(const Table& table, const Step& step) {
  if (step.window.site == Site::RevealStorm) return step.action.amount != 0;
  const SpiceCards next = table.spice_cards.next;
  return step.window.site == Site::DrawSpice && !next.empty() &&
         !next.contains(step.action.spice_card);
}

void revise(Table& table, Step& step) {
  if (step.window.site == Site::RevealStorm) {
    table.storm_card = std::exchange(step.action.amount, 0);
  } else {
    table.spice_cards.deck |= std::exchange(table.spice_cards.next, {});
  }
}

Table at_rest(Table table) {
  TreacheryZones& cards = table.treachery;
  cards.discard |= std::exchange(cards.played, {});
  cards.deck |= std::exchange(cards.inspected, {}) | std::exchange(cards.lot, {});
  while (!cards.row.empty()) cards.deck.insert(cards.row.pop_back());
  table.battle = {};
  table.auction = {};
  table.pledges = {};
  table.dials = {};
  table.storm_distance = 0;
  return table;
}

const model::Clause* opener_of(Site site) {
  for (const model::Opener& opener : model::all_openers()) {
    if (opener.site == site) return model::find_clause(opener.clause);
  }
  return nullptr;
}

Lockstep::Lockstep(const Setup& setup)
    : game_(engine::new_game(setup)), referee_(model::new_state(setup)) {
  admit();
}

Lockstep::Lockstep(const Position& position) : storm_guessed(true), spice_guessed(true) {
  try {
    game_ = engine::game_at(position);
    referee_ = model::state_at(position);
    admit();
  } catch (const std::logic_error&) {
    snag_ = kUnplayable;
  }
}

Time Lockstep::next_time() const {
  if (table().phase == Phase::Mentat) return time_of(table().turn + 1, Phase::Storm);
  return time_of(table().turn, static_cast<Phase>(index_of(table().phase) + 1));
}

const model::Clause* Lockstep::owed_by() const {
  return owed_by_ != nullptr ? owed_by_ : opener_of(window().site);
}

bool Lockstep::calm() const {
  return referee_.declared.empty() && table().battle.place == Place::None &&
         table().auction.source == Power::None;
}

model::Objection Lockstep::objection_to(const Action& action) const {
  try {
    return model::eligible(referee_, window(), action);
  } catch (const std::logic_error&) {
    return {*model::find_clause("flow.standing"), kUnplayable};
  }
}

void Lockstep::take(const Action& action) {
  Step step{window(), action};
  try {
    if (revises(table(), step)) {
      revise(game_.table, step);
      referee_.ledger.adopt(game_.table);
    }
    if (engine::act(game_, step.action) != engine::kAllowed) {
      snag_ = "truthsayer's own engine refuses what its model allows";
      return;
    }
    if (const model::Objection objection = model::follow(referee_, step.window, step.action)) {
      snag_ = objection.reason;
      return;
    }
    // NOLINTNEXTLINE(*-memory-comparison): a difference in padding costs one copy.
    if (step.action.verb != Verb::Pass && std::memcmp(&game_.table, &table(), sizeof(Table)) != 0)
      game_.table = table();
    if (running()) admit();
  } catch (const std::logic_error&) {
    snag_ = kUnplayable;
  }
}

void Lockstep::admit() {
  owed_by_ = nullptr;
  for (const model::Due& due : referee_.dues) {
    if (due.window.site == window().site && matches(due.window, window())) owed_by_ = due.clause;
  }
  if (const model::Objection objection = model::admit(referee_, window())) snag_ = objection.reason;
}

void Lockstep::set_table(const Table& table) {
  referee_.ledger.adopt(table);
  game_.table = table;
}

void Lockstep::adopt(const Table& table) {
  set_table(table);
  try {
    model::settle(referee_);
    engine::settle(game_);
    game_.table = referee_.table();
    if (engine::is_over(game_)) engine::advance(game_);
  } catch (const std::logic_error&) {
    snag_ = kUnplayable;
  }
}

void Lockstep::read_as(Reading reading) {
  game_.table.setup.rulings.choose(reading);
  referee_.markers().setup.rulings.choose(reading);
}

}  // namespace truthsayer::properties
