#include "cli/commands/corpus.hpp"

#include <map>
#include <set>

#include "formats/shipped.hpp"

namespace truthsayer::commands {
namespace {

namespace fs = std::filesystem;

void list_into(CorpusFiles& files, const fs::path& folder, std::set<fs::path>& visited) {
  if (!visited.insert(fs::canonical(folder)).second) return;
  const std::set<fs::path> entries(fs::directory_iterator(folder), {});
  for (const fs::path& entry : entries) {
    const std::string ending = folded(entry.extension().string());
    if (std::error_code error; fs::is_directory(entry, error)) {
      list_into(files, entry, visited);
    } else {
      // A broken link may have led to a folder of fixtures, so it is tried, and reported.
      const bool wanted = ending == ".json" || ending == ".gz" || !fs::exists(entry, error);
      (wanted ? files.fixtures : files.others).push_back(entry);
    }
  }
}

properties::Replay judged(const properties::Fixture& fixture) { return replay(fixture); }
properties::Replay judged(const properties::WrittenCase& written) {
  return replay(written, {properties::Detail::NoSteps});
}

}  // namespace

std::filesystem::path shipped_fixtures() { return shipped("corpus/fixtures"); }
std::filesystem::path shipped_cases() { return shipped("corpus/cases"); }

Replayable replayable_at(const std::filesystem::path& file) {
  static std::map<std::filesystem::path, Field> piped;
  const Field document = piped.contains(file) ? piped.at(file) : Field::load(file);
  if (!is_regular_file(file)) piped.emplace(file, document);
  if (properties::is_case(document)) return properties::case_from(document);
  return properties::fixture_from(document);
}

CorpusEntry replay_file(const std::filesystem::path& file, std::string name) {
  CorpusEntry entry{file, std::move(name)};
  try {
    std::visit(
        [&](const auto& content) {
          entry.title = content.title;
          entry.replay = judged(content);
        },
        replayable_at(file));
  } catch (const InputError& error) {
    entry.unreadable = error.what();
  }
  return entry;
}

CorpusFiles list_corpus(const std::filesystem::path& folder) {
  CorpusFiles files;
  std::set<fs::path> visited;
  if (fs::is_directory(folder)) list_into(files, folder, visited);
  return files;
}

std::vector<CorpusEntry> replay_corpus(const std::filesystem::path& folder) {
  std::vector<CorpusEntry> corpus;
  for (const std::filesystem::path& file : list_corpus(folder).fixtures)
    corpus.push_back(replay_file(file, file.lexically_relative(folder).string()));
  return corpus;
}

}  // namespace truthsayer::commands
