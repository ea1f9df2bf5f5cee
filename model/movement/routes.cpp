// The route table, with and without Homeworlds, and what bars an arrival.
#include "model/movement/entry.hpp"
#include "model/movement/no_field.hpp"
#include "model/movement/paths.hpp"
#include "model/movement/permission.hpp"
#include "model/movement/routes_rules.hpp"
#include "model/movement/turns.hpp"
#include "model/turn/attempts.hpp"
#include "model/turn/pieces.hpp"

namespace truthsayer::model {

const Clause kStormBlock{
    "storm.block", Status::Printed, Source::BaseRules,
    "The storm's sector is closed to shipments and moves, whether they start, end or pass there."};
const Clause kMoveCapacity{"move.capacity", Status::Printed, Source::BaseRules,
                           "Fighters can neither arrive in nor cross a stronghold where two other "
                           "factions have fighters."};
const Clause kShipCost{
    "ship.cost", Status::Printed, Source::BaseRules,
    "Reserves ship to one location for 1 spice each if it is a stronghold, and 2 if it is not."};
const Clause kKaramaShip{
    "karama.ship", Status::Printed, Source::TreacheryCard,
    "Karama buys one shipment at the Guild's half price, and the bank takes the fare."};
const Clause kFremenReinforce{
    "fremen.reinforce", Status::Printed, Source::FactionSheet,
    "Fremen reserves walk in for nothing, no farther than two territories from the Great Flat."};
const Clause kGuildRoutes{
    "guild.routes", Status::Printed, Source::FactionSheet,
    "The Guild may ship out of one territory: to another, or home at 1 spice for two forces."};
const Clause kGuildAlly{
    "guild.ally", Status::Printed, Source::FactionSheet,
    "The Guild's ally ships at half price and between territories, but not back home."};
const Clause kIxiansHms{
    "ixians.hms", Status::Printed, Source::FactionSheet,
    "The Hidden Mobile Stronghold lies one step from its pointer, and only Ixians ship into it."};
const Clause kRicheseAlly{
    "richese.ally", Status::Printed, Source::FactionSheet,
    "Richese may lend its ally a No-Field, which ships as one force and is revealed on landing."};
const Clause kTerrorAtomics{
    "terror.atomics", Status::Open, Source::FactionSheet,
    "Atomics kill everyone in the territory, close it to shipments for good, and cost Moritani and "
    "its ally of that moment a hand slot."};
const Clause kHomeworldTransport{
    "homeworld.transport", Status::Printed, Source::HomeworldContract,
    "Forces ship from one Homeworld to a foreign one for 1 spice each."};
const Clause kAlliedWorld{"homeworld.transport.ally", Status::Printed, Source::HomeworldContract,
                          "Nobody ships to the world of an ally."};
const Clause kJunctionHigh{
    "homeworld.junction.high", Status::Printed, Source::HomeworldCard,
    "With Junction high, the Guild may sell another seat any of its routes at half or full price."};
const Clause kRicheseHigh{
    "homeworld.richese.high", Status::Provisional, Source::HomeworldCard,
    "With its world high, Richese may send paid forces along with a No-Field."};
const Clause kGuildSecretAlly{
    "nexus.guild.secret-ally", Status::Open, Source::NexusCard,
    "The holder ships once by the Guild's routes at half price, and pays the bank."};
const Clause kRicheseCunning{
    "nexus.richese.cunning", Status::Open, Source::NexusCard,
    "Richese ships two No-Fields as one force, and reveals one of them as it lands."};
const Clause kRicheseSecretAlly{
    "nexus.richese.secret-ally", Status::Open, Source::NexusCard,
    "The holder ships as many as five reserves for what one would cost."};

namespace {

const Clause kFremenGoFar{
    "guild.ally.fremen", Status::Printed, Source::Faq,
    "Fremen allied with the Guild may pay its rates to land reserves beyond their range."};
const Clause kGarrisonLands{"homeworld.transport.garrison", Status::Provisional,
                            Source::HomeworldContract,
                            "A garrison on a foreign world ships to Arrakis as reserves would."};
const Clause kTokenOnWorld{"homeworld.transport.no-field", Status::Provisional, Source::LaterRuling,
                           "A ruling decides whether a No-Field may go to a foreign world."};
const Clause kHeighlinersToWorld{
    "homeworld.transport.heighliners", Status::Open, Source::HomeworldContract,
    "A shipment to a Homeworld triggers the Heighliners token even if it starts on Arrakis."};
const Clause kStormReinforcement{
    "fremen.storm.reinforce", Status::Printed, Source::FactionSheet,
    "In the Advanced game Fremen may reinforce into the storm, and lose half of those who come."};
const Clause kHmsGuests{
    "ixians.hms.guests", Status::Provisional, Source::FactionSheet,
    "An accompanying advisor and a Sneak Attack may land in the Hidden Mobile Stronghold."};
const Clause kHmsShutIn{"ixians.hms.storm", Status::Provisional, Source::FactionSheet,
                        "Nothing ships or moves into or out of the Hidden Mobile Stronghold while "
                        "its pointer is in the storm."};

}  // namespace

// The Guild's own permissions come first, so that Karama takes away nothing else.
const Rule<RoutePermit> kRoutePermit{
    "ship.route",
    {
        {kGuildRoutes, TS_WHEN(s.voyage.faction == Faction::Guild && s.voyage.needs_guild_route()),
         TS_THEN(s.allowed = true)},
        {kGuildAlly, TS_WHEN(s.voyage.guild_ally&& s.voyage.crosses()), TS_THEN(s.allowed = true)},
        {kKaramaCancel, TS_WHEN(s.cancelled&& s.voyage.needs_guild_route()),
         TS_THEN(s.allowed = false)},
        {kShipCost, TS_WHEN(s.voyage.from == Ground::Home && s.voyage.to_arrakis()),
         TS_THEN(s.allowed = true)},
        {kHomeworldTransport,
         TS_WHEN(!s.voyage.from_arrakis() &&
                 (s.voyage.to == Ground::ForeignWorld || s.voyage.to == Ground::AlliedWorld)),
         TS_THEN(s.allowed = true)},
        {kGarrisonLands,
         TS_WHEN(s.voyage.from == Ground::ForeignWorld && s.voyage.to_arrakis() and
                 not s.voyage.garrison_needs_guild),
         TS_THEN(s.allowed = true)},
        {kFremenReinforce, TS_WHEN(s.voyage.fremen_from_home() && !s.voyage.fremen_range),
         TS_THEN(s.allowed = false)},
        {kFremenGoFar, TS_WHEN(s.voyage.fremen_go_far() and not s.cancelled),
         TS_THEN(s.allowed = true)},
        {kGuildSecretAlly,
         TS_WHEN(
             s.voyage.by(Ticket::GuildSecretAlly) &&
             (s.voyage.to_arrakis() || (s.voyage.returns() && !(s.module && s.secret_ally_stays)))),
         TS_THEN(s.allowed = true)},
        {kJunctionHigh, TS_WHEN(s.voyage.by_passage()),
         TS_THEN(s.allowed =
                     s.junction.high_effect(World::Junction) &&
                     s.voyage.faction != Faction::Guild &&
                     (s.voyage.from != Ground::Home or s.voyage.to != Ground::Home or
                      (s.passage_links_own_worlds and s.voyage.faction == Faction::Emperor)))},
        {kRicheseSecretAlly, TS_WHEN(s.voyage.by(Ticket::RicheseSecretAlly)),
         TS_THEN(s.allowed = (s.allowed or s.voyage.fremen_smuggled()) &&
                             s.voyage.from == Ground::Home && s.voyage.forces <= 5)},
        {kRicheseAlly, TS_WHEN(s.voyage.by(Ticket::LentToken) && s.voyage.from != Ground::Home),
         TS_THEN(s.allowed = false)},
        {kNoField, TS_WHEN(s.voyage.token&& s.voyage.from != Ground::Home),
         TS_THEN(s.allowed = false)},
        {kTokenOnWorld,
         TS_WHEN((s.voyage.token || s.voyage.by(Ticket::LentToken)) &&
                 s.voyage.to == Ground::ForeignWorld && s.token_stays_on_arrakis),
         TS_THEN(s.allowed = false)},
        {kAlliedWorld, TS_WHEN(s.voyage.to == Ground::AlliedWorld), TS_THEN(s.allowed = false)},
    }};

const Rule<TokenShipment> kTokenShipment{
    "ship.no-field",
    {
        {kNoField, TS_WHEN(!s.placed && s.forces == 0), TS_THEN(s.allowed = true)},
        {kRicheseHigh, TS_WHEN(!s.placed && s.forces > 0 && s.may_mix()),
         TS_THEN(s.allowed = true)},
        {kRicheseCunning, TS_WHEN(s.cunning and s.placed and s.cunning_reveals),
         TS_THEN(s.reveals_placed = true)},
        {kRicheseCunning, TS_WHEN(s.cunning),
         TS_THEN(s.landed = least(s.shown, s.reserves - s.forces))},
        {kRicheseCunning,
         TS_WHEN(s.cunning&& s.short_stock_refused&& s.forces > 0 &&
                 s.forces + s.shown > s.reserves),
         TS_THEN(s.allowed = false; s.landed = 0)},
        {kKaramaCancel, TS_WHEN(s.cancelled),
         TS_THEN(s.allowed = false; s.landed = 0; s.reveals_placed = false)},
    }};

const Rule<Liftoff> kLiftoff{
    "ship.heighliners",
    {
        {kTechTokens, TS_WHEN(s.voyage.off_planet()), TS_THEN(s.triggers = true)},
        {kHeighlinersToWorld,
         TS_WHEN(s.homeworlds&& s.voyage.from_arrakis() && !s.voyage.to_arrakis() &&
                 !s.only_off_planet),
         TS_THEN(s.triggers = true)},
    }};

const Rule<Landfall> kLandfall{
    "arrival",
    {
        {kShipTurn, TS_WHEN(true), TS_THEN(s.allowed = true)},
        {kIxiansHms, TS_WHEN(s.hms&& s.shipped&& s.faction != Faction::Ixians),
         TS_THEN(s.allowed = false)},
        {kHmsGuests, TS_WHEN(s.hms && (s.accompanying || s.sneak_attack)),
         TS_THEN(s.allowed = true)},
        {kStormBlock, TS_WHEN(s.storm && !s.hms), TS_THEN(s.allowed = false)},
        {kHmsShutIn, TS_WHEN(s.storm&& s.hms), TS_THEN(s.allowed = false)},
        {kStormReinforcement, TS_WHEN(s.storm&& s.reinforcement&& s.advanced && !s.hms),
         TS_THEN(s.allowed = true)},
        {kKaramaCancel, TS_WHEN(s.storm&& s.cancelled), TS_THEN(s.allowed = false)},
        {kMoveCapacity, TS_WHEN(s.full && !s.advisors), TS_THEN(s.allowed = false)},

        {kTerrorAtomics, TS_WHEN(s.atomics&& s.shipped && !s.sneak_attack),
         TS_THEN(s.allowed = false)},
    }};

Landfall<Plain> landfall_at(const State& state, Faction faction, Place place, bool shipped) {
  const Table& table = state.table();
  const Territory territory = territory_of(place);
  return {.faction = faction,
          .advanced = table.advanced(),
          .shipped = shipped,
          .advisors = are_advisors(table, faction, territory),
          .storm = storm_bound(table, place),
          .full = is_stronghold(territory) && stronghold_full(state, faction, territory),
          .hms = place == Place::Hms,
          .atomics = territory == table.atomics};
}

Objection may_land(const State& state, const Landfall<Plain>& facts) {
  if (facts.hms && state.table().hms_pointer == Place::None) {
    return {kIxiansHms, "the Hidden Mobile Stronghold is not on the map"};
  }
  return permission(state, kLandfall, facts, kStormBlock, "those forces may not arrive there");
}

Objection may_arrive(const State& state, Faction faction, Place place, Way way) {
  if (is_on_arrakis(place)) {
    return may_land(state, landfall_at(state, faction, place, way == Way::Shipped));
  }
  const World world = world_at(place);
  if (world == World::None || !in_play(state.table(), world)) {
    return {kHomeworldTransport, "that is neither a location nor a world in play"};
  }
  if (allied(state.table(), faction, native_of(world)))
    return {kAlliedWorld, "that is the ally's world"};
  return {};
}

}  // namespace truthsayer::model
