// Reads a `ship` action into the facts that the rules take, and judges it by them.
#include "model/movement/voyage.hpp"

#include <memory>

#include "model/homeworlds/occupation.hpp"
#include "model/movement/no_field.hpp"
#include "model/movement/paths.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/turns.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"
#include "model/turn/pieces_rules.hpp"

namespace truthsayer::model {
namespace {

const Clause kCrossing{"guild.routes.crossing", Status::Provisional, Source::FactionSheet,
                       "A cross-shipment ends in another territory than the one that it leaves."};
const Clause kKaramaGivesNoRoute{"karama.ship.route", Status::Provisional, Source::TreacheryCard,
                                 "Karama lowers the fare of a shipment that is allowed anyway: it "
                                 "opens no route, and joins no other way to ship."};
const Clause kSecretAllyRoutes{
    "nexus.guild.secret-ally.worlds", Status::Provisional, Source::NexusCard,
    "Guild Secret Ally takes no forces from Arrakis to a foreign world."};
const Clause kHomecoming{
    "homeworld.transport.home", Status::Provisional, Source::HomeworldContract,
    "The Emperor's shipment home names Kaitain, and its counters then part as revived ones do."};

Ticket ticket_of(const State& state, const Action& action) {
  if (action.karama != Card::None) {
    return action.power == Power::None ? Ticket::Karama : Ticket::None;
  }
  const Leg& leg = state.movement.phase.leg;
  switch (action.power) {
    case Power::None:
      return leg.sponsored ? Ticket::Karama : Ticket::Ordinary;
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

// The Guild's own power is `own`; its ally has both by guild.ally.
bool guild_power_cancelled(const State& state, const Voyage<Plain>& voyage, Power own) {
  if (voyage.faction == Faction::Guild) return cancelled(state, own);
  return voyage.guild_ally && cancelled(state, Power::GuildAlly);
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
      return {kCrossing, "a cross-shipment goes to another territory"};
    }
    return may_set_out(state, action.seat, action.troops, kGuildRoutes);
  }
  const Places sources =
      voyage.from == Ground::Home ? reserve_places(table, action.seat) : Places{first};
  if (voyage.from == Ground::None || !has_troops(table, action.seat, action.troops, sources)) {
    return {kShipCost, "the seat does not have those forces in one source"};
  }
  const auto is_there = [&](const Detachment& part) { return part.from == action.place; };
  if (action.troops.find_if(is_there) < action.troops.size())
    return {kHomeworldTransport, "the forces are there already"};
  return {};
}

Objection tokens_legal(const State& state, const Action& action, const Voyage<Plain>& voyage) {
  const Table& table = state.table();
  const bool cunning = voyage.by(Ticket::RicheseCunning);
  if (cunning != (action.shown_token != NoField::None) || (cunning && !voyage.token)) {
    return {kRicheseCunning, "two tokens go with Richese Cunning, and only with it"};
  }
  if (voyage.by(Ticket::LentToken)) {
    if (const Objection no = unless_cancelled(state, Power::RicheseAlly)) return no;
    const int lands =
        least(number_on(state.movement.phase.leg.lent), reserves_of(table, action.seat).total());
    if (voyage.token || voyage.forces != lands) {
      return {kLentToken, "a lent token lands its number of forces, or all the reserves"};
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

// What takes the blame when no provision opens the route.
const Clause& missing_route(const Voyage<Plain>& voyage) {
  if (voyage.by(Ticket::Karama)) return kKaramaGivesNoRoute;
  if (voyage.by(Ticket::GuildSecretAlly) && voyage.to == Ground::ForeignWorld)
    return kSecretAllyRoutes;
  return voyage.needs_guild_route() ? kGuildRoutes : kShipCost;
}

bool affordable(const State& state, const Voyage<Plain>& voyage) {
  return state.ask(kFare, fare_of(state, voyage)).price <= means_of(state.table(), voyage.faction);
}

// Whether the smallest shipment to this location is refused, and would be legal but for one fact.
bool closed_only_by(const State& state, Faction seat, Place place, bool Landfall<Plain>::*fact) {
  const Voyage<Plain> voyage = voyage_of(state, smallest_shipment(state.table(), seat, place));
  if (!state.ask(kRoutePermit, route_of(state, voyage)).allowed || !affordable(state, voyage))
    return false;
  Landfall<Plain> facts = landfall_of(state, voyage, place);
  if (state.ask(kLandfall, facts).allowed) return false;
  facts.*fact = false;
  return state.ask(kLandfall, facts).allowed;
}

}  // namespace

Voyage<Plain> voyage_of(const State& state, const Action& action) {
  const Table& table = state.table();
  Voyage<Plain> voyage{.faction = action.seat,
                       .ticket = ticket_of(state, action),
                       .from = action.troops.empty()
                                   ? Ground::Home
                                   : ground_of(table, action.seat, action.troops.front().from),
                       .to = ground_of(table, action.seat, action.place),
                       .forces = total_of(action.troops).total(),
                       .token = action.token != NoField::None,
                       .guild_ally = allied(table, action.seat, Faction::Guild),
                       .fremen_range = near_great_flat().contains(action.place)};
  fill_readings(voyage, table.setup.rulings);
  return voyage;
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

bool reveals_placed_token(const State& state, const Action& action) {
  return action.power == Power::RicheseCunning and
         state.ask(kTokenShipment, tokens_of(state, action)).reveals_placed;
}

Objection shipment_legal(const State& state, const Action& action) {
  if (reveals_placed_token(state, action)) {
    const auto revealed = std::make_unique<State>(state);
    reveal_no_field(*revealed);
    return shipment_legal(*revealed, action);
  }
  const Voyage<Plain> voyage = voyage_of(state, action);
  if (voyage.ticket == Ticket::None) return {kShipTurn, "that power gives no shipment now"};
  if (voyage.to == Ground::None) return {kShipCost, "nothing can be shipped there"};
  if (const Objection no = source_legal(state, action, voyage)) return no;
  if (const Objection no = tokens_legal(state, action, voyage)) return no;
  if (const Objection no =
          permission(state, kRoutePermit, route_of(state, voyage), missing_route(voyage),
                     "the seat may not ship by that route")) {
    return no;
  }
  if (voyage.to_arrakis()) {
    if (const Objection no = may_land(state, landfall_of(state, voyage, action.place))) return no;
  } else if (voyage.returns()) {
    if (action.place == Place::SalusaSecundus)
      return {kHomecoming, "a shipment home names Kaitain"};
    if (const Objection no = may_return_home(state, action.seat, total_of(action.troops)))
      return no;
  }
  if (!affordable(state, voyage)) return {kShipCost, "the seat cannot pay the fare"};
  return {};
}

Action smallest_shipment(const Table& table, Faction seat, Place place) {
  Action shipment{.verb = Verb::Ship, .seat = seat, .place = place};
  for (const Place home : reserve_places(table, seat)) {
    const Forces there = table[seat].forces[home];
    if (there.empty()) continue;
    shipment.troops.push_back({home, there.normal > 0 ? Forces{1, 0} : Forces{0, 1}});
    break;
  }
  return shipment;
}

void note_closed_destinations(State& state, Faction seat) {
  const Table& table = state.table();
  if (reserves_of(table, seat).empty()) return;
  for (const Place place : storm_locations(table)) {
    if (!closed_only_by(state, seat, place, &Landfall<Plain>::storm)) continue;
    state.fire(kStormBlock);
    break;
  }
  for (const Territory hold : kPrintedStrongholds.with(Territory::Hms)) {
    if (stronghold_full(state, seat, hold) &&
        closed_only_by(state, seat, locations_of(hold).first(), &Landfall<Plain>::full)) {
      state.fire(kTwoFactions);
    }
  }
  if (!table.uses(Module::Homeworlds) || table[seat].ally == Faction::None) return;
  const Voyage<Plain> visit =
      voyage_of(state, smallest_shipment(table, seat, home_of(table, table[seat].ally, false)));
  if (affordable(state, visit)) offered(state, kRoutePermit, route_of(state, visit));
}

}  // namespace truthsayer::model
