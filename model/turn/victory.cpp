// The check for victory.
#include "model/homeworlds/occupation.hpp"
#include "model/turn/phases.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/victory_rules.hpp"

namespace truthsayer::model {

namespace {

const Clause kWinStrongholds{"win.strongholds", Status::Open, Source::BaseRules,
                             "Three strongholds with no enemy fighter win for one seat, and four "
                             "for an alliance; all who have them win."};
const Clause kWinFewPlayers{"win.few-players", Status::Provisional, Source::BaseRules,
                            "In a game of two it takes four strongholds."};
const Clause kWinEcaz{"win.ecaz", Status::Printed, Source::FactionSheet,
                      "Ecaz and its ally also win with three strongholds that both are in."};
const Clause kEcazHigh{"homeworld.ecaz.high", Status::Printed, Source::HomeworldCard,
                       "High Ecaz profits from discarded poison, and its alliance wins by sharing "
                       "a stronghold and holding worlds of two other factions."};
const Clause kTechSet{"tech.tokens.stronghold", Status::Printed, Source::ExpansionRules,
                      "All three Tech Tokens in one seat's hands count as a stronghold."};
const Clause kWinPrediction{"win.prediction", Status::Printed, Source::FactionSheet,
                            "If the predicted seat wins on the predicted turn, other than by the "
                            "Fremen's or Guild's special victory, the Bene Gesserit win alone."};
const Clause kWinFremen{"win.fremen", Status::Open, Source::FactionSheet,
                        "When time runs out the Fremen and their ally win, if no one else is in "
                        "their two sietches and no Great House is in Tuek's."};
const Clause kWinGuild{
    "win.guild", Status::Printed, Source::FactionSheet,
    "Failing that the Guild and its ally win, or with no Guild the Fremen and theirs."};
const Clause kWinDefault{
    "win.default", Status::Open, Source::BaseRules,
    "With neither of them seated, the factions with the most strongholds win."};

constexpr Factions kHouses{Faction::Atreides, Faction::Harkonnen, Faction::Emperor};

bool holds_world(const State& state, Factions side, World world) {
  const Table& table = state.table();
  if (!in_play(table, world) || side.contains(native_of(world))) return false;
  return !side.where([&](Faction seat) {
                return state
                    .ask(kHolding, {.occupier = occupier_of(table, world) == seat,
                                    .garrison = presence_at(table, seat, place_of(world))})
                    .held;
              })
              .empty();
}

// The strongholds that any of `members` holds, with nobody outside their alliance there.
Conquest<Plain> conquest_by(const State& state, Factions members) {
  const Table& table = state.table();
  const Factions side = side_of(table, members.first());
  Conquest<Plain> facts{.seats = table.seated.size(),
                        .allied = side.size() == 2,
                        .with_ecaz = side.contains(Faction::Ecaz)};
  for (const Territory stronghold : kPrintedStrongholds.with(Territory::Hms)) {
    const Factions fighters = fighting_in(table, stronghold);
    if (!fighters.meets(members) || !side.includes(fighters)) continue;
    ++facts.strongholds;
    facts.shared_strongholds += one_if(fighters.size() == 2);
  }
  for (const Faction seat : members)
    facts.tech_set = facts.tech_set || table[seat].techs == Techs::all();
  if (!facts.with_ecaz) return facts;
  const Worlds held =
      worlds_in_play(table).where([&](World world) { return holds_world(state, side, world); });
  facts.other_worlds = (held - Worlds{World::Kaitain, World::SalusaSecundus}).size();
  facts.holds_kaitain = held.contains(World::Kaitain);
  facts.holds_salusa = held.contains(World::SalusaSecundus);
  facts.ecaz = facts_of(table, World::Ecaz);
  return facts;
}

// Each side once, where its earlier member stands in storm order.
List<Factions, kMostSeats> sides_in_order(const Table& table) {
  List<Factions, kMostSeats> sides;
  for (const Faction seat : storm_order(table)) {
    if (!sides.contains(side_of(table, seat))) sides.push_back(side_of(table, seat));
  }
  return sides;
}

Factions conquerors_of(State& state) {
  Factions conquerors;
  int ahead = 0;
  for (const Factions side : sides_in_order(state.table())) {
    const Conquest<Plain> facts = conquest_by(state, side);
    if (!state.ask(kConquest, facts).wins) continue;
    state.enact(kConquest, facts);
    if (state.ask(kDeadHeat, {.conquerors_ahead = ahead++}).wins) conquerors |= side;
  }
  return conquerors;
}

bool intruded(const Table& table, Territory sietch) {
  const Factions fighters = fighting_in(table, sietch);
  const bool beside_ecaz =
      fighters.contains(Faction::Fremen) && allied(table, Faction::Fremen, Faction::Ecaz);
  return !(fighters - Factions{Faction::Fremen, beside_ecaz ? Faction::Ecaz : Faction::Fremen})
              .empty();
}

FinalCount<Plain> final_count_of(const State& state, Faction seat) {
  const auto points_of = [&](Factions members) {
    Conquest<Plain> facts = conquest_by(state, members);
    facts.final_count = true;
    return state.ask(kConquest, facts).points;
  };
  FinalCount<Plain> count{
      .points = points_of({seat}), .best_side_ahead = -1, .best_side_behind = -1};
  for (const Faction other : state.table().seated.without(seat))
    count.best_other_seat = most(count.best_other_seat, points_of({other}));
  int* best = &count.best_side_ahead;
  for (const Factions side : sides_in_order(state.table())) {
    if (side.contains(seat)) {
      count.side_points = points_of(side);
      best = &count.best_side_behind;
    } else {
      *best = most(*best, points_of(side));
    }
  }
  return count;
}

Factions with_most_strongholds(const State& state) {
  return state.table().seated.where(
      [&](Faction seat) { return state.ask(kFinalCount, final_count_of(state, seat)).wins; });
}

Finale<Plain> finale_of(const Table& table, Factions conquerors) {
  const Factions in_tueks = fighting_in(table, Territory::TueksSietch);
  const bool habbanya_intruded = intruded(table, Territory::HabbanyaSietch);
  return {.turn = table.turn,
          .conquerors = conquerors.size(),
          .fremen_seated = table.seats(Faction::Fremen),
          .guild_seated = table.seats(Faction::Guild),
          .intruded_sietches =
              one_if(intruded(table, Territory::SietchTabr)) + one_if(habbanya_intruded),
          .house_in_tueks = in_tueks.meets(kHouses),
          .richese_in_tueks = in_tueks.contains(Faction::Richese),
          .ecaz_in_habbanya = !habbanya_intruded &&
                              fighters_in(table, Faction::Ecaz, Territory::HabbanyaSietch) > 0};
}

Factions winners_by(const State& state, Ending ending, Factions conquerors) {
  switch (ending) {
    case Ending::Fremen:
      return side_of(state.table(), Faction::Fremen);
    case Ending::Guild:
      return side_of(state.table(),
                     state.table().seats(Faction::Guild) ? Faction::Guild : Faction::Fremen);
    case Ending::MostStrongholds:
      return with_most_strongholds(state);
    default:
      return conquerors;
  }
}

void check_victory(State& state, const Window& /*window*/, const Action& /*action*/) {
  const Table& table = state.table();
  const Factions conquerors = conquerors_of(state);
  const Ending ending = state.enact(kFinale, finale_of(table, conquerors)).ending;
  const Factions winners = winners_by(state, ending, conquerors);
  const auto prophecy =
      state.enact(kProphecy, {.turn = table.turn,
                              .predicted_turn = table.prediction.turn,
                              .predicted_seat_wins = winners.contains(table.prediction.winner),
                              .ending = ending});
  state.markers().winners = prophecy.fulfilled ? Factions{Faction::BeneGesserit} : winners;
  if (winners.empty()) state.owe(kTurnPhases, {.site = Site::EndPhase});
}

const SiteEntry kVictorySite{Site::CheckVictory, {.outcome = check_victory}};

}  // namespace

const Rule<Holding> kHolding{
    "world-holding",
    {
        {kEcazHigh,
         TS_WHEN((s.occupier || s.presence_is_enough) && (s.garrison > 0 || s.status_is_enough)),
         TS_THEN(s.held = true)},
    }};

const Rule<Conquest> kConquest{
    "conquest",
    {
        {kWinStrongholds, TS_WHEN(true),
         TS_THEN(s.points = s.strongholds; s.needed = pick(s.allied, 4, 3))},
        {kTechSet, TS_WHEN(s.tech_set), TS_THEN(s.points += 1)},
        {kWinDefault, TS_WHEN(s.final_count and s.overlap_spared and not s.with_ecaz),
         TS_THEN(s.points -= s.shared_strongholds)},
        {kWinFewPlayers, TS_WHEN(s.seats == 2), TS_THEN(s.needed = 4)},
        {kWinStrongholds, TS_WHEN(s.points >= s.needed), TS_THEN(s.wins = true)},
        {kWinEcaz, TS_WHEN(s.with_ecaz&& s.shared_strongholds >= 3), TS_THEN(s.wins = true)},
        {kEcazHigh,
         TS_WHEN(s.with_ecaz&& s.shared_strongholds >= 1 && s.natives_displaced() >= 2 &&
                 s.ecaz.high_effect(World::Ecaz)),
         TS_THEN(s.wins = true)},
    }};

const Rule<DeadHeat> kDeadHeat{
    "dead-heat",
    {
        {kWinStrongholds, TS_WHEN(s.conquerors_ahead == 0 || !s.only_first),
         TS_THEN(s.wins = true)},
    }};

const Rule<FinalCount> kFinalCount{
    "final-count",
    {
        {kWinDefault, TS_WHEN(!s.by_alliance), TS_THEN(s.wins = s.points >= s.best_other_seat)},
        {kWinDefault, TS_WHEN(s.by_alliance),
         TS_THEN(s.wins =
                     s.side_points > s.best_side_ahead && s.side_points >= s.best_side_behind)},
    }};

const Rule<Finale> kFinale{
    "finale",
    {
        {kWinStrongholds, TS_WHEN(s.conquerors > 0), TS_THEN(s.ending = Ending::Conquest)},
        {kWinFremen, TS_WHEN(s.out_of_time() && s.fremen_seated && s.fremen_keep_dune()),
         TS_THEN(s.ending = Ending::Fremen)},
        {kWinGuild,
         TS_WHEN(s.out_of_time() && (s.guild_seated || s.fremen_seated) &&
                 s.ending == Ending::NotYet),
         TS_THEN(s.ending = Ending::Guild)},
        {kWinDefault, TS_WHEN(s.out_of_time() && !s.guild_seated && !s.fremen_seated),
         TS_THEN(s.ending = Ending::MostStrongholds)},
    }};

const Rule<Prophecy> kProphecy{
    "prophecy",
    {
        {kWinPrediction,
         TS_WHEN(s.predicted_seat_wins&& s.turn == s.predicted_turn && s.ending != Ending::Fremen &&
                 s.ending != Ending::Guild),
         TS_THEN(s.fulfilled = true)},
    }};

}  // namespace truthsayer::model
