// All that the referee knows. It starts from the set-up and changes only by the steps that it is
// shown, so nothing in it comes from the engine.
#pragma once

#include "model/battle/memory.hpp"
#include "model/core/rule.hpp"
#include "model/ledger/ledger.hpp"
#include "model/market/memory.hpp"
#include "model/movement/memory.hpp"
#include "model/turn/memory.hpp"

namespace truthsayer::model {

enum class Deadline : std::uint8_t {
  Promptly,  // Before the next step at an open window, and before the phase ends.
  PhaseEnd,  // Before `end-phase`.
};

// A window that the rules call for and the engine has not opened yet. Dues have no order.
struct Due {
  Window window;  // Matched on site, subject and power, and on place and territory where set.
  const Clause* clause = nullptr;
  Deadline deadline = Deadline::Promptly;
  std::uint8_t depth = 0;  // How many declarations were pending when it was owed.
};

// Sees the facts to which the referees of one thread put their rules. `values` are in the order of
// the rule's variables, with its results worked out.
class RuleWatcher {
 public:
  virtual ~RuleWatcher() = default;
  virtual bool watches(const AnyRule& rule) const = 0;
  virtual void saw(const AnyRule& rule, std::vector<int> values, bool enacted) = 0;
  // May change the results, to find out what a game would be like under a wrong rule.
  virtual void amend(const AnyRule& /*rule*/, std::vector<int>& /*values*/) {}
};
inline constinit thread_local RuleWatcher* rule_watcher = nullptr;

template <class Facts>
[[gnu::cold, gnu::noinline]] Facts shown_to_watcher(const AnyRule& rule, const Facts& facts,
                                                    bool enacted) {
  std::vector<int> values = values_of<int>(facts);
  rule_watcher->saw(rule, values, enacted);
  rule_watcher->amend(rule, values);
  return situation_of<Facts>(std::span<const int>(values));
}

template <class Facts>
Facts watched(const AnyRule& rule, const Facts& facts, bool enacted) {
  if (rule_watcher != nullptr && rule_watcher->watches(rule)) [[unlikely]]
    return shown_to_watcher(rule, facts, enacted);
  return facts;
}

struct State {
  Ledger ledger;
  List<Due, 48> dues;
  List<Window, 16> sittings;  // Decision windows that still wait for someone, the innermost last.
  List<Step, 8> declared;     // Awaiting `resolve`, the innermost last.
  TurnMemory turn;
  MarketMemory market;
  MovementMemory movement;
  BattleMemory battle;
  Fired fired;          // In the current step.
  Objection objection;  // The first one of the current step.

  const Table& table() const { return ledger.table(); }
  Markers& markers() { return ledger.markers(); }

  // For a clause that changed an outcome, an offer or a view; never for one merely consulted.
  void fire(const Clause& clause) { fired.add(clause); }
  void object(const Clause& clause, const char* reason) {
    if (!objection) objection = {clause, reason};
  }

  void owe(const Clause& clause, const Window& window, Deadline deadline = Deadline::Promptly) {
    dues.push_back({window, &clause, deadline, static_cast<std::uint8_t>(declared.size())});
  }
  bool owes(Site site) const {
    return dues.find_if([&](const Due& due) { return due.window.site == site; }) < dues.size();
  }

  // `ask` answers a question; `enact` is for an outcome, and records the clauses that fired.
  template <template <class> class Situation>
  Situation<Plain> ask(const Rule<Situation>& rule, const Situation<Plain>& facts) const {
    return watched(rule, rule(facts, table().setup.rulings), /*enacted=*/false);
  }
  template <template <class> class Situation>
  Situation<Plain> enact(const Rule<Situation>& rule, const Situation<Plain>& facts) {
    return watched(rule, rule(facts, table().setup.rulings, &fired), /*enacted=*/true);
  }
};

}  // namespace truthsayer::model
