// Playing a card as Karama, and CHOAM's Worthless effects, of which Kull Wahad answers it.
#include "model/turn/karama.hpp"
#include "model/battle/commitments.hpp"
#include "model/core/hooks.hpp"
#include "model/market/auction.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama_rules.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kKaramaSpecial{
    "karama.special", Status::Printed, Source::FactionSheet,
    "Once in an Advanced game a faction may spend a real Karama on its own special power."};
const Clause kChoamWorthless{"choam.worthless", Status::Printed, Source::FactionSheet,
                             "CHOAM may discard a Worthless card for the effect that belongs to "
                             "it, and keeps it if cancelled."};
const Clause kChoamCunning{"nexus.choam.cunning", Status::Printed, Source::NexusCard,
                           "Any one Treachery card serves CHOAM for any one Worthless effect."};

namespace {

const Clause kWorthlessKarama{"bene-gesserit.worthless", Status::Printed, Source::FactionSheet,
                              "The Advanced Bene Gesserit may play a Worthless card as Karama, and "
                              "lose it even if that is cancelled."};
const Clause kKullWahad{
    "choam.worthless.kull-wahad", Status::Printed, Source::FactionSheet,
    "Kull Wahad sends a Karama back, and its player plays none for the rest of the phase."};
const Clause kOwnCards{
    "flow.own-cards", Status::Composed, Source::StepOrder,
    "A seat plays only cards from its hand that no plan, disclosure or standing bid reserves."};

constexpr Verbs kSpecials{Verb::RicheseSpecial, Verb::ChoamSpecial,     Verb::EmperorSpecial,
                          Verb::CallWorm,       Verb::HarkonnenSpecial, Verb::StopRevival,
                          Verb::IxianSpecial,   Verb::StopShipment,     Verb::ExposePlan,
                          Verb::EcazSpecial,    Verb::Dictate};

KaramaCard<Plain> card_as_karama(const State& state, Faction seat, Card card) {
  return {.faction = seat,
          .advanced = state.table().advanced(),
          .real = kKaramas.contains(card),
          .worthless = kWorthlessCards.contains(card),
          .silenced = state.turn.silenced.contains(seat),
          .special_used = state.turn.specials_used.contains(seat),
          .cancelled = state.turn.cancelled_for_phase.contains(Power::BeneGesseritWorthless)};
}

KaramaCard<Plain> judge_karama(const State& state, const Action& action) {
  return state.ask(kKaramaCard, card_as_karama(state, action.seat, action.karama));
}

bool kull_wahad_pending(const State& state) {
  const auto is_kull_wahad = [](const Step& step) { return step.action.verb == Verb::KullWahad; };
  return state.declared.find_if(is_kull_wahad) < state.declared.size();
}

// The power whose Karama window answers a Worthless effect.
Power attempted_by(const Action& action) {
  const bool own_card = action.verb == Verb::KullWahad && action.power == Power::ChoamWorthless;
  return own_card ? Power::ChoamWorthlessKullWahad : action.power;
}

void send_karama_back(State& state, const Window& /*window*/, const Action& action) {
  if (!resolve_worthless(state, action)) return;
  state.fire(kKullWahad);
  KaramaPlay& play = state.turn.karamas.back();
  play.sent_back = true;
  state.turn.silenced.insert(play.seat);
}

const SiteEntry kKullWahadSite{Site::KullWahad, {}};
const VerbEntry kKullWahadVerb{
    Verb::KullWahad,
    {.eligible =
         [](const State& state, const Window& /*window*/, const Action& action) {
           return worthless_eligible(state, action, Card::KullWahad);
         },
     .outcome = declare_worthless,
     .resolve = send_karama_back}};

}  // namespace

const Rule<KaramaCard> kKaramaCard{
    "karama-card",
    {
        {kKaramaCancel, TS_WHEN(s.real), TS_THEN(s.playable = true)},
        {kWorthlessKarama,
         TS_WHEN(s.worthless and s.advanced and s.faction == Faction::BeneGesserit and
                 not s.cancelled),
         TS_THEN(s.playable = true)},
        {kKaramaSpecial,
         TS_WHEN(s.real&& s.advanced && !s.special_used && s.faction != Faction::BeneGesserit),
         TS_THEN(s.special = true)},
        {kKullWahad, TS_WHEN(s.silenced), TS_THEN(s.playable = false; s.special = false)},
    }};

const Rule<WorthlessEffect> kWorthlessEffect{
    "worthless-effect",
    {
        {kChoamWorthless, TS_WHEN(s.faction == Faction::Choam && s.printed_on_card && !s.cunning),
         TS_THEN(s.takes_effect = true)},
        {kChoamCunning, TS_WHEN(s.faction == Faction::Choam && s.cunning),
         TS_THEN(s.takes_effect = true)},
        {kKaramaCancel, TS_WHEN(s.cancelled), TS_THEN(s.takes_effect = false)},
    }};

Objection cards_free(const State& state, Faction seat, Cards cards) {
  if (!state.table()[seat].hand.includes(cards))
    return {kOwnCards, "the seat does not hold that card"};
  const Cards backing = karamas_backing_bid(state, seat);
  if (cards.meets(reserved_by_plan(state, seat)) or
      (not backing.empty() and cards.includes(backing)))
    return {kOwnCards, "that card is reserved"};
  return {};
}

Objection card_free(const State& state, Faction seat, Card card) {
  return cards_free(state, seat, {card});
}

Objection card_playable(const State& state, const Action& action, Card named,
                        const Clause& clause) {
  if (!copies_of(named).contains(action.card)) return {clause, "that takes another card"};
  return card_free(state, action.seat, action.card);
}

Cards karamas_in_hand(const State& state, Faction seat) {
  return (state.table()[seat].hand & (kKaramas | kWorthlessCards)).where([&](Card card) {
    KaramaCard<Plain> facts = card_as_karama(state, seat, card);
    facts.silenced = false;
    return state.ask(kKaramaCard, facts).playable;
  });
}

Objection karama_eligible(const State& state, const Action& action) {
  if (const Objection objection = card_free(state, action.seat, action.karama)) return objection;
  const auto karama = judge_karama(state, action);
  if (karama.playable) return {};
  if (karama.silenced) return {kKullWahad, "Kull Wahad bars this seat's Karamas for the phase"};
  return {kKaramaCancel, "that card is no Karama for this seat"};
}

Objection special_eligible(const State& state, const Action& action, Faction owner) {
  if (action.seat != owner) return {kKaramaSpecial, "that is another faction's special power"};
  if (judge_karama(state, action).special) return {};
  return {kKaramaSpecial, "a special power takes a real Karama, once in an Advanced game"};
}

void play_karama(State& state, const Action& action) {
  state.ledger.move_card(action.karama, {CardAt::Hand, action.seat}, CardAt::Played);
  state.turn.karamas.push_back({.seat = action.seat});
  if (state.table().seats(Faction::Choam) && action.seat != Faction::Choam &&
      !kull_wahad_pending(state)) {
    state.owe(kKullWahad, {.site = Site::KullWahad, .subject = Faction::Choam});
  }
  if (kWorthlessCards.contains(action.karama)) {
    state.fire(kWorthlessKarama);
    owe_karama(state, action.seat, Power::BeneGesseritWorthless);
  }
}

bool spend_karama(State& state, const Action& action) {
  const KaramaPlay play = state.turn.karamas.pop_back();
  state.ledger.move_card(action.karama, CardAt::Played, {CardAt::Hand, action.seat});
  if (play.sent_back) return false;
  discard(state, action.seat, action.karama);
  state.fire(kOwnCards);
  if (play.cancelled) return false;
  if (kSpecials.contains(action.verb)) {
    state.fire(kKaramaSpecial);
    state.turn.specials_used.insert(action.seat);
  }
  return true;
}

Objection worthless_eligible(const State& state, const Action& action, Card effect) {
  const bool cunning = action.power == Power::ChoamCunning;
  if (!cunning && action.power != Power::ChoamWorthless)
    return {kChoamWorthless, "the action names the wrong power"};
  if (cunning) {
    if (const Objection objection = panel_eligible(state, action.seat, action.power))
      return objection;
  }
  if (not cunning) {
    if (const Objection no = may_try_again(state, action.verb, attempted_by(action))) return no;
  }
  const auto use = state.ask(
      kWorthlessEffect,
      {.faction = action.seat, .printed_on_card = action.card == effect, .cunning = cunning});
  if (!use.takes_effect)
    return {kChoamWorthless, "this seat cannot have that effect of that card now"};
  return card_free(state, action.seat, action.card);
}

void declare_worthless(State& state, const Window& /*window*/, const Action& action) {
  if (action.power == Power::ChoamCunning) {
    play_panel(state, action.seat, action.power);
  } else {
    owe_karama(state, action.seat, attempted_by(action));
  }
}

bool resolve_worthless(State& state, const Action& action) {
  // Answering the answers may have spent the card, or reserved it for a standing bid.
  if (cancelled(state, attempted_by(action)) || card_free(state, action.seat, action.card))
    return false;
  state.fire(action.power == Power::ChoamCunning ? kChoamCunning : kChoamWorthless);
  discard(state, action.seat, action.card);
  return true;
}

}  // namespace truthsayer::model
