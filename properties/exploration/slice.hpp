// A slice is a part of the model that is small enough to search to the end.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/ledger/invariants.hpp"

namespace truthsayer::properties::exploration {

// Names a state exactly: two states that differ never share a key. Keys should lie close together.
using Key = std::uint64_t;

struct Fault {
  model::Invariant invariant = model::Invariant::None;
  std::string detail;
};

// The steps out of one state. `tell` puts a step into words, and is called only when they are
// needed.
struct Steps {
  struct Faulty {
    Fault fault;
    std::string deed;
  };

  void add(Key key, const auto& tell) {
    keys.push_back(key);
    if (told) deeds.push_back(tell());
  }
  void add(Fault fault, const auto& tell) { faulty.push_back({std::move(fault), tell()}); }

  bool told = false;
  std::vector<Key> keys;
  std::vector<std::string> deeds;
  std::vector<Faulty> faulty;  // The search does not go on from these.
  std::set<std::string_view> landmarks;
};

class Slice {
 public:
  Slice() = default;
  Slice(const Slice&) = delete;
  Slice& operator=(const Slice&) = delete;
  virtual ~Slice() = default;

  virtual void open(Steps& steps) = 0;
  virtual void expand(Key key, Steps& steps) = 0;

  // What the search must come across if it is to have tested anything.
  virtual std::vector<std::string_view> landmarks() const { return {}; }
  // A slice with goals must number its states from zero. Its whole graph is kept, and searched for
  // states from which no goal can be reached.
  virtual bool has_goals() const { return false; }
  virtual bool is_goal(Key /*key*/) const { return false; }
  virtual std::size_t bytes_held() const { return 0; }
};

}  // namespace truthsayer::properties::exploration
