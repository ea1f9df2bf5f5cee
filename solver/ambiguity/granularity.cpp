// Granularity: rounding the whole or each part, an award once or for each unit, and multipliers
// that compound or not.
#include <fmt/format.h>

#include <algorithm>

#include "solver/ambiguity/candidates.hpp"

namespace truthsayer::solver {
namespace {

constexpr DisputeKind kKind = DisputeKind::Granularity;

Positions amounts_of(const Composition& rule, const Provision& provision) {
  Positions amounts = provision.writes;
  std::erase_if(amounts, [&](std::size_t result) { return !rule.is_number(result); });
  return amounts;
}

// The provision acts on one unit of `whole`, and then on the rest.
struct InParts {
  std::size_t provision = 0;
  std::size_t whole = 0;  // A given, or a result so far.

  template <class D>
  void operator()(Evaluation<D>& run) const {
    run.apply(0, provision);
    const auto gain = [&](model::Int<D> part, std::size_t result) {
      Evaluation<D> alone = run;
      alone.set(whole, part);
      const model::Int<D> before = alone[result];
      alone.apply(provision);
      return alone[result] - before;
    };
    Evaluation<D> sum = run;
    sum.apply(provision);
    for (const std::size_t result : amounts_of(run.rule(), run.rule().provisions[provision])) {
      // What it does with nothing is counted in both parts, and belongs to one.
      sum.set(result,
              run[result] + gain(1, result) + gain(run[whole] - 1, result) - gain(0, result));
    }
    run = sum;
    run.apply_from(provision + 1);
  }
};

Dispute rounding(const Start& start, std::size_t provision, std::size_t whole) {
  const Citation& clause = start.rule().provisions[provision].clause;
  return {.kind = kKind,
          .id = dispute_id(kKind, start.rule().id(), "rounding"),
          .rule = &start.rule(),
          .clauses = {clause},
          .question = fmt::format(
              "When the amount comes in several parts, does {} round each part or the whole?",
              title_of(clause)),
          .readings = {as_modelled("whole", "The whole is rounded once."),
                       {"parts", "One unit and the rest are rounded apart.",
                        InParts{provision, whole}}},
          .premise = just_before(start, provision)[whole] > 1};
}

// With two of something, the provision acts as it would for one: once, or twice over.
Interpretation as_for_one(std::size_t provision, std::size_t count, int times, std::string name,
                          std::string meaning) {
  return {
      std::move(name), std::move(meaning), [=](auto& run) {
        run.apply(0, provision);
        const auto before = run;
        run.apply_seeing(provision, count, 1);
        for (const std::size_t result : amounts_of(run.rule(), run.rule().provisions[provision]))
          run.set(result, before[result] + times * (run[result] - before[result]));
        run.apply_from(provision + 1);
      }};
}

// An award is nothing for none and something for one. A plain count of the units is no award.
Disputes once_or_each(const Start& start, std::size_t provision, std::size_t count) {
  const Composition& rule = start.rule();
  const Start before = just_before(start, provision);
  const auto gain = [&](int units, std::size_t result) {
    Start run = before;
    run.apply_seeing(provision, count, units);
    return run[result] - before[result];
  };
  Formula flat = false;
  Formula scaled = false;
  for (const std::size_t result : amounts_of(rule, rule.provisions[provision])) {
    const Term one = gain(1, result);
    const Formula award = start[count] == 2 && gain(0, result) == 0 && one > 0;
    flat = flat || (award && gain(2, result) == one && gain(3, result) == one &&
                    !rule.provisions[provision].reads.contains(count));
    scaled = scaled || (award && one > 1 && gain(2, result) == 2 * one);
  }
  const Citation& clause = rule.provisions[provision].clause;
  const Interpretation once = as_for_one(provision, count, 1, "once", "Once for the action.");
  const Interpretation each = as_for_one(provision, count, 2, "each", "Once for each.");
  Dispute dispute{
      .kind = kKind,
      .id = dispute_id(kKind, clause.id, "repeats"),
      .rule = &rule,
      .clauses = {clause},
      .question = fmt::format("Does {} act once for an action, or for each unit of '{}'?",
                              title_of(clause), in_words(rule.variables[count].name)),
      .readings = {once, each},
      .premise = flat};
  Disputes both{dispute};
  dispute.readings = {each, once};
  dispute.premise = scaled;
  both.push_back(dispute);
  return both;
}

// What the later provision would add if the earlier had not acted.
template <class D>
model::Int<D> gain_without(Evaluation<D> run, std::size_t earlier, std::size_t later,
                           std::size_t result) {
  run.apply(0, earlier);
  run.apply(earlier + 1, later);
  const model::Int<D> before = run[result];
  run.apply(later);
  return run[result] - before;
}

Dispute compounding(const Start& start, std::size_t earlier, std::size_t later,
                    std::size_t result) {
  const Composition& rule = start.rule();
  const Citation& first = rule.provisions[earlier].clause;
  const Citation& second = rule.provisions[later].clause;
  const auto gain = [&](std::size_t provision) {
    return just_before(start, provision + 1)[result] - just_before(start, provision)[result];
  };
  // Both multiply; where one only adds, the question is their order.
  const Formula both_multiply = gain(earlier) > 1 &&
                                gain(earlier) == just_before(start, earlier)[result] &&
                                gain(later) > gain_without(start, earlier, later, result);
  return {.kind = kKind,
          .id = dispute_id(kKind, std::min(first.id, second.id), std::max(first.id, second.id)),
          .rule = &rule,
          .clauses = {first, second},
          .question =
              fmt::format("Do {} and {} compound, or does each act on the plain {}?",
                          title_of(first), title_of(second), in_words(rule.variables[result].name)),
          .readings = {as_modelled("compound", "The second acts on what the first made."),
                       {"apart", "Each acts on the plain amount.",
                        [=](auto& run) {
                          const auto added = gain_without(run, earlier, later, result);
                          run.apply(0, later);
                          run.set(result, run[result] + added);
                          run.apply_from(later + 1);
                        }}},
          .premise = both_multiply};
}

bool says_each(const Citation& clause) {
  return clause.status == model::Status::Printed && clause.text.find(" each") != std::string::npos;
}

bool adjusts(const Provision& provision, std::size_t result) {
  return provision.reads.contains(result) && provision.writes.contains(result);
}

}  // namespace

Disputes granularity_candidates(const Start& start, const Vocabulary& vocabulary) {
  const Composition& rule = start.rule();
  const Positions counts = positions_of(rule, vocabulary.counts);
  const Positions sums = positions_of(rule, vocabulary.sums);
  Disputes disputes;
  for (std::size_t position = 0; position < rule.provisions.size(); ++position) {
    const Provision& provision = rule.provisions[position];
    for (const std::size_t whole : provision.rounds) {
      if (rule.is_number(whole) && sums.contains(whole))
        disputes.push_back(rounding(start, position, whole));
    }
    for (const std::size_t count : counts) {
      if (rule.is_given(count) && rule.is_number(count) && provision.consults(count) &&
          provision.rounds.empty() && !says_each(provision.clause))
        std::ranges::move(once_or_each(start, position, count), std::back_inserter(disputes));
    }
    for (const std::size_t result : amounts_of(rule, provision)) {
      for (std::size_t earlier = 0; earlier < position; ++earlier) {
        if (adjusts(provision, result) && adjusts(rule.provisions[earlier], result))
          disputes.push_back(compounding(start, earlier, position, result));
      }
    }
  }
  return disputes;
}

}  // namespace truthsayer::solver
