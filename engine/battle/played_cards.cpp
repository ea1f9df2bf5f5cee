// Which of the cards in the two plans are kept, and who decides.
#include "engine/battle/fight.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/karama.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

Cards keepable_cards(const Game& game, Faction planner) {
  const Plan& plan = plan_of(game.table, planner);
  if (won_by_traitor(game, planner) && game.table.reads(Reading::TraitorSingleUseKept))
    return cards_in(plan);
  return reusable_cards(plan, memory_of(game, planner).tooth_used);
}

Cards winners_cards(const Game& game) { return keepable_cards(game, game.table.battle.winner); }

void give_up_cards(Game& game, const Window& /*window*/, const Action& action) {
  memory_of(game, game.table.battle.winner).keeps -= action.cards;
}

// ---- The Moritani special Karama

Refusal refuse_dictation(const Game& game, const Window& /*window*/, const Action& action) {
  if (const Refusal why = refuse_special(game, action, Faction::Moritani)) return why;
  return winners_cards(game).includes(action.cards) ? kAllowed
                                                    : "name only cards that the winner could keep";
}

void offer_dictation(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.any_cards = winners_cards(game);
  if (offer_special(game, Faction::Moritani, offer)) offers.push_back(offer);
}

void declare_dictation(Game& game, const Window& /*window*/, const Action& action) {
  use_special(game, action.seat);
  game.battle.fight.dictated = true;
}

const VerbEntry kDictate(Verb::Dictate,
                         {refuse_dictation, offer_dictation, declare_dictation, give_up_cards});

// ---- The winner's choice

Refusal refuse_discards(const Game& game, const Window& /*window*/, const Action& action) {
  if (action.cards.empty()) return "name a card to discard, or pass";
  return winners_cards(game).includes(action.cards) ? kAllowed
                                                    : "name only played cards that you could keep";
}

void offer_discards(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  const Cards cards = winners_cards(game);
  for (const Card card : cards) {
    offer.fixed.cards = {card};
    offers.push_back(offer);
    offer.fixed.cards = cards.without(card);
    if (cards.size() > 2) offers.push_back(offer);
  }
  offer.fixed.cards = cards;
  if (cards.size() > 1) offers.push_back(offer);
}

const VerbEntry kDiscardPlayed(Verb::DiscardPlayed,
                               {refuse_discards, offer_discards, give_up_cards});

// ---- The loser's one card, through Moritani

Power salvage_power(const Table& table) {
  return table.seats(Faction::Moritani) ? Power::MoritaniAlly : Power::MoritaniSecretAlly;
}

Refusal refuse_salvager(const Table& table, const Action& action) {
  if (is_panel(salvage_power(table))) return refuse_panel(table, action, salvage_power(table));
  return action.power == Power::MoritaniAlly ? kAllowed : "that is not the power that you use here";
}

Refusal refuse_salvage(const Game& game, const Window& /*window*/, const Action& action) {
  if (const Refusal why = refuse_salvager(game.table, action)) return why;
  const bool keepable = keepable_cards(game, action.seat).contains(action.card);
  return keepable ? kAllowed : "name a played card that a winner could have kept";
}

void offer_salvage(const Game& game, const Window& /*window*/, Offer& offer, Offers& offers) {
  offer.fixed.power = salvage_power(game.table);
  offer.cards = keepable_cards(game, offer.fixed.seat);
  if (!offer.cards.empty() && refuse_salvager(game.table, offer.fixed) == kAllowed) {
    offers.push_back(offer);
  }
}

void declare_salvage(Game& game, const Window& /*window*/, const Action& action) {
  if (is_panel(action.power)) {
    play_panel(game, action.seat, action.power);
  } else if (game.table.reads(Reading::MoritaniAllyKaramaCancellable)) {
    attempt(game, Faction::Moritani, action.power);
  }
}

void salvage(Game& game, const Window& /*window*/, const Action& action) {
  if (!cancelled(game, action.power)) memory_of(game, action.seat).keeps = {action.card};
}

const VerbEntry kSalvage(Verb::Salvage, {refuse_salvage, offer_salvage, declare_salvage, salvage});

// ---- The order of it all

void open_choices(Game& game, const Window& /*about*/) {
  const Table& table = game.table;
  if (!game.battle.fight.dictated) game.agenda.open({Site::KeepCards, table.battle.winner});
  const Faction loser = loser_of(table);
  const bool may_salvage = table.seats(Faction::Moritani) ? table[loser].ally == Faction::Moritani
                                                          : holds_nexus_card(table, loser);
  if (may_salvage) game.agenda.open({Site::Salvage, loser});
}

const Routine kCardChoices("battle.card-choices", open_choices);

void discard_plans(Game& game, const Window& /*window*/, const Action& /*action*/) {
  game.battle.fight.cards_put_away = true;
  for (const Faction planner : planners_of(game.table)) {
    const Plan& plan = plan_of(game.table, planner);
    const Cards spent = cards_in(plan) - memory_of(game, planner).keeps;
    discard(game, planner, spent);
    if (plan.weapon == Card::Chemistry && spent.contains(plan.weapon) &&
        game.table.reads(Reading::EcazChemistryPaid)) {
      pay_ecaz_for_poison(game.table);
    }
  }
}

const SiteEntry kDiscardPlans(Site::DiscardPlans, {.run = discard_plans});

}  // namespace

void schedule_played_cards(Game& game) {
  const Table& table = game.table;
  if (table.battle.winner != Faction::None) {
    memory_of(game, table.battle.winner).keeps = winners_cards(game);
    if (loser_of(table) == Faction::Moritani && has_special(game, Faction::Moritani)) {
      game.agenda.open({Site::Dictate, Faction::Moritani});
    }
    game.agenda.then(kCardChoices);
  }
  game.agenda.open({.site = Site::DiscardPlans});
}

}  // namespace truthsayer::engine
