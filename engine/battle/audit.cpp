// Looking at the opponent's unplayed cards: CHOAM's Auditor and its Secret Ally panel.
#include "engine/battle/fight.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"

namespace truthsayer::engine {
namespace {

Cards unplayed_cards(const Table& table, Faction planner) {
  return table[planner].hand - cards_in(plan_of(table, planner));
}

// ---- The Auditor

int cards_to_audit(const Game& game) {
  return memory_of(game, Faction::Choam).leader_killed ? 1 : 2;
}

int audit_price(const Game& game, Faction seat) {
  const int unplayed = unplayed_cards(game.table, seat).size();
  return unplayed < cards_to_audit(game) ? unplayed : cards_to_audit(game);
}

void pick_for_auditor(Game& game, Faction seat) {
  game.agenda.open({.site = Site::PickCard, .subject = seat, .power = Power::ChoamAuditor});
}

// Marking the second pick here, and not in the first, keeps the size of the hand out of memory.
void pick_again(Game& game, const Window& about) {
  game.battle.fight.audit_begun = true;
  pick_for_auditor(game, about.subject);
}

const Routine kPickAgain("battle.audit-again", pick_again);

void audit_unless_paid(Game& game, const Window& window) {
  if (game.battle.fight.audit_paid) return;
  pick_for_auditor(game, window.subject);
  if (cards_to_audit(game) > 1) game.agenda.then(kPickAgain, {.subject = window.subject});
}

void demand_payment(Game& game, const Window& /*about*/) {
  if (cancelled(game, Power::ChoamAuditor)) return;
  game.agenda.open({.site = Site::PayAuditor, .subject = foe_of(game.table, Faction::Choam)});
}

const Routine kDemandPayment("battle.audit", demand_payment);

Refusal refuse_payment(const Game& game, const Window& /*window*/, const Action& action) {
  const int price = audit_price(game, action.seat);
  if (price == 0) return "you have no card to hide";
  return price <= game.table[action.seat].spice ? kAllowed : "you cannot afford that";
}

void offer_payment(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  if (refuse_payment(game, window, offer.fixed) == kAllowed) offers.push_back(offer);
}

void pay_auditor(Game& game, const Window& /*window*/, const Action& action) {
  const int price = audit_price(game, action.seat);
  game.table[action.seat].spice -= price;
  game.table[Faction::Choam].spice += price;
  game.battle.fight.audit_paid = true;
}

void unaudited_cards(const Game& game, const Window& window, Offer& offer) {
  offer.cards = unplayed_cards(game.table, window.subject);
  if (game.battle.fight.audit_begun) offer.cards -= game.table.glimpses[Faction::Choam].cards;
}

void show_to_auditor(Game& game, const Window& window, const Action& action) {
  Glimpse& glimpse = game.table.glimpses[Faction::Choam];
  if (!game.battle.fight.audit_begun) glimpse = {.power = window.power, .about = window.subject};
  glimpse.cards.insert(action.card);
}

const VerbEntry kPayAuditor(Verb::PayAuditor, {refuse_payment, offer_payment, pay_auditor});
const SiteEntry kPayAuditorSite(Site::PayAuditor, {.closed = audit_unless_paid});
const SiteEntry kAuditedCard(Site::PickCard, Power::ChoamAuditor,
                             {.outcomes = unaudited_cards, .run = show_to_auditor});

// ---- CHOAM Secret Ally

Refusal refuse_inspection(const Game& game, const Window& /*window*/, const Action& action) {
  return refuse_panel(game.table, action, Power::ChoamSecretAlly);
}

void offer_inspection(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.fixed.power = Power::ChoamSecretAlly;
  if (may_play(game.table, offer.fixed.seat, offer.fixed.power)) offers.push_back(offer);
}

void inspect(Game& game, const Window& /*window*/, const Action& action) {
  play_panel(game, action.seat, action.power);
  game.agenda.open({Site::PickCard, loser_of(game.table), action.power});
}

void inspectable_cards(const Game& game, const Window& window, Offer& offer) {
  offer.cards = unplayed_cards(game.table, window.subject);
}

void show_to_winner(Game& game, const Window& window, const Action& action) {
  game.table.glimpses[game.table.battle.winner] = {
      .power = window.power, .about = window.subject, .cards = {action.card}};
}

const VerbEntry kInspect(Verb::Inspect, {refuse_inspection, offer_inspection, inspect});
const SiteEntry kInspectedCard(Site::PickCard, Power::ChoamSecretAlly,
                               {.outcomes = inspectable_cards, .run = show_to_winner});

}  // namespace

void schedule_audit(Game& game) {
  const Table& table = game.table;
  if (!is_planner(table, Faction::Choam) ||
      plan_of(table, Faction::Choam).leader != Leader::Auditor) {
    return;
  }
  const bool turned = memory_of(game, foe_of(table, Faction::Choam)).called_traitor;
  if (turned && table.reads(Reading::BetrayedAuditorSilent)) return;
  attempt(game, Faction::Choam, Power::ChoamAuditor);
  game.agenda.then(kDemandPayment);
}

}  // namespace truthsayer::engine
