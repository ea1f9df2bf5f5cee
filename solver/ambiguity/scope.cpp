// Scope: whether a clause that names one source of a thing reaches another.
#include <fmt/format.h>

#include <algorithm>

#include "solver/ambiguity/candidates.hpp"

namespace truthsayer::solver {
namespace {

constexpr DisputeKind kKind = DisputeKind::Scope;

Dispute widening(const Start& start, std::size_t provision, const Word& word, std::size_t named,
                 std::size_t other, const auto& method) {
  const Composition& rule = start.rule();
  const Citation& clause = rule.provisions[provision].clause;
  const std::string narrow = in_words(rule.variables[named].name);
  const std::string wide = in_words(rule.variables[other].name);
  Dispute dispute{
      .kind = kKind,
      .id = dispute_id(kKind, clause.id, word.id),
      .rule = &rule,
      .clauses = {clause},
      .question = fmt::format("Where {} speaks of {}, does that cover '{}' as well as '{}'?",
                              title_of(clause), in_words(word.id), wide, narrow),
      .readings = {as_modelled("narrow", fmt::format("It covers only '{}'.", narrow)),
                   {"wide", fmt::format("It covers '{}' too.", wide), method}}};
  return dispute;
}

// The provision counts another given along with the one that it reads.
Dispute counting_too(const Start& start, std::size_t provision, const Word& word, std::size_t named,
                     std::size_t other) {
  Dispute dispute = widening(start, provision, word, named, other, [=](auto& run) {
    run.apply(0, provision);
    run.apply_seeing(provision, named, run[named] + run[other]);
    run.apply_from(provision + 1);
  });
  for (const Provision& each : start.rule().provisions) {
    if (each.consults(other)) dispute.clauses.push_back(each.clause);
  }
  return dispute;
}

// The provision does to another result what it does to the one that it changes.
Dispute changing_too(const Start& start, std::size_t provision, const Word& word, std::size_t named,
                     std::size_t other) {
  Dispute dispute = widening(start, provision, word, named, other, [=](auto& run) {
    run.apply(0, provision);
    const auto applies = run.holds(provision);
    run.apply_from(provision);
    auto again = run;
    again.set(named, run[other]);
    again.update(provision);
    run.set(other, model::pick(applies, again[named], run[other]));
  });
  // It must be changing what is there, not granting it, and the other source must be there too.
  dispute.premise = just_before(start, provision)[named] != 0 && finished(start)[other] != 0;
  const std::vector<Provision>& provisions = start.rule().provisions;
  const auto source = std::ranges::find_if(
      provisions, [&](const Provision& each) { return each.writes.contains(other); });
  if (source != provisions.end()) {
    dispute.clauses.push_back(source->clause);
    dispute.ranking = {source->clause.id, provisions[provision].clause.id};
  }
  return dispute;
}

void add_words(const Start& start, std::size_t position, const Word& word, Disputes& disputes) {
  const Composition& rule = start.rule();
  const Provision& provision = rule.provisions[position];
  const Positions sources = positions_of(rule, word.variables);
  for (const std::size_t named : sources) {
    for (const std::size_t other : sources) {
      if (provision.consults(other) || provision.writes.contains(other)) continue;
      if (rule.is_given(named) && rule.is_given(other) && provision.tests.contains(named))
        disputes.push_back(counting_too(start, position, word, named, other));
      if (!rule.is_given(other) && provision.writes.contains(named))
        disputes.push_back(changing_too(start, position, word, named, other));
    }
  }
}

// The provision's guard stands aside for a fact that brings another clause into play: a precedence
// that no order of the provisions shows.
Dispute exception(const Start& start, std::size_t provision, std::size_t rival, std::size_t fact) {
  const Composition& rule = start.rule();
  const Citation& clause = rule.provisions[provision].clause;
  const Citation& other = rule.provisions[rival].clause;
  const auto switches_on = [&](std::size_t position, bool on) {
    const Start with = just_before(start, position);
    Start without = with;
    without.set(fact, 0);
    return on ? with.holds(position) && !without.holds(position)
              : !with.holds(position) && without.holds(position);
  };
  return {.kind = kKind,
          .id = dispute_id(kKind, clause.id, rule.id()),
          .rule = &rule,
          .clauses = {clause, other},
          .question = fmt::format("Does {} still act on {} when {} does?", title_of(clause),
                                  in_words(rule.id()), title_of(other)),
          .readings = {as_modelled("narrow", fmt::format("{} stands aside.", clause.id)),
                       {"wide", "Both act.",
                        [=](auto& run) {
                          run.apply(0, provision);
                          run.apply_seeing(provision, fact, 0);
                          run.apply_from(provision + 1);
                        }}},
          .premise = switches_on(rival, true) && switches_on(provision, false),
          .ranking = std::pair{other.id, clause.id}};
}

// Two clauses that each give the same result outright are cases of one rule, not rivals.
bool are_either_or(const Provision& one, const Provision& other) {
  return std::ranges::any_of(one.writes, [&](std::size_t result) {
    return other.writes.contains(result) && !one.reads.contains(result);
  });
}

void add_exceptions(const Start& start, std::size_t position, const Positions& settings,
                    Disputes& disputes) {
  const Composition& rule = start.rule();
  const Provision& provision = rule.provisions[position];
  for (const std::size_t fact : provision.tests) {
    if (!rule.is_given(fact) || !rule.variables[fact].boolean || settings.contains(fact)) continue;
    for (std::size_t rival = 0; rival < rule.provisions.size(); ++rival) {
      const Provision& other = rule.provisions[rival];
      if (other.tests.contains(fact) && !are_akin(provision.clause, other.clause) &&
          !are_either_or(provision, other))
        disputes.push_back(exception(start, position, rival, fact));
    }
  }
}

}  // namespace

Disputes scope_candidates(const Start& start, const Vocabulary& vocabulary) {
  Disputes disputes;
  for (std::size_t position = 0; position < start.rule().provisions.size(); ++position) {
    for (const Word& word : vocabulary.words) add_words(start, position, word, disputes);
    add_exceptions(start, position, positions_of(start.rule(), vocabulary.settings), disputes);
  }
  return disputes;
}

}  // namespace truthsayer::solver
