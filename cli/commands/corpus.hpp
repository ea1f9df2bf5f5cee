// The fixtures and cases that come with the program, replayed.
#pragma once

#include <variant>

#include "properties/cases/case_replay.hpp"

namespace truthsayer::commands {

struct CorpusEntry {
  std::filesystem::path file;
  std::string name;  // The path within the folder.
  std::string title;
  properties::Replay replay;
  std::optional<std::string> unreadable;  // Why, if it is.
};

std::filesystem::path shipped_fixtures();
std::filesystem::path shipped_cases();

// What the file holds. A pipe can be read only once, so what came from one is kept.
using Replayable = std::variant<properties::Fixture, properties::WrittenCase>;
Replayable replayable_at(const std::filesystem::path& file);

CorpusEntry replay_file(const std::filesystem::path& file, std::string name);

// The files under a folder and its links, in the order of their names; none if it is missing.
struct CorpusFiles {
  std::vector<std::filesystem::path> fixtures;  // Those that end in .json or .gz.
  std::vector<std::filesystem::path> others;
};

CorpusFiles list_corpus(const std::filesystem::path& folder);
std::vector<CorpusEntry> replay_corpus(const std::filesystem::path& folder);

}  // namespace truthsayer::commands
