// The Auditor, CHOAM's Secret Ally, and what becomes of the cards in the two plans.
#include "model/battle/played_cards.hpp"

#include "model/battle/aftermath_rules.hpp"
#include "model/battle/resolution_rules.hpp"
#include "model/battle/sides.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"

namespace truthsayer::model {

const Clause kMoritaniSpecial{"moritani.special", Status::Printed, Source::FactionSheet,
                              "With its special Karama, a beaten Moritani decides which played "
                              "cards the winner keeps."};
const Clause kMoritaniAlly{"moritani.ally", Status::Printed, Source::FactionSheet,
                           "Moritani's ally, beaten by a winner, keeps one card that winning would "
                           "have let it keep."};
const Clause kInspectByNexus{"nexus.choam.secret-ally", Status::Printed, Source::NexusCard,
                             "The holder sees one random unplayed card of a seat that it has "
                             "beaten, or sells a Worthless card in Spice Collection."};

namespace {

const Clause kSalvageByNexus{"nexus.moritani.secret-ally", Status::Printed, Source::NexusCard,
                             "The holder, beaten by a winner, keeps one card that winning would "
                             "have let it keep."};

Objection may_pay_auditor(const State& state, const Window& /*window*/, const Action& action) {
  const int price = state.battle.fight.cards_to_audit;
  if (price > 0 && state.table()[action.seat].spice >= price) return {};
  return {kAuditor, "there is nothing to pay for, or too little to pay with"};
}

void pay_auditor(State& state, const Window& /*window*/, const Action& action) {
  int& cards = state.battle.fight.cards_to_audit;
  state.ledger.pay({Purse::Spice, action.seat}, {Purse::Spice, Faction::Choam}, cards);
  cards = 0;
  state.fire(kAuditor);
}

Objection may_be_audited(const State& state, const Window& window, const Action& action) {
  const Cards unseen = unplayed_cards(state.table(), window.subject) - state.battle.fight.audited;
  if (unseen.contains(action.card)) return {};
  return {kAuditor, "the Auditor sees an unplayed card that it has not seen yet"};
}

void audit(State& state, const Window& window, const Action& action) {
  Fight& fight = state.battle.fight;
  fight.audited.insert(action.card);
  --fight.cards_to_audit;
  state.markers().glimpses[Faction::Choam] = {
      .power = Power::ChoamAuditor, .about = window.subject, .cards = fight.audited};
  state.fire(kAuditor);
}

Objection may_inspect(const State& state, const Window& /*window*/, const Action& action) {
  return panel_eligible(state, action, Power::ChoamSecretAlly);
}

void inspect(State& state, const Window& /*window*/, const Action& action) {
  play_panel(state, action.seat, action.power);
  state.battle.fight.inspecting = true;
}

Objection may_be_inspected(const State& state, const Window& window, const Action& action) {
  if (unplayed_cards(state.table(), window.subject).contains(action.card)) return {};
  return {kInspectByNexus, "the card must be held and unplayed"};
}

void show_inspected(State& state, const Window& window, const Action& action) {
  state.markers().glimpses[state.table().battle.winner] = {
      .power = window.power, .about = window.subject, .cards = {action.card}};
  state.fire(kInspectByNexus);
}

CardKeeping<Plain> keeping_of(const State& state, Faction planner, Card card) {
  return {.card = card,
          .tooth_bites = state.battle.fight.tooth_bites,
          .by_traitor = combatant(state, planner).calls};
}

// The played cards that the planner keeps if it has won, or could have kept by winning.
Cards keepable_cards(const State& state, Faction planner) {
  return cards_in(side_with(state.table(), planner).plan).where([&](Card card) {
    return state.ask(kCardKeeping, keeping_of(state, planner, card)).allowed;
  });
}

Objection among_winners_cards(const State& state, Cards cards) {
  if (keepable_cards(state, state.table().battle.winner).includes(cards)) return {};
  return {kBattleWinner, "only a played card that the winner could keep is a matter of choice"};
}

Objection may_dictate(const State& state, const Window& /*window*/, const Action& action) {
  if (const Objection objection = special_eligible(state, action, Faction::Moritani)) {
    return objection;
  }
  return among_winners_cards(state, action.cards);
}

void dictate(State& state, const Window& /*window*/, const Action& action) {
  state.battle.fight.dictated = true;
  state.battle.fight.given_up = action.cards;
  state.fire(kMoritaniSpecial);
}

Objection may_give_up(const State& state, const Window& /*window*/, const Action& action) {
  if (action.cards.empty()) return {kBattleWinner, "keeping every card is a pass"};
  return among_winners_cards(state, action.cards);
}

void give_up(State& state, const Window& /*window*/, const Action& action) {
  state.battle.fight.given_up = action.cards;
}

Objection may_salvage(const State& state, const Window& /*window*/, const Action& action) {
  if (!allied(state.table(), action.seat, Faction::Moritani)) {
    if (const Objection objection = panel_eligible(state, action, Power::MoritaniSecretAlly)) {
      return objection;
    }
  } else if (action.power != Power::MoritaniAlly) {
    return {kMoritaniAlly, "Moritani's ally keeps a card by that alliance"};
  }
  if (keepable_cards(state, action.seat).contains(action.card))
    return action.power == Power::MoritaniAlly ? unless_cancelled(state, action.power)
                                               : Objection{};
  return {kBattleWinner, "a winner could not have kept that card"};
}

void declare_salvage(State& state, const Window& /*window*/, const Action& action) {
  if (is_panel(action.power)) return play_panel(state, action.seat, action.power);
  if (state.enact(kSalvageAnswer, {}).cancellable)
    owe_karama(state, Faction::Moritani, action.power);
}

void salvage(State& state, const Window& /*window*/, const Action& action) {
  if (cancelled(state, action.power)) return;
  state.battle.fight.salvaged = action.card;
  state.fire(is_panel(action.power) ? kSalvageByNexus : kMoritaniAlly);
}

void discard_plans(State& state, const Window& /*window*/, const Action& /*action*/) {
  Fight& fight = state.battle.fight;
  fight.plans_discarded = true;
  for (const Side* side : both_sides(state.table())) {
    const bool won = side->faction == state.table().battle.winner;
    const Cards kept =
        won ? keepable_cards(state, side->faction) - fight.given_up : Cards{fight.salvaged};
    const Cards played = cards_in(side->plan);
    for (const Card card : played - kept)
      discard(state, side->faction, card, card == side->plan.weapon);
    for (const Card card : played& kept)
      state.enact(kCardKeeping, keeping_of(state, side->faction, card));
    if (!played.empty()) state.fire(won ? kBattleWinner : kBattleLoser);
  }
}

const SiteEntry kPayAuditorSite{Site::PayAuditor, {}};
const VerbEntry kPayAuditorVerb{Verb::PayAuditor,
                                {.eligible = may_pay_auditor, .outcome = pay_auditor}};
const SiteEntry kAuditPick{
    Site::PickCard, Power::ChoamAuditor, {.possible = may_be_audited, .outcome = audit}};
const SiteEntry kInspectSite{Site::Inspect, {}};
const VerbEntry kInspectVerb{Verb::Inspect, {.eligible = may_inspect, .outcome = inspect}};
const SiteEntry kInspectPick{Site::PickCard,
                             Power::ChoamSecretAlly,
                             {.possible = may_be_inspected, .outcome = show_inspected}};
const SiteEntry kDictateSite{Site::Dictate, {}};
const VerbEntry kDictateVerb{Verb::Dictate, {.eligible = may_dictate, .resolve = dictate}};
const SiteEntry kKeepSite{Site::KeepCards, {}};
const VerbEntry kGiveUpVerb{Verb::DiscardPlayed, {.eligible = may_give_up, .outcome = give_up}};
const SiteEntry kSalvageSite{Site::Salvage, {}};
const VerbEntry kSalvageVerb{
    Verb::Salvage, {.eligible = may_salvage, .outcome = declare_salvage, .resolve = salvage}};
const SiteEntry kDiscardSite{Site::DiscardPlans, {.outcome = discard_plans}};

}  // namespace

Faction audited_seat(const Table& table) {
  for (const Side* side : both_sides(table)) {
    if (side->plan.leader == Leader::Auditor) return side_against(table, side->faction).faction;
  }
  return Faction::None;
}

bool audit_is_due(State& state) {
  const Faction audited = audited_seat(state.table());
  return audited != Faction::None and
         state.enact(kAuditorsPart, {.betrayed = combatant(state, audited).calls}).audits;
}

int audit_size(State& state) {
  const Table& table = state.table();
  return state
      .enact(kAuditSize, {.dies = table.leaders.tanks.contains(Leader::Auditor),
                          .unplayed = unplayed_cards(table, audited_seat(table)).size(),
                          .cancelled = cancelled(state, Power::ChoamAuditor)})
      .cards;
}

Cards unplayed_cards(const Table& table, Faction planner) {
  return table[planner].hand - cards_in(side_with(table, planner).plan);
}

}  // namespace truthsayer::model
