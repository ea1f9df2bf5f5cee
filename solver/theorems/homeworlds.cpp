// The thresholds of the Homeworld cards, and the sums that hang on them.
#include <fmt/core.h>

#include "model/battle/army_rules.hpp"
#include "model/homeworlds/population_rules.hpp"
#include "model/market/auction_rules.hpp"
#include "model/market/revival_rules.hpp"
#include "model/movement/fares_rules.hpp"
#include "model/turn/collection_rules.hpp"
#include "model/turn/pieces_rules.hpp"
#include "model/turn/victory_rules.hpp"
#include "solver/proofs/argument.hpp"
#include "solver/theorems/catalogue.hpp"

namespace truthsayer::solver::proofs {
namespace {

using model::kCensus;
using model::kFacing;

Of<model::Facing> facing_of(Argument& a, const std::string& name, const Of<model::Census>& census,
                            Formula occupied) {
  return a.run(
      kFacing, name,
      {.world = census.world,
       .card = {.homeworlds = true, .population = census.population, .occupied = occupied}});
}

// The statement of the theorem, to hold the model's card data to.
constexpr std::array<std::pair<World, int>, 13> kHighFrom{{
    {World::Caladan, 6},
    {World::WallachIx, 11},
    {World::Kaitain, 5},
    {World::SalusaSecundus, 2},
    {World::SouthernHemisphere, 3},
    {World::GiediPrime, 7},
    {World::Junction, 5},
    {World::Ix, 5},
    {World::Tleilax, 9},
    {World::Tupile, 11},
    {World::Richese, 10},
    {World::Ecaz, 7},
    {World::Grumman, 8},
}};

void thresholds(Argument& a) {
  const auto facing = a.any(kFacing, "card");
  for (const auto& [world, high_from] : kHighFrom) {
    const bool salusa = world == World::SalusaSecundus;
    const Term by_ruling = one_if(salusa && reading_holds(Reading::SalusaAtTwoLow));
    a.claim(fmt::format("{} is high from {}{}, and low below that.", card_of(world).name, high_from,
                        salusa ? " (from 3 if it is ruled low at 2)" : ""),
            facing.world == world,
            same(facing.high, facing.card.population >= high_from + by_ruling) &&
                same(facing.low, !facing.high));
  }
}

void exactly_one_side(Argument& a) {
  const auto printed = a.any(model::kPrintedRanges, "printed");
  const auto facing = facing_of(
      a, "card", {.world = printed.world, .population = printed.population}, a.truth("occupied"));
  a.claim("The card shows exactly one side.", !same(facing.high, facing.low));
  a.claim("That side prints this population.", pick_truth(facing.high, printed.high, printed.low));
  const Formula unsettled = same(printed.high, printed.low);
  const Formula salusa_at_two = printed.world == World::SalusaSecundus && printed.population == 2;
  a.claim("Apart from Salusa Secundus at 2, the printed ranges have no overlap and no gap.",
          !salusa_at_two, !unsettled);
  a.claim("There the ruling alone decides.", salusa_at_two,
          same(facing.low, reading_holds(Reading::SalusaAtTwoLow)));
  a.look_for(
      {.id = "homeworld.printed-overlap",
       .text = "The two faces of a Homeworld card do not settle its side at one population.",
       .resolution = fmt::format("The ruling {} picks the side.", id_of(Ruling::SalusaAtTwo)),
       .clauses = {std::string(model::kHomeworldPopulation.id())},
       .shows_when = unsettled,
       .evidence = {{"world", printed.world.node(), {.ids = ids_of(World::None)}},
                    {"population", printed.population.node()},
                    {"printed_high", printed.high.node(), {.boolean = true}},
                    {"printed_low", printed.low.node(), {.boolean = true}}}});
}

// The census is given no invader, so the function that takes it from a table is tried instead.
std::optional<std::string> counted_invader() {
  Table table;
  for (const World world : Worlds::all()) {
    for (const Faction invader : Factions::all().without(model::native_of(world))) {
      Forces& garrison = table[invader].forces[place_of(world)];
      for (int elite = 0; elite <= sheet_of(invader).starred_counters; ++elite) {
        for (garrison = {0, elite}; garrison.total() <= kCountersPerFaction; garrison += {1, 0}) {
          if (kCensus(model::census_of(table, world), table.setup.rulings).population != 0)
            return fmt::format("{} count on {}", id_of(invader), id_of(world));
        }
      }
      garrison = {};
    }
  }
  return std::nullopt;
}

void natives_only(Argument& a) {
  const auto census = a.any(kCensus, "census");
  const auto army = a.any(model::kArmyWorth, "army");
  a.claim("Temporary Sardaukar on Salusa Secundus add nothing: it counts starred counters only.",
          census.world == World::SalusaSecundus && army.normal == census.normal &&
              army.elite == census.elite && army.worth.temporary > 0,
          census.population == army.elite);
  a.claim("No population exceeds the natives' own counters.",
          census.population >= 0 && census.population <= census.normal + census.elite);
  a.claim("An occupier does not turn the card.", same(facing_of(a, "occupied", census, true).high,
                                                      facing_of(a, "free", census, false).high));
  a.enumerated("No army of any invader adds to the census of any world.", counted_invader);
}

Formula add_up_to(Term invoice, std::initializer_list<Term> shares) {
  Term sum = 0;
  Formula none_negative = true;
  for (const Term share : shares) {
    sum += share;
    none_negative = none_negative && share >= 0;
  }
  return none_negative && sum == invoice;
}

void split_fares(Argument& a) {
  const auto fare = a.any(model::kFareSplit, "fare");
  a.claim("The shares of a fare add up to it.", fare.price > 0,
          add_up_to(fare.price, {fare.to_guild, fare.to_occupier, fare.to_betrayer, fare.to_bank}));
  a.claim("A free shipment pays nobody.", fare.price == 0,
          add_up_to(0, {fare.to_guild, fare.to_occupier, fare.to_betrayer, fare.to_bank}));
  a.claim("Junction's occupier gets at most half.", fare.junction.occupied,
          2 * fare.to_occupier <= fare.price);
}

void split_payments(Argument& a) {
  split_fares(a);
  const auto sale = a.any(model::kAuctionPaymentRule, "sale");
  const Term invoice = pick(sale.card_discarded, 0, sale.price);
  a.claim("What is paid for a card adds up to its price.",
          add_up_to(invoice, {sale.from_buyer, sale.from_emperor}));
  a.claim("So does what the bank, the Emperor, Richese and their occupiers receive.",
          add_up_to(invoice, {sale.to_bank, sale.to_emperor, sale.to_kaitain_occupier,
                              sale.to_richese, sale.to_richese_occupier}));
  const auto funds = a.any(model::kFunding, "funds");
  a.claim("A seat's own spice and its ally's aid add up to a price, each within its means.",
          add_up_to(funds.price, {funds.own, funds.aid}) && funds.own <= funds.spice &&
              funds.aid <= funds.pledge);
  const auto shared = a.any(model::kDivision, "collection");
  a.claim("The shares of Ecaz and its ally add up to what they collect.",
          add_up_to(shared.collected, {shared.to_ecaz, shared.to_ally}));
}

void revival_cap(Argument& a) {
  const auto free = a.any(model::kFreeRevivalRule, "free");
  a.claim("Low Fremen under Recruits have four doubled, and capped at seven.",
          free.faction == Faction::Fremen && free.recruits && !free.la_la_la &&
              free.home.low(World::SouthernHemisphere),
          free.rate == 7);
  a.claim("No free rate exceeds seven.", free.rate >= 0 && free.rate <= 7);
  Of<model::FreeRevival> worldless = free;
  worldless.home = {};
  const Term usual = a.run(model::kFreeRevivalRule, "worldless", worldless).rate;
  a.claim("A low world adds one at most, or two under Recruits.",
          free.rate >= usual && free.rate <= usual + pick(free.recruits, 2, 1));
  const auto cap = a.any(model::kRevivalLimitRule, "cap");
  const Term printed = pick(cap.recruits, 7, pick(cap.raised || cap.tleilaxu_panel, 5, 3));
  a.claim(
      "For all but CHOAM and the Tleilaxu the limit is three, five once raised and seven under "
      "Recruits; only a greater free rate lifts it, where that is the ruling.",
      cap.faction != Faction::Choam && cap.faction != Faction::Tleilaxu,
      cap.limit <= most(printed, pick(cap.caps_free_rate, 0, cap.free_rate)));
  const auto group = a.any(model::kRevivalPriceRule, "group");
  a.claim("No group gets more free revivals than are left, or a price below zero.",
          group.free <= group.free_left && group.price >= 0);
}

void ecaz_victory(Argument& a) {
  const auto side = a.any(model::kConquest, "side");
  Of<model::Conquest> worldless = side;
  worldless.other_worlds = 0;
  worldless.holds_kaitain = worldless.holds_salusa = false;
  const Formula by_worlds = side.wins && !a.run(model::kConquest, "worldless", worldless).wins;
  const Formula imperial = side.holds_kaitain || side.holds_salusa;
  const Formula two_natives = side.other_worlds >= 2 || (side.other_worlds == 1 && imperial);
  a.claim("A win by worlds takes those of two native factions.", by_worlds, two_natives);
  a.claim("Kaitain and Salusa Secundus together are not enough.",
          side.holds_kaitain && side.holds_salusa && side.other_worlds == 0, !by_worlds);
  a.claim(
      "It also takes Ecaz, high, and a stronghold shared with its ally.", by_worlds,
      side.with_ecaz && side.allied && side.shared_strongholds >= 1 && side.ecaz.population >= 7);
  a.claim("With all of that, and Ecaz unoccupied, the alliance wins.",
          two_natives && side.with_ecaz && side.shared_strongholds >= 1 && side.ecaz.homeworlds &&
              side.ecaz.population >= 7 && !side.ecaz.occupied,
          side.wins);
}

constexpr std::string_view kAnyPopulation =
    "All thirteen worlds, populations of 0 to 20, occupied or not; all rulings.";

}  // namespace

std::vector<Theorem> homeworld_theorems() {
  return {
      {"homeworld.thresholds", "Each of the thirteen worlds turns at its printed threshold.",
       kAnyPopulation, thresholds},
      {"homeworld.exactly-one-side", "A Homeworld card shows exactly one side at every population.",
       kAnyPopulation, exactly_one_side},
      {"homeworld.natives-only", "Invaders and temporary Sardaukar never count as population.",
       kAnyPopulation, natives_only},
      {"homeworld.split-payments", "The shares of a split payment add up to its invoice.",
       "Every fare; prices and collections up to the bounds of their rules, which exceed 100 "
       "spice; every payer, world state and Betrayal; all rulings.",
       split_payments},
      {"homeworld.revival-cap", "Free revivals never pass seven, whatever a low world adds.",
       "Every faction and population, with and without Recruits, La La La and the Fremen's and "
       "Tleilaxu's favours; all rulings.",
       revival_cap},
      {"homeworld.ecaz-victory",
       "Ecaz's Homeworld victory needs the worlds of two native factions.",
       "2 to 6 seats, any strongholds and worlds held, every population of Ecaz; all rulings.",
       ecaz_victory},
  };
}

}  // namespace truthsayer::solver::proofs
