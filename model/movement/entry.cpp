// The answers to an entry, each tested only when the one before it is over.
#include "model/movement/entry.hpp"

#include "model/core/hooks.hpp"
#include "model/movement/advisors.hpp"
#include "model/movement/ambassadors.hpp"
#include "model/movement/terror.hpp"
#include "model/movement/terror_rules.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

// The windows that an entry leads to, or waits for.
constexpr Set<Site> kAnswerSites{Site::Losses,           Site::Intrusion,     Site::Ambassador,
                                 Site::AmbassadorEffect, Site::AllianceOffer, Site::DrawAmbassador,
                                 Site::Terror,           Site::TerrorEffect,  Site::LabelTerror,
                                 Site::Accompany,        Site::PickCard,      Site::PickLeader,
                                 Site::PickTraitor,      Site::DrawTreachery, Site::PlaceRevived};

bool answer_under_way(const State& state) {
  return state.dues.find_if([](const Due& due) { return kAnswerSites.contains(due.window.site); }) <
         state.dues.size();
}

constexpr std::array kAmbassadorFirst{EntryStage::Intrusion,  EntryStage::Ambassador,
                                      EntryStage::Redraw,     EntryStage::Terror,
                                      EntryStage::MoreTerror, EntryStage::Accompany};
constexpr std::array kTerrorFirst{EntryStage::Intrusion,  EntryStage::Terror,
                                  EntryStage::MoreTerror, EntryStage::Ambassador,
                                  EntryStage::Redraw,     EntryStage::Accompany};

bool terror_comes_first(const State& state) {
  const Seats order = in_storm_order(state.table(), {Faction::Ecaz, Faction::Moritani});
  return order.size() == 2 and
         state.ask(kEntryOrder, {.moritani_earlier = order.front() == Faction::Moritani})
             .terror_first;
}

void owe_next_answer(State& state) {
  Entry& entry = state.movement.entries.back();
  if (entry.stages_done == kAmbassadorFirst.size()) {
    state.movement.entries.pop_back();
    return;
  }
  switch ((terror_comes_first(state) ? kTerrorFirst : kAmbassadorFirst).at(entry.stages_done++)) {
    case EntryStage::Intrusion:
      return owe_intrusion(state, entry);
    case EntryStage::Ambassador:
      return owe_ambassador(state, entry);
    case EntryStage::Redraw:
      if (entry.redraw) owe_ambassador_draws(state);
      return;
    case EntryStage::Terror:
      return owe_terror(state, entry);
    case EntryStage::MoreTerror:
      if (owe_more_terror(state, entry)) --entry.stages_done;
      return;
    case EntryStage::Accompany:
      return owe_escort(state, entry);
  }
}

struct AnswerWatchers {
  AnswerWatchers() {
    for (const Site site : kAnswerSites.with(Site::Ride)) {
      const Watcher watcher{Watcher::When::Closes, site,
                            [](State& state, const Window&) { answer_entries(state); }};
    }
  }
} const kAnswerWatchers;

}  // namespace

void enter(State& state, const Entry& entry) {
  if (!is_on_arrakis(entry.place) || entry.forces == 0) return;
  ShipmentPhase& phase = state.movement.phase;
  if (entry.entrant == phase.mover) phase.joined.insert(territory_of(entry.place));
  state.movement.entries.push_back(entry);
}

void enter(State& state, Faction entrant, Place place, int forces) {
  enter(state, {.entrant = entrant, .place = place, .forces = forces});
}

void answer_entries(State& state) {
  if (!entry_pending(state)) return;
  // The tests read the occupiers and the advisors as they are after this step.
  settle(state);
  while (entry_pending(state) && !answer_under_way(state)) owe_next_answer(state);
}

const Entry& current_entry(const State& state) {
  static const Entry kNoEntry;
  return entry_pending(state) ? state.movement.entries.back() : kNoEntry;
}

Entry& entry_to_change(State& state) { return state.movement.entries.back(); }

}  // namespace truthsayer::model
