// What the tests of the bridge share.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "cli/commands/outcome.hpp"
#include "formats/files.hpp"
#include "formats/json.hpp"

namespace truthsayer::bridge {

// A folder of answers, traces and rooms from other engines. The tests that read it skip without.
inline std::optional<std::filesystem::path> outside_data() {
  const char* folder = std::getenv("TRUTHSAYER_DATA");
  if (folder == nullptr || *folder == '\0') return std::nullopt;
  return folder;
}

inline std::vector<Field> rows_of(const std::filesystem::path& file) {
  std::vector<Field> rows;
  LineReader reader(file, kLargestDocument);
  while (const auto line = reader.next()) rows.push_back(Field::parse(*line, reader.origin()));
  return rows;
}

inline Json json(std::string_view text) { return Field::parse(text, "test").json(); }

// The violations of an audit's first file, as "invariant@step invariant@step".
inline std::string broken(const commands::Outcome& outcome) {
  std::string text;
  for (const Json& violation : outcome.data["files"][0]["violations"]) {
    text += (text.empty() ? "" : " ") + violation["invariant"].get<std::string>();
    if (violation.contains("step")) text += "@" + one_line(violation["step"]);
  }
  return text;
}

class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(folder_); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { std::filesystem::remove_all(folder_); }

  std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }
  std::filesystem::path write(std::string_view name, std::string_view text) const {
    write_whole(folder_ / name, text);
    return folder_ / name;
  }

 private:
  static inline int made_ = 0;
  std::filesystem::path folder_ = testing::TempDir() + "truthsayer-bridge-" +
                                  std::to_string(getpid()) + "-" + std::to_string(++made_);
};

}  // namespace truthsayer::bridge
