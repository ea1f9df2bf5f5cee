#include "properties/exploration/state_slice.hpp"

#include <algorithm>
#include <cstring>

#include "model/core/referee.hpp"
#include "properties/exploration/state_mask.hpp"

namespace truthsayer::properties::exploration {
namespace {

using Change = std::array<std::uint64_t, 2>;  // A position, and the word there.

constexpr std::size_t kBytesForAnEntry = 160;

// Bystanders that bring no window of their own.
constexpr std::array kExtras{Faction::Guild,  Faction::Harkonnen, Faction::Fremen,
                             Faction::Ixians, Faction::Emperor,   Faction::Tleilaxu};

std::string difference_of(const StateWords& words, const std::vector<std::uint64_t>& first,
                          bool masked) {
  const StateWords& mask = state_mask();
  std::string difference;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::uint64_t counted = masked ? mask[i] : ~std::uint64_t{0};
    if (((words[i] ^ first[i]) & counted) == 0) continue;
    const auto change =
        std::bit_cast<std::array<char, sizeof(Change)>>(Change{i, words[i] & counted});
    difference.append(change.data(), change.size());
  }
  return difference;
}

}  // namespace

State StateSlice::stage(Seats cast, int seats, Mode mode, Modules modules, const Rulings& rulings,
                        Phase phase) {
  for (const Faction extra : kExtras) {
    if (std::ssize(cast) < seats && !cast.contains(extra)) cast.push_back(extra);
  }
  State state = model::new_state({cast, mode, modules, rulings});
  state.dues.clear();
  state.markers().phase = phase;
  return state;
}

void StateSlice::open(Steps& steps) {
  steps_ = &steps;
  opening_ = true;
  make_openings();
}

void StateSlice::expand(Key key, Steps& steps) {
  steps_ = &steps;
  opening_ = false;
  const State from = state_of(key);
  inventory_ = model::inventory_of(from.table());
  make_steps(from);
}

void StateSlice::arrive(State& state, const Tell& tell) {
  using model::Invariant;
  if (opening_) inventory_ = model::inventory_of(state.table());
  if (const auto objection = state.objection ? state.objection : state.ledger.objection())
    return fail({Invariant::Flow, objection.reason}, tell);
  if (auto breach = model::find_breach(state.table(), inventory_))
    return fail({breach->invariant, std::move(breach->detail)}, tell);
  if (std::optional<Fault> fault = fault_in(state)) return fail(std::move(*fault), tell);
  reduce(state);
  steps_->add(key_of(state), tell);
}

Key StateSlice::key_of(const State& state) {
  const auto words = std::bit_cast<StateWords>(state);
  if (first_.empty()) first_.assign(words.begin(), words.end());
  const auto [entry, added] =
      keys_.try_emplace(difference_of(words, first_, true), differences_.size());
  if (added) {
    differences_.push_back(difference_of(words, first_, false));
    bytes_ += entry->first.capacity() + differences_.back().capacity() + kBytesForAnEntry;
  }
  return entry->second;
}

State StateSlice::state_of(Key key) const {
  StateWords words;
  std::ranges::copy(first_, words.begin());
  const std::string& difference = differences_.at(key);
  for (std::size_t at = 0; at < difference.size(); at += sizeof(Change)) {
    Change change;
    std::memcpy(change.data(), &difference[at], sizeof(Change));
    words.at(change[0]) = change[1];
  }
  return std::bit_cast<State>(words);
}

}  // namespace truthsayer::properties::exploration
