#include "model/core/rule.hpp"

#include <algorithm>

namespace truthsayer::model {
namespace {

std::vector<const AnyRule*>& rules() {
  static std::vector<const AnyRule*> registered;
  return registered;
}

}  // namespace

AnyRule::AnyRule(std::string_view id) : id_(id) {
  rules().insert(std::ranges::upper_bound(rules(), id, {}, &AnyRule::id), this);
}

void AnyRule::apply(std::size_t provision, std::span<NodeId> values) const {
  const Formula holds = guard(provision, values);
  std::vector<NodeId> changed(values.begin(), values.end());
  update(provision, changed);
  for (std::size_t i = 0; i < values.size(); ++i) {
    // A choice between two truths and one between two numbers are the same kind of node.
    if (changed[i] != values[i])
      values[i] = pick(holds, Term::at(changed[i]), Term::at(values[i])).node();
  }
}

void AnyRule::apply(std::span<NodeId> values) const {
  for (std::size_t provision = 0; provision < size(); ++provision) apply(provision, values);
}

std::span<const AnyRule* const> all_rules() { return rules(); }

}  // namespace truthsayer::model
