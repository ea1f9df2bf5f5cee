// Files in and out. Input may be plain or gzip.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

struct gzFile_s;

namespace truthsayer {

std::string read_whole(const std::filesystem::path& file, std::size_t largest);

// The file appears whole or not at all. Missing folders are made.
void write_whole(const std::filesystem::path& file, std::string_view text);

// Reads a file in constant memory, a line at a time.
class LineReader {
 public:
  LineReader(const std::filesystem::path& file, std::size_t longest_line);

  // The next line that is not blank; nothing at the end.
  std::optional<std::string> next();
  // "FILE:LINE" for the line last read.
  std::string origin() const;

 private:
  bool read_line(std::string& line);

  std::filesystem::path path_;
  std::size_t longest_line_;
  std::size_t line_number_ = 0;
  std::shared_ptr<gzFile_s> file_;
};

// Whether a line holds nothing but blanks, after any byte-order mark.
bool is_blank(std::string_view line);

}  // namespace truthsayer
