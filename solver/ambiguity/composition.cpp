#include "solver/ambiguity/composition.hpp"

#include <algorithm>

#include "model/core/expression.hpp"
#include "solver/core/unknowns.hpp"

namespace truthsayer::solver {
namespace {

using model::Role;

Values<Symbolic> terms_of(std::span<const NodeId> nodes) {
  Values<Symbolic> terms;
  terms.reserve(nodes.size());
  for (const NodeId node : nodes) terms.push_back(Term::at(node));
  return terms;
}

Provision provision_of(const model::AnyRule& rule, std::size_t position) {
  const Provision::Code<Plain> plain{[&rule, position](const Evaluation<Plain>& run) {
                                       return rule.guard(position,
                                                         std::span<const int>(run.values()));
                                     },
                                     [&rule, position](Evaluation<Plain>& run) {
                                       rule.update(position, std::span<int>(run.values()));
                                     }};
  const Provision::Code<Symbolic> symbolic{[&rule, position](const Evaluation<Symbolic>& run) {
                                             return rule.guard(position, nodes_of(run.values()));
                                           },
                                           [&rule, position](Evaluation<Symbolic>& run) {
                                             std::vector<NodeId> nodes = nodes_of(run.values());
                                             rule.update(position, std::span<NodeId>(nodes));
                                             run.values() = terms_of(nodes);
                                           }};
  return {.clause = cite(rule.clause(position)), .code = {plain, symbolic}};
}

// An unknown for every variable, results included.
Values<Symbolic> probes_for(const Composition& rule) {
  Values<Symbolic> probes;
  for (const model::Variable& variable : rule.variables) {
    const std::string name = "probe." + std::to_string(probes.size());
    probes.push_back(variable.boolean ? Term::at(Formula::unknown(name).node())
                                      : Term::unknown(name));
  }
  return probes;
}

Positions probes_in(std::span<const NodeId> roots, const Values<Symbolic>& probes) {
  Positions found;
  for (const NodeId unknown : unknowns_in(roots)) {
    const auto probe = std::ranges::find(probes, unknown, &Term::node);
    found.insert(static_cast<std::size_t>(probe - probes.begin()));
  }
  return found;
}

std::vector<NodeId> halves_in(std::vector<NodeId> pending) {
  std::set<NodeId> seen;
  std::vector<NodeId> halves;
  while (!pending.empty()) {
    const NodeId node = pending.back();
    pending.pop_back();
    if (!seen.insert(node).second) continue;
    const model::Expression& expression = model::expression_at(node);
    if (expression.op == model::Operator::HalfDown) halves.push_back(node);
    for (std::size_t i = 0; i < expression.arity(); ++i)
      pending.push_back(expression.operands.at(i));
  }
  return halves;
}

bool identical(int one, int other) { return one == other; }
bool identical(Term one, Term other) { return one.node() == other.node(); }

}  // namespace

Citation cite(const model::Clause& clause) {
  return {std::string(clause.id()), clause.status(), std::string(id_of(clause.source())),
          std::string(clause.text())};
}

bool is_within(std::string_view clause, std::string_view family) {
  return clause.starts_with(family) &&
         (clause.size() == family.size() || clause[family.size()] == '.');
}

std::vector<NodeId> nodes_of(const Values<Symbolic>& values) {
  std::vector<NodeId> nodes(values.size());
  std::ranges::transform(values, nodes.begin(), &Term::node);
  return nodes;
}

Composition::Composition(const model::AnyRule& source)
    : rule(&source), variables(source.variables()) {
  for (std::size_t position = 0; position < source.size(); ++position)
    append(provision_of(source, position));
}

void Composition::append(Provision provision) {
  const auto& code = std::get<Provision::Code<Symbolic>>(provision.code);
  const Values<Symbolic> probes = probes_for(*this);
  Evaluation<Symbolic> run(*this, probes);
  provision.tests = probes_in(std::array{code.guard(run).node()}, probes);
  code.update(run);
  std::vector<NodeId> written;
  for (std::size_t variable = 0; variable < probes.size(); ++variable) {
    if (identical(run.values()[variable], probes[variable])) continue;
    provision.writes.insert(variable);
    written.push_back(run.values()[variable].node());
  }
  provision.reads = probes_in(written, probes);
  provision.rounds = probes_in(halves_in(written), probes);
  provisions.push_back(std::move(provision));
}

std::optional<std::size_t> Composition::find(std::string_view name) const {
  const auto found = std::ranges::find(variables, name, &model::Variable::name);
  if (found == variables.end()) return std::nullopt;
  return found - variables.begin();
}

Set<Ruling> Composition::rulings() const {
  Set<Ruling> read;
  for (const model::Variable& variable : variables) {
    if (variable.role == Role::Reading) read.insert(ruling_of(variable.reading));
  }
  return read;
}

std::vector<Composition> all_compositions() {
  std::vector<Composition> rules;
  for (const model::AnyRule* rule : model::all_rules()) rules.emplace_back(*rule);
  std::ranges::sort(rules, {}, &Composition::id);
  return rules;
}

Evaluation<Symbolic> unknown_start(const Composition& rule) {
  return {rule, terms_of(unknowns_of(*rule.rule, "s"))};
}

template <class D>
model::Int<D> Evaluation<D>::operator[](std::size_t variable) const {
  if constexpr (std::same_as<D, Symbolic>) {
    if (rule_->variables[variable].boolean) return one_if(Formula::at(values_[variable].node()));
  }
  return values_[variable];
}

template <class D>
void Evaluation<D>::set(std::size_t variable, Int value) {
  if (!rule_->variables[variable].boolean) {
    values_[variable] = value;
  } else if constexpr (std::same_as<D, Symbolic>) {
    values_[variable] = Term::at((value > 0).node());
  } else {
    values_[variable] = model::one_if(value > 0);
  }
}

template <class D>
void Evaluation<D>::choose(Reading reading) {
  for (std::size_t i = 0; i < values_.size(); ++i) {
    const model::Variable& variable = rule_->variables[i];
    if (variable.role == Role::Reading && ruling_of(variable.reading) == ruling_of(reading))
      set(i, model::one_if(variable.reading == reading));
  }
}

template <class D>
void Evaluation<D>::choose(const Rulings& rulings) {
  for (const Ruling ruling : rule_->rulings()) choose(rulings[ruling]);
}

template <class D>
model::Bool<D> Evaluation<D>::holds(std::size_t provision) const {
  return std::get<Provision::Code<D>>(rule_->provisions[provision].code).guard(*this);
}

template <class D>
void Evaluation<D>::update(std::size_t provision) {
  std::get<Provision::Code<D>>(rule_->provisions[provision].code).update(*this);
}

template <class D>
void Evaluation<D>::apply(std::size_t provision) {
  const Bool guard = holds(provision);
  if constexpr (std::same_as<D, Plain>) {
    if (guard) update(provision);
  } else {
    const Values<D> before = values_;
    update(provision);
    for (const std::size_t variable : rule_->provisions[provision].writes)
      values_[variable] = pick(guard, values_[variable], before[variable]);
  }
}

template <class D>
void Evaluation<D>::apply(std::size_t begin, std::size_t end) {
  for (std::size_t provision = begin; provision < end; ++provision) apply(provision);
}

template <class D>
void Evaluation<D>::apply_seeing(std::size_t provision, std::size_t variable, Int value) {
  const Int real = values_[variable];
  set(variable, value);
  apply(provision);
  values_[variable] = real;
}

template <class D>
model::Bool<D> Evaluation<D>::differs_from(const Evaluation& other) const {
  Bool differs = false;
  for (std::size_t i = 0; i < values_.size(); ++i) {
    if (rule_->is_observable(i) && !identical(values_[i], other.values_[i]))
      differs = differs || (*this)[i] != other[i];
  }
  return differs;
}

template class Evaluation<Plain>;
template class Evaluation<Symbolic>;

}  // namespace truthsayer::solver
