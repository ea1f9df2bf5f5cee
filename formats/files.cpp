#include "formats/files.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <fstream>

#include "formats/error.hpp"

namespace truthsayer {
namespace {

[[noreturn]] void refuse(const std::filesystem::path& file, std::string_view cause) {
  throw InputError(fmt::format("{}: {}", file.string(), cause));
}

std::string last_system_error() { return std::generic_category().message(errno); }

std::shared_ptr<gzFile_s> open_for_reading(const std::filesystem::path& path) {
  gzFile file = gzopen(path.c_str(), "rb");
  if (file == nullptr) refuse(path, last_system_error());
  return {file, gzclose};
}

void require_clean_end(gzFile file, const std::filesystem::path& path) {
  int code = Z_OK;
  const char* message = gzerror(file, &code);  // It starts with the file's name.
  if (code == Z_BUF_ERROR) refuse(path, "the compressed file is cut off");
  if (code != Z_OK) throw InputError(message);
}

}  // namespace

std::string read_whole(const std::filesystem::path& file, std::size_t largest) {
  const auto stream = open_for_reading(file);
  std::string text;
  std::array<char, 65536> buffer{};
  for (int count = 0; (count = gzread(stream.get(), buffer.data(), buffer.size())) > 0;) {
    text.append(buffer.data(), static_cast<std::size_t>(count));
    if (text.size() > largest)
      refuse(file, fmt::format("larger than the limit of {} MiB", largest >> 20U));
  }
  require_clean_end(stream.get(), file);
  return text;
}

void write_whole(const std::filesystem::path& file, std::string_view text) {
  std::error_code error;
  if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), error);
  if (error) refuse(file, fmt::format("cannot be written: {}", error.message()));
  const std::filesystem::path draft = fmt::format("{}.{}.part", file.string(), getpid());
  std::ofstream out(draft, std::ios::binary);
  out << text;
  out.close();
  if (out) std::filesystem::rename(draft, file, error);
  if (out && !error) return;
  const std::string cause = error ? error.message() : last_system_error();
  std::filesystem::remove(draft, error);
  refuse(file, fmt::format("cannot be written: {}", cause));
}

LineReader::LineReader(const std::filesystem::path& file, std::size_t longest_line)
    : path_(file), longest_line_(longest_line), file_(open_for_reading(file)) {}

bool LineReader::read_line(std::string& line) {
  line.clear();
  ++line_number_;
  for (int byte = 0; (byte = gzgetc(file_.get())) != -1;) {
    if (byte == '\n') return true;
    line.push_back(static_cast<char>(byte));
    if (line.size() > longest_line_)
      refuse(origin(),
             fmt::format("the line is longer than the limit of {} MiB", longest_line_ >> 20U));
  }
  require_clean_end(file_.get(), path_);
  return !line.empty();
}

std::optional<std::string> LineReader::next() {
  for (std::string line; read_line(line);) {
    if (!is_blank(line)) return line;
  }
  return std::nullopt;
}

std::string LineReader::origin() const {
  return fmt::format("{}:{}", path_.string(), line_number_);
}

bool is_blank(std::string_view line) {
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  return line.find_first_not_of(" \t\r") == std::string_view::npos;
}

}  // namespace truthsayer
