// The Karama and Betrayal windows, and the result that they leave.
#include "model/turn/attempts.hpp"
#include "model/movement/permission.hpp"
#include "model/nexus/panels.hpp"
#include "model/nexus/panels_rules.hpp"
#include "model/turn/attempts_rules.hpp"

namespace truthsayer::model {

const Clause kKaramaCancel{
    "karama.cancel", Status::Open, Source::Faq,
    "Discarding a Karama stops one use of a cancellable advantage of another seat."};

const Clause kAtreidesBetrayal{
    "nexus.atreides.betrayal", Status::Printed, Source::NexusCard,
    "Played against Prescience, it leaves the Atreides without an answer for that battle."};
const Clause kBeneGesseritBetrayal{
    "nexus.bene-gesserit.betrayal", Status::Printed, Source::NexusCard,
    "Played against the Voice, it voids the command for that battle."};
const Clause kEmperorBetrayal{
    "nexus.emperor.betrayal", Status::Open, Source::NexusCard,
    "It makes the Emperor pay for its ally's card, or makes Sardaukar ordinary for one battle."};
const Clause kFremenBetrayal{
    "nexus.fremen.betrayal", Status::Printed, Source::NexusCard,
    "It keeps the Fremen off the worms for the turn, or takes away their longer move."};
const Clause kGuildBetrayal{"nexus.guild.betrayal", Status::Printed, Source::NexusCard,
                            "Its player takes all that is paid for one shipment."};
const Clause kHarkonnenBetrayal{
    "nexus.harkonnen.betrayal", Status::Printed, Source::NexusCard,
    "It voids a Harkonnen traitor call; the card is shuffled away and replaced in Mentat Pause."};
const Clause kIxiansBetrayal{
    "nexus.ixians.betrayal", Status::Printed, Source::NexusCard,
    "It stops one look at the auction pool, or one use of Ixian Technology."};
const Clause kTleilaxuBetrayal{"nexus.tleilaxu.betrayal", Status::Printed, Source::NexusCard,
                               "The Face Dancer that it answers does nothing, and stays revealed."};
const Clause kRicheseBetrayal{"nexus.richese.betrayal", Status::Printed, Source::NexusCard,
                              "It discards a cache card that Richese would buy, or sends the price "
                              "of a Richese sale to the bank."};

namespace {

const Clause kScope{"karama.cancel.scope", Status::Composed, Source::StepOrder,
                    "In one battle, revival, shipment, move or placing of Ambassadors, a power is "
                    "answered once and the result stands."};
const Clause kWholePhase{
    "karama.cancel.phase", Status::Open, Source::Faq,
    "By one reading a cancelled advantage stays cancelled until the phase ends."};
const Clause kStaysStopped{"karama.cancel.again", Status::Printed, Source::Faq,
                           "What a seat could simply declare again stays stopped for the phase, "
                           "except for the Emperor's gift."};
const Clause kAllLotsHidden{
    "atreides.bidding.all-lots", Status::Open, Source::Faq,
    "By one reading a Karama hides every further lot of the phase from the Atreides."};
const Clause kAcknowledgement{"nexus.priority.acknowledgement", Status::Provisional,
                              Source::NexusContract,
                              "Unless Karama has stopped an attempt, every other holder of any "
                              "Nexus card is asked about it."};

constexpr Verbs kWorthlessEffects{Verb::Baliset, Verb::JubbaCloak, Verb::KullWahad,
                                  Verb::Kulon,   Verb::LaLaLa,     Verb::TripToGamont};
constexpr Verbs kRepeatable =
    kWorthlessEffects | Verbs{Verb::SellCards, Verb::RaiseLimit, Verb::RaiseFreeRevival,
                              Verb::GiveCacheCard, Verb::Gift};
constexpr Set<Site> kScopeWindows{Site::Revive, Site::Ship, Site::Move, Site::PlaceAmbassador};

using Settled = void (*)(State&, Faction, bool);

Per<Power, ByFile<Settled, 4>>& attempt_watchers() {
  static Per<Power, ByFile<Settled, 4>> watchers;
  return watchers;
}

struct Counter {
  Power panel = Power::None;
  const Clause* clause = nullptr;
};

Counter betrayal_of(Power power) {
  switch (power) {
    case Power::AtreidesPrescience:
      return {Power::AtreidesBetrayal, &kAtreidesBetrayal};
    case Power::BeneGesseritVoice:
      return {Power::BeneGesseritBetrayal, &kBeneGesseritBetrayal};
    case Power::EmperorAlly:
    case Power::EmperorIncome:
      return {Power::EmperorBetrayal, &kEmperorBetrayal};
    case Power::FremenMove:
      return {Power::FremenBetrayal, &kFremenBetrayal};
    case Power::GuildIncome:
      return {Power::GuildBetrayal, &kGuildBetrayal};
    case Power::HarkonnenTraitors:
      return {Power::HarkonnenBetrayal, &kHarkonnenBetrayal};
    case Power::IxiansBidding:
    case Power::IxiansTechnology:
      return {Power::IxiansBetrayal, &kIxiansBetrayal};
    case Power::TleilaxuReveal:
      return {Power::TleilaxuBetrayal, &kTleilaxuBetrayal};
    case Power::RicheseCache:
      return {Power::RicheseBetrayal, &kRicheseBetrayal};
    default:
      return {};
  }
}

// The two ends that a cancellable panel can come to.
struct Fates {
  Power panel;
  Clause allowed;
  Clause cancelled;
};

#define TS_FATES(panel, id) \
  { \
    Power::panel, \
        {id ".allowed", Status::Open, Source::NexusContract, \
         "With no Karama against it, the panel takes effect."}, \
    { \
      id ".cancelled", Status::Open, Source::NexusContract, \
          "Karama stops the panel, and its card stays spent." \
    } \
  }
const Fates kFates[]{
    TS_FATES(AtreidesCunning, "nexus.atreides.cunning"),
    TS_FATES(BeneGesseritCunning, "nexus.bene-gesserit.cunning"),
    TS_FATES(BeneGesseritSecretAlly, "nexus.bene-gesserit.secret-ally"),
    TS_FATES(EmperorCunning, "nexus.emperor.cunning"),
    TS_FATES(FremenCunning, "nexus.fremen.cunning"),
    TS_FATES(GuildCunning, "nexus.guild.cunning"),
    TS_FATES(ChoamCunning, "nexus.choam.cunning"),
    TS_FATES(RicheseCunning, "nexus.richese.cunning"),
    TS_FATES(EcazBetrayal, "nexus.ecaz.betrayal"),
    TS_FATES(MoritaniCunning, "nexus.moritani.cunning"),
};
#undef TS_FATES

void fire_fate(State& state, Power panel) {
  for (const Fates& fates : kFates) {
    if (fates.panel == panel) state.fire(cancelled(state, panel) ? fates.cancelled : fates.allowed);
  }
}

bool in_scope(const State& state) {
  if (state.table().battle.place != Place::None) return true;
  const auto is_scope = [](const Window& window) { return kScopeWindows.contains(window.site); };
  return state.sittings.find_if(is_scope) < state.sittings.size();
}

Factions other_holders(const State& state, const Window& window) {
  return state.table().seated.where([&](Faction seat) {
    const Faction card = state.table()[seat].nexus.first();
    return state.ask(kBetrayalWaiting, {.attempts = seat == window.subject, .card = card}).awaited;
  });
}

// A cancellation for the phase has no say in an attempt that Karama could not answer.
bool cancelled_now(const State& state, Power power) {
  return state.turn.attempts.cancelled.contains(power);
}

void report_if_settled(State& state, Faction owner, Power power) {
  if (pending(state, power)) return;
  const bool allowed = not cancelled_now(state, power) and not betrayed(state, power);
  for (const Settled settled : attempt_watchers()[power]) settled(state, owner, allowed);
}

void attempt(State& state, Faction owner, Power power, bool karama, bool betrayal) {
  Attempts& attempts = state.turn.attempts;
  const bool scoped = in_scope(state) && power != Power::BeneGesseritWorthless &&
                      power != Power::ChoamWorthlessKullWahad;

  if (!scoped) forget_attempt(state, power);
  const auto windows =
      state.ask(kAnswerWindows,
                {.open_to_karama = karama,
                 .open_to_betrayal = betrayal,
                 .in_scope = scoped,
                 .had_karama = attempts.had_karama.contains(power),
                 .had_betrayal = attempts.had_betrayal.contains(power),
                 .cancelled = cancelled_now(state, power) or betrayed(state, power),
                 .fare = power == Power::GuildIncome,
                 .other_holders = betrayal ? other_holders(state, {.subject = owner}).size() : 0,
                 .cancelled_earlier = state.turn.cancelled_for_phase.contains(power),
                 .panel = is_panel(power),
                 .lot_peek = power == Power::AtreidesBidding,
                 .forestalled = state.turn.forestalled.contains(power)});
  if (windows.still_cancelled) attempts.cancelled.insert(power);
  if (windows.betrayed) attempts.betrayed.insert(power);
  if (windows.karama_window) {
    attempts.had_karama.insert(power);
    attempts.awaiting_karama.insert(power);
    state.owe(kKaramaCancel, {.site = Site::Karama, .subject = owner, .power = power});
  } else if (karama and scoped) {
    state.fire(kScope);
  }
  if (windows.betrayal_window) {
    attempts.had_betrayal.insert(power);
    attempts.awaiting_betrayal.insert(power);
    state.owe(kAcknowledgement, {.site = Site::Betrayal, .subject = owner, .power = power});
  }
  report_if_settled(state, owner, power);
}

// The position of an owed Betrayal window that is no longer called for, or the number of dues.
std::size_t needless_betrayal(const State& state) {
  return state.dues.find_if([&](const Due& due) {
    if (due.window.site != Site::Betrayal) return false;
    return !state
                .ask(kAnswerWindows, {.open_to_betrayal = true,
                                      .cancelled = cancelled_now(state, due.window.power),
                                      .fare = due.window.power == Power::GuildIncome,
                                      .other_holders = other_holders(state, due.window).size()})
                .betrayal_window;
  });
}

// They are dropped here, and not left to lapse, because that may settle their attempts.
void drop_needless_betrayals(State& state) {
  while (!state.turn.attempts.awaiting_betrayal.empty()) {
    const std::size_t at = needless_betrayal(state);
    if (at == state.dues.size()) return;
    const Window window = state.dues.take(at).window;
    state.turn.attempts.awaiting_betrayal.erase(window.power);
    report_if_settled(state, window.subject, window.power);
  }
}

void close_karama(State& state, const Window& window) {
  state.turn.attempts.awaiting_karama.erase(window.power);
  if (is_panel(window.power)) fire_fate(state, window.power);
  report_if_settled(state, window.subject, window.power);
  drop_needless_betrayals(state);
}

void close_betrayal(State& state, const Window& window) {
  state.fire(kAcknowledgement);
  state.turn.attempts.awaiting_betrayal.erase(window.power);
  report_if_settled(state, window.subject, window.power);
  drop_needless_betrayals(state);
}

const SiteEntry kKaramaSite{
    Site::Karama,
    {.waiting = [](const State& state,
                   const Window& window) { return state.table().seated.without(window.subject); },
     .closed = close_karama}};
const SiteEntry kBetrayalSite{Site::Betrayal, {.waiting = other_holders, .closed = close_betrayal}};

const Watcher kKaramaFirst{
    Watcher::When::Opens, Site::Betrayal, [](State& state, const Window& window) {
      if (state.turn.attempts.awaiting_karama.contains(window.power)) {
        state.object(kAcknowledgement, "Karama answers an attempt before any Betrayal does");
      }
    }};

Objection may_cancel(const State& /*state*/, const Window& /*window*/, const Action& action) {
  return action.karama == Card::None ? Objection{kKaramaCancel, "it takes a Karama"} : Objection{};
}

void cancel(State& state, const Window& window, const Action& /*action*/) {
  state.fire(kKaramaCancel);
  state.turn.attempts.cancelled.insert(window.power);
  const Answering<Plain> next_use{.open_to_karama = true,
                                  .cancelled_earlier = true,
                                  .panel = is_panel(window.power),
                                  .lot_peek = window.power == Power::AtreidesBidding};
  if (state.ask(kAnswerWindows, next_use).still_cancelled) {
    state.enact(kAnswerWindows, next_use);
    state.turn.cancelled_for_phase.insert(window.power);
  }
  if (not state.declared.empty() and not is_panel(window.power) and
      window.power != Power::BeneGesseritWorthless) {
    state.turn.cancelled_verbs.insert(state.declared.back().action.verb);
    if (kRepeatable.contains(state.declared.back().action.verb))
      state.enact(kSecondTry, {.cancelled_before = true,
                               .gift = state.declared.back().action.verb == Verb::Gift});
  }
  // Worthless Karamas can answer one another, so each keeps its own result.
  if (window.power == Power::BeneGesseritWorthless) state.turn.karamas.back().cancelled = true;
}

Objection may_betray(const State& state, const Window& window, const Action& action) {
  const Power panel = betrayal_of(window.power).panel;
  if (panel == Power::None || !betrayal_in_time(state, true))
    return {kNexusPriority, "no Betrayal answers this"};
  return panel_eligible(state, action, panel);
}

void betray(State& state, const Window& window, const Action& action) {
  spend_panel(state, action.seat);
  state.fire(*betrayal_of(window.power).clause);
  state.turn.attempts.betrayed.insert(window.power);
  state.turn.attempts.betrayers[card_with(action.power)] = action.seat;
}

const VerbEntry kCancelVerb{Verb::Cancel, {.eligible = may_cancel, .resolve = cancel}};
const VerbEntry kBetrayVerb{Verb::Betray, {.eligible = may_betray, .outcome = betray}};

// A move by Hajr before the shipment is part of the `ship` window.
void begin_scope(State& state, const Window& window) {
  bool& ship_waits = state.movement.phase.leg.ship_waits;
  if (not ship_waits) state.turn.attempts = {};
  if (window.site == Site::Ship) ship_waits = false;
}

const Watcher kScopes[]{
    {Watcher::When::Closes, Site::ChooseBattle, begin_scope},
    {Watcher::When::Closes, Site::EndBattle, begin_scope},
    {Watcher::When::Opens, Site::Revive, begin_scope},
    {Watcher::When::Opens, Site::Ship, begin_scope},
    {Watcher::When::Opens, Site::Move, begin_scope},
    {Watcher::When::Opens, Site::PlaceAmbassador, begin_scope},
};

}  // namespace

const Rule<Answering> kAnswerWindows{
    "answer-windows",
    {
        {kKaramaCancel, TS_WHEN(s.open_to_karama), TS_THEN(s.karama_window = true)},
        {kAcknowledgement, TS_WHEN(s.open_to_betrayal && !s.cancelled && s.other_holders > 0),
         TS_THEN(s.betrayal_window = true)},
        {kWholePhase,
         TS_WHEN(s.open_to_karama and s.cancelled_earlier and not s.panel and s.lasts_the_phase),
         TS_THEN(s.still_cancelled = true; s.karama_window = false; s.betrayal_window = false)},
        {kAllLotsHidden,
         TS_WHEN(s.open_to_karama and s.cancelled_earlier and s.lot_peek and s.hides_all_lots),
         TS_THEN(s.still_cancelled = true; s.karama_window = false)},
        // Karama sends the fare to the bank, from which Guild Betrayal takes it just the same.
        {kGuildBetrayal, TS_WHEN(s.open_to_betrayal and s.fare and s.other_holders > 0),
         TS_THEN(s.betrayal_window = true)},
        {kScope, TS_WHEN(s.in_scope),
         TS_THEN(s.karama_window = s.karama_window and not s.had_karama;
                 s.betrayal_window = s.betrayal_window and not s.had_betrayal)},
        {kNexusPriority, TS_WHEN(s.forestalled),
         TS_THEN(s.betrayed = true; s.karama_window = false; s.betrayal_window = false)},
    }};

const Rule<SecondTry> kSecondTry{
    "second-try",
    {
        {kKaramaCancel, TS_WHEN(true), TS_THEN(s.allowed = true)},
        {kStaysStopped, TS_WHEN(s.cancelled_before and not s.gift), TS_THEN(s.allowed = false)},
    }};

const Rule<Acknowledging> kBetrayalWaiting{
    "betrayal-waiting",
    {
        {kAcknowledgement, TS_WHEN(!s.attempts && s.card != Faction::None),
         TS_THEN(s.awaited = true)},
    }};

void owe_karama(State& state, Faction owner, Power power) {
  attempt(state, owner, power, true, false);
}

void owe_betrayal(State& state, Faction owner, Power power) {
  attempt(state, owner, power, false, true);
}

void owe_karama_and_betrayal(State& state, Faction owner, Power power) {
  attempt(state, owner, power, true, true);
}

Faction betrayer(const State& state, Power power) {
  if (!betrayed(state, power)) return Faction::None;
  return state.turn.attempts.betrayers[card_with(betrayal_of(power).panel)];
}

bool stays_cancelled(const State& state, Power power) {
  return state.turn.cancelled_for_phase.contains(power) or
         (cancelled(state, power) and in_scope(state));
}

void forget_attempt(State& state, Power power) {
  Attempts& attempts = state.turn.attempts;
  attempts.had_karama.erase(power);
  attempts.had_betrayal.erase(power);
  attempts.cancelled.erase(power);
  attempts.betrayed.erase(power);
}

void forget_attempts(State& state) {
  state.turn.attempts = {};
  state.turn.cancelled_for_phase = {};
  state.turn.cancelled_verbs = {};
  state.turn.forestalled = {};
}

Objection unless_cancelled(const State& state, Power power) {
  if (not stays_cancelled(state, power)) return {};
  return {kKaramaCancel, "the power stands cancelled"};
}

Objection may_try_again(const State& state, Verb verb, Power power) {
  const Verbs alike = kWorthlessEffects.contains(verb) ? kWorthlessEffects : Verbs{verb};
  const SecondTry<Plain> facts{.cancelled_before = state.turn.cancelled_verbs.meets(alike),
                               .gift = verb == Verb::Gift};
  if (const Objection no = permission(state, kSecondTry, facts, kStaysStopped,
                                      "Karama has stopped that for the phase"))
    return no;
  return unless_cancelled(state, power);
}

const Clause& clause_of_betrayal(Power power) { return *betrayal_of(power).clause; }

AttemptWatcher::AttemptWatcher(Power power, Settled settled, std::source_location where) {
  attempt_watchers()[power].add(settled, where.file_name());
}

}  // namespace truthsayer::model
