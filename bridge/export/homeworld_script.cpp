// An exported test's assertions about Homeworlds.
#include <nlohmann/json.hpp>

#include "bridge/export/script.hpp"
#include "bridge/queries/answers.hpp"

namespace truthsayer::bridge {
namespace {

constexpr std::string_view kCustody = R"(type Counters = { normal: number; elite: number };

/** Who has what where, leaving out the garrisons that are empty. */
function custody(result: {
  players: readonly { id: string; reserves: number; eliteReserves: number }[];
  state: { visitors: Record<string, Record<string, Counters>>; salusa: Counters | null };
}): Record<string, number[]> {
  const piles: Record<string, number[]> = {};
  const add = (name: string, normal: number, elite: number): void => {
    if (normal !== 0 || elite !== 0) piles[name] = [normal, elite];
  };
  for (const p of result.players) add(`${p.id} reserves`, p.reserves - p.eliteReserves, p.eliteReserves);
  if (result.state.salusa) add('salusa', result.state.salusa.normal, result.state.salusa.elite);
  for (const [world, seats] of Object.entries(result.state.visitors))
    for (const [seat, pile] of Object.entries(seats)) add(`${seat} on ${world}`, pile.normal, pile.elite);
  return piles;
}
)";

Json counters(Forces forces) { return {{"normal", forces.normal}, {"elite", forces.elite}}; }

World world_in(const Field& query, std::string_view key = "world") {
  return query[key].id<World>();
}

// The main codebase keeps natives in their player's reserves, Salusa included, and visitors apart.
struct Position {
  bool advanced = false;
  std::vector<Faction> seats;
  Per<Faction, Forces> reserves;
  Per<Faction, Forces> abroad;
  Forces salusa;
  Json visitors = Json::object();

  void place(Faction seat, World world, Forces pile) {
    if (card_of(world).native == seat) {
      reserves[seat] += pile;
      if (world == World::SalusaSecundus) salusa = pile;
    } else if (!pile.empty()) {
      abroad[seat] += pile;
      visitors[dune_location(world)][seat_id(seat)] = counters(pile);
    }
  }
  Json state() const {
    const bool has_salusa = advanced && std::ranges::count(seats, Faction::Emperor) > 0;
    return {{"visitors", visitors}, {"salusa", has_salusa ? counters(salusa) : Json()}};
  }
  Json context(const Field& query, bool with_allies = false) const {
    Json players = players_of(seats, query);
    for (std::size_t i = 0; i < seats.size(); ++i) {
      if (!with_allies) players[i].erase("ally");
      players[i].update(
          {{"reserves", reserves[seats[i]].total()}, {"eliteReserves", reserves[seats[i]].elite}});
    }
    return {{"advanced", advanced}, {"players", players}};
  }
  // What the test's own `custody` function gives.
  Json piles() const {
    Json named = Json::object();
    for (const Faction seat : seats) {
      if (!reserves[seat].empty()) named[seat_id(seat) + " reserves"] = to_json(reserves[seat]);
    }
    if (!salusa.empty()) named["salusa"] = to_json(salusa);
    for (const auto& world : visitors.items()) {
      for (const auto& seat : world.value().items())
        named[seat.key() + " on " + world.key()] =
            Json::array({seat.value()["normal"], seat.value()["elite"]});
    }
    return named;
  }
};

Position position_of(const Field& forces, bool advanced = true) {
  Position position{advanced};
  for (const auto& [name, piles] : forces.entries()) {
    const Faction seat = position.seats.emplace_back(piles.id_in<Faction>(name));
    for (const auto& [world, pile] : piles.entries())
      position.place(seat, pile.id_in<World>(world), forces_from(pile));
  }
  return position;
}

Position position_in(const Field& query) {
  if (question_of(query) > Question::HomeworldCard && question_of(query) != Question::Explosion)
    return position_of(query["forces"], query["mode"].id<Mode>() == Mode::Advanced);
  const Faction native = card_of(world_in(query)).native;
  Position position{true, {native, Factions::all().without(native).first()}};
  position.place(native, world_in(query), counters_in(query));
  return position;
}

// Declares `context` and `state`, and gives the call with them and any more arguments.
std::string call_in_position(Script& script, const Field& query, const std::string& function,
                             const std::string& more = "") {
  const Position position = position_in(query);
  script.declare("context", function, 0,
                 position.context(query, question_of(query) == Question::Shipment));
  script.declare("state", function, 1, position.state());
  return fmt::format("{}(context, state{})", function, more.empty() ? "" : ", " + more);
}

void expect_members(Script& script, const Json& expected,
                    std::initializer_list<std::pair<const char*, const char*>> expressions) {
  for (const auto& [key, expression] : expressions) {
    if (expected.contains(key)) script.expect(expression, expected[key]);
  }
}

void assert_card(Script& script, const Field& query, const Json& expected) {
  script.say("const card = {}({})", script.use("homeworld-cards", "homeworldCard"),
             literal(dune_id(world_in(query))));
  script.expect("card?.faction", dune_id(card_of(world_in(query)).native));
  expect_members(script, expected,
                 {{"high_from", "card?.high.reserves.min"},
                  {"low_up_to", "card?.low.reserves.max"},
                  {"high_bonus", "card?.high.battleStrength"},
                  {"low_bonus", "card?.low.battleStrength"},
                  {"occupied_spice", "card?.occupied.spiceIcons"}});
}

void assert_population(Script& script, const Field& query, const Json& expected) {
  const std::string call =
      call_in_position(script, query, script.use("homeworld-population", "homeworldPopulations"));
  script.say("const world = {}.find((each) => each.location === {})", call,
             literal(dune_location(world_in(query))));
  expect_members(script, expected,
                 {{"population", "world?.population"},
                  {"side", "world?.side"},
                  {"bonus", "world?.nativeBattleStrength"},
                  {"extra_revival", "Number(world?.extraFreeRevival)"},
                  {"extra_charity", "Number(world?.extraCharity)"}});
}

void assert_transfer(Script& script, const std::string& call, const Json& expected) {
  if (expected.contains("refused")) return script.say("assert.throws(() => {})", call);
  script.say("const result = {}", call);
  expect_members(script, expected, {{"cost", "result.cost"}});
  script.define(kCustody);
  script.expect("custody(result)",
                position_of(Field::parse(one_line(expected["forces"]), "answer")).piles());
}

void assert_custody(Script& script, const Field& query, const Json& expected) {
  const Forces moved = forces_from(query["counters"]);
  Json changes = Json::array();
  for (const std::string_view end : {"from", "to"}) {
    if (!query.find(end)) continue;
    changes.push_back({{"homeworld", dune_location(world_in(query, end))},
                       {"player", seat_id(query["faction"].id<Faction>())},
                       {"withdraw", counters(end == "from" ? moved : Forces{})},
                       {"deposit", counters(end == "to" ? moved : Forces{})}});
  }
  assert_transfer(
      script,
      call_in_position(script, query, script.use("homeworld-custody", "quoteHomeworldCustody"),
                       literal(changes)),
      expected);
}

void assert_shipment(Script& script, const Field& query, const Json& expected) {
  Json order{{"player", seat_id(query["faction"].id<Faction>())},
             {"destination", dune_location(world_in(query, "to"))}};
  for (const auto& [world, pile] : query["sources"].entries())
    order["sources"][dune_location(pile.id_in<World>(world))] = counters(forces_from(pile));
  assert_transfer(
      script,
      call_in_position(script, query, script.use("homeworld-shipment", "quoteHomeworldShipment"),
                       literal(order)),
      expected);
}

void assert_explosion(Script& script, const Field& query, const Json& expected) {
  const World world = world_in(query);
  Json players = players_of(position_in(query).seats, query);
  for (Json& player : players) player.erase("ally");
  const Json home{{"native", seat_id(card_of(world).native)},
                  {"card", dune_id(world)},
                  {"side", folded(query["side"].text())},
                  {"nativeForces", counters(counters_in(query))}};
  script.say("const rules = {}({}, {}, {})",
             script.use("homeworld-battle-rules", "quoteHomeworldBattleRules"),
             literal(dune_location(world)), literal(players), literal(home));
  script.say("assert.ok(rules)");
  expect_members(script, expected,
                 {{"bonus", "rules.strength"}, {"amount", "rules.explosion.amount"}});
  expect_mixes(script, "rules.explosion.options", expected["losses"]);
}

// This function takes the players of a saved game, whose other counters lie in the Tanks here.
void assert_income(Script& script, const Field& query, const Json& expected) {
  const Position position = position_in(query);
  Json players = players_of(position.seats, query);
  for (std::size_t i = 0; i < position.seats.size(); ++i) {
    const Faction seat = position.seats[i];
    const Forces on_worlds = position.reserves[seat] + position.abroad[seat];
    const auto counts = [](int reserves, int tanks) {
      return Json{{"reserves", reserves}, {"tanks", tanks}, {"forces", Json::object()}};
    };
    players[i].update(
        counts(position.reserves[seat].total(), kCountersPerFaction - on_worlds.total()));
    if (const int starred = sheet_of(seat).starred_counters; starred > 0)
      players[i]["elites"] = counts(position.reserves[seat].elite, starred - on_worlds.elite);
  }
  const std::string payment = folded(query["payment"].text());
  const std::string function =
      script.use("homeworld-payment-income", "quoteHomeworldPaymentIncome");
  script.say("const game = {} as unknown as Parameters<typeof {}>[0]",
             literal({{"advanced", position.advanced},
                      {"players", players},
                      {"homeworlds", {{"custody", position.state()}}}}),
             function);
  script.say("const quote = {}(game, {}, {}, {})", function,
             literal(seat_id(payment == "shipment" ? Faction::Guild : Faction::Emperor)),
             literal(payment), literal(query["gross"].json()));
  expect_members(script, expected, {{"income", "quote.income"}, {"bank", "quote.bank"}});
}

void assert_alliance(Script& script, const Field& query, const Json& expected) {
  const std::string seats = literal(seat_id(query["faction"].id<Faction>())) + ", " +
                            literal(seat_id(query["partner"].id<Faction>()));
  const std::string call = call_in_position(
      script, query, script.use("homeworld-alliance", "homeworldAllianceBlock"), seats);
  script.say("assert.{}({}, null)", expected["allowed"] == true ? "equal" : "notEqual", call);
}

}  // namespace

void assert_homeworld(Script& script, const Field& query, const Json& expected) {
  switch (question_of(query)) {
    case Question::HomeworldCard:
      return assert_card(script, query, expected);
    case Question::Custody:
      return assert_custody(script, query, expected);
    case Question::Shipment:
      return assert_shipment(script, query, expected);
    case Question::Explosion:
      return assert_explosion(script, query, expected);
    case Question::Income:
      return assert_income(script, query, expected);
    case Question::Alliance:
      return assert_alliance(script, query, expected);
    default:
      return assert_population(script, query, expected);
  }
}

}  // namespace truthsayer::bridge
