// The model as the prover reads it. Whatever a theorem knows of the rules comes through here.
#pragma once

#include <optional>
#include <string>

#include "model/core/rule.hpp"

namespace truthsayer::solver::proofs {

// As it stands, this is the model that the referee runs. A subclass is an amended model.
class Rulebook {
 public:
  Rulebook() = default;
  Rulebook(const Rulebook&) = delete;
  Rulebook& operator=(const Rulebook&) = delete;
  virtual ~Rulebook() = default;

  // One provision under its guard: over terms, and over plain integers.
  virtual void apply(const model::AnyRule& rule, std::size_t provision,
                     std::span<model::NodeId> values) const;
  virtual void apply(const model::AnyRule& rule, std::size_t provision,
                     std::span<int> values) const;
  // The first opening position that breaks an invariant, in words.
  virtual std::optional<std::string> faulty_opening() const;
  // The ids of the verbs and sites that have no contract, whose steps the model cannot follow.
  virtual std::vector<std::string_view> families_without_contract() const;
  // Every rule by which the ledger moves pieces.
  virtual std::vector<std::string_view> ledger_rules() const;

  template <class Value>
  std::vector<Value> run(const model::AnyRule& rule, std::vector<Value> values) const {
    for (std::size_t provision = 0; provision < rule.size(); ++provision)
      apply(rule, provision, std::span<Value>(values));
    return values;
  }
};

}  // namespace truthsayer::solver::proofs
