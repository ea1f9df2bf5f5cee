// The expression behind a Term or Formula, for code that translates or inspects one.
#pragma once

#include <array>
#include <string>

#include "model/core/domain.hpp"

namespace truthsayer::model {

enum class Operator : std::uint8_t {
  Number,
  Truth,
  UnknownNumber,
  UnknownTruth,
  Add,
  Subtract,
  Multiply,
  HalfDown,
  Equal,
  Less,
  Not,
  And,
  Or,
  Pick,  // Between two numbers or two truths.
};

struct Expression {
  Operator op = Operator::Number;
  int value = 0;     // Of a number or a truth.
  std::string name;  // Of an unknown.
  std::array<NodeId, 3> operands{};
  auto operator<=>(const Expression&) const = default;

  std::size_t arity() const;
};

// Nodes live as long as the program, and any thread may make or read them.
const Expression& expression_at(NodeId node);

}  // namespace truthsayer::model
