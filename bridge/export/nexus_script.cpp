// An exported test's assertions about Nexus cards and Terror placements.
#include <nlohmann/json.hpp>

#include "bridge/export/script.hpp"
#include "components/board.hpp"

namespace truthsayer::bridge {
namespace {

constexpr int kTurn = 2;  // Any turn that can have a Nexus.

constexpr std::string_view kSorted = R"(function sorted(ids: readonly (string | null)[]): string[] {
  return ids.filter((id) => id !== null).sort();
}
)";

constexpr std::string_view kPlaces = R"(/** Where each Terror token is that has left the supply. */
function places(terror: { tokens: readonly { kind: string; status: string; location: string | null }[] }) {
  const away = terror.tokens.filter((token) => token.status !== 'available');
  return Object.fromEntries(away.map((token) => [token.kind, token.location ?? token.status]));
}
)";

Faction faction_of(const Json& id) {
  return parse_id<Faction>(folded(id.get<std::string>())).value();
}

Json cards_of(const Json& ids) {
  Json cards = Json::array();
  for (const Json& id : ids) cards.push_back(dune_id(faction_of(id)));
  return cards;
}

std::vector<Faction> seats_in(const Field& query) {
  std::vector<Faction> seats;
  for (const Field& seat : query["seats"].items()) seats.push_back(seat.id<Faction>());
  return seats;
}

Json hands_of(const Field& query, const Json& held) {
  Json hands = Json::object();
  for (const Faction seat : seats_in(query)) hands[seat_id(seat)] = nullptr;
  for (const auto& hand : held.items())
    hands[seat_id(faction_of(hand.key()))] = dune_id(faction_of(hand.value()));
  return hands;
}

void declare_cards(Script& script, const Field& query, bool changes) {
  const std::string function = script.use("nexus-cards", "validateNexusCards");
  script.declare("players", function, 1, players_of(seats_in(query), query));
  const Json cards{{"version", 1},
                   {"deck", cards_of(query["deck"].json())},
                   {"discard", cards_of(query["discard"].json())},
                   {"hands", hands_of(query, query["hands"].json())}};
  script.say("{} cards: Parameters<typeof {}>[0] = {}", changes ? "let" : "const", function,
             literal(cards));
  script.say("{}(cards, players)", function);
}

// The call that draws, replaces or discards.
std::string move_of(Script& script, const Field& step) {
  const std::string deed = folded(step["do"].text());
  return fmt::format("{}(cards, {}, players{})", script.use("nexus-cards", deed + "NexusCard"),
                     literal(seat_id(step["seat"].id<Faction>())),
                     deed == "discard" ? "" : ", () => 0.5");
}

bool keeps(const Field& step) { return folded(step["do"].text()) == "keep"; }

Json held_of(const Field& query, const Json& holders) {
  Json held = Json::object();
  for (const Faction seat : seats_in(query))
    held[seat_id(seat)] =
        std::find(holders.begin(), holders.end(), Json(id_of(seat))) != holders.end();
  return held;
}

void expect_cards(Script& script, const Field& query, const Json& expected) {
  script.define(kSorted);
  script.expect("sorted([...cards.deck, ...cards.discard, ...Object.values(cards.hands)])",
                cards_of(expected["cards"]));
  script.expect("cards.discard.length", expected["discard_size"]);
  if (expected.contains("deck")) {
    script.expect("cards.deck", cards_of(expected["deck"]));
    return script.expect("{ ...cards.hands }", hands_of(query, expected["hands"]));
  }
  script.expect("cards.deck.length", expected["deck_size"]);
  script.expect("Object.fromEntries(players.map((p) => [p.id, cards.hands[p.id] !== null]))",
                held_of(query, expected["holders"]));
}

void assert_draws(Script& script, const Field& query, const Json& expected) {
  const std::vector<Field> steps = query["steps"].items();
  const Json& accepted = expected["accepted"];
  declare_cards(script, query,
                std::find(accepted.begin(), accepted.end(), Json(true)) != accepted.end());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (keeps(steps[i])) continue;
    if (accepted[i] == true) {
      script.say("cards = {}", move_of(script, steps[i]));
    } else {
      script.say("assert.throws(() => {})", move_of(script, steps[i]));
    }
  }
  expect_cards(script, query, expected);
}

void assert_phase(Script& script, const Field& query, const Json& expected) {
  const auto use = [&](const std::string& function) {
    return script.use("nexus-card-phase", function);
  };
  const std::vector<Field> steps = query["steps"].items();
  declare_cards(script, query, !std::ranges::all_of(steps, keeps));
  script.say("let phase = {}({})", use("createNexusCardPhase"), kTurn);
  if (query["occurred"].boolean()) script.say("phase = {}(phase)", use("markNexusCardOccurred"));
  script.say("phase = {}(phase, players)", use("closeNexusCardPhase"));
  for (const Field& step : steps) {
    if (!keeps(step)) script.say("cards = {}", move_of(script, step));
    script.say("phase = {}(phase, players, cards, {}, {})", use("finishNexusCardChoice"),
               literal(seat_id(step["seat"].id<Faction>())), literal(folded(step["do"].text())));
  }
  script.define(kSorted);
  for (const Faction seat : seats_in(query)) {
    script.expect(fmt::format("sorted({}(phase, cards, {}))", use("nexusCardChoices"),
                              literal(seat_id(seat))),
                  expected["choices"][id_of(seat)]);
  }
  script.expect("phase.stage", expected["complete"] == true ? "complete" : "drawing");
}

void assert_view(Script& script, const Field& query, const Json& expected) {
  declare_cards(script, query, false);
  script.say("const view = {}(cards, {}, players)", script.use("nexus-cards", "projectNexusCards"),
             literal(seat_id(query["faction"].id<Faction>())));
  script.expect("{ ...view, held: { ...view.held } }",
                {{"card", expected["cards"].empty() ? Json() : cards_of(expected["cards"])[0]},
                 {"deckCount", expected["deck_size"]},
                 {"discardCount", expected["discard_size"]},
                 {"held", held_of(query, expected["holders"])}});
}

std::string token_id(Terror token) { return fmt::format("terror-{}", index_of(token) + 1); }

// A territory's id in the main codebase, or else the token's status there.
Json place_of(const std::string& place) {
  if (const auto territory = parse_id<Territory>(place)) return dune_id(*territory);
  return place == "supply" ? "available" : place;
}

}  // namespace

void assert_nexus(Script& script, const Field& query, const Json& expected) {
  switch (question_of(query)) {
    case Question::NexusMode:
      return script.expect(
          fmt::format("{}({}, {}, {})", script.use("nexus-cards", "nexusCardMode"),
                      literal(dune_id(query["card"].id<Faction>())),
                      literal(dune_id(query["faction"].id<Faction>())),
                      literal(cards_of(query["seats"].json()))),
          expected["mode"] == "secret-ally" ? Json("secretAlly") : expected["mode"]);
    case Question::NexusDeck:
      script.declare("players", script.use("nexus-cards", "createNexusCards"), 0,
                     players_of(seats_in(query), query));
      script.say("const cards = createNexusCards(players, () => 0.5)");
      return expect_cards(script, query, expected);
    case Question::NexusDraws:
      return assert_draws(script, query, expected);
    case Question::NexusPhase:
      return assert_phase(script, query, expected);
    default:
      return assert_view(script, query, expected);
  }
}

void assert_terror(Script& script, const Field& query, const Json& expected) {
  Json terror{{"tokens", Json::array()}};
  Territory stronghold = Territory::Arrakeen;
  for (const Terror kind : Terrors::all()) {
    const auto field = query["tokens"].find(id_of(kind));
    const std::string place = field ? folded(field->text()) : "supply";
    const auto territory = parse_id<Territory>(place);
    if (territory && kPrintedStrongholds.contains(*territory)) stronghold = *territory;
    terror["tokens"].push_back({{"id", token_id(kind)},
                                {"kind", dune_id(kind)},
                                {"location", territory ? place_of(place) : Json()},
                                {"status", territory ? Json("placed") : place_of(place)}});
  }
  if (query["placement_used"].boolean()) terror["placementTurn"] = kTurn;
  const Question question = question_of(query);
  const bool at_grumman = question == Question::TerrorGrumman;
  const std::string function =
      question == Question::TerrorPlacement
          ? script.use("moritani-terror", "placeTerror")
          : script.use("nexus-moritani", at_grumman ? "quoteNexusMoritaniGrummanPlacement"
                                                    : "quoteNexusMoritaniPlacement");
  script.declare("terror", function, 0, terror);
  const std::string call = fmt::format(
      "{}(terror, {}, {}, {})", function, literal(token_id(query["token"].id<Terror>())),
      literal(dune_id(query["territory"].id<Territory>())),
      literal(at_grumman ? Json(dune_id(stronghold)) : Json(kTurn)));
  if (expected.contains("refused")) return script.say("assert.throws(() => {})", call);
  script.say("const after = {}", call);
  Json places = Json::object();
  for (const auto& token : expected["tokens"].items())
    places[dune_id(parse_id<Terror>(token.key()).value())] =
        place_of(token.value().get<std::string>());
  script.define(kPlaces);
  script.expect("places(after)", places);
  script.expect(fmt::format("after.placementTurn === {}", kTurn), expected["placement_used"]);
}

}  // namespace truthsayer::bridge
