// A theorem, and what comes of trying to prove one.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "solver/core/query.hpp"
#include "solver/proofs/rulebook.hpp"

namespace truthsayer::solver::proofs {

class Argument;

struct Theorem {
  std::string_view id;
  std::string_view statement;
  std::string_view bounds;
  void (*argue)(Argument&) = nullptr;

  // An invariant, "battle" or "homeworld".
  std::string_view family() const { return id.substr(0, id.find('.')); }
};

// From best to worst: a theorem stands as its worst obligation does.
#define TS_STANDINGS(X) \
  X(Proved, "proved") \
  X(Unknown, "unknown") \
  X(Vacuous, "vacuous") \
  X(Refuted, "refuted")
TS_IDS(Standing, TS_STANDINGS)

#define TS_METHODS(X) \
  X(Z3, "z3") \
  X(Enumeration, "enumeration")
TS_IDS(Method, TS_METHODS)

struct Value {
  std::string name;
  std::variant<bool, int, std::string> value;
};

// The smallest concrete case, which the rules have been run on again in plain integers.
struct Case {
  std::vector<Value> values;
  Set<Reading> departures;  // From the default readings.
};

struct Obligation {
  std::string text;
  Method method = Method::Z3;
  Standing standing = Standing::Proved;
  std::string detail;  // Why it is not proved.
  std::optional<Case> counterexample;
};

struct Finding {
  std::string id;
  std::string text;
  std::string resolution;
  std::vector<std::string> clauses;
  Case evidence;
};

// One question as it was put to Z3, in SMT-LIB.
struct Script {
  std::string name;
  Answer answer = Answer::Unknown;
  std::string text;
};

// The rules that a theorem runs, and their clauses.
struct Subjects {
  std::vector<std::string_view> rules;
  std::vector<std::string_view> clauses;
};

struct Proof {
  Standing standing = Standing::Proved;
  std::vector<Obligation> obligations;
  std::optional<Case> witness;  // That the premises of the first claim can be met.
  std::vector<Finding> findings;
  Subjects subjects;
  std::vector<Script> scripts;
};

struct ProofOptions {
  Set<Reading> pinned;  // Every other ruling is a free variable.
  unsigned budget = kDefaultBudget;
};

Proof prove(const Theorem& theorem, const Rulebook& rulebook, const ProofOptions& options = {});
Subjects subjects_of(const Theorem& theorem);  // Proves nothing, and so is quick.

}  // namespace truthsayer::solver::proofs
