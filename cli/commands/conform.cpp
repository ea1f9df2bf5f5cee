#include "cli/commands/conform.hpp"

#include <fmt/format.h>

#include "bridge/conform/comparison.hpp"
#include "bridge/conform/probes.hpp"
#include "formats/files.hpp"
#include "formats/progress.hpp"
#include "formats/records.hpp"
#include "formats/stored_rulings.hpp"
#include "formats/text.hpp"

namespace truthsayer::commands {
namespace {

using bridge::Cause;
using bridge::Comparison;
using bridge::Question;
using bridge::Questions;

constexpr std::size_t kMostShown = 20;

// The main codebase has no function for `strength`. Its casualties cover the same arithmetic.
Questions questions_of(const ConformRequest& request) {
  return request.repo ? request.questions.without(Question::Strength) : request.questions;
}

Launch launch_of(const ConformRequest& request) {
  Launch launch = request.repo ? bridge::node_script_on(*request.repo, "adapter/main.ts")
                               : Launch{"'" + request.command.front() + "'", request.command};
  launch.patience = request.timeout;
  launch.longest_line = bridge::kLongestQuery;
  launch.stop = &interrupted;
  return launch;
}

void ask_program(const ConformRequest& request, Comparison& comparison) {
  const Questions questions = questions_of(request);
  bridge::Respondent respondent(launch_of(request));
  const bridge::Probes probes(questions, request.rulings, request.seed);
  Progress progress("conform");
  for (const Question question : questions) {
    if (interrupted) return;
    progress.show(id_of(question));
    compare_live(respondent, question, probes.of(question), request.shrink, request.rulings,
                 comparison);
  }
}

// A failure with nothing compared yet is the whole outcome. After that it is one part of it.
Comparison compare(const ConformRequest& request) {
  Comparison comparison{request.profile.content};
  try {
    for (const std::filesystem::path& file : request.recorded)
      compare_recorded(file, request.rulings, interrupted, comparison);
    if (request.recorded.empty()) ask_program(request, comparison);
  } catch (const InputError& error) {
    if (interrupted) return comparison;
    if (std::ranges::none_of(comparison.tallies.values, &bridge::Tally::compared)) throw;
    comparison.errors.emplace_back(error.what());
  }
  return comparison;
}

Json to_json(const bridge::Mismatch& mismatch) {
  Json object{{"query", mismatch.query.json()},
              {"expected", mismatch.expected.json()},
              {"actual", mismatch.actual.json()}};
  if (mismatch.asked) object["shrunk_from"] = mismatch.asked->json();
  return object;
}

void report_questions(const Comparison& comparison, Outcome& outcome) {
  std::int64_t compared = 0;
  std::int64_t unsupported = 0;
  Json questions = Json::object();
  Json skipped = Json::array();
  for (const Question question : Questions::all()) {
    const bridge::Tally& tally = comparison.tallies[question];
    if (tally.compared + tally.unsupported + tally.unbuilt == 0) continue;
    compared += tally.compared;
    unsupported += tally.unsupported;
    questions[id_of(question)] = {{"compared", tally.compared},
                                  {"wrong", tally.wrong},
                                  {"unsupported", tally.unsupported},
                                  {"unbuilt", tally.unbuilt}};
    outcome.text += fmt::format("{:<17}{:>6} compared {:>6} wrong", id_of(question), tally.compared,
                                tally.wrong);
    if (tally.unsupported > 0) {
      const std::string reason = tally.reason.empty() ? "unsupported" : tally.reason;
      skipped.push_back(
          {{"ask", id_of(question)}, {"queries", tally.unsupported}, {"reason", reason}});
      outcome.text += escaped(fmt::format("; {} skipped: {:.200}", tally.unsupported, reason));
    }
    if (tally.unbuilt > 0) outcome.text += fmt::format("; {} left out as not built", tally.unbuilt);
    outcome.text += '\n';
  }
  outcome.data.update({{"asked", compared + unsupported},
                       {"compared", compared},
                       {"unsupported", unsupported},
                       {"questions", questions},
                       {"skipped", skipped}});
}

void report_gaps(const ConformRequest& request, Outcome& outcome) {
  Json& data = outcome.data;
  std::vector<std::string> gaps;
  for (const Json& skip : data["skipped"]) {
    gaps.push_back(fmt::format("the question {}, on {} skipped queries: {:.200}",
                               text_at(skip, "ask"), skip["queries"].dump(),
                               text_at(skip, "reason")));
  }
  for (const auto& question : data["questions"].items()) {
    if (question.value()["unbuilt"] == 0) continue;
    gaps.push_back(
        fmt::format("the question {}, on {} queries that need what the profile lists as not built",
                    question.key(), question.value()["unbuilt"].dump()));
  }
  std::vector<std::string_view> unasked;
  for (const Question question : Questions::all()) {
    if (!data["questions"].contains(id_of(question))) unasked.push_back(id_of(question));
  }
  if (!unasked.empty()) {
    gaps.push_back(fmt::format("the questions that were not asked: {}", fmt::join(unasked, ", ")));
    outcome.text += text_line("Not checked: {}", gaps.back());
  }
  data["not_checked"] = gaps;
  const std::int64_t compared = data["compared"];
  const std::int64_t asked = data["asked"];
  const bool narrowed = request.questions != Questions::all();
  if (compared > 0 && (narrowed || 2 * compared >= asked)) return;
  const std::string cause =
      compared == 0 ? "No answer could be compared."
                    : fmt::format("Only {} of {} answers could be compared, which is under half.",
                                  compared, asked);
  outcome.verdict = Verdict::Inconclusive;
  data["inconclusive"] = cause;
  outcome.text += text_line("INCONCLUSIVE: {}", cause);
}

std::string title_of(const Cause& cause) {
  if (cause.failure)
    return fmt::format("{}: fails with {:.300}", id_of(cause.question), *cause.failure);
  return fmt::format("{}: wrong {}{}{}", id_of(cause.question), fmt::join(cause.members, ", "),
                     cause.clauses.empty() ? "" : ", under ", fmt::join(cause.clauses, ", "));
}

void report_causes(const Comparison& comparison, const std::vector<Cause>& causes,
                   Outcome& outcome) {
  outcome.data["causes"] = Json::array();
  for (const Cause& cause : causes) {
    const bridge::Mismatch& smallest = comparison.mismatches[cause.mismatches.front()];
    const std::string title = title_of(cause);
    const auto* accepted = cause.failure ? nullptr : comparison.profile.accepts(cause.id());
    if (accepted == nullptr) outcome.verdict = Verdict::Fail;
    Json entry{{"cause", title},
               {"id", cause.id()},
               {"accepted", accepted == nullptr ? Json() : Json(accepted->reason)},
               {"ask", id_of(cause.question)},
               {"clauses", cause.clauses},
               {"count", cause.mismatches.size()},
               {"mismatches", cause.mismatches}};
    entry.update(to_json(smallest));
    outcome.data["causes"].push_back(entry);
    if (outcome.data["causes"].size() > kMostShown) continue;
    outcome.text +=
        fmt::format("\n{} (mismatches: {})\n  query     {}\n  expected  {}\n  actual    {:.1000}\n",
                    escaped(title), cause.mismatches.size(), one_line(entry["query"]),
                    one_line(entry["expected"]), one_line(entry["actual"]));
    outcome.text += text_line("  id        {}", cause.id());
    if (accepted != nullptr) outcome.text += text_line("  accepted  {}", accepted->reason);
  }
  outcome.text +=
      fmt::format("\nAsked {}, mismatches {}, causes {}{}.\n", one_line(outcome.data["asked"]),
                  comparison.mismatches.size(), causes.size(),
                  causes.size() > kMostShown ? "; --json lists them all" : "");
}

}  // namespace

Outcome conform(const ConformRequest& request) {
  const std::array sources{!request.recorded.empty(), request.repo.has_value(),
                           !request.command.empty()};
  if (std::ranges::count(sources, true) != 1)
    throw InputError("conform takes exactly one of --repo DIR, --recorded FILE and -- COMMAND");
  const Comparison comparison = compare(request);
  Outcome outcome{.data = {{"format", "truthsayer-conformance/1"},
                           {"rulings", to_stored_json(request.rulings)}}};
  report_questions(comparison, outcome);
  report_gaps(request, outcome);
  outcome.data["mismatches"] = Json::array();
  for (const bridge::Mismatch& mismatch : comparison.mismatches)
    outcome.data["mismatches"].push_back(to_json(mismatch));
  report_causes(
      comparison,
      causes_of(comparison.mismatches, request.recorded.empty() && request.shrink, request.rulings),
      outcome);
  outcome.data["errors"] = comparison.errors;
  for (const std::string& error :
       std::span(comparison.errors).first(std::min(comparison.errors.size(), kMostShown)))
    complain(error);
  outcome.bad_input = !comparison.errors.empty();
  if (outcome.bad_input)
    outcome.text +=
        fmt::format("The comparison is incomplete: errors {}.\n", comparison.errors.size());
  if (interrupted || outcome.bad_input)
    outcome.verdict = worse_of(outcome.verdict, Verdict::Inconclusive);
  outcome.data["verdict"] = id_of(outcome.verdict);
  if (request.out) write_whole(*request.out, one_line(outcome.data) + "\n");
  return outcome;
}

}  // namespace truthsayer::commands
