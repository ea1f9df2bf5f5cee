// Their game options, as our set-up.
#pragma once

#include "bridge/treachery/recording.hpp"

namespace truthsayer::bridge::treachery {

struct Unchecked {
  std::string name;
  Set<Phase> phases;  // Where it can change the play; nothing is judged there.
};

// Throws InputError for a table that we cannot seat.
Setup setup_of(const Recording& game, const std::string& file);
Set<Reading> readings_in(const Recording& game);
std::vector<Unchecked> unchecked_options(const Recording& game, const Setup& setup);

std::string_view option_for(Module module);

}  // namespace truthsayer::bridge::treachery
