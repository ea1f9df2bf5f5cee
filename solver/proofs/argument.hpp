// What a theorem is written in: unknowns, runs of the model's own rules, premises and claims.
#pragma once

#include <functional>

#include "solver/core/unknowns.hpp"
#include "solver/proofs/rulebook.hpp"

namespace truthsayer::solver::proofs {

// A value that a case shows. Only the `boolean` and `ids` of `kind` matter.
struct Named {
  std::string name;
  NodeId node = 0;
  model::Variable kind;
};

struct Run {
  const model::AnyRule* rule = nullptr;
  std::vector<NodeId> start;
  std::vector<NodeId> end;
};

// Whenever `when` holds, `then` does. With no `then`, the claim is just that `when` can hold.
struct Claim {
  std::string text;
  Formula when;
  std::optional<Formula> then;
};

// A finite matter that is settled by running the model on every instance.
struct Enumeration {
  std::string text;
  std::function<std::optional<std::string>()> first_failure;
};

// A search for a flaw of the rules themselves. Finding one refutes nothing.
struct Flaw {
  std::string id;
  std::string text;
  std::string resolution;
  std::vector<std::string> clauses;
  Formula shows_when;
  std::vector<Named> evidence;
};

struct Obligations {
  Formula premises = true;
  std::vector<Named> shown;
  std::vector<Run> runs;
  std::vector<Claim> claims;
  std::vector<Enumeration> enumerations;
  std::vector<Flaw> flaws;
};

template <template <class> class Situation>
using Of = Situation<model::Symbolic>;

// A name stands for one unknown: to ask for it again is to get the same one.
class Argument {
 public:
  Argument(const Rulebook& rulebook, Set<Reading> pinned) : rulebook_(rulebook), pinned_(pinned) {}

  Term integer(const std::string& name);
  Term count(const std::string& name);  // Zero or more, with no upper bound.
  Term number(const std::string& name, int least, int most);
  Formula truth(const std::string& name);
  template <Id E>
  Term one_of(const std::string& name, Set<E> values) {
    const Term id = Term::unknown(name);
    show({name, id.node(), {.ids = ids_of(E::None)}});
    Formula among = false;
    for (const E value : values) among = among || id == value;
    assume(among);
    return id;
  }

  // The rule, run on any situation that it calls possible.
  template <template <class> class Situation>
  Of<Situation> any(const model::Rule<Situation>& rule, const std::string& name) {
    return as<Situation>(run_on_unknowns(rule, name));
  }
  // The rule, run on these givens. Nothing is assumed of them, so feeding one rule's results to the
  // next cannot quietly narrow the theorem.
  template <template <class> class Situation>
  Of<Situation> run(const model::Rule<Situation>& rule, const std::string& name,
                    const std::type_identity_t<Of<Situation>>& givens) {
    return as<Situation>(run_on_givens(rule, name, model::values_of<NodeId>(givens)));
  }

  void assume(Formula premise) { made_.premises = made_.premises && premise; }
  void claim(std::string text, Formula then) { claim(std::move(text), true, then); }
  void claim(std::string text, Formula when, Formula then);
  void can_happen(std::string text, Formula when);
  void enumerated(std::string text, std::function<std::optional<std::string>()> first_failure);
  void look_for(Flaw flaw) { made_.flaws.push_back(std::move(flaw)); }

  const Rulebook& rulebook() const { return rulebook_; }
  const Obligations& obligations() const { return made_; }

 private:
  template <template <class> class Situation>
  static Of<Situation> as(const std::vector<NodeId>& values) {
    return model::situation_of<Of<Situation>>(std::span<const NodeId>(values));
  }
  void show(Named value);
  std::vector<NodeId> run_on_unknowns(const model::AnyRule& rule, const std::string& name);
  std::vector<NodeId> run_on_givens(const model::AnyRule& rule, const std::string& name,
                                    std::span<const NodeId> givens);

  const Rulebook& rulebook_;
  Set<Reading> pinned_;
  Obligations made_;
};

}  // namespace truthsayer::solver::proofs
