#include "solver/proofs/rulebook.hpp"

#include "model/core/referee.hpp"
#include "solver/proofs/openings.hpp"

namespace truthsayer::solver::proofs {

void Rulebook::apply(const model::AnyRule& rule, std::size_t provision,
                     std::span<model::NodeId> values) const {
  rule.apply(provision, values);
}

void Rulebook::apply(const model::AnyRule& rule, std::size_t provision,
                     std::span<int> values) const {
  if (rule.guard(provision, std::span<const int>(values))) rule.update(provision, values);
}

std::optional<std::string> Rulebook::faulty_opening() const {
  static const std::optional<std::string> kFault = first_faulty_opening(model::new_state);
  return kFault;
}

std::vector<std::string_view> Rulebook::families_without_contract() const {
  std::vector<std::string_view> ids;
  for (const Verb verb : model::unchecked_verbs()) ids.push_back(id_of(verb));
  for (const Site site : model::unchecked_sites()) ids.push_back(id_of(site));
  return ids;
}

std::vector<std::string_view> Rulebook::ledger_rules() const {
  std::vector<std::string_view> ids;
  for (const model::AnyRule* rule : model::all_rules()) {
    if (rule->clause(0).id().starts_with("ledger.")) ids.push_back(rule->id());
  }
  return ids;
}

}  // namespace truthsayer::solver::proofs
