// A slice whose states are whole states of the referee.
#pragma once

#include <functional>
#include <unordered_map>

#include "model/core/state.hpp"
#include "properties/exploration/slice.hpp"

namespace truthsayer::properties::exploration {

using model::State;

// Every position is held to the invariants of the ledger, besides those of the slice.
class StateSlice : public Slice {
 public:
  void open(Steps& steps) final;
  void expand(Key key, Steps& steps) final;
  bool has_goals() const final { return true; }
  bool is_goal(Key key) const final { return at_goal(state_of(key)); }
  std::size_t bytes_held() const final { return bytes_; }

 protected:
  using Tell = std::function<std::string()>;

  // These two call `arrive` for each state that they make.
  virtual void make_openings() = 0;
  virtual void make_steps(const State& from) = 0;
  virtual bool at_goal(const State& state) const = 0;
  virtual std::optional<Fault> fault_in(const State& state) const = 0;
  // Drops whatever is no part of the slice's state.
  virtual void reduce(State& /*state*/) const {}

  void arrive(State& state, const Tell& tell);
  void fail(Fault fault, const Tell& tell) { steps_->add(std::move(fault), tell); }
  void pass(std::string_view landmark) { steps_->landmarks.insert(landmark); }

  // A game of `cast` and then other seats, laid out and moved on to `phase` with nothing owed.
  static State stage(Seats cast, int seats, Mode mode, Modules modules, const Rulings& rulings,
                     Phase phase);

 private:
  Key key_of(const State& state);
  State state_of(Key key) const;

  Steps* steps_ = nullptr;
  model::Inventory inventory_;
  bool opening_ = false;
  // Each state is kept as the words in which it differs from the first, and keyed by those of them
  // that state_mask() covers.
  std::vector<std::uint64_t> first_;
  std::unordered_map<std::string, Key> keys_;
  std::vector<std::string> differences_;
  std::size_t bytes_ = 0;
};

}  // namespace truthsayer::properties::exploration
