// The frame of an exported test, and its assertions about battles.
#include "bridge/export/script.hpp"

#include <nlohmann/json.hpp>

#include "bridge/export/writers.hpp"
#include "bridge/queries/answers.hpp"
#include "bridge/queries/battle.hpp"

namespace truthsayer::bridge {
namespace {

constexpr std::string_view kMixes = R"(/** The different [normal, elite] mixes, in order. */
function mixes(options: readonly { normal: number; elite: number }[]): number[][] {
  const distinct = new Map(options.map((option) => [`${option.normal}+${option.elite}`, option]));
  return [...distinct.values()]
    .sort((a, b) => a.normal - b.normal || a.elite - b.elite)
    .map((option) => [option.normal, option.elite]);
}
)";

std::string quoted(const Json& text) {
  const std::string escaped = text.dump(-1, ' ', true, Json::error_handler_t::replace);
  return escaped.find_first_of("'\\") == std::string::npos
             ? "'" + escaped.substr(1, escaped.size() - 2) + "'"
             : escaped;
}

// As the main codebase's engine builds it for its combat functions.
Json profile_of(const model::BattleQuery& battle, Forces forces) {
  const bool basic = battle.mode == Mode::Basic;
  const bool ixians = battle.faction == Faction::Ixians;
  const bool emperor = battle.faction == Faction::Emperor;
  const bool blunted = emperor && (battle.opponent == Faction::Fremen || battle.salusa_occupied);
  Json profile{{"normal", forces.normal},
               {"elite", forces.elite},
               {"eliteStrength", (basic && !ixians) || blunted ? 1 : 2},
               {"freeSupport", basic || battle.faction == Faction::Fremen}};
  if (ixians) profile[battle.ixian_cunning ? "normalFreeSupport" : "normalFixedHalf"] = true;
  if (emperor && battle.salusa_high && !battle.salusa_occupied) profile["eliteFreeSupport"] = true;
  if (emperor && battle.emperor_cunning)
    profile["temporaryElite"] = std::min<int>(forces.normal, model::kTemporarySardaukar);
  return profile;
}

// The main codebase has no function for a strength, but the whole army must be able to dial it.
Claim as_plan(const Claim& claim, const Field& query, const Rulings& rulings) {
  const Forces army = forces_from(query["paid"]) + forces_from(query["unpaid"]);
  Json plan = to_json(battle_from(query));
  plan.update({{"ask", id_of(Question::Casualties)},
               {"normal", army.normal},
               {"elite", army.elite},
               {"dial", claim.expected["strength"]},
               {"support", claim.expected["cost"]}});
  return {claim.title, plan, answer_if_possible(plan, rulings).value()};
}

void assert_claim(Script& script, const Claim& claim, const Rulings& rulings) {
  const Field query = Field::parse(one_line(claim.query), "query");
  const Question question = question_of(query);
  if (question == Question::Strength)
    return assert_claim(script, as_plan(claim, query, rulings), rulings);
  if (question < Question::Homeworld) return assert_battle(script, query, claim.expected);
  if (question < Question::NexusMode) return assert_homeworld(script, query, claim.expected);
  if (question < Question::TerrorPlacement) return assert_nexus(script, query, claim.expected);
  if (question < Question::Territory) return assert_terror(script, query, claim.expected);
  assert_printed(script, query, claim.expected);
}

}  // namespace

std::string literal(const Json& value) {
  if (value.is_string()) return quoted(value);
  if (!value.is_structured() || value.empty()) return one_line(value);
  std::vector<std::string> parts;
  for (const auto& part : value.items()) {
    const bool is_name =
        std::ranges::all_of(part.key(), [](unsigned char c) { return std::isalpha(c) != 0; });
    const std::string key =
        value.is_array() ? "" : (is_name ? part.key() : quoted(Json(part.key()))) + ": ";
    parts.push_back(key + literal(part.value()));
  }
  const std::string inside = fmt::format("{}", fmt::join(parts, ", "));
  return value.is_array() ? "[" + inside + "]" : "{ " + inside + " }";
}

std::string Script::use(const std::string& module, const std::string& function) {
  imports_[module].insert(function);
  return function;
}

void Script::begin_case(const std::string& name) {
  cases_ += fmt::format("\nvoid test({}, () => {{\n", literal(name));
}

void Script::declare(std::string_view name, const std::string& function, int parameter,
                     const Json& value) {
  say("const {}: Parameters<typeof {}>[{}] = {}", name, function, parameter, literal(value));
}

void Script::expect(const std::string& expression, const Json& value) {
  say("assert.{}({}, {})", value.is_structured() ? "deepEqual" : "equal", expression,
      literal(value));
}

std::string Script::text(const std::vector<std::string>& remarks) const {
  std::string text =
      "// Written by `truthsayer export`. The expected values are its rules model's answers.\n";
  for (const std::string& remark : remarks) text += "// " + remark + "\n";
  text += "import assert from 'node:assert/strict';\nimport test from 'node:test';\n";
  for (const auto& [module, functions] : imports_)
    text += fmt::format("import {{ {} }} from '../game/{}';\n", fmt::join(functions, ", "), module);
  for (const std::string_view helper : helpers_) text += fmt::format("\n{}", helper);
  return text + cases_;
}

Json players_of(const std::vector<Faction>& seats, const Field& query) {
  auto allies = Per<Faction, Faction>::filled(Faction::None);
  const auto alliances = query.find("alliances");
  for (const Field& alliance : alliances ? alliances->items() : std::vector<Field>{}) {
    const auto one = alliance.items().front().id<Faction>();
    const auto other = alliance.items().back().id<Faction>();
    allies[one] = other;
    allies[other] = one;
  }
  Json players = Json::array();
  for (const Faction seat : seats) {
    players.push_back(
        {{"id", seat_id(seat)},
         {"faction", dune_id(seat)},
         {"ally", allies[seat] == Faction::None ? Json() : Json(seat_id(allies[seat]))}});
  }
  return players;
}

void expect_mixes(Script& script, const std::string& options, const Json& pairs) {
  script.define(kMixes);
  script.expect("mixes(" + options + ")", pairs);
}

void assert_battle(Script& script, const Field& query, const Json& expected) {
  const std::string forces = literal(profile_of(battle_from(query), counters_in(query)));
  const auto call = [&](const std::string& function, const std::string& more = "") {
    return fmt::format("{}({}{})", script.use("combat", function), forces, more);
  };
  if (question_of(query) == Question::MaxDial)
    return script.expect(call("maxCombatDial"), expected["dial"]);
  if (question_of(query) == Question::MaxSupport)
    return script.expect(call("maxCombatSupport"), expected["support"]);
  script.say("const options = {}",
             call("casualtyOptions",
                  ", " + literal(query["dial"].json()) + ", " + literal(query["support"].json())));
  expect_mixes(script, "options", expected["losses"]);
}

std::string node_test_text(const std::string& title, const std::vector<Claim>& claims,
                           const std::vector<std::string>& remarks, const Rulings& rulings) {
  Script script;
  for (const Claim& claim : claims) {
    script.begin_case(title + ": " + claim.title);
    assert_claim(script, claim, rulings);
    script.end_case();
  }
  return script.text(remarks);
}

}  // namespace truthsayer::bridge
