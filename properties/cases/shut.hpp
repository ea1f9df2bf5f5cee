// Says which rule kept a window shut.
#pragma once

#include <string>

#include "model/core/state.hpp"

namespace truthsayer::properties {

// While it lives, it notes each time that this thread's referees ask a rule whether a window is
// owed, and are told no.
class ShutWindows final : public model::RuleWatcher {
 public:
  ShutWindows();
  ShutWindows(const ShutWindows&) = delete;
  ShutWindows& operator=(const ShutWindows&) = delete;
  ~ShutWindows() override;

  void forget() { denials_.clear(); }

  // Lines that name the clause and, where a rule said no, the facts that it was put to.
  std::vector<std::string> explain(Site site, Faction seat) const;

  bool watches(const model::AnyRule& rule) const override;
  void saw(const model::AnyRule& rule, std::vector<int> values, bool enacted) override;

 private:
  struct Denial {
    Site site = Site::None;
    const model::AnyRule* rule = nullptr;
    std::size_t result = 0;  // Among the rule's variables.
    std::vector<int> values;
  };

  std::vector<Denial> denials_;  // The latest last.
  model::RuleWatcher* outer_;
};

// "ecaz.trigger: Ecaz may trigger ..."
std::string quoted(const model::Clause& clause);

}  // namespace truthsayer::properties
