#include "cli/commands/prove.hpp"

#include <fmt/format.h>

#include "formats/error.hpp"
#include "formats/files.hpp"
#include "solver/proofs/second_opinion.hpp"
#include "solver/theorems/catalogue.hpp"

namespace truthsayer::commands {
namespace {

namespace proofs = solver::proofs;
using proofs::Standing;
using proofs::Theorem;

bool is_named_by(const Theorem& theorem, const std::string& id) {
  return theorem.id == id || theorem.id.starts_with(id + ".");
}

std::vector<Theorem> chosen_theorems(const std::vector<std::string>& ids) {
  std::vector<Theorem> theorems = proofs::all_theorems();
  std::vector<std::string_view> choices;
  for (const Theorem& theorem : theorems) {
    const std::string_view family = theorem.family();
    if (std::ranges::count(choices, family) == 0) choices.push_back(family);
    choices.push_back(theorem.id);
  }
  for (const std::string& id : ids) {
    if (std::ranges::count(choices, folded(id)) == 0)
      throw InputError(unknown_choice("theorem", id, choices));
  }
  std::erase_if(theorems, [&](const Theorem& theorem) {
    const auto names_it = [&](const std::string& id) { return is_named_by(theorem, folded(id)); };
    return !ids.empty() && std::ranges::none_of(ids, names_it);
  });
  return theorems;
}

Verdict verdict_of(Standing standing) {
  if (standing == Standing::Proved) return Verdict::Pass;
  return standing == Standing::Refuted ? Verdict::Fail : Verdict::Inconclusive;
}

Json value_json(const proofs::Value& value) {
  return std::visit([](const auto& held) { return Json(held); }, value.value);
}

Json case_json(const std::optional<proofs::Case>& found) {
  if (!found) return nullptr;
  Json values = Json::object();
  for (const proofs::Value& value : found->values) values[value.name] = value_json(value);
  Json rulings = Json::array();
  for (const Reading reading : found->departures) rulings.push_back(id_of(reading));
  return {{"values", values}, {"rulings", rulings}};
}

// A brief case leaves out whatever is zero or false.
std::string case_text(const proofs::Case& found, bool brief) {
  std::vector<std::string> parts;
  for (const proofs::Value& value : found.values) {
    const Json shown = value_json(value);
    if (brief && (shown == 0 || shown == false)) continue;
    parts.push_back(value.name + "=" +
                    (shown.is_string() ? shown.get<std::string>() : shown.dump()));
  }
  for (const Reading reading : found.departures) parts.emplace_back(id_of(reading));
  if (brief) parts.emplace_back("all else 0 or false");
  return fmt::format("{}", fmt::join(parts, ", "));
}

Json theorem_json(const Theorem& theorem, const proofs::Proof& proof) {
  Json obligations = Json::array();
  Json counterexample;
  for (const proofs::Obligation& obligation : proof.obligations) {
    Json& entry = obligations.emplace_back(Json{{"statement", obligation.text},
                                                {"method", id_of(obligation.method)},
                                                {"status", id_of(obligation.standing)}});
    if (!obligation.detail.empty()) entry["detail"] = obligation.detail;
    if (obligation.counterexample) entry["counterexample"] = case_json(obligation.counterexample);
    if (counterexample.is_null()) counterexample = case_json(obligation.counterexample);
  }
  return {{"id", theorem.id},
          {"status", id_of(proof.standing)},
          {"invariant", theorem.family()},
          {"statement", theorem.statement},
          {"bounds", theorem.bounds},
          {"rules", proof.subjects.rules},
          {"clauses", proof.subjects.clauses},
          {"obligations", obligations},
          {"witness", case_json(proof.witness)},
          {"counterexample", counterexample}};
}

std::string theorem_text(const Theorem& theorem, const proofs::Proof& proof, bool verbose) {
  std::string text =
      fmt::format("{:8} {}: {}\n", id_of(proof.standing), theorem.id, theorem.statement);
  if (verbose) text += fmt::format("    Bounds: {}\n", theorem.bounds);
  for (const proofs::Obligation& obligation : proof.obligations) {
    if (!verbose && obligation.standing == Standing::Proved) continue;
    text += fmt::format("    {} ({}): {}\n", id_of(obligation.standing), id_of(obligation.method),
                        obligation.text);
    if (!obligation.detail.empty()) text += fmt::format("      {}\n", obligation.detail);
    if (obligation.counterexample)
      text += fmt::format("      {}\n", case_text(*obligation.counterexample, true));
  }
  if (verbose && proof.witness)
    text += fmt::format("    Witness: {}\n", case_text(*proof.witness, true));
  return text;
}

void add_finding(Outcome& outcome, const proofs::Finding& finding) {
  outcome.data["findings"].push_back({{"id", finding.id},
                                      {"statement", finding.text},
                                      {"clauses", finding.clauses},
                                      {"witness", case_json(finding.evidence)},
                                      {"resolution", finding.resolution}});
  outcome.text += fmt::format("\nFinding {}: {}\n    {}\n    {}\n", finding.id, finding.text,
                              case_text(finding.evidence, false), finding.resolution);
}

void add_recheck(Outcome& outcome, const Outcome& recheck) {
  outcome.verdict = worse_of(outcome.verdict, recheck.verdict);
  outcome.data["cvc5"] = recheck.data;
  outcome.text += recheck.text;
}

}  // namespace

Outcome prove(const ProveRequest& request) { return prove(request, proofs::Rulebook()); }

Outcome prove(const ProveRequest& request, const proofs::Rulebook& rulebook) {
  const std::vector<Theorem> theorems = chosen_theorems(request.ids);
  Outcome outcome{.data = {{"theorems", Json::array()}, {"findings", Json::array()}}};
  std::vector<proofs::Finding> findings;
  std::vector<proofs::Script> scripts;
  int proved = 0;
  for (const Theorem& theorem : theorems) {
    const proofs::Proof proof = interrupted ? proofs::Proof{.standing = Standing::Unknown}
                                            : proofs::prove(theorem, rulebook, request.options);
    proved += proof.standing == Standing::Proved ? 1 : 0;
    outcome.verdict = worse_of(outcome.verdict, verdict_of(proof.standing));
    outcome.data["theorems"].push_back(theorem_json(theorem, proof));
    outcome.text += theorem_text(theorem, proof, request.verbose || !request.ids.empty());
    findings.insert(findings.end(), proof.findings.begin(), proof.findings.end());
    scripts.insert(scripts.end(), proof.scripts.begin(), proof.scripts.end());
  }
  for (const proofs::Finding& finding : findings) add_finding(outcome, finding);
  outcome.data["queries"] = scripts.size();
  outcome.text += fmt::format("\n{} of {} theorems proved of the model, by {} queries.\n", proved,
                              theorems.size(), scripts.size());
  if (request.smt2) {
    for (const proofs::Script& script : scripts)
      write_whole(*request.smt2 / (script.name + ".smt2"), script.text);
  }
  if (request.cvc5) add_recheck(outcome, recheck_with_cvc5(scripts));
  return outcome;
}

Outcome recheck_with_cvc5(std::span<const proofs::Script> scripts) {
  std::size_t confirmed = 0;
  std::vector<std::string> contradicted;
  std::vector<std::string> undecided;
  for (const proofs::Script& script : scripts) {
    const auto answer = interrupted ? solver::Answer::Unknown : proofs::ask_cvc5(script.text);
    if (!answer) {
      const std::string cause = "cvc5 could not be run; on Debian, install the package cvc5";
      return {Verdict::Inconclusive, {{"error", cause}}, cause + ".\n"};
    }
    if (*answer == solver::Answer::Unknown || script.answer == solver::Answer::Unknown) {
      undecided.push_back(script.name);
    } else if (*answer == script.answer) {
      ++confirmed;
    } else {
      contradicted.push_back(script.name);
    }
  }
  Outcome outcome{
      .data = {{"queries", scripts.size()},
               {"confirmed", confirmed},
               {"contradicted", contradicted},
               {"undecided", undecided}},
      .text = fmt::format("cvc5 confirms {} of {} queries within {} CPU seconds each.\n", confirmed,
                          scripts.size(), proofs::kSecondOpinionSeconds)};
  for (const std::string& name : contradicted) outcome.text += "cvc5 CONTRADICTS " + name + ".\n";
  if (scripts.empty() || 10 * confirmed < 9 * scripts.size())
    outcome.verdict = Verdict::Inconclusive;
  if (!contradicted.empty()) outcome.verdict = Verdict::Fail;
  return outcome;
}

}  // namespace truthsayer::commands
