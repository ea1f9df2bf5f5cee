// Traitor cards and Face Dancers that change outside a battle, and the two free Ecaz panels.
#include "model/market/traitors.hpp"

#include "model/market/deal_rules.hpp"
#include "model/market/moments.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/decks.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {
namespace {

const Clause kDancerCycle{"tleilaxu.cycle", Status::Printed, Source::FactionSheet,
                          "Face Dancers are all redrawn once all are shown, and each Mentat Pause "
                          "one that is still hidden may be redrawn."};
const Clause kTleilaxuCunning{
    "nexus.tleilaxu.cunning", Status::Printed, Source::NexusCard,
    "The Tleilaxu draw a new Face Dancer for each shown one, before those rejoin the deck."};
const Clause kShownDancerNeeded{"nexus.tleilaxu.cunning.shown", Status::Provisional,
                                Source::NexusCard,
                                "The panel can be played only while a Face Dancer is shown."};
const Clause kTraitorsThatCount{
    "nexus.ecaz.secret-ally.cards", Status::Provisional, Source::NexusCard,
    "A Traitor card that has been shown counts for the answer, and so does the Auditor's."};
const Clause kEcazCunning{"nexus.ecaz.cunning", Status::Open, Source::NexusCard,
                          "Duke Vidal serves Ecaz for the turn, from wherever he is."};

Leaders shown_dancers(const Table& table) {
  return table[Faction::Tleilaxu].traitors & table.shown_traitors;
}

// The Harkonnen panels and Tleilaxu Cunning all draw first, and give up cards afterwards.

const Clause& clause_of(Power panel) {
  if (panel == Power::TleilaxuCunning) return kTleilaxuCunning;
  return panel == Power::HarkonnenCunning ? kHarkonnenCunning : kHarkonnenSecretAlly;
}

void continue_exchange(State& state, Faction seat, Power panel) {
  const Exchange& exchange = state.market.phase.exchange;
  if (exchange.to_take > 0) {
    owe_traitor_draw(state, clause_of(panel), seat, panel);
  } else if (panel == Power::TleilaxuCunning) {
    state.owe(kTleilaxuCunning, {Site::ShuffleTraitors, seat, panel});
  } else if (exchange.to_return > 0) {
    state.owe(clause_of(panel), {Site::ReturnTraitor, seat, panel});
  }
}

void start_exchange(State& state, const Action& action, int wanted) {
  play_panel(state, action.seat, action.power);
  const int count = least(wanted, traitors_left(state.table()));
  state.market.phase.exchange = {.to_take = count, .to_return = count};
  continue_exchange(state, action.seat, action.power);
}

void traitor_drawn(State& state, const Window& window) {
  constexpr Powers kPanels{Power::HarkonnenCunning, Power::HarkonnenSecretAlly,
                           Power::TleilaxuCunning};
  if (!kPanels.contains(window.power)) return;
  --state.market.phase.exchange.to_take;
  state.fire(clause_of(window.power));
  continue_exchange(state, window.subject, window.power);
}

int cards_drawn(const State& state, Power panel) {
  return state.ask(kTraitorDrawRule, {.panel = panel, .phase = state.table().phase}).cards;
}

Objection may_draw(const State& state, const Window& window, const Action& action) {
  const Clause& clause = clause_of(action.power);
  if (not at_rest(window)) return {clause, kNotAtRest};
  if (cards_drawn(state, action.power) == 0) return {clause, "that draws no Traitor card now"};
  return panel_eligible(state, action.seat, action.power);
}

void draw(State& state, const Window& /*window*/, const Action& action) {
  start_exchange(state, action, cards_drawn(state, action.power));
}

Objection must_return(const State& /*state*/, const Window& window, Faction /*seat*/) {
  return {clause_of(window.power), "as many cards go back as were drawn"};
}

Objection may_give_up(const State& state, const Action& action, const Clause& clause) {
  const Table& table = state.table();
  if ((table[action.seat].traitors - shown_dancers(table)).contains(action.leader)) return {};
  return {clause, "the seat does not hold that card, or it is a Face Dancer that has been shown"};
}

Objection may_return(const State& state, const Window& window, const Action& action) {
  return may_give_up(state, action, clause_of(window.power));
}

void return_traitor(State& state, const Window& window, const Action& action) {
  // The choice is secret, and may have fallen on any card that does not lie face up.
  for (const Leader card : state.table()[action.seat].traitors - shown_dancers(state.table()))
    state.markers().shown_traitors.erase(card);
  shuffle_traitor_in(state, action.seat, action.leader);
  --state.market.phase.exchange.to_return;
  continue_exchange(state, action.seat, window.power);
}

Objection may_renew(const State& state, const Window& window, const Action& action) {
  if (!at_rest(window)) return {kTleilaxuCunning, kNotAtRest};
  if (const Objection no = panel_eligible(state, action, Power::TleilaxuCunning)) return no;
  if (shown_dancers(state.table()).empty()) return {kShownDancerNeeded, "no Face Dancer is shown"};
  return {};
}

void renew(State& state, const Window& /*window*/, const Action& action) {
  state.fire(kShownDancerNeeded);
  start_exchange(state, action, shown_dancers(state.table()).size());
}

void shuffle_shown_in(State& state, const Window& window, const Action& /*action*/) {
  for (const Leader dancer : shown_dancers(state.table())) {
    shuffle_traitor_in(state, Faction::Tleilaxu, dancer);
  }
  state.fire(window.power == Power::TleilaxuCycle ? kDancerCycle : kTleilaxuCunning);
}

void offer_swap(State& state, const Window& /*window*/) {
  if (state.table().phase == Phase::Mentat && state.table().seats(Faction::Tleilaxu)) {
    state.owe(kDancerCycle, {Site::SwapDancer, Faction::Tleilaxu});
  }
}

Objection may_swap(const State& state, const Window& /*window*/, const Action& action) {
  return may_give_up(state, action, kDancerCycle);
}

void declare_swap(State& state, const Window& /*window*/, const Action& action) {
  owe_karama(state, action.seat, Power::TleilaxuCycle);
}

void swap(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, Power::TleilaxuCycle)) return;
  shuffle_traitor_in(state, action.seat, action.leader);
  owe_traitor_draw(state, kDancerCycle, action.seat, Power::TleilaxuCycle);
  state.fire(kDancerCycle);
}

Objection may_ask(const State& state, const Window& window, const Action& action) {
  if (!at_rest(window)) return {kEcazSecretAlly, kNotAtRest};
  if (!names_another_seat(state, action)) return {kEcazSecretAlly, kNoOtherSeat};
  return panel_eligible(state, action, Power::EcazSecretAlly);
}

TraitorQuestion<Plain> question_of(const Table& table, const Action& action) {
  const Leaders held = table[action.target].traitors;
  const Leaders own = held.where([&](Leader card) { return disc_of(card).faction == action.seat; });
  const Leaders led = (held & table[action.seat].leaders) | (own & table.leaders.tanks);
  return {.faction = action.target, .own_leaders = own.size(), .led_leaders = led.size()};
}

void ask(State& state, const Window& /*window*/, const Action& action) {
  play_panel(state, action.seat, action.power);
  const auto answer = state.enact(kTraitorQuestionRule, question_of(state.table(), action));
  for (const Faction hearer : answer.all_hear ? state.table().seated : Factions{action.seat}) {
    state.markers().glimpses[hearer] = {
        .power = action.power, .about = action.target, .number = one_if(answer.yes)};
  }
  state.fire(answer.yes ? kTraitorsThatCount : kEcazSecretAlly);
}

Objection may_claim_duke(const State& state, const Window& window, const Action& action) {
  if (!at_rest(window)) return {kEcazCunning, kNotAtRest};
  return panel_eligible(state, action, Power::EcazCunning);
}

void claim_duke(State& state, const Window& /*window*/, const Action& action) {
  play_panel(state, action.seat, action.power);
  grant(state, action.seat, action.power);
  give_duke(state, action.seat, true);
  state.fire(kEcazCunning);
}

const Watcher kDraws{Watcher::When::Closes, Site::DrawTraitor, traitor_drawn};
const VerbEntry kDrawVerb{Verb::DrawTraitors, {may_draw, draw}};
const SiteEntry kReturnSite{Site::ReturnTraitor, {.may_pass = must_return}};
const VerbEntry kReturnVerb{Verb::ReturnTraitor, {may_return, return_traitor}};
const VerbEntry kRenewVerb{Verb::RenewDancers, {may_renew, renew}};
const SiteEntry kShuffleSite{Site::ShuffleTraitors, {.outcome = shuffle_shown_in}};
const Watcher kMentatSwap{Watcher::When::Closes, Site::Opening, offer_swap};
const SiteEntry kSwapSite{Site::SwapDancer, {}};
const VerbEntry kSwapVerb{Verb::SwapDancer, {may_swap, declare_swap, swap}};
const VerbEntry kAskVerb{Verb::AskAboutTraitors, {may_ask, ask}};
const VerbEntry kDukeVerb{Verb::ClaimDuke, {may_claim_duke, claim_duke}};

}  // namespace

void renew_spent_dancers(State& state) {
  const Leaders dancers = state.table()[Faction::Tleilaxu].traitors;
  constexpr int kFullSet = 3;  // A written position may name fewer.
  if (shown_dancers(state.table()).size() < kFullSet) return;
  state.owe(kDancerCycle, {Site::ShuffleTraitors, Faction::Tleilaxu, Power::TleilaxuCycle});
  for (int left = dancers.size(); left > 0; --left) {
    owe_traitor_draw(state, kDancerCycle, Faction::Tleilaxu, Power::TleilaxuCycle);
  }
}

}  // namespace truthsayer::model
