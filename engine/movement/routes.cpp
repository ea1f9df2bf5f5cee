// The route table: between reserves, Arrakis and the Homeworlds.
#include "engine/movement/routes.hpp"

#include "engine/homeworlds/population.hpp"
#include "engine/movement/entry.hpp"
#include "engine/movement/fares.hpp"
#include "engine/movement/paths.hpp"
#include "engine/turn/attempts.hpp"
#include "engine/turn/pieces.hpp"

namespace truthsayer::engine {
namespace {

constexpr int kReinforcementRange = 2;

bool has_passage(const Voyage& voyage) { return voyage.power == Power::JunctionHigh; }
bool has_secret_guild(const Voyage& voyage) { return voyage.power == Power::GuildSecretAlly; }
bool has_guild_routes(const Game& game, const Voyage& voyage) {
  return voyage.seat == Faction::Guild && !cancelled(game, Power::GuildRoutes);
}

bool has_guild_ally(const Game& game, const Voyage& voyage) {
  return allied(game.table, voyage.seat, Faction::Guild) && !cancelled(game, Power::GuildAlly);
}

// Within their range, such a voyage is a free reinforcement. Fremen who hire other means pay.
bool walks_in(const Table& table, const Voyage& voyage) {
  const bool hired =
      has_passage(voyage) || has_secret_guild(voyage) ||
      (voyage.power == Power::RicheseSecretAlly && table.reads(Reading::RicheseAllyFremenAnywhere));
  return voyage.seat == Faction::Fremen && voyage.origin == Origin::Reserves && !hired;
}

// Whether it takes one of the Guild's routes to land on Arrakis from there.
bool lands_by_route(const Table& table, const Voyage& voyage) {
  return voyage.origin == Origin::Arrakis || (voyage.origin == Origin::ForeignWorld &&
                                              table.reads(Reading::GarrisonToArrakisGuildRoute));
}

Places reinforcement_places(const Game& game) {
  const Table& table = game.table;
  Places places = landing_places(table, Faction::Fremen);
  if (table.advanced() && !cancelled(game, Power::FremenStormLosses)) {
    places |= locations_in(table.storm).where([&](Place place) {
      const Territory territory = territory_of(place);
      return territory != table.atomics && !is_full_for(table, Faction::Fremen, territory);
    });
  }
  return places & reinforcement_range();
}

bool may_cross_ship(const Game& game, const Voyage& voyage) {
  return has_passage(voyage) || has_secret_guild(voyage) || has_guild_routes(game, voyage) ||
         has_guild_ally(game, voyage);
}

Places places_on_arrakis(const Game& game, const Voyage& voyage) {
  if (walks_in(game.table, voyage)) {
    const Places near = reinforcement_places(game);
    return has_guild_ally(game, voyage) ? near | landing_places(game.table, voyage.seat) : near;
  }
  if (lands_by_route(game.table, voyage) && !may_cross_ship(game, voyage)) return {};
  return landing_places(game.table, voyage.seat);
}

// An ally's discount is no permission to leave Arrakis, and neither is Guild Secret Ally.
Places foreign_worlds(const Game& game, const Voyage& voyage) {
  const Table& table = game.table;
  if (!table.uses(Module::Homeworlds)) return {};
  if (voyage.no_field && table.reads(Reading::NoFieldOnWorldBarred)) return {};
  if (voyage.origin == Origin::Arrakis && !has_passage(voyage) && !has_guild_routes(game, voyage)) {
    return {};
  }
  const Factions friends = alliance_of(table, voyage.seat);
  Places places;
  for (const World world : worlds_in_play(table)) {
    if (!friends.contains(card_of(world).native)) places.insert(place_of(world));
  }
  return places;
}

bool may_go_home(const Game& game, const Voyage& voyage) {
  if (voyage.origin == Origin::Reserves) return false;
  if (has_passage(voyage) || has_guild_routes(game, voyage)) return true;
  return has_secret_guild(voyage) && (!game.table.uses(Module::Homeworlds) ||
                                      game.table.reads(Reading::GuildAllyReturnOwnWorld));
}

bool may_change_worlds(const Table& table, const Voyage& voyage) {
  return voyage.origin == Origin::Reserves && has_passage(voyage) &&
         table.reads(Reading::PassageBetweenOwnWorldsAllowed) &&
         reserve_places(table, voyage.seat).size() > 1;
}

bool fare_goes_to_bank(const Table& table, const Voyage& voyage, Place place) {
  if (!has_passage(voyage)) return is_world(place) && table.reads(Reading::HomeworldFareBank);
  const bool brings_reserves_down =
      voyage.origin == Origin::Reserves && voyage.seat != Faction::Fremen && is_on_arrakis(place);
  return table.reads(Reading::PassageFareBank) && !brings_reserves_down;
}

bool at_half_price(const Game& game, const Voyage& voyage, const Carriage& carriage) {
  if (has_passage(voyage)) return game.movement.current.passage == Option::HalfPrice;
  return (voyage.karama && !carriage.full_fare) || has_secret_guild(voyage) || carriage.home ||
         (carriage.guild_rates && !cancelled(game, Power::GuildRates)) ||
         (carriage.guild_ally && !cancelled(game, Power::GuildAlly));
}

}  // namespace

Places reinforcement_range() { return reach({}, Place::TheGreatFlat, kReinforcementRange); }

Voyage voyage_of(const Game& game, const Action& action) {
  Voyage voyage{.seat = action.seat,
                .power = action.power,
                .karama = action.karama != Card::None || is_sponsored(game, action.power),
                .no_field = action.token != NoField::None || action.power == Power::RicheseAlly};
  if (action.troops.empty()) return voyage;
  const Place source = action.troops.front().from;
  if (is_on_arrakis(source)) {
    voyage.origin = Origin::Arrakis;
  } else if (is_world(source) && card_of(world_at(source)).native != action.seat) {
    voyage.origin = Origin::ForeignWorld;
  }
  return voyage;
}

Places destinations_of(const Game& game, const Voyage& voyage) {
  Places places = places_on_arrakis(game, voyage) | foreign_worlds(game, voyage);
  if (may_go_home(game, voyage)) places.insert(home_of(game.table, voyage.seat));
  if (may_change_worlds(game.table, voyage)) places |= reserve_places(game.table, voyage.seat);
  return places;
}

Refusal refuse_destination(const Game& game, const Voyage& voyage, Place place) {
  if (destinations_of(game, voyage).contains(place)) return kAllowed;
  const Table& table = game.table;
  if (!is_on_arrakis(place)) {
    const bool allys =
        is_world(place) && allied(table, voyage.seat, card_of(world_at(place)).native);
    return allys ? "nobody ships to an ally's Homeworld" : "you have no route to that place";
  }
  if (const Refusal why = refuse_arrival(table, voyage.seat, place)) return why;
  if (territory_of(place) == table.atomics) return "nobody ships where the Atomics went off";
  if (place == Place::Hms && voyage.seat != Faction::Ixians) {
    return "only the Ixians ship into the Hidden Mobile Stronghold";
  }
  return walks_in(table, voyage) ? "Fremen arrive within two territories of the Great Flat"
                                 : "only a route of the Guild's leads there from that place";
}

Carriage carriage_of(const Table& table, const Voyage& voyage, Place place) {
  const bool guild = voyage.seat == Faction::Guild;
  const bool crosses = voyage.origin == Origin::Arrakis;
  const bool fremen_on_planet =
      voyage.seat == Faction::Fremen && voyage.origin == Origin::Reserves && is_on_arrakis(place);
  Carriage carriage;
  carriage.home = voyage.origin != Origin::Reserves && place == home_of(table, voyage.seat);
  const bool walks = walks_in(table, voyage) && is_on_arrakis(place);
  carriage.free = walks && reinforcement_range().contains(place);
  carriage.full_fare = !guild && is_world(place) && !carriage.home &&
                       table.reads(Reading::DiscountBetweenWorldsFull);
  const bool by_route = crosses || (walks && !carriage.free) ||
                        (is_on_arrakis(place) && lands_by_route(table, voyage));
  carriage.off_planet = !crosses && !fremen_on_planet;
  carriage.guild_routes = guild && (by_route || carriage.home);
  carriage.guild_rates = guild && !voyage.karama && !carriage.home;
  carriage.guild_ally = allied(table, voyage.seat, Faction::Guild) && !has_passage(voyage) &&
                        (by_route || (!carriage.free && !voyage.karama && !carriage.full_fare));
  carriage.pays_guild = table.seats(Faction::Guild) && !guild && !voyage.karama && !carriage.free &&
                        !fare_goes_to_bank(table, voyage, place);
  return carriage;
}

int fare_for(const Game& game, const Voyage& voyage, Place place, int counters) {
  const Carriage carriage = carriage_of(game.table, voyage, place);
  if (carriage.free) return 0;
  Ticket ticket{.destination = place, .half_price = at_half_price(game, voyage, carriage)};
  if (voyage.power == Power::RicheseAlly || voyage.power == Power::RicheseSecretAlly) {
    ticket.no_field = true;
    return fare_of(ticket);
  }
  ticket.forces = counters;
  ticket.no_field = voyage.no_field;
  if (voyage.no_field) ticket.mixed = game.table.setup.rulings[Ruling::MixedShipmentPrice];
  return fare_of(ticket);
}

}  // namespace truthsayer::engine
