#include "solver/ambiguity/finding.hpp"

#include <algorithm>
#include <stdexcept>

#include "solver/core/unknowns.hpp"

namespace truthsayer::solver {
namespace {

// Truths come before numbers: one circumstance fewer makes a plainer example than one force fewer.
std::vector<NodeId> order_of_shrinking(const Evaluation<Symbolic>& start) {
  const Composition& rule = start.rule();
  std::vector<NodeId> order;
  for (const bool truths : {true, false}) {
    for (std::size_t i = 0; i < rule.variables.size(); ++i) {
      if (rule.is_given(i) && rule.variables[i].boolean == truths)
        order.push_back(start.values()[i].node());
    }
  }
  return order;
}

}  // namespace

Positions Example::disputed() const {
  Positions found;
  for (std::size_t i = 0; i < situation.size(); ++i) {
    const auto departs = [&](const Result& each) { return each.values[i] != results[0].values[i]; };
    if (rule->is_observable(i) && std::ranges::any_of(results, departs)) found.insert(i);
  }
  return found;
}

model::Stake Finding::stake() const {
  model::Stake gravest = model::Stake::None;
  for (const Example& example : examples) {
    for (const std::size_t result : example.disputed())
      gravest = std::min(gravest, example.rule->variables[result].stake);
  }
  return gravest;
}

void Finding::involve(const Citation& clause) {
  if (std::ranges::count(clauses, clause.id, &Citation::id) == 0) clauses.push_back(clause);
}

RuleQuery::RuleQuery(const Composition& rule) {
  assume(premises_of(*rule.rule, nodes_of(unknown_start(rule).values())));
}

Formula readings_are(const Composition& rule, const Rulings& rulings, Set<Ruling> free) {
  Formula all = true;
  for (const Ruling ruling : rule.rulings() - free) all = all && reading_holds(rulings[ruling]);
  return all;
}

std::optional<Example> smallest_example(RuleQuery& query, const Dispute& dispute, Formula goal,
                                        const Rulings& in_force, Ruling own) {
  const Composition& rule = *dispute.rule;
  const Set<Ruling> others = rule.rulings().where([&](Ruling each) { return each != own; });
  if (const Formula usual = goal && readings_are(rule, in_force, rule.rulings() - others);
      query.check(usual) == Answer::Satisfiable) {
    goal = usual;
  } else {
    for (const Ruling ruling : others) {
      const Formula kept = goal && reading_holds(in_force[ruling]);
      if (query.check(kept) == Answer::Satisfiable) goal = kept;
    }
  }
  const Evaluation<Symbolic> start = unknown_start(rule);
  const std::optional<Witness> witness = query.smallest(goal, order_of_shrinking(start));
  if (!witness) return std::nullopt;

  Example example{.rule = &rule, .situation = witness->at(nodes_of(start.values()))};
  const Rulings found = rulings_in(*witness);
  for (const Ruling ruling : others) {
    if (found[ruling] != in_force[ruling]) example.needs.insert(found[ruling]);
  }
  for (const Interpretation& reading : dispute.readings) {
    const Evaluation<Plain> end = reading(Evaluation<Plain>(rule, example.situation));
    example.results.push_back({reading.name, reading.meaning, end.values()});
  }
  if (!dispute.arises_in(example.situation))
    throw std::logic_error("plain integers do not confirm the witness of " + dispute.id);
  return example;
}

}  // namespace truthsayer::solver
