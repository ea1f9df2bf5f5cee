// A rule opened up for experiments: its provisions can be run in any order, on altered facts, and
// over terms or plain integers alike.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <tuple>

#include "model/core/rule.hpp"
#include "solver/core/witness.hpp"

namespace truthsayer::solver {

using model::Plain;
using model::Symbolic;

// A clause of the model, or a house rule.
struct Citation {
  std::string id;
  model::Status status = model::Status::None;
  std::string source;
  std::string text;
};

Citation cite(const model::Clause& clause);
// Whether `clause` is `family` or a finer clause under it.
bool is_within(std::string_view clause, std::string_view family);

// In the order of a rule's variables. Among terms, a truth is held by its node.
template <class D>
using Values = std::vector<model::Int<D>>;
using Positions = std::set<std::size_t>;

template <class D>
class Evaluation;

struct Provision {
  template <class D>
  struct Code {
    std::function<model::Bool<D>(const Evaluation<D>&)> guard;
    std::function<void(Evaluation<D>&)> update;
  };

  Citation clause;
  std::tuple<Code<Plain>, Code<Symbolic>> code;
  // The rest is derived from the expressions of the guard and the update.
  Positions tests;  // By the guard.
  Positions reads;  // By the update.
  Positions writes;
  Positions rounds;  // What the update halves.

  bool consults(std::size_t variable) const {
    return tests.contains(variable) || reads.contains(variable);
  }
};

struct Composition {
  const model::AnyRule* rule = nullptr;
  std::vector<model::Variable> variables;
  std::vector<Provision> provisions;

  explicit Composition(const model::AnyRule& source);
  void append(Provision provision);

  std::string_view id() const { return rule->id(); }
  std::optional<std::size_t> find(std::string_view name) const;
  bool is_given(std::size_t variable) const {
    return variables[variable].role == model::Role::Given;
  }
  bool is_number(std::size_t variable) const {
    return !variables[variable].boolean && variables[variable].ids.empty();
  }
  // A result that players would notice.
  bool is_observable(std::size_t variable) const {
    return variables[variable].role == model::Role::Result &&
           variables[variable].stake != model::Stake::Working;
  }
  Set<Ruling> rulings() const;
};

// Every rule of the model, by id.
std::vector<Composition> all_compositions();

// One run of a composition. A truth reads as 0 or 1, and is set by any number.
template <class D>
class Evaluation {
 public:
  using Int = model::Int<D>;
  using Bool = model::Bool<D>;

  Evaluation(const Composition& rule, Values<D> values)
      : rule_(&rule), values_(std::move(values)) {}

  const Composition& rule() const { return *rule_; }
  const Values<D>& values() const { return values_; }
  Values<D>& values() { return values_; }
  Int operator[](std::size_t variable) const;
  void set(std::size_t variable, Int value);

  void choose(Reading reading);
  void choose(const Rulings& rulings);

  Bool holds(std::size_t provision) const;
  void update(std::size_t provision);  // Ignores the guard.
  // Under their guards. The range leaves out `end`.
  void apply(std::size_t provision);
  void apply(std::size_t begin, std::size_t end);
  void apply_from(std::size_t begin) { apply(begin, rule_->provisions.size()); }
  // Applies a provision that alone takes `variable` to be `value`.
  void apply_seeing(std::size_t provision, std::size_t variable, Int value);

  // In some result that players would notice.
  Bool differs_from(const Evaluation& other) const;

 private:
  const Composition* rule_;
  Values<D> values_;
};

extern template class Evaluation<Plain>;
extern template class Evaluation<Symbolic>;

// Unknown givens and rulings, and no result yet.
Evaluation<Symbolic> unknown_start(const Composition& rule);
std::vector<NodeId> nodes_of(const Values<Symbolic>& values);

template <class D>
Evaluation<D> finished(Evaluation<D> run) {
  run.apply_from(0);
  return run;
}

}  // namespace truthsayer::solver
