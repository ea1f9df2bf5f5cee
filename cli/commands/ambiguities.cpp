#include "cli/commands/ambiguities.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "cli/commands/ambiguity_games.hpp"
#include "cli/commands/ambiguity_report.hpp"
#include "formats/files.hpp"
#include "formats/shipped.hpp"
#include "formats/text.hpp"
#include "solver/ambiguity/declared.hpp"
#include "solver/ambiguity/discovery.hpp"
#include "solver/ambiguity/house_rules.hpp"

namespace truthsayer::commands {
namespace {

namespace fs = std::filesystem;
using solver::Composition;
using solver::Finding;
using Report = std::vector<ReportedFinding>;

constexpr std::int64_t kStepsForEachNewFinding = 100'000;
constexpr std::int64_t kMostStepsUnasked = 1'000'000;
constexpr const char* kDefaultFolder = "reports/ambiguities";

fs::path data_file(const char* name) { return shipped("corpus/ambiguities") / name; }

Rulings rulings_with(Set<Reading> pinned) {
  Rulings rulings;
  for (const Reading reading : pinned) rulings.choose(reading);
  return rulings;
}

std::vector<Finding> declared_findings(std::span<const Composition> rules,
                                       const Rulings& in_force) {
  std::vector<Finding> findings = solver::examine_provisional(rules, in_force);
  for (const Ruling ruling : Set<Ruling>::all())
    findings.push_back(solver::examine_ruling(rules, ruling, in_force, readings_of(ruling)));
  return findings;
}

// A provisional clause that a ruling or a discovery is about is no second finding.
void merge_provisional(std::vector<Finding>& findings) {
  std::set<std::string> subjects;
  for (const Finding& finding : findings) {
    if (finding.kind == solver::DisputeKind::Provisional) continue;
    for (const solver::Citation& clause : finding.clauses) {
      const bool is_subject = finding.ruling == Ruling::None
                                  ? finding.id.find("/" + clause.id + "/") != std::string::npos
                                  : text_of(finding.ruling).clause == clause.id;
      if (is_subject) subjects.insert(clause.id);
    }
  }
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.kind == solver::DisputeKind::Provisional &&
           subjects.contains(finding.clauses.front().id);
  });
}

bool mentions(const Finding& finding, const std::string& word) {
  const auto has_it = [&](const std::string& id) {
    return id.find(folded(word)) != std::string::npos;
  };
  return has_it(finding.id) || std::ranges::any_of(finding.clauses, has_it, &solver::Citation::id);
}

void keep_only(const std::vector<std::string>& words, std::vector<Finding>& findings) {
  for (const std::string& word : words) {
    if (std::ranges::none_of(findings, [&](const Finding& each) { return mentions(each, word); }))
      throw InputError(fmt::format("no finding has '{}' in its id or its clauses", word));
  }
  std::erase_if(findings, [&](const Finding& finding) {
    return !words.empty() && std::ranges::none_of(words, [&](const std::string& word) {
      return mentions(finding, word);
    });
  });
}

Report report_of(std::vector<Finding> findings, const solver::Reviews& reviews,
                 const Rulings& in_force) {
  std::ranges::sort(findings, {}, [](const Finding& each) {
    return std::pair{each.stake(), each.id};
  });
  Report report;
  for (Finding& finding : findings) {
    ReportedFinding& reported = report.emplace_back(ReportedFinding{.finding = std::move(finding)});
    if (const auto review = reviews.find(reported.finding.id); review != reviews.end())
      reported.review = review->second;
    if (reported.finding.ruling != Ruling::None)
      reported.in_force = in_force[reported.finding.ruling];
  }
  return report;
}

fs::path file_name_of(const Finding& finding) {
  std::string name = finding.id;
  std::ranges::replace(name, '/', '_');
  return name + ".json";
}

// A kept game counts only if it still gets there.
void attach_kept_game(ReportedFinding& reported, const AmbiguitiesRequest& request) {
  const Finding& finding = reported.finding;
  if (finding.examples.empty()) {
    reported.no_fixture = "there is no situation to get to";
    return;
  }
  reported.no_fixture = "none is kept; --time looks for one";
  for (const fs::path& folder : {data_file("games"), request.out.value_or(data_file("games"))}) {
    const fs::path kept = folder / file_name_of(finding);
    if (reported.fixture || !fs::exists(kept)) continue;
    const properties::Fixture fixture = properties::load_fixture(kept);
    if (!gets_to(fixture, finding, rulings_with(request.pinned))) {
      reported.no_fixture = "the kept one no longer gets there; --time looks for another";
      continue;
    }
    reported.fixture = request.out ? *request.out / file_name_of(finding) : kept;
    if (request.out) properties::save_fixture(*reported.fixture, fixture);
  }
}

GameBudget budget_of(const AmbiguitiesRequest& request, std::int64_t findings) {
  GameBudget budget{.seed = request.seed};
  if (request.seconds) {
    budget.deadline =
        std::chrono::steady_clock::now() + std::chrono::duration_cast<std::chrono::milliseconds>(
                                               std::chrono::duration<double>(*request.seconds));
  } else {
    budget.steps = std::min(kStepsForEachNewFinding * findings, kMostStepsUnasked);
  }
  budget.steps = request.steps.value_or(budget.steps);
  return budget;
}

void attach_games(Report& report, const AmbiguitiesRequest& request) {
  const bool asked = request.seconds || request.steps;
  std::vector<const Finding*> wanted;
  for (ReportedFinding& reported : report) {
    attach_kept_game(reported, request);
    const bool gets_a_search = asked || (!reported.review && !request.against);
    if (reported.fixture || reported.finding.examples.empty() || !gets_a_search) continue;
    reported.no_fixture = "none was found within the budget";
    wanted.push_back(&reported.finding);
  }
  const auto keep = [&](const Finding& finding, const properties::Fixture& fixture) {
    const fs::path file = request.out.value_or(kDefaultFolder) / file_name_of(finding);
    properties::save_fixture(file, fixture);
    std::ranges::find(report, &finding, [](const auto& each) { return &each.finding; })->fixture =
        file;
  };
  find_games(wanted, rulings_with(request.pinned), budget_of(request, std::ssize(wanted)), keep);
}

Outcome listing_of(const Report& report) {
  Outcome outcome{.data = {{"format", "truthsayer-findings/1"}, {"findings", Json::array()}}};
  for (const ReportedFinding& reported : report) {
    outcome.data["findings"].push_back(to_json(reported));
    outcome.text += to_text(reported) + "\n";
    if (reported.finding.undecided || interrupted) outcome.verdict = Verdict::Inconclusive;
  }
  return outcome;
}

void sum_up(const Report& report, Outcome& outcome) {
  const auto count = [&](const auto& holds) { return std::ranges::count_if(report, holds); };
  const auto declared = count([](const auto& each) { return each.finding.is_declared(); });
  const auto games = count([](const auto& each) { return each.fixture.has_value(); });
  const auto not_modelled = count([](const auto& each) { return each.finding.disputes.empty(); });
  const auto false_alarms =
      count([](const auto& each) { return each.review && each.review->false_alarm; });
  outcome.data["summary"] = {{"declared", declared},
                             {"not_modelled", not_modelled},
                             {"discovered", std::ssize(report) - declared},
                             {"false_alarms", false_alarms},
                             {"games", games}};
  outcome.text += fmt::format(
      "{} findings: {} declared ({} that no rule reads), {} discovered ({} reviewed as false "
      "alarms); {} have a game.\n",
      report.size(), declared, not_modelled, std::ssize(report) - declared, false_alarms, games);

  std::vector<std::string> unreviewed;
  for (const ReportedFinding& reported : report) {
    if (!reported.review) unreviewed.push_back(reported.finding.id);
  }
  outcome.data["unreviewed"] = unreviewed;
  if (unreviewed.empty()) return;
  outcome.verdict = Verdict::Fail;
  outcome.text += fmt::format(
      "Not reviewed:\n  {}\nRecord each as open or ruled, with a reason, in "
      "corpus/ambiguities/reviewed.json or a file given by --reviewed.\n",
      fmt::join(unreviewed, "\n  "));
}

Outcome compare(std::span<const Composition> rules, const solver::Reviews& reviews,
                const AmbiguitiesRequest& request, const Rulings& theirs) {
  const Rulings ours = rulings_with(request.pinned);
  std::vector<Finding> findings;
  Json differences = Json::array();
  std::string lines;
  for (const Ruling ruling : Set<Ruling>::all()) {
    if (ours[ruling] == theirs[ruling]) continue;
    findings.push_back(solver::examine_ruling(rules, ruling, ours, {ours[ruling], theirs[ruling]}));
    differences.push_back({{"ruling", id_of(ruling)},
                           {"in_force", name_of(ours[ruling])},
                           {"against", name_of(theirs[ruling])}});
    lines += fmt::format("  {}: {}, against {}\n", id_of(ruling), name_of(ours[ruling]),
                         name_of(theirs[ruling]));
  }
  keep_only(request.only, findings);
  Report report = report_of(std::move(findings), reviews, ours);
  attach_games(report, request);
  Outcome outcome = listing_of(report);
  outcome.text += fmt::format("{} ruling(s) differ.\n{}", differences.size(), lines);
  outcome.data["differences"] = std::move(differences);
  return outcome;
}

Outcome search(std::span<const Composition> rules, const solver::Reviews& reviews,
               const AmbiguitiesRequest& request) {
  solver::Knowledge knowledge{
      .in_force = rulings_with(request.pinned),
      .precedence =
          solver::load_precedence(request.precedence.value_or(data_file("precedence.json")), rules),
      .vocabulary = solver::load_vocabulary(data_file("vocabulary.json"), rules)};
  for (const auto& [id, review] : reviews) knowledge.reviewed.insert(id);
  auto declared = std::async(std::launch::async, declared_findings, rules, knowledge.in_force);
  solver::Discovery discovery = solver::discover(rules, knowledge);
  std::vector<Finding> findings = declared.get();
  std::ranges::move(discovery.findings, std::back_inserter(findings));
  merge_provisional(findings);
  for (const Finding& finding : findings) knowledge.reviewed.erase(finding.id);
  keep_only(request.only, findings);

  Report report = report_of(std::move(findings), reviews, knowledge.in_force);
  attach_games(report, request);
  Outcome outcome = listing_of(report);
  for (const solver::Fate fate : Set<solver::Fate>::all())
    outcome.data["candidates"][std::string(id_of(fate))] = discovery.candidates[fate];
  outcome.data["no_longer_found"] = knowledge.reviewed;
  if (!knowledge.reviewed.empty() && request.only.empty()) {
    outcome.text +=
        text_line("Reviewed, but no longer found: {}", fmt::join(knowledge.reviewed, ", "));
  }
  sum_up(report, outcome);
  return outcome;
}

}  // namespace

Outcome ambiguities(const AmbiguitiesRequest& request) {
  std::vector<Composition> rules = solver::all_compositions();
  if (request.house_rules) solver::add_house_rules(*request.house_rules, rules);
  solver::Reviews reviews;
  solver::add_reviews(data_file("reviewed.json"), reviews);
  if (request.reviewed) solver::add_reviews(*request.reviewed, reviews);
  Outcome outcome = request.against
                        ? compare(rules, reviews, request, rulings_with(*request.against))
                        : search(rules, reviews, request);
  if (request.out) write_whole(*request.out / "findings.json", indented(outcome.data));
  return outcome;
}

}  // namespace truthsayer::commands
