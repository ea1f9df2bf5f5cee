// Another engine's answers beside the model's: the mismatches, shrunk and grouped by cause.
#pragma once

#include <atomic>

#include "bridge/conform/respondent.hpp"
#include "bridge/queries/query.hpp"
#include "properties/follower/profile.hpp"

namespace truthsayer::bridge {

struct Mismatch {
  Field query;  // The smallest that was found to go wrong in the same way.
  Field expected;
  Field actual;
  std::optional<Field> asked;  // The query that it was shrunk from.
};

struct Tally {
  std::int64_t compared = 0;
  std::int64_t unsupported = 0;
  std::int64_t unbuilt = 0;  // Left out, since the answer needs what the profile lacks.
  std::int64_t wrong = 0;
  std::string reason;  // Why it is unsupported, if the other side said.
};

struct Comparison {
  properties::Profile profile;
  Per<Question, Tally> tallies;
  std::vector<Mismatch> mismatches;
  std::vector<std::string> errors;
};

// A row that cannot be read goes among the errors.
void compare_recorded(const std::filesystem::path& file, const Rulings& rulings,
                      const std::atomic<bool>& stop, Comparison& comparison);

// Asks the queries, which are all of one question. Throws InputError if the respondent fails; what
// was found until then is kept.
void compare_live(Respondent& respondent, Question question, std::span<const Json> queries,
                  bool shrink, const Rulings& rulings, Comparison& comparison);

// Mismatches on the same members of one question's answer, where the model uses the same clauses;
// or all the errors and crashes at one question.
struct Cause {
  Question question = Question::None;
  std::vector<std::string> members;
  std::vector<std::string_view> clauses;
  std::vector<std::size_t> mismatches;  // Their positions, the smallest query first.
  std::optional<std::string> failure;   // What the other side said at the first.

  std::string id() const;  // For a profile to accept.
};

// Queries that could not be shrunk also join a cause whose clauses are among theirs.
std::vector<Cause> causes_of(const std::vector<Mismatch>& mismatches, bool shrunk,
                             const Rulings& rulings);

// A step drops a part, lowers one count, or lowers two together.
enum class Stride : std::uint8_t { Parts, Counts, Pairs };

// The queries that are one such step simpler. Some may be impossible.
std::vector<Json> simpler_than(const Json& query, Stride stride);

}  // namespace truthsayer::bridge
