// Wrong versions of a rule, each one small slip away from the right one. If the model, with one of
// them in place, does what an engine did, then that engine has most likely made that slip.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "model/core/state.hpp"

namespace truthsayer::properties {

// The likeliest first.
enum class Slip : std::uint8_t {
  Omission,    // A provision is left out.
  Delay,       // A provision comes after those that should follow it.
  WrongFact,   // A given truth is turned round.
  Intrusion,   // A provision applies although its guard fails.
  WrongValue,  // A given number or a result is off.
};
inline constexpr Slip kSlips[]{Slip::Omission, Slip::Delay, Slip::WrongFact, Slip::Intrusion,
                               Slip::WrongValue};

using RuleValues = std::vector<int>;

// The different facts to which one rule was put.
struct RuleUses {
  const model::AnyRule* rule = nullptr;
  std::vector<RuleValues> uses;
  std::size_t first_step = 0;
};

struct Tampering {
  const RuleUses* of = nullptr;
  Slip slip = Slip::Omission;
  std::size_t index = 0;  // Of the provision or the variable.
  int by = 0;
  const RuleValues* only = nullptr;  // The one use that goes wrong; null for all.
  const RuleValues* example = nullptr;

  const model::Clause& culprit() const;
  std::string in_words() const;
};

// Those that change the result of some use: in every use, or in one of several.
std::vector<Tampering> tamperings_of(const RuleUses& of, Slip slip, bool in_one_use);

// While one of these lives, this thread's referees report to it.
class ScopedWatcher : public model::RuleWatcher {
 public:
  ScopedWatcher() : outer_(std::exchange(model::rule_watcher, this)) {}
  ScopedWatcher(const ScopedWatcher&) = delete;
  ScopedWatcher& operator=(const ScopedWatcher&) = delete;
  ~ScopedWatcher() override { model::rule_watcher = outer_; }

 private:
  model::RuleWatcher* outer_;
};

class UseRecorder final : public ScopedWatcher {
 public:
  bool watches(const model::AnyRule& /*rule*/) const override { return true; }
  void saw(const model::AnyRule& rule, RuleValues values, bool enacted) override;

  std::size_t step = 0;
  std::vector<RuleUses> rules;
};

class Tamperer final : public ScopedWatcher {
 public:
  explicit Tamperer(const Tampering& tampering) : tampering_(tampering) {}
  bool watches(const model::AnyRule& rule) const override { return &rule == tampering_.of->rule; }
  void saw(const model::AnyRule& /*rule*/, RuleValues /*values*/, bool /*enacted*/) override {}
  void amend(const model::AnyRule& rule, RuleValues& values) override;

 private:
  const Tampering& tampering_;
};

}  // namespace truthsayer::properties
