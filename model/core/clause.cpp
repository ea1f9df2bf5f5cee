#include "model/core/clause.hpp"

#include <vector>

namespace truthsayer::model {
namespace {

std::vector<const Clause*>& clauses() {
  static std::vector<const Clause*> registered;
  return registered;
}

}  // namespace

Clause::Clause(std::string_view id, Status status, Source source, std::string_view text)
    : id_(id), status_(status), source_(source), text_(text), index_(clauses().size()) {
  clauses().push_back(this);
}

std::span<const Clause* const> all_clauses() { return clauses(); }

const Clause* find_clause(std::string_view id) {
  for (const Clause* clause : clauses()) {
    if (clause->id() == id) return clause;
  }
  return nullptr;
}

}  // namespace truthsayer::model
