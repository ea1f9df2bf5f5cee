// The fixtures that come with the program, replayed.
#pragma once

#include "properties/cases/fixture.hpp"

namespace truthsayer::commands {

struct CorpusEntry {
  std::filesystem::path file;
  std::string name;  // The path within the folder.
  std::string title;
  properties::Replay replay;
  std::optional<std::string> unreadable;  // Why, if it is.
};

std::filesystem::path shipped_fixtures();

CorpusEntry replay_file(const std::filesystem::path& file, std::string name);

// Every .json file under the folder, in the order of their names; none if it is missing.
std::vector<CorpusEntry> replay_corpus(const std::filesystem::path& folder);

}  // namespace truthsayer::commands
