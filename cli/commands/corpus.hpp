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

// Keeps what came through a pipe, so that the report's viewer can have it too.
properties::Fixture fixture_at(const std::filesystem::path& file);

CorpusEntry replay_file(const std::filesystem::path& file, std::string name);

// The files under a folder and its links, in the order of their names; none if it is missing.
struct CorpusFiles {
  std::vector<std::filesystem::path> fixtures;  // Those that end in .json or .gz.
  std::vector<std::filesystem::path> others;
};

CorpusFiles list_corpus(const std::filesystem::path& folder);
std::vector<CorpusEntry> replay_corpus(const std::filesystem::path& folder);

}  // namespace truthsayer::commands
