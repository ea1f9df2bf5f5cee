#include "engine/core/agenda.hpp"

#include <map>

namespace truthsayer::engine {
namespace {

std::map<std::string_view, const Routine*>& routines() {
  static std::map<std::string_view, const Routine*> by_id;
  return by_id;
}

}  // namespace

Routine::Routine(std::string_view id, Body body) : id_(id), body_(body) {
  if (!routines().emplace(id, this).second) fail_internally("two routines share an id");
}

const Routine* Routine::find(std::string_view id) {
  const auto found = routines().find(id);
  return found == routines().end() ? nullptr : found->second;
}

}  // namespace truthsayer::engine
