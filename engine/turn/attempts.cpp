// The `karama` and `betrayal` windows, and the scopes in which their results stand.
#include "engine/turn/attempts.hpp"

#include "engine/core/hooks.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/karama.hpp"

namespace truthsayer::engine {
namespace {

bool result_stands(const Game& game, Power power) {
  // A `revive` window that all seats share holds the revivals of several.
  if (power == Power::TleilaxuIncome && game.table.reads(Reading::RevivalOrderAny)) return false;
  // These two answer Karama itself, so each play of a card is a new use even within a scope.
  return game.turn.attempts.scoped && power != Power::BeneGesseritWorthless &&
         power != Power::ChoamWorthlessKullWahad;
}

void forget(Attempts& attempts, Power power) {
  attempts.put_to_karama.erase(power);
  attempts.put_to_betrayal.erase(power);
  attempts.cancelled.erase(power);
  attempts.betrayed.erase(power);
}

void start_use(Game& game, Power power) {
  if (!result_stands(game, power)) forget(game.turn.attempts, power);
}

void open_karama(Game& game, const Window& about) {
  start_use(game, about.power);
  if (game.turn.forestalled.contains(about.power))
    return game.turn.attempts.betrayed.insert(about.power);
  if (attempted(game, about.power) || game.turn.barred.contains(about.power)) return;
  game.turn.attempts.put_to_karama.insert(about.power);
  game.agenda.open_for(game.table.seated.without(about.subject),
                       {.site = Site::Karama, .subject = about.subject, .power = about.power});
}

void ask_holders(Game& game, const Window& about) {
  Attempts& attempts = game.turn.attempts;
  if (attempts.put_to_betrayal.contains(about.power)) return;
  attempts.put_to_betrayal.insert(about.power);
  game.agenda.open_for(nexus_holders(game.table).without(about.subject),
                       {.site = Site::Betrayal, .subject = about.subject, .power = about.power});
}

void open_betrayal(Game& game, const Window& about) {
  // A fare that Karama keeps from the Guild is still paid, so there is something left to betray.
  if (!cancelled(game, about.power) || about.power == Power::GuildIncome) ask_holders(game, about);
}

void open_lone_betrayal(Game& game, const Window& about) {
  start_use(game, about.power);
  ask_holders(game, about);
}

bool lasts_for_phase(const Table& table, Power power) {
  if (power == Power::AtreidesBidding && table.reads(Reading::HiddenLotsAll)) return true;
  return table.reads(Reading::KaramaDurationPhase) && !is_panel(power);
}

void cancel(Game& game, const Window& window, const Action& /*action*/) {
  game.turn.attempts.cancelled.insert(window.power);
  if (lasts_for_phase(game.table, window.power)) game.turn.barred.insert(window.power);
}

// For the verbs that do not ask `stays_cancelled` themselves.
Power power_needed(const Table& table, const Action& action) {
  switch (action.verb) {
    case Verb::SellCards:
      return Power::ChoamSell;
    case Verb::RaiseLimit:
      return Power::TleilaxuRevivalLimit;
    case Verb::FlipAdvisors:
      return Power::BeneGesseritFlip;
    case Verb::GiveCacheCard:
      return Power::RicheseAlly;
    case Verb::OfferSwap:
      return Power::ChoamAlly;
    case Verb::RaiseFreeRevival:
    case Verb::ShieldAlly:
      return Power::FremenAlly;
    case Verb::PlaceWorm:
      return Power::FremenExtraWorms;
    case Verb::Substitute:
      return Power::IxiansSubstitution;
    case Verb::CallTraitor: {
      const Factions planners{table.battle.attacker.faction, table.battle.defender.faction};
      return planners.contains(action.seat) ? Power::None : Power::HarkonnenTraitors;
    }
    case Verb::ReplacePurchase:
    case Verb::Salvage:
    case Verb::Voice:
    case Verb::Forbid:
    case Verb::Foresee:
      return action.power;
    default:
      return Power::None;
  }
}

const Routine kKarama{"attempt.karama", open_karama};
const Routine kBetrayal{"attempt.betrayal", open_betrayal};
const Routine kLoneBetrayal{"attempt.lone-betrayal", open_lone_betrayal};
const Routine kBeginScope{"attempt.begin-scope",
                          [](Game& game, const Window&) { begin_scope(game); }};
const Routine kEndScope{"attempt.end-scope", [](Game& game, const Window&) { end_scope(game); }};

const VerbEntry kCancel{Verb::Cancel,
                        {.refuse = [](const Game&, const Window&, const Action& action) -> Refusal {
                           return action.karama == Card::None ? "cancelling takes a Karama"
                                                              : kAllowed;
                         },
                         .offer =
                             [](const Game& game, const Window&, Offer& offer, Offers& offers) {
                               offer.karamas = playable_karamas(game, offer.fixed.seat);
                               if (!offer.karamas.empty()) offers.push_back(offer);
                             },
                         .resolve = cancel}};

const VerbEntry kBetray{Verb::Betray,
                        {.refuse = refuse_betray, .offer = offer_betray, .apply = betray}};

}  // namespace

void attempt(Game& game, Faction owner, Power power, Answers answers) {
  const Window about{.subject = owner, .power = power};
  if (answers != Answers::Betrayal) game.agenda.then(kKarama, about);
  if (answers == Answers::Both) game.agenda.then(kBetrayal, about);
  if (answers == Answers::Betrayal) game.agenda.then(kLoneBetrayal, about);
}

void open_scope(Game& game, const Window& window) {
  game.agenda.then(kBeginScope);
  game.agenda.open(window);
  game.agenda.then(kEndScope);
}

void begin_scope(Game& game) { game.turn.attempts = {.scoped = true}; }
void end_scope(Game& game) { game.turn.attempts = {}; }

Refusal refuse_barred(const Game& game, const Action& action) {
  if (is_panel(action.power)) return kAllowed;
  if (game.turn.stopped.contains(action.verb)) return "Karama has stopped that for this phase";
  return stays_cancelled(game, power_needed(game.table, action)) ? kStaysCancelled : kAllowed;
}

bool stop_if_cancelled(Game& game, Verb verb, Power power) {
  if (cancelled(game, power)) game.turn.stopped.insert(verb);
  return cancelled(game, power);
}

Refusal refuse_betray(const Game& game, const Window& window, const Action& action) {
  return refuse_panel(game.table, action, power_of(window.subject, Panel::Betrayal));
}

void offer_betray(const Game& game, const Window& window, Offer& offer, Offers& offers) {
  offer.fixed.power = power_of(window.subject, Panel::Betrayal);
  if (may_play(game.table, offer.fixed.seat, offer.fixed.power)) offers.push_back(offer);
}

void betray(Game& game, const Window& window, const Action& action) {
  play_panel(game, action.seat, action.power);
  game.turn.attempts.betrayed.insert(window.power);
  game.turn.attempts.betrayers[window.subject] = action.seat;
}

}  // namespace truthsayer::engine
