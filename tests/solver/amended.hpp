// A model in which one provision has been swapped for a wrong one.
#pragma once

#include "solver/proofs/rulebook.hpp"

namespace truthsayer::solver::proofs {

template <template <class> class Situation>
class Amended final : public Rulebook {
 public:
  // Swaps the first provision of the rule that cites the clause.
  template <class Guard, class Update>
  Amended(const model::Rule<Situation>& rule, std::string_view clause, Guard when, Update then)
      : rule_(rule), position_(position_of(clause)), wrong_(rule.clause(position_), when, then) {}

  void apply(const model::AnyRule& rule, std::size_t provision,
             std::span<model::NodeId> values) const override {
    if (&rule != &rule_ || provision != position_) return Rulebook::apply(rule, provision, values);
    const model::Formula holds = wrong_.holds_of(
        model::situation_of<Situation<model::Symbolic>>(std::span<const model::NodeId>(values)));
    std::vector<model::NodeId> changed(values.begin(), values.end());
    model::change_in_place(wrong_.change_of, std::span(changed));
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = pick(holds, model::Term::at(changed[i]), model::Term::at(values[i])).node();
  }

  void apply(const model::AnyRule& rule, std::size_t provision,
             std::span<int> values) const override {
    if (&rule != &rule_ || provision != position_) return Rulebook::apply(rule, provision, values);
    if (wrong_.holds(model::situation_of<Situation<model::Plain>>(std::span<const int>(values))))
      model::change_in_place(wrong_.change, values);
  }

 private:
  std::size_t position_of(std::string_view clause) const {
    for (std::size_t position = 0; position < rule_.size(); ++position) {
      if (rule_.clause(position).id() == clause) return position;
    }
    throw std::invalid_argument("the rule does not cite " + std::string(clause));
  }

  const model::AnyRule& rule_;
  std::size_t position_;
  typename model::Rule<Situation>::Provision wrong_;
};

}  // namespace truthsayer::solver::proofs
