// Clauses of earlier releases whose rule has been corrected away. Stored files may still name them.
#pragma once

#include "model/core/clause.hpp"

namespace truthsayer::model {

// The clause that decides the matter now; null if no clause of this id was withdrawn.
inline const Clause* successor_of(std::string_view id) {
  struct Withdrawn {
    std::string_view id;
    std::string_view successor;
  };
  constexpr Withdrawn kWithdrawn[]{
      {"card.ecaz.harass-and-withdraw.own-call", "card.ecaz.harass-and-withdraw"}};
  for (const Withdrawn& clause : kWithdrawn) {
    if (clause.id == id) return find_clause(clause.successor);
  }
  return nullptr;
}

}  // namespace truthsayer::model
