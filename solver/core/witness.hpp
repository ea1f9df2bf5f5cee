// Values for the unknowns of a query, and what any term comes to under them, in plain integers.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "model/core/domain.hpp"

namespace truthsayer::solver {

using model::Formula;
using model::NodeId;
using model::Term;

// An unknown that was given no value is zero, or false.
class Witness {
 public:
  Witness() = default;
  explicit Witness(std::unordered_map<NodeId, int> unknowns) : values_(std::move(unknowns)) {}

  int at(NodeId node) const;
  std::vector<int> at(std::span<const NodeId> nodes) const;
  int operator[](Term term) const { return at(term.node()); }
  bool operator[](Formula formula) const { return at(formula.node()) != 0; }

 private:
  mutable std::unordered_map<NodeId, int> values_;  // The unknowns, and every node worked out.
};

// The unknowns that these nodes depend on, each once, from left to right.
std::vector<NodeId> unknowns_in(std::span<const NodeId> nodes);

}  // namespace truthsayer::solver
