// Playing a card as Karama, Kull Wahad's answer to it, and what CHOAM's other effects share.
#include "engine/turn/karama.hpp"

#include "engine/battle/battle.hpp"
#include "engine/core/hooks.hpp"
#include "engine/market/market.hpp"
#include "engine/nexus/panels.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

Cards usable_as_karama(const Game& game, Faction seat) {
  const bool worthless_too = seat == Faction::BeneGesserit && game.table.advanced() &&
                             !game.turn.barred.contains(Power::BeneGesseritWorthless);
  return worthless_too ? kKaramas | kWorthlessCards : kKaramas;
}

bool kull_wahad_pending(const Game& game) {
  for (const Step& step : game.declared) {
    if (step.action.verb == Verb::KullWahad) return true;
  }
  return false;
}

// The power that Karama is asked about for one of CHOAM's effects.
Power power_at_stake(const Action& action) {
  const bool printed_kull_wahad =
      action.verb == Verb::KullWahad && action.power == Power::ChoamWorthless;
  return printed_kull_wahad ? Power::ChoamWorthlessKullWahad : action.power;
}

constexpr Verbs kWorthlessEffects{Verb::Baliset, Verb::JubbaCloak, Verb::KullWahad,
                                  Verb::Kulon,   Verb::LaLaLa,     Verb::TripToGamont};

void silence(Game& game, const Window& /*window*/, const Action& action) {
  if (!resolve_worthless(game, action)) return;
  KaramaPlay& play = game.turn.karama_plays.back();
  play.silenced = true;
  game.turn.silenced.insert(play.seat);
}

const VerbEntry kKullWahad{
    Verb::KullWahad,
    {.refuse = [](const Game& game, const Window&,
                  const Action& action) { return refuse_worthless(game, action, Card::KullWahad); },
     .offer = [](const Game& game, const Window&, Offer& offer,
                 Offers& offers) { offer_worthless(game, Card::KullWahad, offer, offers); },
     .apply = declare_worthless,
     .resolve = silence}};

}  // namespace

Cards free_cards(const Game& game, Faction seat) {
  const Table& table = game.table;
  if (table.phase == Phase::Battle) return table[seat].hand - reserved_by_plan(game, seat);
  if (table.phase == Phase::Bidding) return table[seat].hand - karama_backing_bid(game, seat);
  return table[seat].hand;
}

Refusal refuse_card(const Game& game, Faction seat, Card card, Cards wanted) {
  if (card == Card::None || !wanted.contains(card)) return "that is not the card for this action";
  if (!game.table[seat].hand.contains(card)) return "you do not hold that card";
  if (!free_cards(game, seat).contains(card)) return "that card is committed to a plan or a bid";
  return kAllowed;
}

Cards karamas_in_hand(const Game& game, Faction seat) {
  return game.table[seat].hand & usable_as_karama(game, seat);
}

Cards playable_karamas(const Game& game, Faction seat) {
  const Cards held = karamas_in_hand(game, seat);
  if (held.empty() || is_silenced(game, seat)) return {};
  return held & free_cards(game, seat);
}

Refusal refuse_karama(const Game& game, const Action& action) {
  if (is_silenced(game, action.seat)) return "Kull Wahad bars you from Karama in this phase";
  return refuse_card(game, action.seat, action.karama, usable_as_karama(game, action.seat));
}

void play_karama(Game& game, const Action& action) {
  Table& table = game.table;
  table[action.seat].hand.erase(action.karama);
  table.treachery.played.insert(action.karama);
  game.turn.karama_plays.push_back({action.seat, action.karama});
  if (table.seats(Faction::Choam) && action.seat != Faction::Choam && !kull_wahad_pending(game)) {
    game.agenda.open({.site = Site::KullWahad, .subject = Faction::Choam});
  }
  if (kWorthlessCards.contains(action.karama)) {
    attempt(game, action.seat, Power::BeneGesseritWorthless);
  }
}

bool spend_karama(Game& game, const Action& /*action*/) {
  const KaramaPlay play = game.turn.karama_plays.pop_back();
  bool stopped = play.silenced;
  if (kWorthlessCards.contains(play.card)) {
    stopped = stopped || cancelled(game, Power::BeneGesseritWorthless);
    // An outer play of another Worthless card must not read this result.
    game.turn.attempts.cancelled.erase(Power::BeneGesseritWorthless);
  }
  game.table.treachery.played.erase(play.card);
  game.table[play.seat].hand.insert(play.card);
  if (!play.silenced) discard(game, play.seat, play.card);
  return !stopped;
}

Refusal refuse_special(const Game& game, const Action& action, Faction owner) {
  if (action.seat != owner) return "that special Karama belongs to another faction";
  if (!game.table.advanced()) return "special Karamas belong to the Advanced game";
  if (!has_special(game, owner)) return "your special Karama has been used";
  return kKaramas.contains(action.karama) ? kAllowed : "a special power takes a Karama";
}

bool offer_special(const Game& game, Faction owner, Offer& offer) {
  if (offer.fixed.seat != owner || !has_special(game, owner)) return false;
  offer.karamas = playable_karamas(game, owner) & kKaramas;
  return !offer.karamas.empty();
}

Refusal refuse_worthless(const Game& game, const Action& action, Card effect) {
  if (action.seat != Faction::Choam) return "only CHOAM has that effect";
  if (action.power == Power::ChoamWorthless)
    return refuse_card(game, action.seat, action.card, {effect});
  if (const Refusal why = refuse_panel(game.table, action, Power::ChoamCunning)) return why;
  return refuse_card(game, action.seat, action.card);
}

void offer_worthless(const Game& game, Card effect, const Offer& offer, Offers& offers) {
  if (offer.fixed.seat != Faction::Choam) return;
  const Cards cards = free_cards(game, Faction::Choam);
  if (cards.contains(effect)) {
    offers.push_back(offer);
    offers.back().fixed.power = Power::ChoamWorthless;
    offers.back().fixed.card = effect;
  }
  if (!cards.empty() && may_play(game.table, Faction::Choam, Power::ChoamCunning)) {
    offers.push_back(offer);
    offers.back().fixed.power = Power::ChoamCunning;
    offers.back().cards = cards;
  }
}

void declare_worthless(Game& game, const Window& /*window*/, const Action& action) {
  if (action.power == Power::ChoamCunning) {
    play_panel(game, action.seat, action.power);
  } else {
    attempt(game, action.seat, power_at_stake(action));
  }
}

bool resolve_worthless(Game& game, const Action& action) {
  if (cancelled(game, power_at_stake(action))) {
    if (!is_panel(action.power)) game.turn.stopped |= kWorthlessEffects;
    return false;
  }
  // The answers may have used the card, or left it as the last Karama behind a bid.
  if (!free_cards(game, action.seat).contains(action.card)) return false;
  discard(game, action.seat, action.card);
  return true;
}

}  // namespace truthsayer::engine
