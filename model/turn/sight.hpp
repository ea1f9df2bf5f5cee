// What a seat sees of pieces that lie face down.
#pragma once

#include "model/core/rule.hpp"

namespace truthsayer::model {

inline constexpr int kUnseen = -1;
inline constexpr int kMostFaces = 12;

// A pile or a hand of Nexus cards, a Terror token or a No-Field.
template <class D>
struct Sight {
  Bool<D> may_know{};  // As kKnowing gives it.
  Int<D> pieces{};
  Int<D> face{};  // Of the first piece, by its position among its kind.
  Int<D> seen_pieces{};
  Int<D> seen_face{};

  void describe(auto& d) {
    d.given("may_know", may_know);
    d.given("pieces", pieces, 0, kMostFaces);
    d.given("face", face, 0, kMostFaces);
    d.result("seen_pieces", seen_pieces, Stake::Information);
    d.result("seen_face", seen_face, Stake::Information);
  }
};
extern const Rule<Sight> kSight;

template <Id E>
Sight<Plain> sight_of(Set<E> zone, bool may_know, const Rulings& rulings) {
  return kSight(
      {.may_know = may_know, .pieces = zone.size(), .face = static_cast<int>(zone.first())},
      rulings);
}

// The zone as the seat sees it: whole, or empty.
template <Id E>
Set<E> faces_seen(Set<E> zone, bool may_know, const Rulings& rulings) {
  return sight_of(zone, may_know, rulings).seen_face == kUnseen ? Set<E>{} : zone;
}

}  // namespace truthsayer::model
