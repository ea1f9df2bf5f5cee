// One conversation with Z3, in a context of its own. Nothing else in the project sees Z3.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "solver/core/witness.hpp"

namespace truthsayer::solver {

// The ids are those of SMT-LIB.
#define TS_ANSWERS(X) \
  X(Satisfiable, "sat") \
  X(Unsatisfiable, "unsat") \
  X(Unknown, "unknown")
TS_IDS(Answer, TS_ANSWERS)

// In Z3's resource units for each check. Unlike a timeout, it gives the same answer under any load.
inline constexpr unsigned kDefaultBudget = 40'000'000;

// Use each query on one thread only.
class Query {
 public:
  explicit Query(unsigned budget = kDefaultBudget);
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;
  ~Query();

  void assume(Formula premise);
  // Whether the assumptions and `goal` can hold together. The goal is forgotten afterwards, and
  // what Z3 has learnt of the assumptions is kept, so many goals may share one query.
  Answer check(Formula goal = true);
  // The values that the last check found. It must have been satisfiable.
  Witness witness() const;
  // The case of `goal` in which each unknown in turn is as near to zero, or false, as it can be:
  // those of `first`, then the rest in the order in which they were assumed. It does not depend on
  // how Z3 searches, and costs a few checks for each unknown. Empty unless satisfiable.
  std::optional<Witness> smallest(Formula goal = true, std::span<const NodeId> first = {});
  // A script in standard SMT-LIB 2.6 that asks what `check(goal)` asks.
  std::string smt2(Formula goal, Answer status);

 private:
  class Session;
  std::unique_ptr<Session> session_;
};

}  // namespace truthsayer::solver
