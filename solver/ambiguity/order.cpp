// Order and conflict: two provisions that touch one result change places.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "solver/ambiguity/candidates.hpp"

namespace truthsayer::solver {
namespace {

using Sequence = std::vector<std::size_t>;

Interpretation in_sequence(const Sequence& sequence, std::string name = {},
                           std::string meaning = {}) {
  return {std::move(name), std::move(meaning), [sequence](auto& run) {
            for (const std::size_t provision : sequence) run.apply(provision);
          }};
}

// Every provision in its order, except that these two are neighbours from position `at`.
Sequence with_pair_at(const Composition& rule, std::size_t at, std::size_t first,
                      std::size_t second) {
  Sequence sequence(rule.provisions.size());
  std::iota(sequence.begin(), sequence.end(), 0);
  std::erase(sequence, first);
  std::erase(sequence, second);
  sequence.insert(sequence.begin() + static_cast<std::ptrdiff_t>(at), {first, second});
  return sequence;
}

// A result that one writes and the other writes or consults; one that both write, if there is any.
// A working result is there to be used by the provisions that follow, so using it is no rivalry.
std::optional<std::size_t> shared_result(const Composition& rule, const Provision& one,
                                         const Provision& other) {
  for (const std::size_t result : one.writes) {
    if (other.writes.contains(result)) return result;
  }
  for (const std::size_t result : one.writes) {
    if (other.consults(result) && rule.is_observable(result)) return result;
  }
  for (const std::size_t result : other.writes) {
    if (one.consults(result) && rule.is_observable(result)) return result;
  }
  return std::nullopt;
}

// A discount cannot come before the price: a provision that adjusts an amount moves ahead of
// another only where the amount is there already.
Formula has_something_to_adjust(const Start& start, std::size_t earlier, std::size_t later) {
  const Composition& rule = start.rule();
  const Start before = just_before(start, earlier);
  std::optional<Formula> established;
  for (const std::size_t result : rule.provisions[earlier].writes) {
    if (rule.is_number(result) && rule.provisions[later].consults(result))
      established = established.value_or(false) || before[result] != 0;
  }
  return established.value_or(true);
}

Formula later_still_matters(const Start& start, std::size_t earlier, std::size_t later) {
  Sequence sequence = with_pair_at(start.rule(), later - 1, later, earlier);
  const Start with_it = in_sequence(sequence)(start);
  std::erase(sequence, later);
  return with_it.differs_from(in_sequence(sequence)(start));
}

// All that one clause overrides in one rule has one cause, and so one id.
// The two meet where one of them stands. Situations in which the journey there changes the outcome
// belong to some other pair, and are left out.
Dispute swap_at(const Start& start, std::size_t at, std::size_t earlier, std::size_t later,
                std::size_t result) {
  const Composition& rule = start.rule();
  const Citation& first = rule.provisions[earlier].clause;
  const Citation& last = rule.provisions[later].clause;
  const DisputeKind kind = rule.is_number(result) ? DisputeKind::Order : DisputeKind::Conflict;
  const auto says = [&](const Citation& clause) {
    return fmt::format("{} {}.", clause.id,
                       kind == DisputeKind::Order ? "is applied last" : "prevails");
  };
  const Start neighbours = in_sequence(with_pair_at(rule, at, earlier, later))(start);
  return {
      .kind = kind,
      .id = dispute_id(kind, last.id, rule.id()),
      .rule = &rule,
      .clauses = {first, last},
      .question = fmt::format("When both {} and {} bear on {}, which {}?", title_of(first),
                              title_of(last), in_words(rule.id()),
                              kind == DisputeKind::Order ? "is applied first" : "prevails"),
      .readings = {as_modelled("as-modelled", says(last)),
                   in_sequence(with_pair_at(rule, at, later, earlier), "reversed", says(first))},
      .premise = !neighbours.differs_from(finished(start)) &&
                 has_something_to_adjust(start, earlier, later),
      .keeps_effect = later_still_matters(start, earlier, later),
      .ranking = std::pair{last.id, first.id}};
}

}  // namespace

Disputes order_candidates(const Start& start) {
  const std::vector<Provision>& provisions = start.rule().provisions;
  Disputes disputes;
  for (std::size_t later = 1; later < provisions.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      const auto result = shared_result(start.rule(), provisions[earlier], provisions[later]);
      if (!result || are_akin(provisions[earlier].clause, provisions[later].clause)) continue;
      for (const std::size_t at : std::set{earlier, later - 1})
        disputes.push_back(swap_at(start, at, earlier, later, *result));
    }
  }
  return disputes;
}

}  // namespace truthsayer::solver
