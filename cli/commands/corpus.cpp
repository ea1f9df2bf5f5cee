#include "cli/commands/corpus.hpp"

#include <set>

#include "formats/shipped.hpp"

namespace truthsayer::commands {

std::filesystem::path shipped_fixtures() { return shipped("corpus/fixtures"); }

CorpusEntry replay_file(const std::filesystem::path& file, std::string name) {
  CorpusEntry entry{file, std::move(name)};
  try {
    const properties::Fixture fixture = properties::load_fixture(file);
    entry.title = fixture.title;
    entry.replay = properties::replay(fixture);
  } catch (const InputError& error) {
    entry.unreadable = error.what();
  }
  return entry;
}

std::vector<CorpusEntry> replay_corpus(const std::filesystem::path& folder) {
  if (!std::filesystem::is_directory(folder)) return {};
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (folded(entry.path().extension().string()) == ".json") files.insert(entry.path());
  }
  std::vector<CorpusEntry> corpus;
  for (const std::filesystem::path& file : files)
    corpus.push_back(replay_file(file, file.lexically_relative(folder).string()));
  return corpus;
}

}  // namespace truthsayer::commands
