// What each of the eleven Ambassadors does for the seat that gets its effect.
#include "model/market/revival.hpp"
#include "model/movement/advisors.hpp"
#include "model/movement/ambassadors.hpp"
#include "model/movement/ambassadors_rules.hpp"
#include "model/movement/entry.hpp"
#include "model/movement/move.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/routes_rules.hpp"
#include "model/movement/turns.hpp"
#include "model/turn/alliances.hpp"
#include "model/turn/decks.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kEcazEffects{
    "ecaz.effects", Status::Printed, Source::FactionSheet,
    "A triggered Ambassador gives the effect of its own faction, and no other."};

namespace {

const Clause kAtreidesEnvoy{"ecaz.effects.atreides", Status::Printed, Source::FactionSheet,
                            "The Atreides Ambassador shows the entrant's hand."};
const Clause kSistersEnvoy{
    "ecaz.effects.bene-gesserit", Status::Printed, Source::FactionSheet,
    "The Bene Gesserit Ambassador acts as one that Ecaz has not drawn, and is then gone for good."};
const Clause kChoamEnvoy{"ecaz.effects.choam", Status::Printed, Source::FactionSheet,
                         "The CHOAM Ambassador buys any cards for 3 spice each."};
const Clause kEmperorEnvoy{"ecaz.effects.emperor", Status::Printed, Source::FactionSheet,
                           "The Emperor's Ambassador brings 5 spice."};
const Clause kFremenEnvoy{"ecaz.effects.fremen", Status::Printed, Source::FactionSheet,
                          "The Fremen Ambassador moves one group over any distance."};
const Clause kGuildEnvoy{"ecaz.effects.guild", Status::Printed, Source::FactionSheet,
                         "The Guild Ambassador lands as many as four reserves for nothing."};
const Clause kHarkonnenEnvoy{
    "ecaz.effects.harkonnen", Status::Printed, Source::FactionSheet,
    "The Harkonnen Ambassador shows one of the entrant's Traitor cards, picked blind."};
const Clause kIxianEnvoy{"ecaz.effects.ixians", Status::Printed, Source::FactionSheet,
                         "The Ixian Ambassador trades a card in hand for the top of the deck."};
const Clause kRicheseEnvoy{
    "ecaz.effects.richese", Status::Printed, Source::FactionSheet,
    "The Richese Ambassador sells the top card for 3 spice to a hand with room."};
const Clause kTleilaxuEnvoy{
    "ecaz.effects.tleilaxu", Status::Printed, Source::FactionSheet,
    "The Tleilaxu Ambassador revives a leader, or as many as four forces, for nothing."};
const Clause kEcazEnvoy{"ecaz.effects.ecaz", Status::Printed, Source::FactionSheet,
                        "Ecaz's own Ambassador fetches a living Duke Vidal who is no captive, or "
                        "offers an unallied entrant "
                        "an alliance and perhaps his loan."};
const Clause kCopyFromPool{"ecaz.effects.bene-gesserit.pool", Status::Provisional,
                           Source::FactionSheet,
                           "Only an Ambassador in the pool can be copied: not one on the board, "
                           "nor one set aside after its trigger."};
const Clause kEnvoyAdvisors{
    "ecaz.effects.fremen.advisors", Status::Provisional, Source::FactionSheet,
    "Advisors that the Fremen Ambassador moves among others stay advisors."};
const Clause kEnvoyLanding{"ecaz.effects.guild.landing", Status::Provisional, Source::FactionSheet,
                           "The Guild Ambassador lands forces on Arrakis only, where a shipment "
                           "could go, and nobody accompanies them."};
const Clause kDukeLoan{
    "ecaz.effects.ecaz.loan", Status::Provisional, Source::FactionSheet,
    "Ecaz can lend Duke Vidal only if it has him or its Ambassador could fetch him."};
const Clause kTupileBarsSale{
    "homeworld.tupile.high.ambassador", Status::Composed, Source::HomeworldCard,
    "With Tupile high, CHOAM cannot sell a Worthless card to the Ambassador either."};

}  // namespace

const Rule<EnvoyTerms> kEnvoyTerms{
    "ecaz.effects",
    {
        {kChoamEnvoy, TS_WHEN(s.ambassador == Faction::Choam), TS_THEN(s.income = 3 * s.cards)},
        {kEmperorEnvoy, TS_WHEN(s.ambassador == Faction::Emperor), TS_THEN(s.income = 5)},
        {kRicheseEnvoy, TS_WHEN(s.ambassador == Faction::Richese), TS_THEN(s.price = 3)},
        {kGuildEnvoy, TS_WHEN(s.ambassador == Faction::Guild), TS_THEN(s.forces = 4)},
        {kTleilaxuEnvoy, TS_WHEN(s.ambassador == Faction::Tleilaxu), TS_THEN(s.forces = 4)},
    }};

const Rule<DukeSummons> kDukeSummons{
    "ecaz.effects.duke",
    {
        {kEcazEnvoy, TS_WHEN(s.alive and not s.captive), TS_THEN(s.allowed = true)},
        {kOccupierKeepsDuke, TS_WHEN(s.occupied), TS_THEN(s.allowed = false)},
    }};

void start_envoy_effect(State& state, Faction ambassador, Faction beneficiary) {
  Entry& entry = entry_to_change(state);
  entry.envoy = ambassador;
  entry.beneficiary = beneficiary;
  const Player& entrant = state.table()[entry.entrant];
  if (ambassador == Faction::Atreides) {
    state.markers().glimpses[beneficiary] = {
        .power = Power::EcazEffects, .about = entry.entrant, .cards = entrant.hand};
    state.fire(kAtreidesEnvoy);
  } else if (ambassador == Faction::Emperor) {
    gain(state, beneficiary, state.enact(kEnvoyTerms, {.ambassador = ambassador}).income);
  } else if (ambassador != Faction::Harkonnen) {
    state.owe(kEcazEffects, {Site::AmbassadorEffect, beneficiary});
  } else if (!entrant.traitors.empty()) {
    state.owe(kHarkonnenEnvoy, {Site::PickTraitor, entry.entrant, Power::EcazEffects});
  }
}

namespace {

EnvoyTerms<Plain> terms_of(const State& state, Faction ambassador) {
  return state.ask(kEnvoyTerms, {.ambassador = ambassador});
}

void draw_card(State& state, const Clause& clause, Faction seat) {
  state.fire(clause);
  if (treachery_left(state.table()) > 0)
    owe_treachery_draw(state, clause, seat, Power::EcazEffects);
}

Objection may_copy(const State& state, const Action& action) {
  if (state.table().ambassadors.pool.contains(action.ambassador)) return {};
  return {kCopyFromPool, "that Ambassador is not in the pool"};
}

void copy(State& state, const Action& action) {
  state.fire(kSistersEnvoy);
  start_envoy_effect(state, action.ambassador, action.seat);
}

Objection may_sell(const State& state, const Action& action) {
  if (action.cards.empty()) return {kChoamEnvoy, "it names no card"};
  if (action.seat == Faction::Choam && action.cards.meets(kWorthlessCards) &&
      high_effect(state.table(), World::Tupile)) {
    return {kTupileBarsSale, "CHOAM gets no spice for Worthless cards"};
  }
  return cards_free(state, action.seat, action.cards);
}

void sell(State& state, const Action& action) {
  for (const Card card : action.cards) discard(state, action.seat, card);
  gain(state, action.seat,
       state.enact(kEnvoyTerms, {.ambassador = Faction::Choam, .cards = action.cards.size()})
           .income);
}

Stance envoy_stance(const State& state, const Action& action) {
  const Territory from = territory_holding(action.troops);
  const Territory to = territory_of(action.place);
  return stance_on_arrival(state, action.seat, from, to,
                           has_choice_of_stance(state, action.seat, from, to));
}

Objection may_move(const State& state, const Action& action) {
  if (const Objection no = group_legal(state, action, kFremenEnvoy)) return no;
  if (not is_on_arrakis(action.place) or origins_of(state.table(), action).contains(action.place)) {
    return {kFremenEnvoy, "the group must go to another location on Arrakis"};
  }
  Landfall<Plain> landfall = landfall_at(state, action.seat, action.place, false);
  landfall.advisors = envoy_stance(state, action).advisors;
  return may_land(state, landfall);
}

void move(State& state, const Action& action) {
  const Stance stance = envoy_stance(state, action);
  if (has_choice_of_stance(state, action.seat, territory_holding(action.troops),
                           territory_of(action.place)))
    state.fire(kEnvoyAdvisors);
  const Territory from = territory_of(origins_of(state.table(), action).first());
  const bool with_token = action.token != NoField::None;
  move_troops(state, action.seat, action.troops, action.place);
  if (with_token)
    state.ledger.move_no_field(action.token, NoFieldAt::Placed, NoFieldAt::Placed, action.place);
  state.fire(kFremenEnvoy);
  if (from == territory_of(action.place)) return;
  take_stance(state, territory_of(action.place), stance);
  enter(state, action.seat, action.place, total_of(action.troops).total() + one_if(with_token));
}

Objection may_land_reserves(const State& state, const Action& action) {
  const Table& table = state.table();
  if (action.troops.empty() ||
      total_of(action.troops).total() > terms_of(state, Faction::Guild).forces ||
      !has_troops(table, action.seat, action.troops, reserve_places(table, action.seat)) ||
      !is_on_arrakis(action.place)) {
    return {is_on_arrakis(action.place) ? kGuildEnvoy : kEnvoyLanding,
            "it lands one to four reserves on Arrakis"};
  }
  return may_arrive(state, action.seat, action.place, Way::Shipped);
}

void land_reserves(State& state, const Action& action) {
  move_troops(state, action.seat, action.troops, action.place);
  state.fire(kGuildEnvoy);
  enter(state, action.seat, action.place, total_of(action.troops).total());
}

Objection may_trade(const State& state, const Action& action) {
  return card_free(state, action.seat, action.card);
}

void trade(State& state, const Action& action) {
  discard(state, action.seat, action.card);
  draw_card(state, kIxianEnvoy, action.seat);
}

Objection may_buy(const State& state, const Action& action) {
  if (state.table()[action.seat].spice >= terms_of(state, Faction::Richese).price &&
      has_room(state, action.seat))
    return {};
  return {kRicheseEnvoy, "the seat lacks the spice or the room"};
}

void buy(State& state, const Action& action) {
  spend(state, action.seat, terms_of(state, Faction::Richese).price);
  draw_card(state, kRicheseEnvoy, action.seat);
}

Objection may_revive(const State& state, const Action& action) {
  return may_revive_either(state, kTleilaxuEnvoy, action.seat, action,
                           terms_of(state, Faction::Tleilaxu).forces);
}

void revive(State& state, const Action& action) {
  revive_either(state, action.seat, action);
  state.fire(kTleilaxuEnvoy);
}

Objection duke_takeable(const State& state) {
  const Table& table = state.table();
  return permission(state, kDukeSummons,
                    {.alive = not table.leaders.tanks.contains(Leader::DukePradVidal),
                     .captive = duke_is_captive(state),
                     .occupied = occupier_of(table, World::Ecaz) != Faction::None},
                    kEcazEnvoy, "the Ambassador cannot reach Duke Vidal");
}

Objection may_fetch_duke(const State& state, const Action& action) {
  if (duke_holder(state.table()) == action.seat) return {kEcazVidal, "the seat has him already"};
  return duke_takeable(state);
}

void fetch_duke(State& state, const Action& action) {
  give_duke(state, action.seat, false);
  state.fire(kEcazEnvoy);
}

Objection may_offer_alliance(const State& state, const Action& action) {
  const Table& table = state.table();
  const Faction entrant = current_entry(state).entrant;
  if (table[Faction::Ecaz].ally != Faction::None || table[entrant].ally != Faction::None) {
    return {kEcazEnvoy, "both must be unallied"};
  }
  const bool can_lend = not duke_takeable(state);
  if (action.option != Option::None && !(action.option == Option::LendDuke && can_lend)) {
    return {kDukeLoan, "that cannot be part of the offer"};
  }
  return may_ally(state, Faction::Ecaz, entrant);
}

void offer_alliance(State& state, const Action& action) {
  Entry& entry = entry_to_change(state);
  entry.lend_duke = action.option == Option::LendDuke;
  state.fire(kEcazEnvoy);
  state.owe(kEcazEnvoy, {Site::AllianceOffer, entry.entrant, Power::EcazEffects});
}

void accept_alliance(State& state, const Window& /*window*/, const Action& action) {
  form_alliance(state, Faction::Ecaz, action.seat);
  if (current_entry(state).lend_duke) give_duke(state, action.seat, true);
  state.fire(kEcazEnvoy);
}

// A verb that only the effect of `ambassador` offers.
template <Faction ambassador, Objection (*legal)(const State&, const Action&),
          void (*apply)(State&, const Action&)>
constexpr VerbContract kEffect{
    .eligible = [](const State& state, const Window&, const Action& action) -> Objection {
      if (current_entry(state).envoy != ambassador)
        return {kEcazEffects, "that is another Ambassador's effect"};
      return legal(state, action);
    },
    .outcome = [](State& state, const Window&, const Action& action) { apply(state, action); }};

const SiteEntry kEffectSite{Site::AmbassadorEffect, {}};
const VerbEntry kCopy{Verb::CopyAmbassador, kEffect<Faction::BeneGesserit, may_copy, copy>};
const VerbEntry kSell{Verb::EnvoySell, kEffect<Faction::Choam, may_sell, sell>};
const VerbEntry kMove{Verb::EnvoyMove, kEffect<Faction::Fremen, may_move, move>};
const VerbEntry kLand{Verb::EnvoyLand, kEffect<Faction::Guild, may_land_reserves, land_reserves>};
const VerbEntry kTrade{Verb::EnvoyTrade, kEffect<Faction::Ixians, may_trade, trade>};
const VerbEntry kBuy{Verb::EnvoyBuy, kEffect<Faction::Richese, may_buy, buy>};
const VerbEntry kRevive{Verb::EnvoyRevive, kEffect<Faction::Tleilaxu, may_revive, revive>};
const VerbEntry kFetchDuke{Verb::EnvoyDuke, kEffect<Faction::Ecaz, may_fetch_duke, fetch_duke>};
const VerbEntry kOffer{Verb::EnvoyAlliance,
                       kEffect<Faction::Ecaz, may_offer_alliance, offer_alliance>};

const SiteEntry kOfferSite{Site::AllianceOffer, Power::EcazEffects, {}};
const VerbEntry kAccept{Verb::AcceptAlliance,
                        Power::EcazEffects,
                        {.eligible = always_eligible, .outcome = accept_alliance}};

const SiteEntry kPickTraitorSite{
    Site::PickTraitor,
    Power::EcazEffects,
    {.possible = [](const State& state, const Window& window, const Action& action) -> Objection {
       if (state.table()[window.subject].traitors.contains(action.leader)) return {};
       return {kHarkonnenEnvoy, "the entrant does not hold that Traitor card"};
     },
     .outcome =
         [](State& state, const Window& window, const Action& action) {
           state.markers().glimpses[current_entry(state).beneficiary] = {
               .power = Power::EcazEffects, .about = window.subject, .leaders = {action.leader}};
           state.fire(kHarkonnenEnvoy);
         }}};

}  // namespace
}  // namespace truthsayer::model
