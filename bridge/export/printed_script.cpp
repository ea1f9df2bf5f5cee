// The assertions of an exported test about the board, the decks and the leader discs.
#include <nlohmann/json.hpp>

#include "bridge/export/script.hpp"
#include "bridge/queries/printed.hpp"
#include "components/board.hpp"

namespace truthsayer::bridge {
namespace {

constexpr std::string_view kBorders = R"(/** The other territories that a force can step into. */
function borders(graph: Record<string, string[]>, id: string): string[] {
  const links = Object.entries(graph).flatMap(([key, next]) => (key.startsWith(`${id}:`) ? next : []));
  return [...new Set(links.map((key) => key.split(':')[0]))].filter((other) => other !== id).sort();
}
)";

std::string dune_key(Place place) {
  return fmt::format("{}:{}", dune_id(territory_of(place)), sector_of(place));
}

template <Id E>
Json in_their_order(const Json& ids, std::string (*spell)(E)) {
  std::set<std::string> theirs;
  for (const Json& id : ids) theirs.insert(spell(*parse_id<E>(id.get<std::string>())));
  return theirs;
}

void assert_territory(Script& script, const Field& query, const Json& expected) {
  const std::string id = literal(dune_id(query["territory"].id<Territory>()));
  script.say("const printed = {}.find(({{ id }}) => id === {})", script.use("board", "TERRITORIES"),
             id);
  script.expect("printed?.type", expected["terrain"]);
  script.expect("printed?.sectors.toSorted((a, b) => a - b)", expected["sectors"]);
  script.define(kBorders);
  script.expect(fmt::format("borders({}, {})", script.use("board", "GRAPH"), id),
                in_their_order<Territory>(expected["borders"], dune_id));
}

// The value of `effect`, or else of `kind`, by which the main codebase knows a class of cards.
std::string dune_class(const std::string& name) {
  static const std::map<std::string, std::string> kRenamed{
      {"cheap-hero", "hero"},           {"family-atomics", "atomics"},
      {"weather-control", "weather"},   {"tleilaxu-ghola", "ghola"},
      {"poison-blade", "poisonBlade"},  {"shield-snooper", "shieldSnooper"},
      {"weirding-way", "weirdingWay"},  {"poison-tooth", "poisonTooth"},
      {"artillery-strike", "artillery"}};
  return kRenamed.contains(name) ? kRenamed.at(name) : name;
}

void assert_treachery_deck(Script& script, const Field& query, const Json& expected) {
  std::multiset<std::string> classes;
  for (const auto& entry : expected.items()) {
    for (int copy = 0; entry.key() != "size" && copy < entry.value(); ++copy)
      classes.insert(dune_class(entry.key()));
  }
  const std::string deck =
      script.use("cards", fmt::format("{}Deck", id_of(query["box"].id<Box>())));
  script.expect(deck + "().map((card) => card.effect ?? card.kind).sort()", classes);
}

void assert_spice_deck(Script& script, const Json& expected) {
  script.say("const deck = {}()", script.use("cards", "spiceDeck"));
  script.expect("deck.length", expected["size"]);
  script.expect("deck.filter((card) => 'worm' in card).length", expected["worms"]);
  std::set<std::string> blows;
  for (const auto& entry : expected.items()) {
    if (const auto territory = parse_id<Territory>(entry.key())) {
      blows.insert(fmt::format("{}:{} {}", dune_id(*territory), one_line(entry.value()["sector"]),
                               one_line(entry.value()["spice"])));
    }
  }
  script.say("const blows = deck.flatMap((card) => ('territory' in card ? [card] : []))");
  script.expect("blows.map((card) => `${card.territory}:${card.sector} ${card.amount}`).sort()",
                blows);
}

}  // namespace

void assert_printed(Script& script, const Field& query, const Json& expected) {
  switch (question_of(query)) {
    case Question::Territory:
      return assert_territory(script, query, expected);
    case Question::Location:
      return script.expect(fmt::format("{}[{}]?.toSorted()", script.use("board", "GRAPH"),
                                       literal(dune_key(query["location"].id<Place>()))),
                           in_their_order<Place>(expected["neighbours"], dune_key));
    case Question::TreacheryDeck:
      return assert_treachery_deck(script, query, expected);
    case Question::SpiceDeck:
      return assert_spice_deck(script, expected);
    default:
      script.say("const discs = {}({}).filter(({{ name }}) => name !== 'Zoal')",
                 script.use("cards", "leaders"), literal(dune_id(query["faction"].id<Faction>())));
      script.expect("discs.map((disc) => disc.strength).sort((a, b) => b - a)",
                    expected["strengths"]);
  }
}

}  // namespace truthsayer::bridge
