#include "cli/commands/ambiguity_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/text.hpp"
#include "solver/core/unknowns.hpp"

namespace truthsayer::commands {
namespace {

using solver::Example;
using solver::Finding;
using solver::Positions;

std::string_view origin_of(const Finding& finding) {
  return finding.is_declared() ? "declared" : "discovered";
}

const std::string& question_of(const ReportedFinding& reported) {
  const bool reworded = reported.review && !reported.review->question.empty();
  return reworded ? reported.review->question : reported.finding.question;
}

// What Z3 has shown of the model.
std::string_view proof_of(const Finding& finding) {
  if (finding.undecided) return "undecided";
  if (finding.disputes.empty()) return "not-modelled";
  if (finding.examples.empty()) return "never-differs";
  return finding.examples.front().needs.empty() ? "differs" : "differs-in-combination";
}

// The givens that are not zero or false.
Positions circumstances_of(const Example& example) {
  Positions found;
  for (std::size_t i = 0; i < example.situation.size(); ++i) {
    const bool is_id = !example.rule->variables[i].ids.empty();
    if (example.rule->is_given(i) && (is_id || example.situation[i] != 0)) found.insert(i);
  }
  return found;
}

std::vector<std::string_view> ids_in(Set<Reading> readings) {
  std::vector<std::string_view> ids;
  for (const Reading reading : readings) ids.push_back(id_of(reading));
  return ids;
}

Json values_json(const Example& example, const std::vector<int>& values, const Positions& shown) {
  Json object = Json::object();
  for (const std::size_t i : shown) {
    const model::Variable& variable = example.rule->variables[i];
    Json& value = object[std::string(variable.name)];
    if (variable.boolean) {
      value = values[i] != 0;
    } else {
      value =
          variable.ids.empty() ? Json(values[i]) : Json(solver::value_text(variable, values[i]));
    }
  }
  return object;
}

std::string values_text(const Example& example, const std::vector<int>& values,
                        const Positions& shown) {
  std::vector<std::string> parts;
  for (const std::size_t i : shown) {
    const model::Variable& variable = example.rule->variables[i];
    parts.push_back(fmt::format("{}={}", variable.name, solver::value_text(variable, values[i])));
  }
  return parts.empty() ? "nothing special" : fmt::format("{}", fmt::join(parts, " "));
}

Json example_json(const Example& example) {
  Json outcomes = Json::array();
  for (const Example::Result& result : example.results) {
    outcomes.push_back({{"reading", result.reading},
                        {"meaning", result.meaning},
                        {"results", values_json(example, result.values, example.disputed())}});
  }
  return {{"rule", example.rule->id()},
          {"situation", values_json(example, example.situation, circumstances_of(example))},
          {"needs", ids_in(example.needs)},
          {"outcomes", outcomes}};
}

std::string example_text(const Example& example) {
  std::string text =
      fmt::format("  In {}: {}\n", example.rule->id(),
                  values_text(example, example.situation, circumstances_of(example)));
  if (!example.needs.empty())
    text += fmt::format("    Only together with {}\n", fmt::join(ids_in(example.needs), " and "));
  for (const Example::Result& result : example.results) {
    text += text_line("    {}: {}  ({})", result.reading,
                      values_text(example, result.values, example.disputed()), result.meaning);
  }
  return text;
}

Json review_json(const solver::Review& review) {
  return {{"status", id_of(review.status)},
          {"reason", review.reason},
          {"ruling", review.ruling == Ruling::None ? Json() : Json(id_of(review.ruling))},
          {"false_alarm", review.false_alarm}};
}

}  // namespace

Json to_json(const ReportedFinding& reported) {
  const Finding& finding = reported.finding;
  const model::Stake stake = finding.stake();
  Json json{
      {"id", finding.id},
      {"origin", origin_of(finding)},
      {"kind", id_of(finding.kind)},
      {"stake", stake == model::Stake::None ? Json() : Json(id_of(stake))},
      {"question", question_of(reported)},
      {"clauses", Json::array()},
      {"sources", Json::array()},
      {"proof", proof_of(finding)},
      {"rule", nullptr},
      {"situation", Json::object()},
      {"needs", Json::array()},
      {"outcomes", Json::array()},
      {"more_situations", Json::array()},
      {"readings_that_agree", finding.agreements},
      {"in_force", reported.in_force == Reading::None ? Json() : Json(name_of(reported.in_force))},
      {"review", reported.review ? review_json(*reported.review) : Json()},
      {"fixture", reported.fixture ? Json(reported.fixture->string()) : Json()},
      {"no_fixture", reported.fixture ? Json() : Json(reported.no_fixture)}};
  for (const solver::Citation& clause : finding.clauses) {
    json["clauses"].push_back(clause.id);
    json["sources"].push_back({{"clause", clause.id},
                               {"source", clause.source},
                               {"status", id_of(clause.status)},
                               {"text", clause.text}});
  }
  for (const Example& example : finding.examples) {
    if (json["rule"].is_null()) {
      json.update(example_json(example));
    } else {
      json["more_situations"].push_back(example_json(example));
    }
  }
  return json;
}

std::string to_text(const ReportedFinding& reported) {
  const Finding& finding = reported.finding;
  std::string text =
      text_line("{}  ({}; at stake: {})", finding.id, origin_of(finding), id_of(finding.stake())) +
      text_line("  Question: {}", question_of(reported));
  std::vector<std::string> clauses;
  clauses.reserve(finding.clauses.size());
  for (const solver::Citation& clause : finding.clauses)
    clauses.push_back(fmt::format("{} [{}]", clause.id, clause.source));
  text += fmt::format("  Clauses: {}\n", fmt::join(clauses, ", "));
  for (const Example& example : finding.examples) text += example_text(example);
  for (const auto& [one, other] : finding.agreements)
    text += fmt::format("  Proved of the model: {} and {} never differ.\n", one, other);
  if (finding.undecided) text += "  Z3 gave up on this question.\n";
  if (finding.disputes.empty())
    text += "  No rule of the model reads this ruling, so it has no witness.\n";
  if (reported.in_force != Reading::None)
    text += fmt::format("  In force: {}\n", name_of(reported.in_force));
  if (const auto& review = reported.review) {
    text +=
        text_line("  Reviewed, {}: {}",
                  review->false_alarm ? "a false alarm" : id_of(review->status), review->reason);
  }
  if (reported.fixture) return text + text_line("  Game: {}", reported.fixture->string());
  return text + fmt::format("  No game: {}.\n", reported.no_fixture);
}

}  // namespace truthsayer::commands
