#include "solver/ambiguity/dispute.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

#include "components/factions.hpp"
#include "components/homeworlds.hpp"

namespace truthsayer::solver {

bool Dispute::arises_in(std::vector<int> facts) const {
  for (std::size_t i = 0; i < facts.size(); ++i) {
    if (rule->variables[i].role == model::Role::Result) facts[i] = 0;
  }
  const Evaluation<Plain> start(*rule, facts);
  const Evaluation<Plain> first = readings.front()(start);
  const auto disagrees = [&](const Interpretation& other) {
    return other(start).differs_from(first);
  };
  if (std::none_of(readings.begin() + 1, readings.end(), disagrees)) return false;
  const Values<Symbolic> unknowns = unknown_start(*rule).values();
  std::unordered_map<NodeId, int> givens;
  for (std::size_t i = 0; i < facts.size(); ++i) {
    if (rule->is_given(i)) givens[unknowns[i].node()] = facts[i];
  }
  return Witness(std::move(givens))[premise];
}

Interpretation as_modelled(std::string name, std::string meaning) {
  return {std::move(name), std::move(meaning), [](auto& run) { run.apply_from(0); }};
}

std::string dispute_id(DisputeKind kind, std::string_view first, std::string_view second) {
  return fmt::format("{}/{}{}{}", id_of(kind), first, second.empty() ? "" : "/", second);
}

std::string in_words(std::string_view name) {
  std::string words(name);
  std::ranges::replace_if(words, boost::is_any_of("._-"), ' ');
  return words;
}

std::string title_of(const Citation& clause) {
  std::vector<std::string> parts;
  boost::split(parts, clause.id, boost::is_any_of("."));
  const auto rest = [&](std::ptrdiff_t from) {
    return in_words(fmt::format("{}", fmt::join(parts.begin() + from, parts.end(), " ")));
  };
  if (parts.size() < 2) return rest(0);
  if (const auto world = parse_id<World>(parts[1]); world && parts[0] == "homeworld")
    return fmt::format("the {} effect of {}", rest(2), card_of(*world).name);
  if (const auto faction = parse_id<Faction>(parts[1]); faction && parts[0] == "nexus")
    return fmt::format("the {} {} panel", sheet_of(*faction).name, rest(2));
  if (const auto faction = parse_id<Faction>(parts[0]))
    return fmt::format("the {} {} advantage", sheet_of(*faction).name, rest(1));
  if (parts[0] == "card") return fmt::format("the {} card", in_words(parts.back()));
  if (clause.id == "karama.cancel") return "a Karama's cancellation";
  return fmt::format("the {} rule", rest(0));
}

}  // namespace truthsayer::solver
