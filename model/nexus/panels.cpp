// Playing a Nexus panel, and the receipts that lasting panels leave.
#include "model/nexus/panels.hpp"
#include "model/nexus/panels_rules.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/attempts_rules.hpp"

namespace truthsayer::model {

const Clause kNexusMode{"nexus.mode", Status::Printed, Source::ExpansionRules,
                        "A card is Cunning to its own faction, Betrayal when a rival is that "
                        "faction, and Secret Ally when nobody is."};
const Clause kNexusSpend{
    "nexus.spend", Status::Printed, Source::ExpansionRules,
    "Only its unallied holder can play a Nexus card, which is discarded for one effect."};
const Clause kNexusPriority{"nexus.priority", Status::Open, Source::NexusContract,
                            "A Betrayal that suppresses an advantage answers one declared attempt, "
                            "or by the other reading may come before it."};
const Clause kReceiptExpiry{
    "receipt.expiry", Status::Composed, Source::NexusContract,
    "A lasting panel holds until its battle, phase or turn is over, whatever becomes of its card."};

namespace {

const Clause kNexusKarama{
    "nexus.karama", Status::Open, Source::NexusContract,
    "Karama can cancel a panel that enhances or lends a cancellable advantage."};
const Clause kClock{
    "receipt.clock", Status::Composed, Source::StepOrder,
    "Only the end of a battle, a phase or a turn moves the clock that receipts run by."};
const Clause kForPhase{"receipt.phase", Status::Composed, Source::NexusCard,
                       "A panel that names no longer or shorter time is over with its phase."};
const Clause kForBattle{
    "receipt.battle", Status::Printed, Source::NexusCard,
    "A panel that changes Voice, Prescience or Sardaukar is over with its battle."};
const Clause kForTurn{
    "receipt.turn", Status::Printed, Source::NexusCard,
    "Stronger Suboids, a borrowed Duke, grounded riders and an owed traitor last the turn."};
const Clause kForCustody{"receipt.custody", Status::Composed, Source::MoritaniContract,
                         "The permit of Moritani Cunning lasts until its token leaves."};

constexpr Powers kCancellable{Power::AtreidesCunning,        Power::BeneGesseritCunning,
                              Power::BeneGesseritSecretAlly, Power::EmperorCunning,
                              Power::FremenCunning,          Power::GuildCunning,
                              Power::ChoamCunning,           Power::RicheseCunning,
                              Power::EcazBetrayal,           Power::MoritaniCunning};

template <class... Panels>
auto one_of(const auto& panel, Panels... panels) {
  return ((panel == panels) || ...);
}

bool is_active(const State& state, const Grant& receipt) {
  const Clock& now = state.turn.clock;
  return state
      .ask(kReceiptActive,
           {.lifetime = state.ask(kReceiptLifetime, {.panel = receipt.panel}).lifetime,
            .granted_turns = receipt.since.turns,
            .granted_phases = receipt.since.phases,
            .granted_battles = receipt.since.battles,
            .turns = now.turns,
            .phases = now.phases,
            .battles = now.battles,
            .ended = receipt.ended})
      .active;
}

void drop_expired(State& state) {
  auto& grants = state.turn.grants;
  for (std::size_t i = grants.size(); i-- > 0;) {
    if (is_active(state, grants[i])) continue;
    state.enact(kReceiptLifetime, {.panel = grants.take(i).panel});
    state.fire(kReceiptExpiry);
    state.fire(kClock);
  }
}

void advance_clock(State& state, Tick tick) {
  Clock& clock = state.turn.clock;
  const auto next = state.ask(
      kClockTick,
      {.tick = tick, .turns = clock.turns, .phases = clock.phases, .battles = clock.battles});
  clock = {next.turns_after, next.phases_after, next.battles_after};
  drop_expired(state);
}

const Watcher kBattleEnds{
    Watcher::When::Closes, Site::EndBattle,
    [](State& state, const Window& /*window*/) { advance_clock(state, Tick::BattleEnds); }};
const Watcher kCardDrawn{
    Watcher::When::Closes, Site::DrawNexus,
    [](State& state, const Window& /*window*/) { advance_clock(state, Tick::CardRecycled); }};

}  // namespace

const Rule<PanelPlay> kPanelPlay{
    "panel-play",
    {
        {kNexusMode, TS_WHEN(true),
         TS_THEN(s.mode = pick(s.card == s.faction, Panel::Cunning,
                               pick(s.card_seated, Panel::Betrayal, Panel::SecretAlly)))},
        {kNexusSpend, TS_WHEN(s.held && !s.allied), TS_THEN(s.playable = s.panel == s.mode)},
    }};

const Rule<PanelAnswer> kPanelAnswer{
    "panel-answer",
    {
        {kNexusKarama, TS_WHEN(s.marked && !s.never), TS_THEN(s.cancellable = true)},
    }};

const Rule<BetrayalMoment> kBetrayalMoment{
    "betrayal-moment",
    {
        {kNexusPriority, TS_WHEN(s.attempt_declared || s.in_advance), TS_THEN(s.playable = true)},
    }};

const Rule<Lasting> kReceiptLifetime{
    "receipt-lifetime",
    {
        {kForPhase, TS_WHEN(true), TS_THEN(s.lifetime = Lifetime::Phase)},
        {kForBattle,
         TS_WHEN(one_of(s.panel, Power::AtreidesCunning, Power::AtreidesBetrayal,
                        Power::AtreidesSecretAlly, Power::BeneGesseritBetrayal,
                        Power::BeneGesseritSecretAlly, Power::EmperorCunning,
                        Power::EmperorBetrayal)),
         TS_THEN(s.lifetime = Lifetime::Battle)},
        {kForTurn,
         TS_WHEN(one_of(s.panel, Power::IxiansCunning, Power::EcazCunning, Power::FremenBetrayal,
                        Power::HarkonnenBetrayal)),
         TS_THEN(s.lifetime = Lifetime::Turn)},
        {kForCustody, TS_WHEN(s.panel == Power::MoritaniCunning),
         TS_THEN(s.lifetime = Lifetime::UntilEnded)},
    }};

const Rule<Ticking> kClockTick{
    "clock-tick",
    {
        {kClock, TS_WHEN(true),
         TS_THEN(s.turns_after = s.turns + one_if(s.tick == Tick::TurnEnds);
                 s.phases_after =
                     s.phases + one_if(s.tick == Tick::PhaseEnds || s.tick == Tick::TurnEnds);
                 s.battles_after = s.battles + one_if(s.tick == Tick::BattleEnds))},
    }};

const Rule<Receipt> kReceiptActive{
    "receipt-active",
    {
        {kReceiptExpiry, TS_WHEN(!s.ended), TS_THEN(s.active = true)},
        {kForBattle,
         TS_WHEN(s.lifetime == Lifetime::Battle &&
                 (s.battles != s.granted_battles || s.phases != s.granted_phases)),
         TS_THEN(s.active = false)},
        {kForPhase, TS_WHEN(s.lifetime == Lifetime::Phase && s.phases != s.granted_phases),
         TS_THEN(s.active = false)},
        {kForTurn, TS_WHEN(s.lifetime == Lifetime::Turn && s.turns != s.granted_turns),
         TS_THEN(s.active = false)},
    }};

Objection panel_eligible(const State& state, Faction seat, Power panel) {
  if (!is_panel(panel)) return {kNexusSpend, "that is not a Nexus panel"};
  const Table& table = state.table();
  const Faction card = card_with(panel);
  const auto play = state.ask(kPanelPlay, {.faction = seat,
                                           .card = card,
                                           .panel = panel_of(panel),
                                           .held = table[seat].nexus.contains(card),
                                           .card_seated = table.seats(card),
                                           .allied = table[seat].ally != Faction::None});
  if (play.playable) return {};
  if (play.mode != play.panel) return {kNexusMode, "the roster selects another panel of that card"};
  return {kNexusSpend, "the seat does not hold that Nexus card"};
}

Objection panel_eligible(const State& state, const Action& action, Power panel) {
  if (action.power != panel) return {kNexusSpend, "the action names the wrong panel"};
  return panel_eligible(state, action.seat, panel);
}

Factions nexus_holders(const Table& table) {
  return table.seated.where([&](Faction seat) {
    return kBetrayalWaiting({.card = table[seat].nexus.first()}, table.setup.rulings).awaited;
  });
}

void spend_panel(State& state, Faction seat) {
  state.fire(kNexusSpend);
  state.fire(kNexusMode);
  state.ledger.discard_nexus(seat);
}

void play_panel(State& state, Faction seat, Power panel) {
  spend_panel(state, seat);
  forget_attempt(state, panel);
  if (state.enact(kPanelAnswer, {.marked = kCancellable.contains(panel)}).cancellable)
    owe_karama(state, seat, panel);
}

void grant(State& state, Faction holder, Power panel) {
  end_grant(state, panel);
  state.turn.grants.push_back({.panel = panel, .holder = holder, .since = state.turn.clock});
}

void end_grant(State& state, Power panel) {
  for (Grant& receipt : state.turn.grants) receipt.ended = receipt.ended || receipt.panel == panel;
  drop_expired(state);
}

// Every change of the clock drops what has expired, so whatever is still listed is active.
Faction grant_holder(const State& state, Power panel) {
  for (const Grant& receipt : state.turn.grants) {
    if (receipt.panel == panel) return receipt.holder;
  }
  return Faction::None;
}

bool betrayal_in_time(const State& state, bool attempt_declared) {
  return state.ask(kBetrayalMoment, {.attempt_declared = attempt_declared}).playable;
}

void end_phase_on_clock(State& state) {
  advance_clock(state, state.table().phase == Phase::Mentat ? Tick::TurnEnds : Tick::PhaseEnds);
}

}  // namespace truthsayer::model
