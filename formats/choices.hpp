// A user's choices of readings, modules and set-up, from flags and files.
#pragma once

#include <filesystem>

#include "components/setup.hpp"
#include "formats/error.hpp"

namespace truthsayer {

Reading reading_from(Ruling ruling, std::string_view name);
Reading reading_from(std::string_view assignment);  // NAME=READING

// The readings that a "truthsayer-rulings/1" file pins: those that it names, defaults included,
// and unless it says otherwise the original readings that are defaults no longer.
Set<Reading> load_ruling_file(const std::filesystem::path& file);

// Refuses, by name, the modules of the game that are not modelled.
Module module_from(std::string_view name);

// Why the engine cannot play this; nothing if it can.
std::optional<std::string> unplayable(const Setup& setup);

}  // namespace truthsayer
