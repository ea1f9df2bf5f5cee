// The `ship` window: a shipment's declaration, its responses, its payment and its landing.
#include "model/battle/truthtrance.hpp"
#include "model/movement/entry.hpp"
#include "model/movement/no_field.hpp"
#include "model/movement/turns.hpp"
#include "model/movement/voyage.hpp"
#include "model/nexus/panels.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/karama.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/storm.hpp"

namespace truthsayer::model {
namespace {

const Clause kGuildSpecial{
    "guild.special", Status::Printed, Source::FactionSheet,
    "Once a game the Guild turns back an off-planet shipment, whose owner keeps its forces and "
    "spice but ships no more that turn."};
const Clause kPassage{"homeworld.junction.high.passage", Status::Provisional, Source::HomeworldCard,
                      "A passage serves the one shipment of the seat that is offered it, at the "
                      "latest price named, and its fare goes to the Guild."};
const Clause kSponsor{"karama.ship.sponsor", Status::Printed, Source::Faq,
                      "A seat may spend its Karama on another seat's shipment, which that seat "
                      "then pays at the Guild's rates."};
const Clause kHiredFremen{"fremen.reinforce.hired", Status::Provisional, Source::FactionSheet,
                          "Fremen who ship by a passage or Guild Secret Ally pay the fare even "
                          "within their range, and stay out of the storm."};

FareSplit<Plain> split_of(const State& state, const Voyage<Plain>& voyage, int price, int asked) {
  const Table& table = state.table();
  const Funding<Plain> funding = funding_of(table, voyage.faction, price, asked);
  return {.faction = voyage.faction,
          .price = price,
          .guild_aid = voyage.guild_ally ? state.ask(kFunding, funding).aid : 0,
          .guild_seated = table.seats(Faction::Guild),
          .karama = voyage.by(Ticket::Karama),
          .cancelled = cancelled_by_karama(state, Power::GuildIncome),
          .betrayed = betrayed(state, Power::GuildIncome),
          .junction = facts_of(table, World::Junction),
          .occupier_pays = occupier_of(table, World::Junction) == voyage.faction,
          .to_world = table.uses(Module::Homeworlds) and not voyage.to_arrakis(),
          .passage = voyage.by_passage(),
          .lands_reserves =
              voyage.from == Ground::Home and voyage.to_arrakis() and voyage.off_planet()};
}

bool can_ship_one_to(const State& state, Faction seat, Territory territory) {
  for (const Place place : locations_of(territory)) {
    if (!shipment_legal(state, smallest_shipment(state.table(), seat, place))) return true;
  }
  return false;
}

// The promises to ship that can still be kept.
Territories binding_promises(const State& state, Faction seat) {
  const Leg& leg = state.movement.phase.leg;
  if (leg.second || leg.shipped) return {};
  return (promised_shipments(state, seat) - forsworn_shipments(state, seat))
      .where([&](Territory territory) { return can_ship_one_to(state, seat, territory); });
}

Objection ship_eligible(const State& state, const Window& /*window*/, const Action& action) {
  if (state.movement.phase.leg.shipped) return {kShipTurn, "the seat has had its shipment"};
  if (is_panel(action.power)) {
    if (const Objection no = panel_eligible(state, action.seat, action.power)) return no;
  }
  if (const Objection no = shipment_legal(state, action)) return no;
  if (const Objection no =
          may_ask_aid(action, state.table().pledges[state.table()[action.seat].ally]))
    return no;
  const Territory territory = territory_of(action.place);
  const Territories promised = binding_promises(state, action.seat);
  if (forsworn_shipments(state, action.seat).contains(territory) ||
      (!promised.empty() && !promised.contains(territory))) {
    return {kTruthtranceShipment, "that breaks an answer given under Truthtrance"};
  }
  return {};
}

void owe_transport_responses(State& state, const Voyage<Plain>& voyage) {
  if (voyage.by_passage()) return;
  const bool own_rate = !voyage.by(Ticket::Karama) && !voyage.returns() && !voyage.reinforces();
  if (voyage.faction == Faction::Guild) {
    if (voyage.needs_guild_route()) owe_karama(state, Faction::Guild, Power::GuildRoutes);
    if (own_rate) owe_karama(state, Faction::Guild, Power::GuildRates);
  } else if (voyage.guild_ally and
             ((own_rate and state.ask(kFare, fare_of(state, voyage)).discount_reaches()) or
              voyage.crosses() or voyage.fremen_go_far())) {
    owe_karama(state, Faction::Guild, Power::GuildAlly);
  }
}

void owe_payment_responses(State& state, const Voyage<Plain>& voyage) {
  if (!state.table().seats(Faction::Guild)) return;
  const int price = state.ask(kFare, fare_of(state, voyage)).price;
  if (price == 0) return;
  // Whose spice will pay is not public, so it has no say in whether the window opens.
  FareSplit<Plain> split = split_of(state, voyage, price, 0);
  split.guild_aid = 0;
  if (state.ask(kFareSplit, split).to_guild > 0) {
    owe_karama_and_betrayal(state, Faction::Guild, Power::GuildIncome);
  } else {
    owe_betrayal(state, Faction::Guild, Power::GuildIncome);
  }
}

void declare_shipment(State& state, const Window& /*window*/, const Action& action) {
  const Voyage<Plain> voyage = voyage_of(state, action);

  if (is_panel(action.power)) play_panel(state, action.seat, action.power);
  if (voyage.token && !voyage.by(Ticket::RicheseCunning)) {
    owe_karama(state, Faction::Richese, Power::RicheseNoField);
  }
  if (voyage.by(Ticket::LentToken)) owe_karama(state, Faction::Richese, Power::RicheseAlly);
  owe_transport_responses(state, voyage);
  if (in_storm(state.table(), action.place)) {
    owe_karama(state, Faction::Fremen, Power::FremenStormLosses);
  }
  if (voyage.off_planet() && action.seat != Faction::Guild &&
      special_unused(state, Faction::Guild)) {
    state.owe(kGuildSpecial, {Site::StopShipment, Faction::Guild});
  }
  owe_payment_responses(state, voyage);
}

// The Homeworld faces are read before any force leaves.
void pay_fare(State& state, const Voyage<Plain>& voyage, int asked) {
  const int price = state.enact(kFare, fare_of(state, voyage)).price;
  if (price == 0) return;
  const FareSplit<Plain> shares = state.enact(kFareSplit, split_of(state, voyage, price, asked));
  pay_with_aid(state, voyage.faction, price, asked);
  gain(state, Faction::Guild, shares.to_guild);
  gain(state, occupier_of(state.table(), World::Junction), shares.to_occupier);
  if (shares.betrayed) gain(state, betrayer(state, Power::GuildIncome), shares.to_betrayer);
}

// Returns how many forces enter, a hidden token counting as one.
int land(State& state, const Action& action, const Voyage<Plain>& voyage) {
  if (voyage.returns()) {
    for (const Detachment& part : action.troops)
      return_to_reserves(state, action.seat, part.from, part.forces);
    return 0;
  }
  if (!voyage.token) {
    if (voyage.by(Ticket::LentToken)) {
      ship_no_fields(state, NoField::None, state.movement.phase.leg.lent, action.place);
      state.fire(kLentToken);
    }
    move_troops(state, action.seat, action.troops, action.place);
    return voyage.forces;
  }
  const int landed = state.enact(kTokenShipment, tokens_of(state, action)).landed;
  move_troops(state, action.seat, action.troops, action.place);
  const int revealed = take_from_reserves(state, action.seat, action.place, landed).total();
  ship_no_fields(state, action.token, action.shown_token, action.place);
  return 1 + voyage.forces + revealed;
}

void note_heighliners(State& state, const Voyage<Plain>& voyage) {
  const Table& table = state.table();
  // The Guild's own shipments trigger nothing, so no clause may take credit for them.
  if (!table.uses(Module::TechTokens) || voyage.faction == Faction::Guild) return;
  if (state.enact(kLiftoff, {.voyage = voyage, .homeworlds = table.uses(Module::Homeworlds)})
          .triggers) {
    trigger_tech(state, Tech::Heighliners, voyage.faction);
  }
}

void use_shipment(State& state, Faction seat) {
  state.movement.phase.leg.shipped = true;
  state.movement.phase.shipped.insert(seat);
}

void resolve_shipment(State& state, const Window& /*window*/, const Action& action) {
  if (state.movement.phase.leg.stopped) return use_shipment(state, action.seat);
  if (shipment_legal(state, action)) return;
  const Voyage<Plain> voyage = voyage_of(state, action);
  use_shipment(state, action.seat);
  if (reveals_placed_token(state, action)) reveal_no_field(state);
  state.enact(kRoutePermit, route_of(state, voyage));
  if (voyage.by_passage()) state.fire(kPassage);
  if (voyage.fremen_from_home() && voyage.fremen_range && !voyage.reinforces())
    state.fire(kHiredFremen);
  if (action.place == Place::Hms) state.fire(kIxiansHms);
  pay_fare(state, voyage, action.aid);
  if (voyage.forces > 0 && in_storm(state.table(), action.place)) {
    state.enact(kLandfall, landfall_of(state, voyage, action.place));
    owe_storm_losses(state, action.place, total_of(action.troops));
  }
  const int forces = land(state, action, voyage);
  note_heighliners(state, voyage);
  enter(state, {.entrant = action.seat,
                .place = action.place,
                .forces = forces,
                .off_planet = voyage.off_planet(),
                .by_richese_ally = voyage.by(Ticket::RicheseSecretAlly)});
  answer_entries(state);
}

Objection may_not_ship(const State& state, const Window& /*window*/, Faction seat) {
  if (binding_promises(state, seat).empty()) return {};
  return {kTruthtranceShipment, "the seat has promised a shipment that it can make"};
}

// A seat that ships nothing shows what it could not do: the position is still the one it chose in.
void note_lost_choices(State& state, Faction seat) {
  note_closed_destinations(state, seat);
  for (const Territory territory : forsworn_shipments(state, seat)) {
    if (can_ship_one_to(state, seat, territory)) state.fire(kTruthtranceShipment);
  }
}

void close_ship_window(State& state, const Window& window) {
  if (!state.movement.phase.leg.shipped) note_lost_choices(state, window.subject);
  state.movement.phase.shipped.insert(window.subject);

  state.owe(kShipTurn, {Site::Move, window.subject});
}

const VerbEntry kShip{
    Verb::Ship,
    {.eligible = ship_eligible, .outcome = declare_shipment, .resolve = resolve_shipment}};
const SiteEntry kShipSite{Site::Ship, {.may_pass = may_not_ship, .closed = close_ship_window}};

const VerbEntry kStopShipment{Verb::StopShipment,
                              {.eligible =
                                   [](const State& state, const Window&, const Action& action) {
                                     return special_eligible(state, action, Faction::Guild);
                                   },
                               .resolve =
                                   [](State& state, const Window&, const Action&) {
                                     state.movement.phase.leg.stopped = true;
                                     state.fire(kGuildSpecial);
                                   }}};
const SiteEntry kStopShipmentSite{Site::StopShipment, {}};

Objection passage_eligible(const State& state, const Window& window, const Action& action) {
  if (action.seat != Faction::Guild || !high_effect(state.table(), World::Junction)) {
    return {kJunctionHigh, "only the Guild offers passage, and only while Junction is high"};
  }
  if (window.site != Site::Ship || window.subject != action.target ||
      action.target == Faction::Guild || state.movement.phase.leg.shipped) {
    return {kPassage, "passage is for another seat that is about to ship"};
  }
  if (action.option != Option::HalfPrice && action.option != Option::FullPrice) {
    return {kJunctionHigh, "passage is at half or full price"};
  }
  return {};
}

Objection may_sponsor(const State& state, const Window& window, const Action& action) {
  const Leg& leg = state.movement.phase.leg;
  if (action.karama != Card::None and window.site == Site::Ship and
      window.subject == action.target and action.target != action.seat and not leg.shipped and
      not leg.sponsored)
    return {};
  return {kSponsor, "one Karama serves another seat that is about to ship"};
}

void sponsor(State& state, const Window& /*window*/, const Action& /*action*/) {
  state.movement.phase.leg.sponsored = true;
  state.fire(kSponsor);
}

const VerbEntry kSponsorVerb{Verb::Sponsor, {.eligible = may_sponsor, .resolve = sponsor}};
const VerbEntry kOfferPassage{Verb::OfferPassage,
                              {.eligible = passage_eligible,
                               .outcome = [](State& state, const Window&, const Action& action) {
                                 state.movement.phase.leg.passage = action.option;
                                 state.fire(kJunctionHigh);
                               }}};

}  // namespace
}  // namespace truthsayer::model
