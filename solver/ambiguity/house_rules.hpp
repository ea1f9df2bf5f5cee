// A user's own clauses ("truthsayer-house-rules/1"), for the search alone: no game plays them.
#pragma once

#include <filesystem>

#include "solver/ambiguity/composition.hpp"

namespace truthsayer::solver {

inline constexpr std::string_view kHouseSource = "house-rule";

// Appends each to the rule that it names.
void add_house_rules(const std::filesystem::path& file, std::span<Composition> rules);

}  // namespace truthsayer::solver
