// Who may play a Nexus panel, and how long its receipt lasts.
#pragma once

#include "model/core/state.hpp"

namespace truthsayer::model {

extern const Clause kNexusMode;
extern const Clause kNexusSpend;
extern const Clause kNexusPriority;
extern const Clause kReceiptExpiry;

#define TS_LIFETIMES(X) \
  X(Battle, "battle") \
  X(Phase, "phase") \
  X(Turn, "turn") \
  X(UntilEnded, "until-ended")
TS_IDS(Lifetime, TS_LIFETIMES)

// What can happen while a receipt is held. The end of a turn is also the end of a phase.
#define TS_TICKS(X) \
  X(BattleEnds, "battle-ends") \
  X(PhaseEnds, "phase-ends") \
  X(TurnEnds, "turn-ends") \
  X(CardRecycled, "card-recycled")
TS_IDS(Tick, TS_TICKS)

inline constexpr int kMostPhases = 9 * kLastTurn + 1;
inline constexpr int kMostBattles = 1000;

inline Powers all_panels() { return Powers::all().where(is_panel); }

template <class D>
struct PanelPlay {
  One<D, Faction> faction{};
  One<D, Faction> card{};
  One<D, Panel> panel{};
  Bool<D> held{};
  Bool<D> card_seated{};  // The faction on the card is in the game.
  Bool<D> allied{};
  One<D, Panel> mode{};
  Bool<D> playable{};

  void describe(auto& d) {
    d.given("faction", faction, Factions::all());
    d.given("card", card, Factions::all());
    d.given("panel", panel, Set<Panel>::all());
    d.given("held", held);
    d.given("card_seated", card_seated);
    d.given("allied", allied);
    d.result("mode", mode, Stake::Working);
    d.result("playable", playable, Stake::Cards);
  }
  Bool<D> possible() const { return implies(faction == card, card_seated); }
};
extern const Rule<PanelPlay> kPanelPlay;

template <class D>
struct PanelAnswer {
  Bool<D> marked{};  // It enhances or lends an advantage that Karama can cancel.
  Bool<D> never{};
  Bool<D> cancellable{};

  void describe(auto& d) {
    d.given("marked", marked);
    d.reading(never, Reading::NexusKaramaNever);
    d.result("cancellable", cancellable, Stake::Cards);
  }
};
extern const Rule<PanelAnswer> kPanelAnswer;

template <class D>
struct BetrayalMoment {
  Bool<D> attempt_declared{};
  Bool<D> in_advance{};
  Bool<D> playable{};

  void describe(auto& d) {
    d.given("attempt_declared", attempt_declared);
    d.reading(in_advance, Reading::BetrayalTimingInAdvance);
    d.result("playable", playable, Stake::Cards);
  }
};
extern const Rule<BetrayalMoment> kBetrayalMoment;

template <class D>
struct Lasting {
  One<D, Power> panel{};
  One<D, Lifetime> lifetime{};

  void describe(auto& d) {
    d.given("panel", panel, all_panels());
    d.result("lifetime", lifetime, Stake::Forces);
  }
};
extern const Rule<Lasting> kReceiptLifetime;

// The clock counts the turns, phases and battles that have ended, so no reading ever comes back.
template <class D>
struct Ticking {
  One<D, Tick> tick{};
  Int<D> turns{};
  Int<D> phases{};
  Int<D> battles{};
  Int<D> turns_after{};
  Int<D> phases_after{};
  Int<D> battles_after{};

  void describe(auto& d) {
    d.given("tick", tick, Set<Tick>::all());
    d.given("turns", turns, 0, kLastTurn);
    d.given("phases", phases, 0, kMostPhases);
    d.given("battles", battles, 0, kMostBattles);
    d.result("turns_after", turns_after, Stake::Working);
    d.result("phases_after", phases_after, Stake::Working);
    d.result("battles_after", battles_after, Stake::Working);
  }
};
extern const Rule<Ticking> kClockTick;

template <class D>
struct Receipt {
  One<D, Lifetime> lifetime{};
  Int<D> granted_turns{};
  Int<D> granted_phases{};
  Int<D> granted_battles{};
  Int<D> turns{};
  Int<D> phases{};
  Int<D> battles{};
  Bool<D> ended{};
  Bool<D> active{};

  void describe(auto& d) {
    d.given("lifetime", lifetime, Set<Lifetime>::all());
    d.given("granted_turns", granted_turns, 0, kLastTurn);
    d.given("granted_phases", granted_phases, 0, kMostPhases);
    d.given("granted_battles", granted_battles, 0, kMostBattles);
    d.given("turns", turns, 0, kLastTurn);
    d.given("phases", phases, 0, kMostPhases);
    d.given("battles", battles, 0, kMostBattles);
    d.given("ended", ended);
    d.result("active", active, Stake::Forces);
  }
  Bool<D> possible() const {
    return granted_turns <= turns && granted_battles <= battles &&
           turns - granted_turns <= phases - granted_phases;
  }
};
extern const Rule<Receipt> kReceiptActive;

}  // namespace truthsayer::model
