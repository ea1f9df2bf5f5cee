// The frame of Mentat Pause: what happens as it begins, and the order of its steps.
#include "model/turn/phases.hpp"

namespace truthsayer::model {

namespace {

const Clause kBribesReleased{"mentat.bribes.release", Status::Printed, Source::BaseRules,
                             "Bribes go behind the shield as Mentat Pause begins."};
const Clause kInflationTurns{
    "choam.inflation.turn", Status::Printed, Source::FactionSheet,
    "The Inflation token flips a turn after it is set, and leaves the game a turn after that."};

void turn_inflation(State& state) {
  Inflation& token = state.markers().inflation;
  if (token != Inflation::Double && token != Inflation::Cancel) return;
  state.fire(kInflationTurns);
  const Inflation other_side = token == Inflation::Double ? Inflation::Cancel : Inflation::Double;
  token = state.turn.inflation_flipped ? Inflation::Gone : other_side;
  state.turn.inflation_flipped = true;
}

constexpr Set<Site> kExtortion{Site::CollectExtortion, Site::Extortion, Site::SettleExtortion,
                               Site::LabelTerror};
constexpr Set<Site> kBeforeDancers = kExtortion.with(Site::DrawTraitor);
constexpr Set<Site> kBeforeTerror = kBeforeDancers.with(Site::SwapDancer);
constexpr Set<Site> kBeforeInflation = kBeforeTerror.with(Site::PlaceTerror);

const Watcher kOrder[]{
    {Watcher::When::Opens, Site::SwapDancer,
     [](State& state, const Window& /*window*/) { require_done(state, kBeforeDancers); }},
    {Watcher::When::Opens, Site::PlaceTerror,
     [](State& state, const Window& /*window*/) { require_done(state, kBeforeTerror); }},
    {Watcher::When::Opens, Site::Inflation,
     [](State& state, const Window& /*window*/) { require_done(state, kBeforeInflation); }},
};

}  // namespace

void begin_mentat_pause(State& state) {
  for (const Faction seat : state.table().seated) {
    const int bribes = state.table()[seat].bribes;
    if (bribes == 0) continue;
    state.fire(kBribesReleased);
    state.ledger.pay({Purse::Bribes, seat}, {Purse::Spice, seat}, bribes);
  }
  turn_inflation(state);
}

}  // namespace truthsayer::model
