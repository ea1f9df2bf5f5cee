// Finds the handlers for a verb or site, by the power that the window names.
#pragma once

#include "components/containers.hpp"
#include "components/powers.hpp"

namespace truthsayer {

// Constant-initialised, so entries in other files can register while the program starts.
template <Id Key, class Handlers>
class Registry {
 public:
  void add(Key key, Power power, const Handlers& handlers) {
    if (slots_[power][key] != 0) fail_internally("a verb or site is registered twice");
    handlers_.at(++count_) = handlers;
    slots_[power][key] = count_;
    keys_.insert(key);
  }

  // The entry for this power, else the one without a power, else an empty one.
  const Handlers& at(Key key, Power power) const {
    return handlers_[slots_[power][key] != 0 ? slots_[power][key] : slots_[Power::None][key]];
  }

  Set<Key> keys() const { return keys_; }

 private:
  Per<Power, Per<Key, std::uint8_t>> slots_;  // So that one window's verbs share a cache line.
  std::array<Handlers, 256> handlers_{};
  std::uint8_t count_ = 0;
  Set<Key> keys_;
};

}  // namespace truthsayer
