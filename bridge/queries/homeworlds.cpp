// Answers the queries about Homeworlds.
#include <nlohmann/json.hpp>

#include <fmt/format.h>

#include "bridge/queries/answers.hpp"
#include "model/battle/resolution_rules.hpp"
#include "model/homeworlds/population_rules.hpp"
#include "model/ledger/transfers.hpp"
#include "model/market/auction_rules.hpp"
#include "model/movement/fares_rules.hpp"
#include "model/turn/alliances_rules.hpp"

namespace truthsayer::bridge {
namespace {

using model::Ground;
using model::native_of;
using model::Plain;

#define TS_PAYMENTS(X) \
  X(Shipment, "shipment") \
  X(Treachery, "treachery")
TS_IDS(Payment, TS_PAYMENTS)

constexpr int kLargestPayment = 10000;

std::string_view side_id(bool high) { return high ? "high" : "low"; }

// Counters that a query does not place are off the worlds, which the Tanks stand for here.
Forces owned_by(Faction faction) {
  const int starred = sheet_of(faction).starred_counters;
  return {kCountersPerFaction - starred, starred};
}

void take_from_stock(const Field& where, Faction faction, Forces& stock, Forces taken) {
  if (!stock.covers(taken)) {
    const Forces owned = owned_by(faction);
    where.fail(fmt::format("{} owns only {} normal and {} elite counters", id_of(faction),
                           owned.normal, owned.elite));
  }
  stock -= taken;
}

World world_in_play(const Table& table, const Field& where, std::string_view name) {
  const auto world = where.id_in<World>(name, "world");
  if (!model::in_play(table, world)) where.fail(fmt::format("{} is not in play", id_of(world)));
  return world;
}

World world_in_play(const Table& table, const Field& field) {
  return world_in_play(table, field, field.text());
}

int garrison_of(const Table& table, Faction guest, Faction host) {
  int garrison = 0;
  for (const World world : Worlds::all()) {
    if (native_of(world) == host) garrison += table[guest].forces[place_of(world)].total();
  }
  return garrison;
}

Table position_of(const Asking& asking) {
  Table table;
  table.setup.mode = asking["mode"].id<Mode>("mode");
  table.setup.modules = {Module::Homeworlds};
  const auto seats = asking["forces"].entries();
  for (const auto& [name, piles] : seats)
    take_seat(table, piles, piles.id_in<Faction>(name, "faction"));
  close_seating(table, asking);
  for (const auto& [name, piles] : seats) {
    const auto seat = piles.id_in<Faction>(name);
    Player& player = table[seat];
    player.forces[Place::Tanks] = owned_by(seat);
    for (const auto& [world, pile] : piles.entries()) {
      take_from_stock(pile, seat, player.forces[Place::Tanks], forces_from(pile));
      player.forces[place_of(world_in_play(table, pile, world))] += forces_from(pile);
    }
    if (garrison_of(table, seat, player.ally) > 0) piles.fail("it is on its ally's world");
  }
  return table;
}

Forces natives_in(const Asking& asking, World world) {
  const Forces natives = counters_in(asking.query);
  Forces stock = owned_by(native_of(world));
  take_from_stock(asking.query, native_of(world), stock, natives);
  return natives;
}

model::Facing<Plain> facing_of(const Asking& asking, World world, Forces natives) {
  const auto census = asking.enact(
      model::kCensus, {.world = world, .normal = natives.normal, .elite = natives.elite});
  return asking.enact(
      model::kFacing,
      {.world = world, .card = {.homeworlds = true, .population = census.population}});
}

bool transfer(const Asking& asking, Player& player, Place from, Place to, Forces moved) {
  const auto allowed = [&](int source, int count) {
    return asking.enact(model::kForceTransfer, {.source = source, .moved = count}).allowed;
  };
  Forces& source = player.forces[from];
  if (!allowed(source.normal, moved.normal) || !allowed(source.elite, moved.elite)) return false;
  source -= moved;
  player.forces[to] += moved;
  return true;
}

Forces some_counters(const Field& field) {
  const Forces forces = forces_from(field);
  if (forces.empty()) field.fail("expected at least one counter");
  return forces;
}

Ground ground_of(const Table& table, Faction seat, World world) {
  if (native_of(world) == seat) return Ground::Home;
  return native_of(world) == table[seat].ally ? Ground::AlliedWorld : Ground::ForeignWorld;
}

}  // namespace

Json forces_on_worlds(const Table& table) {
  Json seats = Json::object();
  for (const Faction seat : table.setup.seats) {
    Json piles = Json::object();
    for (const World world : Worlds::all()) {
      const Forces pile = table[seat].forces[place_of(world)];
      if (!pile.empty()) piles[id_of(world)] = to_json(pile);
    }
    seats[id_of(seat)] = piles;
  }
  return seats;
}

Json answer_homeworld(const Asking& asking) {
  const auto world = asking["world"].id<World>("world");
  const auto facing = facing_of(asking, world, natives_in(asking, world));
  return {{"side", side_id(facing.high)}, {"bonus", facing.bonus}};
}

Json answer_homeworld_card(const Asking& asking) {
  const HomeworldCard& card = card_of(asking["world"].id<World>("world"));
  Json printed{{"faction", id_of(card.native)},
               {"high_from", card.high_from},
               {"high_bonus", card.high_bonus},
               {"low_bonus", card.low_bonus},
               {"occupied_spice", card.occupied_spice}};
  // Where the printed ranges overlap, an engine may store the misprint or its correction.
  if (card.low_up_to < card.high_from) printed["low_up_to"] = card.low_up_to;
  return printed;
}

Json answer_population(const Asking& asking) {
  const Table table = position_of(asking);
  const World world = world_in_play(table, asking["world"]);
  const auto facing = facing_of(asking, world, table[native_of(world)].forces[place_of(world)]);
  return {{"population", facing.card.population},
          {"side", side_id(facing.high)},
          {"bonus", facing.bonus},
          {"extra_revival", model::one_if(facing.low_bonus)},
          {"extra_charity", model::one_if(facing.low_bonus)}};
}

Json answer_custody(const Asking& asking) {
  Table table = position_of(asking);
  const Faction seat = seat_from(table, asking["faction"]);
  const auto end = [&](std::string_view key) {
    const auto world = asking.query.find(key);
    return world ? place_of(world_in_play(table, *world)) : Place::Tanks;
  };
  const Forces moved = some_counters(asking["counters"]);
  if (end("from") == end("to")) asking.query.fail("'from' and 'to' must differ");
  if (table[seat].ally != Faction::None) asking["alliances"].fail("custody knows no alliances");
  if (Forces stock = table[seat].forces[Place::Tanks]; end("from") == Place::Tanks)
    take_from_stock(asking["counters"], seat, stock, moved);
  if (!transfer(asking, table[seat], end("from"), end("to"), moved)) return refusal();
  return {{"forces", forces_on_worlds(table)}};
}

// The fare is the shipper's own: the discount of a Guild ally is a separate advantage.
Json answer_shipment(const Asking& asking) {
  Table table = position_of(asking);
  const Faction seat = seat_from(table, asking["faction"]);
  const World destination = world_in_play(table, asking["to"]);
  const auto sources = asking["sources"].entries();
  if (sources.empty()) asking["sources"].fail("expected at least one world");
  model::Voyage<Plain> voyage{.faction = seat,
                              .ticket = model::Ticket::Ordinary,
                              .to = ground_of(table, seat, destination)};
  bool allowed = true;
  for (const auto& [name, counters] : sources) {
    const World world = world_in_play(table, counters, name);
    if (world == destination) counters.fail("the source is the destination");
    voyage.from = ground_of(table, seat, world);
    voyage.forces += some_counters(counters).total();
    // Only a faction's own worlds count as one source.
    allowed &= sources.size() == 1 || voyage.from == Ground::Home;
    allowed &= transfer(asking, table[seat], place_of(world), place_of(destination),
                        some_counters(counters));
  }
  if (!allowed || !asking.enact(model::kRoutePermit, {.voyage = voyage, .module = true}).allowed)
    return refusal();
  return {{"cost", asking.enact(model::kFare, {.voyage = voyage}).price},
          {"forces", forces_on_worlds(table)}};
}

Json answer_explosion(const Asking& asking) {
  const auto world = asking["world"].id<World>("world");
  const Forces natives = natives_in(asking, world);
  if (natives.empty()) asking.query.fail("an army has at least one counter");
  const auto facing = facing_of(asking, world, natives);
  if (folded(asking["side"].text()) != side_id(facing.high))
    asking["side"].fail(fmt::format("with these natives the side is {}", side_id(facing.high)));
  const auto toll = asking.enact(
      model::kExplosionToll,
      {.forces = natives.total(), .on = {.world = world, .home = facing.card, .native = true}});
  Json losses = Json::array();
  for (int normal = 0; normal <= toll.lost; ++normal) {
    const Forces loss{normal, toll.lost - normal};
    if (natives.covers(loss)) losses.push_back(to_json(loss));
  }
  return {{"bonus", facing.bonus}, {"amount", toll.lost}, {"losses", losses}};
}

Json answer_income(const Asking& asking) {
  const Table table = position_of(asking);
  const bool fare = asking["payment"].id<Payment>("payment") == Payment::Shipment;
  const Faction payee = fare ? Faction::Guild : Faction::Emperor;
  if (!table.seats(payee)) asking["payment"].fail(fmt::format("{} is not seated", id_of(payee)));
  const Faction payer = table.seated.without(payee).first();
  const int gross = asking["gross"].integer(0, kLargestPayment);
  const auto home = model::facts_of(table, homeworld_of(payee));
  if (fare) {
    const auto split =
        asking.enact(model::kFareSplit,
                     {.faction = payer, .price = gross, .guild_seated = true, .junction = home});
    return {{"income", split.to_guild}, {"bank", split.to_bank}};
  }
  const auto split = asking.enact(model::kAuctionPaymentRule, {.faction = payer,
                                                               .source = Power::BidAuction,
                                                               .price = gross,
                                                               .spice = gross,
                                                               .emperor_seated = true,
                                                               .kaitain = home});
  return {{"income", split.to_emperor}, {"bank", split.to_bank}};
}

Json answer_alliance(const Asking& asking) {
  const Table table = position_of(asking);
  const Faction one = seat_from(table, asking["faction"]);
  const Faction other = seat_from(table, asking["partner"]);
  if (one == other) asking["partner"].fail("an alliance takes two seats");
  const auto courtship =
      asking.enact(model::kCourtship, {.garrison = garrison_of(table, one, other),
                                       .partner_garrison = garrison_of(table, other, one)});
  return {{"allowed", courtship.allowed}};
}

}  // namespace truthsayer::bridge
