#include "bridge/conform/comparison.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "formats/files.hpp"

namespace truthsayer::bridge {
namespace {

// For one question. An engine that is wrong everywhere keeps some mismatches half shrunk.
constexpr std::size_t kMostShrinkingQueries = 60'000;
constexpr std::size_t kCandidatesAtOnce = 6;

Mismatch mismatch_of(const Json& query, const Json& expected, const Json& actual) {
  return {Field::of(query, "query"), Field::of(expected, "model"), Field::of(actual, "answer")};
}

std::optional<std::string> failure_in(const Json& actual) {
  if (actual.contains("refused")) return std::nullopt;
  for (const char* key : {"error", "crashed"}) {
    if (!actual.contains(key) || actual[key].is_null()) continue;
    return actual[key].is_string() ? actual[key].get<std::string>() : one_line(actual[key]);
  }
  return std::nullopt;
}

bool is_unsupported(const Json& actual) {
  return actual.contains("unsupported") && actual["unsupported"] == true;
}

void count_unsupported(Tally& tally, const Json& actual) {
  ++tally.unsupported;
  for (const char* key : {"reason", "error"}) {
    if (tally.reason.empty() && actual.contains(key) && actual[key].is_string())
      tally.reason = actual[key];
  }
}

bool is_unbuilt(const model::Fired& fired, const properties::Profile& profile) {
  return std::any_of(fired.begin(), fired.end(),
                     [&](const model::Clause* clause) { return profile.lacks(clause->id()); });
}

// Anything else is not a wrong answer but no answer at all.
bool is_an_answer(const Json& expected, const Json& actual) {
  if (expected.contains("refused")) return true;
  for (const auto& member : actual.items()) {
    const std::string key = folded(member.key());
    if (expected.contains(key) || key == "refused" || key == "error" || key == "crashed")
      return true;
  }
  return false;
}

class Shrinker {
 public:
  Shrinker(Respondent& respondent, const Rulings& rulings, const properties::Profile& profile)
      : respondent_(respondent), rulings_(rulings), profile_(profile) {}

  void remember(const Json& query, const Json& expected, const Json& actual) {
    Verdict& verdict = verdicts_[one_line(query)];
    if (!is_unsupported(actual)) verdict.wrong = disagreements(expected, actual);
    if (!verdict.wrong.empty()) verdict.mismatch = mismatch_of(query, expected, actual);
  }

  // Paths to a smallest query soon merge, so each step is taken only once.
  void shrink(Mismatch& mismatch) {
    Verdict* at = &verdicts_.at(one_line(mismatch.query.json()));
    for (;; at = at->simpler) {
      if (at->simpler == nullptr) at->simpler = &step_from(*at);
      if (at->simpler == at) break;
    }
    const Mismatch& smallest = *at->mismatch;
    if (smallest.query.json() == mismatch.query.json()) return;
    mismatch = {smallest.query, smallest.expected, smallest.actual, mismatch.query};
  }

 private:
  struct Verdict {
    std::vector<std::string> wrong;
    std::optional<Mismatch> mismatch;
    Verdict* simpler = nullptr;  // Itself, once nothing simpler is known to go wrong.
  };

  Verdict* first_alike(const Verdict& from, std::span<const std::string> lines) {
    for (const std::string& line : lines) {
      const auto known = verdicts_.find(line);
      if (known != verdicts_.end() && known->second.wrong == from.wrong) return &known->second;
    }
    return nullptr;
  }

  Verdict& step_from(Verdict& from) {
    for (const Stride stride : {Stride::Parts, Stride::Counts, Stride::Pairs}) {
      if (Verdict* found = first_wrong(from, simpler_than(from.mismatch->query.json(), stride)))
        return *found;
    }
    return from;
  }

  Verdict* first_wrong(const Verdict& from, const std::vector<Json>& candidates) {
    std::vector<std::string> lines;
    for (const Json& candidate : candidates) lines.push_back(one_line(candidate));
    Verdict* found = first_alike(from, lines);
    for (std::size_t next = 0;
         found == nullptr && next < lines.size() && tried_ < kMostShrinkingQueries;) {
      std::vector<Json> queries;
      std::vector<Json> expected;
      for (; next < lines.size() && queries.size() < kCandidatesAtOnce; ++next) {
        if (!verdicts_.try_emplace(lines[next]).second) continue;
        ++tried_;
        model::Fired fired;
        auto answer = answer_if_possible(candidates[next], rulings_, &fired);
        if (answer && !is_unbuilt(fired, profile_)) {
          queries.push_back(candidates[next]);
          expected.push_back(*std::move(answer));
        }
      }
      const std::vector<Json> actual = respondent_.ask(queries);
      for (std::size_t i = 0; i < queries.size(); ++i) remember(queries[i], expected[i], actual[i]);
      found = first_alike(from, std::span(lines).first(next));
    }
    return found;
  }

  Respondent& respondent_;
  const Rulings& rulings_;
  const properties::Profile& profile_;
  std::unordered_map<std::string, Verdict> verdicts_;
  std::size_t tried_ = 0;
};

double size_of(const Json& value) {
  if (value.is_number()) return value.get<double>();
  if (!value.is_structured()) return 1;
  return std::accumulate(value.begin(), value.end(), 0.0,
                         [](double sum, const Json& part) { return sum + size_of(part); });
}

Cause cause_of(const Mismatch& mismatch, const Rulings& rulings) {
  const Field& query = mismatch.query;
  if (auto failure = failure_in(mismatch.actual.json()))
    return {.question = question_of(query), .failure = std::move(failure)};
  model::Fired fired;
  answer(query, rulings, &fired);
  Cause cause{question_of(query), disagreements(mismatch.expected.json(), mismatch.actual.json())};
  for (const model::Clause* clause : fired) cause.clauses.push_back(clause->id());
  std::ranges::sort(cause.clauses);
  return cause;
}

}  // namespace

void compare_recorded(const std::filesystem::path& file, const Rulings& rulings,
                      const std::atomic<bool>& stop, Comparison& comparison) {
  LineReader lines(file, kLongestQuery);
  auto line = lines.next();
  if (!line) throw InputError(file.string() + ": the file has no rows");
  for (; line && !stop; line = lines.next()) {
    try {
      const Field row = Field::parse(*line, lines.origin());
      const Field query = row["query"];
      const Json actual = row["answer"].json();
      if (!actual.is_object()) row["answer"].fail("expected an object");
      model::Fired fired;
      const Json expected = answer(query, rulings, &fired);
      Tally& tally = comparison.tallies[question_of(query)];
      if (is_unbuilt(fired, comparison.profile)) {
        ++tally.unbuilt;
        continue;
      }
      if (is_unsupported(actual)) {
        count_unsupported(tally, actual);
        continue;
      }
      ++tally.compared;
      if (disagreements(expected, actual).empty()) continue;
      ++tally.wrong;
      comparison.mismatches.push_back(mismatch_of(query.json(), expected, actual));
    } catch (const InputError& error) {
      comparison.errors.emplace_back(error.what());
    }
  }
}

void compare_live(Respondent& respondent, Question question, std::span<const Json> queries,
                  bool shrink, const Rulings& rulings, Comparison& comparison) {
  Tally& tally = comparison.tallies[question];
  std::vector<Json> asked;
  std::vector<Json> expected;
  std::unordered_set<std::string> seen;
  for (const Json& query : queries) {
    if (!seen.insert(one_line(query)).second) continue;
    model::Fired fired;
    auto answer = answer_if_possible(query, rulings, &fired);
    if (answer && is_unbuilt(fired, comparison.profile)) {
      ++tally.unbuilt;
    } else if (answer) {
      asked.push_back(query);
      expected.push_back(*std::move(answer));
    }
  }
  const std::vector<Json> actual = respondent.ask(asked);
  Shrinker shrinker(respondent, rulings, comparison.profile);
  const std::size_t first = comparison.mismatches.size();
  for (std::size_t i = 0; i < asked.size(); ++i) {
    if (is_unsupported(actual[i])) {
      count_unsupported(tally, actual[i]);
      continue;
    }
    if (!is_an_answer(expected[i], actual[i]))
      respondent.fail(fmt::format("printed {:.200}, which is no answer", one_line(actual[i])),
                      asked[i]);
    ++tally.compared;
    shrinker.remember(asked[i], expected[i], actual[i]);
    if (disagreements(expected[i], actual[i]).empty()) continue;
    ++tally.wrong;
    comparison.mismatches.push_back(mismatch_of(asked[i], expected[i], actual[i]));
  }
  // If every query fails, the query is not the cause.
  if (!shrink ||
      std::ranges::all_of(actual, [](const Json& one) { return failure_in(one).has_value(); }))
    return;
  for (Mismatch& mismatch : std::span(comparison.mismatches).subspan(first))
    shrinker.shrink(mismatch);
}

std::string Cause::id() const {
  return fmt::format("answer:{}:{}{}{}", id_of(question),
                     failure ? "fails" : fmt::format("{}", fmt::join(members, "+")),
                     clauses.empty() ? "" : ":", fmt::join(clauses, "+"));
}

std::vector<Cause> causes_of(const std::vector<Mismatch>& mismatches, bool shrunk,
                             const Rulings& rulings) {
  std::vector<Cause> singles;
  std::vector<std::tuple<std::size_t, double, std::size_t>> order;
  for (const Mismatch& mismatch : mismatches) {
    singles.push_back(cause_of(mismatch, rulings));
    order.emplace_back(singles.back().clauses.size(), size_of(mismatch.query.json()), order.size());
  }
  std::ranges::sort(order);
  std::vector<Cause> causes;
  for (const auto& rank : order) {
    const Cause& own = singles[std::get<2>(rank)];
    auto cause = std::ranges::find_if(causes, [&](const Cause& other) {
      return other.question == own.question && other.members == own.members &&
             (shrunk ? other.clauses == own.clauses
                     : std::ranges::includes(own.clauses, other.clauses));
    });
    if (cause == causes.end()) cause = causes.insert(cause, own);
    cause->mismatches.push_back(std::get<2>(rank));
  }
  return causes;
}

}  // namespace truthsayer::bridge
