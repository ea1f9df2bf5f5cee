// Reads and writes the members of a situation through its `describe` function (see rule.hpp).
#pragma once

#include <vector>

#include "components/containers.hpp"
#include "components/rulings.hpp"
#include "model/core/domain.hpp"

namespace truthsayer::model {

// What a result decides, gravest first. `Working` marks a step on the way to another result.
#define TS_STAKES(X) \
  X(Winner, "winner") \
  X(Forces, "forces") \
  X(Cards, "cards") \
  X(Spice, "spice") \
  X(Information, "information") \
  X(Working, "working")
TS_IDS(Stake, TS_STAKES)

enum class Role : std::uint8_t { Given, Reading, Result };

// One member of a situation, as `describe` reports it.
struct Variable {
  std::string_view name;
  Role role = Role::Given;
  bool boolean = false;
  int least = 0;
  int most = 0;
  std::span<const std::string_view> ids;  // For an id: the text of each value,
  std::vector<int> values;                // and the values that it may take.
  Reading reading = Reading::None;
  Stake stake = Stake::None;
};

template <class Visit>
struct MemberVisitor {
  Visit visit;
  void given(std::string_view /*name*/, auto& member, const auto&... /*bounds*/) {
    visit(Role::Given, member, Reading::None);
  }
  void reading(auto& member, Reading reading) { visit(Role::Reading, member, reading); }
  void result(std::string_view /*name*/, auto& member, Stake /*stake*/) {
    visit(Role::Result, member, Reading::None);
  }
};

// Calls visit(role, member, reading) for each member, in order.
template <class Situation, class Visit>
void for_each_member(Situation& situation, Visit visit) {
  MemberVisitor<Visit> visitor{visit};
  situation.describe(visitor);
}

template <class Facts>
void fill_readings(Facts& facts, const Rulings& rulings) {
  for_each_member(facts, [&]<class T>(Role role, T& member, Reading reading) {
    if constexpr (std::same_as<T, bool>) {
      if (role == Role::Reading) member = rulings.has(reading);
    }
  });
}

inline constexpr std::size_t kMostResults = 16;

template <class Facts>
std::array<int, kMostResults> results_of(Facts& facts) {
  std::array<int, kMostResults> results{};
  std::size_t next = 0;
  for_each_member(facts, [&](Role role, const auto& member, Reading /*reading*/) {
    if (role == Role::Result) results.at(next++) = static_cast<int>(member);
  });
  return results;
}

template <class Value, class Situation>
std::vector<Value> values_of(Situation situation) {
  std::vector<Value> values;
  for_each_member(situation, [&](Role /*role*/, const auto& member, Reading /*reading*/) {
    if constexpr (std::same_as<Value, NodeId>) {
      values.push_back(member.node());
    } else {
      values.push_back(static_cast<int>(member));
    }
  });
  return values;
}

template <class Situation, class Value>
Situation situation_of(std::span<const Value> values) {
  Situation situation;
  std::size_t next = 0;
  for_each_member(situation, [&]<class T>(Role /*role*/, T& member, Reading /*reading*/) {
    if constexpr (std::same_as<Value, NodeId>) {
      member = T::at(values[next++]);
    } else {
      member = static_cast<T>(values[next++]);
    }
  });
  return situation;
}

template <class Situation, class Value>
void change_in_place(void (*change)(Situation&), std::span<Value> values) {
  auto situation = situation_of<Situation>(std::span<const Value>(values));
  change(situation);
  std::size_t next = 0;
  for (const Value value : values_of<Value>(situation)) values[next++] = value;
}

class VariableLister {
 public:
  void given(std::string_view name, int& member, int least, int most);
  void given(std::string_view name, bool& member);
  template <Id E>
  void given(std::string_view name, E& /*member*/, Set<E> values) {
    add_id(name, ids_of(E::None));
    for (const E value : values) variables_.back().values.push_back(static_cast<int>(value));
  }
  void reading(bool& member, Reading reading);
  void result(std::string_view name, int& member, Stake stake);
  void result(std::string_view name, bool& member, Stake stake);
  template <Id E>
  void result(std::string_view name, E& /*member*/, Stake stake) {
    add_id(name, ids_of(E::None));
    variables_.back().role = Role::Result;
    variables_.back().stake = stake;
  }
  const std::vector<Variable>& variables() const { return variables_; }

 private:
  void add_id(std::string_view name, std::span<const std::string_view> ids);
  std::vector<Variable> variables_;
};

template <class Facts>
std::vector<Variable> variables_of() {
  VariableLister lister;
  Facts{}.describe(lister);
  return lister.variables();
}

}  // namespace truthsayer::model
