// The two value domains that a rule is written over: plain integers for the referee, and terms that
// the solver hands to Z3. Rule code uses only what both have, so it cannot branch on a value.
#pragma once

#include <string_view>

#include "components/ids.hpp"

namespace truthsayer::model {

// Equal expressions share one node, so two terms are the same expression when their nodes are
// equal.
using NodeId = std::uint32_t;

// A statement about unknowns. It has no conversion to bool, so `if`, `?:` and std::min refuse it.
class Formula {
 public:
  Formula() : Formula(false) {}
  template <std::same_as<bool> B>
  Formula(B value)
      : node_(constant(value)) {}  // NOLINT(*-explicit-*): constants read as numbers do.
  static Formula at(NodeId node);
  static Formula unknown(std::string_view name);
  NodeId node() const { return node_; }

 private:
  static NodeId constant(bool value);
  NodeId node_;
};

// An integer, or an id by its position, that may depend on unknowns.
class Term {
 public:
  Term() : Term(0) {}
  Term(int value);  // NOLINT(*-explicit-*)
  template <Id E>
  Term(E value) : Term(static_cast<int>(value)) {}  // NOLINT(*-explicit-*)
  static Term at(NodeId node);
  static Term unknown(std::string_view name);
  NodeId node() const { return node_; }

 private:
  NodeId node_;
};

Term operator+(Term left, Term right);
Term operator-(Term left, Term right);
Term operator*(Term left, Term right);  // Keep one side a constant, or a pick between constants.
inline Term& operator+=(Term& left, Term right) { return left = left + right; }
inline Term& operator-=(Term& left, Term right) { return left = left - right; }
Formula operator==(Term left, Term right);
Formula operator!=(Term left, Term right);
Formula operator<(Term left, Term right);
Formula operator<=(Term left, Term right);
inline Formula operator>(Term left, Term right) { return right < left; }
inline Formula operator>=(Term left, Term right) { return right <= left; }
Formula operator!(Formula operand);
Formula operator&&(Formula left, Formula right);
Formula operator||(Formula left, Formula right);

Term pick(Formula condition, Term yes, Term no);
Formula pick_truth(Formula condition, Formula yes, Formula no);
Term half_down(Term value);
inline Term half_up(Term value) { return half_down(value + 1); }
inline Term least(Term left, Term right) { return pick(left < right, left, right); }
inline Term most(Term left, Term right) { return pick(left < right, right, left); }
inline Term one_if(Formula condition) { return pick(condition, 1, 0); }
inline Formula implies(Formula premise, Formula conclusion) { return !premise || conclusion; }
inline Formula same(Formula left, Formula right) { return pick_truth(left, right, !right); }

constexpr int pick(bool condition, int yes, int no) { return condition ? yes : no; }
template <Id E>
constexpr E pick(bool condition, E yes, E no) {
  return condition ? yes : no;
}
constexpr bool pick_truth(bool condition, bool yes, bool no) { return condition ? yes : no; }
constexpr int half_down(int value) {
  return value >> 1;
}  // Rounds down below zero too, as Z3 does.
constexpr int half_up(int value) { return half_down(value + 1); }
constexpr int least(int left, int right) { return left < right ? left : right; }
constexpr int most(int left, int right) { return left < right ? right : left; }
constexpr int one_if(bool condition) { return condition ? 1 : 0; }
constexpr bool implies(bool premise, bool conclusion) { return !premise || conclusion; }
constexpr bool same(bool left, bool right) { return left == right; }

struct Plain {
  using Int = int;
  using Bool = bool;
  template <Id E>
  using One = E;
};

struct Symbolic {
  using Int = Term;
  using Bool = Formula;
  template <Id E>
  using One = Term;
};

template <class D>
using Int = typename D::Int;
template <class D>
using Bool = typename D::Bool;
// One id of an enumeration, such as a faction.
template <class D, Id E>
using One = typename D::template One<E>;

}  // namespace truthsayer::model
