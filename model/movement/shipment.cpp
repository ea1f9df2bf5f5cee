// The `ship` window: a shipment's declaration, its responses, its payment and its landing.
#include "model/battle/truthtrance.hpp"
#include "model/homeworlds/occupation.hpp"
#include "model/movement/entry.hpp"
#include "model/movement/fares_rules.hpp"
#include "model/movement/no_field.hpp"
#include "model/movement/paths.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/turns.hpp"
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

Ticket ticket_of(const State& state, const Action& action) {
  if (action.karama != Card::None) {
    return action.power == Power::None ? Ticket::Karama : Ticket::None;
  }
  const Leg& leg = state.movement.phase.leg;
  switch (action.power) {
    case Power::None:
      return Ticket::Ordinary;
    case Power::GuildSecretAlly:
      return Ticket::GuildSecretAlly;
    case Power::RicheseSecretAlly:
      return Ticket::RicheseSecretAlly;
    case Power::RicheseCunning:
      return Ticket::RicheseCunning;
    case Power::RicheseAlly:
      return leg.lent == NoField::None ? Ticket::None : Ticket::LentToken;
    case Power::JunctionHigh:
      if (leg.passage == Option::None) return Ticket::None;
      return leg.passage == Option::HalfPrice ? Ticket::HalfPassage : Ticket::FullPassage;
    default:
      return Ticket::None;
  }
}

Ground ground_of(const Table& table, Faction seat, Place place) {
  if (is_on_arrakis(place)) {
    return is_stronghold(territory_of(place)) ? Ground::Stronghold : Ground::Wilds;
  }
  if (reserve_places(table, seat).contains(place)) return Ground::Home;
  if (!is_world(place) || !in_play(table, world_at(place))) return Ground::None;
  return allied(table, seat, native_of(world_at(place))) ? Ground::AlliedWorld
                                                         : Ground::ForeignWorld;
}

Voyage<Plain> voyage_of(const State& state, const Action& action) {
  const Table& table = state.table();
  return {.faction = action.seat,
          .ticket = ticket_of(state, action),
          .from = action.troops.empty() ? Ground::Home
                                        : ground_of(table, action.seat, action.troops.front().from),
          .to = ground_of(table, action.seat, action.place),
          .forces = total_of(action.troops).total(),
          .token = action.token != NoField::None,
          .guild_ally = allied(table, action.seat, Faction::Guild),
          .fremen_range = near_great_flat().contains(action.place)};
}

// The Guild's own power is `own`; its ally has both by guild.ally.
bool guild_power_cancelled(const State& state, const Voyage<Plain>& voyage, Power own) {
  if (voyage.faction == Faction::Guild) return cancelled(state, own);
  return voyage.guild_ally && cancelled(state, Power::GuildAlly);
}

RoutePermit<Plain> route_of(const State& state, const Voyage<Plain>& voyage) {
  return {.voyage = voyage,
          .junction = facts_of(state.table(), World::Junction),
          .module = state.table().uses(Module::Homeworlds),
          .cancelled = guild_power_cancelled(state, voyage, Power::GuildRoutes)};
}

Fare<Plain> fare_of(const State& state, const Voyage<Plain>& voyage) {
  return {.voyage = voyage, .cancelled = guild_power_cancelled(state, voyage, Power::GuildRates)};
}

FareSplit<Plain> split_of(const State& state, const Voyage<Plain>& voyage, int price) {
  const Table& table = state.table();
  return {.faction = voyage.faction,
          .price = price,
          .guild_aid = voyage.guild_ally ? most(0, price - table[voyage.faction].spice) : 0,
          .guild_seated = table.seats(Faction::Guild),
          .karama = voyage.by(Ticket::Karama),
          .cancelled = cancelled_by_karama(state, Power::GuildIncome),
          .betrayed = betrayed(state, Power::GuildIncome),
          .junction = facts_of(table, World::Junction)};
}

TokenShipment<Plain> tokens_of(const State& state, const Action& action) {
  const Table& table = state.table();
  const bool cunning = action.power == Power::RicheseCunning;
  return {.home = facts_of(table, World::Richese),
          .reserves = reserves_of(table, Faction::Richese).total(),
          .forces = total_of(action.troops).total(),
          .cunning = cunning,
          .shown = number_on(action.shown_token),
          .placed = !table.no_fields.placed.empty(),
          // A cancelled panel is spent, so only its own declaration can meet that result.
          .cancelled = cancelled(state, cunning ? Power::RicheseCunning : Power::RicheseNoField)};
}

Landfall<Plain> landfall_of(const State& state, const Voyage<Plain>& voyage, Place place) {
  Landfall<Plain> facts = landfall_at(state, voyage.faction, place, true);
  facts.reinforcement = voyage.reinforces();
  facts.cancelled = facts.reinforcement && cancelled(state, Power::FremenStormLosses);
  return facts;
}

Objection source_legal(const State& state, const Action& action, const Voyage<Plain>& voyage) {
  const Table& table = state.table();
  if (action.troops.empty()) {
    if (voyage.token || voyage.by(Ticket::LentToken)) return {};
    return {kShipCost, "a shipment needs at least one force"};
  }
  const Place first = action.troops.front().from;
  if (voyage.from_arrakis()) {
    if (territory_of(first) == territory_of(action.place)) {
      return {kGuildRoutes, "a cross-shipment goes to another territory"};
    }
    return may_set_out(state, action.seat, action.troops, kGuildRoutes);
  }
  const Places sources =
      voyage.from == Ground::Home ? reserve_places(table, action.seat) : Places{first};
  if (voyage.from == Ground::None || !has_troops(table, action.seat, action.troops, sources)) {
    return {kShipCost, "the seat does not have those forces in one source"};
  }
  if (first == action.place) return {kHomeworldTransport, "the forces are there already"};
  return {};
}

Objection tokens_legal(const State& state, const Action& action, const Voyage<Plain>& voyage) {
  const Table& table = state.table();
  const bool cunning = voyage.by(Ticket::RicheseCunning);
  if (cunning != (action.shown_token != NoField::None) || (cunning && !voyage.token)) {
    return {kRicheseCunning, "two tokens go with Richese Cunning, and only with it"};
  }
  if (voyage.by(Ticket::LentToken)) {
    const int lands =
        least(number_on(state.movement.phase.leg.lent), reserves_of(table, action.seat).total());
    if (voyage.token || voyage.forces != lands) {
      return {kRicheseAlly, "a lent token lands its number of forces, or all the reserves"};
    }
  }
  if (!voyage.token) return {};
  if (action.seat != Faction::Richese || !table.no_fields.supply.contains(action.token)) {
    return {kNoField, "that token is not the seat's to ship"};
  }
  if (cunning && (action.shown_token == action.token ||
                  !table.no_fields.supply.contains(action.shown_token))) {
    return {kRicheseCunning, "the shown token must be another one from the supply"};
  }
  return permission(state, kTokenShipment, tokens_of(state, action), kNoField,
                    "a No-Field may not be shipped like that now");
}

// Everything but the card or panel, which is gone by the time the shipment resolves.
Objection shipment_legal(const State& state, const Action& action) {
  const Voyage<Plain> voyage = voyage_of(state, action);
  if (voyage.ticket == Ticket::None) return {kShipTurn, "that power gives no shipment now"};
  if (voyage.to == Ground::None) return {kShipCost, "nothing can be shipped there"};
  if (const Objection no = source_legal(state, action, voyage)) return no;
  if (const Objection no = tokens_legal(state, action, voyage)) return no;
  if (const Objection no = permission(state, kRoutePermit, route_of(state, voyage), kShipCost,
                                      "the seat may not ship by that route")) {
    return no;
  }
  if (voyage.to_arrakis()) {
    if (const Objection no = may_land(state, landfall_of(state, voyage, action.place))) return no;
  } else if (voyage.to == Ground::Home) {
    if (action.place == Place::SalusaSecundus)
      return {kHomeworldTransport, "a shipment home names Kaitain"};
    if (const Objection no = may_return_home(state, action.seat, total_of(action.troops)))
      return no;
  }
  if (state.ask(kFare, fare_of(state, voyage)).price > means_of(state.table(), action.seat)) {
    return {kShipCost, "the seat cannot pay the fare"};
  }
  return {};
}

bool can_ship_one_to(const State& state, Faction seat, Territory territory) {
  for (const Place home : reserve_places(state.table(), seat)) {
    const Forces there = state.table()[seat].forces[home];
    if (there.empty()) continue;
    Action plain{.verb = Verb::Ship, .seat = seat};
    plain.troops.push_back({home, there.normal > 0 ? Forces{1, 0} : Forces{0, 1}});
    for (const Place place : locations_of(territory)) {
      plain.place = place;
      if (!shipment_legal(state, plain)) return true;
    }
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
  } else if (voyage.guild_ally && (own_rate || voyage.crosses())) {
    owe_karama(state, Faction::Guild, Power::GuildAlly);
  }
}

void owe_payment_responses(State& state, const Voyage<Plain>& voyage) {
  if (!state.table().seats(Faction::Guild)) return;
  const int price = state.ask(kFare, fare_of(state, voyage)).price;
  if (price == 0) return;
  // Whose spice will pay is not public, so it has no say in whether the window opens.
  FareSplit<Plain> split = split_of(state, voyage, price);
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
void pay_fare(State& state, const Voyage<Plain>& voyage) {
  const int price = state.enact(kFare, fare_of(state, voyage)).price;
  if (price == 0) return;
  const FareSplit<Plain> shares = state.enact(kFareSplit, split_of(state, voyage, price));
  pay_with_aid(state, voyage.faction, price);
  gain(state, Faction::Guild, shares.to_guild);
  gain(state, occupier_of(state.table(), World::Junction), shares.to_occupier);
  if (shares.betrayed) gain(state, betrayer(state, Power::GuildIncome), shares.to_betrayer);
}

// Returns how many forces enter, a hidden token counting as one.
int land(State& state, const Action& action, const Voyage<Plain>& voyage) {
  if (voyage.to == Ground::Home) {
    for (const Detachment& part : action.troops)
      return_to_reserves(state, action.seat, part.from, part.forces);
    return 0;
  }
  if (!voyage.token) {
    if (voyage.by(Ticket::LentToken))
      ship_no_fields(state, NoField::None, state.movement.phase.leg.lent, action.place);
    move_troops(state, action.seat, action.troops, action.place);
    return voyage.forces;
  }
  const int landed = state.enact(kTokenShipment, tokens_of(state, action)).landed;
  move_troops(state, action.seat, action.troops, action.place);
  reveal_no_field(state);
  const int revealed = take_from_reserves(state, action.seat, action.place, landed).total();
  ship_no_fields(state, action.token, action.shown_token, action.place);
  return 1 + voyage.forces + revealed;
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
  state.enact(kRoutePermit, route_of(state, voyage));
  if (voyage.by_passage()) state.fire(kJunctionHigh);
  if (action.place == Place::Hms) state.fire(kIxiansHms);
  pay_fare(state, voyage);
  if (voyage.forces > 0 && in_storm(state.table(), action.place)) {
    state.enact(kLandfall, landfall_of(state, voyage, action.place));
    owe_storm_losses(state, action.place, total_of(action.troops));
  }
  const int forces = land(state, action, voyage);
  if (voyage.off_planet() || is_world(action.place))
    trigger_tech(state, Tech::Heighliners, action.seat);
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

// A seat with reserves that ships nothing had fewer destinations than the map shows.
void note_closed_destinations(State& state, Faction seat) {
  const Table& table = state.table();
  if (state.movement.phase.leg.shipped || reserves_of(table, seat).empty()) return;
  if (seat == Faction::Fremen || means_of(table, seat) == 0) return;
  state.fire(kStormBlock);
  if (!forsworn_shipments(state, seat).empty()) state.fire(kTruthtranceShipment);
  if (table.uses(Module::Homeworlds) && table[seat].ally != Faction::None) state.fire(kAlliedWorld);
  for (const Territory territory : kPrintedStrongholds) {
    if (stronghold_full(state, seat, territory)) state.fire(kMoveCapacity);
  }
}

void close_ship_window(State& state, const Window& window) {
  note_closed_destinations(state, window.subject);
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
    return {kJunctionHigh, "passage is for another seat that is about to ship"};
  }
  if (action.option != Option::HalfPrice && action.option != Option::FullPrice) {
    return {kJunctionHigh, "passage is at half or full price"};
  }
  return {};
}

const VerbEntry kOfferPassage{Verb::OfferPassage,
                              {.eligible = passage_eligible,
                               .outcome = [](State& state, const Window&, const Action& action) {
                                 state.movement.phase.leg.passage = action.option;
                                 state.fire(kJunctionHigh);
                               }}};

}  // namespace
}  // namespace truthsayer::model
