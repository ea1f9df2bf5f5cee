// Files in and out. Input may be plain or gzip, and may be a pipe, which can be read only once.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace truthsayer {

std::string read_whole(const std::filesystem::path& file, std::size_t largest);

// The file appears whole or not at all. Missing folders are made. A link, a pipe or a terminal is
// written through and stays what it is. A protected input is refused.
void write_whole(const std::filesystem::path& file, std::string_view text);

// From now on this process will not write over the file, or any now in the folder, by any name.
void protect_input(const std::filesystem::path& path);
bool is_protected(const std::filesystem::path& file);

class ByteSource;

// Reads a file in constant memory, a line at a time.
class LineReader {
 public:
  LineReader(const std::filesystem::path& file, std::size_t longest_line);

  // The next line that is not blank; nothing at the end.
  std::optional<std::string> next();
  // The line last read and all that follows, with the line numbers of the file. The limit of a line
  // holds for the whole.
  std::string rest_from(std::string_view line);
  // "FILE:LINE" for the line last read.
  std::string origin() const;

 private:
  bool read_line(std::string& line);

  std::filesystem::path path_;
  std::size_t longest_line_;
  std::size_t line_number_ = 0;
  std::shared_ptr<ByteSource> source_;
  std::string_view unread_;
};

// Whether a line holds nothing but blanks, after any byte-order mark.
bool is_blank(std::string_view line);

}  // namespace truthsayer
