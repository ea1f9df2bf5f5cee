#include "model/core/clause.hpp"

#include <algorithm>
#include <vector>

namespace truthsayer::model {
namespace {

std::vector<const Clause*>& clauses() {
  static std::vector<const Clause*> registered;
  return registered;
}

}  // namespace

Clause::Clause(std::string_view id, Status status, Source source, std::string_view text)
    : id_(id), status_(status), source_(source), text_(text) {
  std::vector<const Clause*>& all = clauses();
  const auto place = all.insert(std::ranges::upper_bound(all, id, {}, &Clause::id), this);
  for (auto moved = place; moved != all.end(); ++moved)
    (*moved)->index_ = static_cast<std::size_t>(moved - all.begin());
}

std::span<const Clause* const> all_clauses() { return clauses(); }

const Clause* find_clause(std::string_view id) {
  const auto found = std::ranges::lower_bound(clauses(), id, {}, &Clause::id);
  return found != clauses().end() && (*found)->id() == id ? *found : nullptr;
}

}  // namespace truthsayer::model
