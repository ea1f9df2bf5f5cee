// The reading half of files.hpp.
#include "formats/files.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <array>
#include <cstdio>
#include <utility>

#include "formats/error.hpp"

namespace truthsayer {
namespace {

[[noreturn]] void refuse(const std::filesystem::path& file, std::string_view cause) {
  throw InputError(fmt::format("{}: {}", file.string(), cause));
}

}  // namespace

// A file's bytes, decompressed if need be. zlib's own gzread would drop, without a word, whatever
// follows a gzip member and is not one.
class ByteSource {
 public:
  explicit ByteSource(const std::filesystem::path& path)
      : path_(path), file_(std::fopen(path.c_str(), "rbe"), std::fclose) {
    if (!file_) refuse(path_, std::generic_category().message(errno));
    fill();
    compressed_ = stream_.avail_in >= 2 && raw_[0] == 0x1F && raw_[1] == 0x8B;
    constexpr int kGzipOnly = MAX_WBITS + 16;
    if (compressed_ && inflateInit2(&stream_, kGzipOnly) != Z_OK) throw std::bad_alloc();
  }
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  ~ByteSource() { inflateEnd(&stream_); }

  // Empty at the end. Valid until the next call.
  std::string_view next() {
    while (stream_.avail_in > 0 || fill() || in_member_) {
      if (!compressed_) return text_of(raw_, std::exchange(stream_.avail_in, 0));
      if (const std::size_t count = decompress(); count > 0) return text_of(plain_, count);
    }
    return {};
  }

  void append_rest(std::string& text, std::size_t largest) {
    for (std::string_view part; text.size() <= largest && !(part = next()).empty();) text += part;
    if (text.size() > largest)
      refuse(path_, fmt::format("larger than the limit of {} MiB", largest >> 20U));
  }

 private:
  using Buffer = std::array<Bytef, 65536>;

  static std::string_view text_of(const Buffer& buffer, std::size_t size) {
    return {reinterpret_cast<const char*>(buffer.data()), size};
  }

  bool fill() {
    stream_.next_in = raw_.data();
    stream_.avail_in = static_cast<uInt>(std::fread(raw_.data(), 1, raw_.size(), file_.get()));
    if (std::ferror(file_.get()) != 0) refuse(path_, std::generic_category().message(errno));
    return stream_.avail_in > 0;
  }

  std::size_t decompress() {
    stream_.next_out = plain_.data();
    stream_.avail_out = static_cast<uInt>(plain_.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    in_member_ = status != Z_STREAM_END;
    if (status == Z_BUF_ERROR) refuse(path_, "the compressed file is cut off");
    if (status != Z_OK && in_member_) {
      refuse(path_, fmt::format("the compressed data is damaged, or other data follows it ({})",
                                stream_.msg == nullptr ? zError(status) : stream_.msg));
    }
    if (!in_member_) inflateReset(&stream_);
    return plain_.size() - stream_.avail_out;
  }

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  z_stream stream_{};
  bool compressed_ = false;
  bool in_member_ = false;
  Buffer raw_;
  Buffer plain_;
};

std::string read_whole(const std::filesystem::path& file, std::size_t largest) {
  std::string text;
  std::make_unique<ByteSource>(file)->append_rest(text, largest);
  return text;
}

LineReader::LineReader(const std::filesystem::path& file, std::size_t longest_line)
    : path_(file), longest_line_(longest_line), source_(std::make_shared<ByteSource>(file)) {}

bool LineReader::read_line(std::string& line) {
  line.clear();
  ++line_number_;
  while (!unread_.empty() || !(unread_ = source_->next()).empty()) {
    const std::size_t end = unread_.find('\n');
    line += unread_.substr(0, end);
    unread_.remove_prefix(end == std::string_view::npos ? unread_.size() : end + 1);
    if (line.size() > longest_line_)
      refuse(origin(),
             fmt::format("the line is longer than the limit of {} MiB", longest_line_ >> 20U));
    if (end != std::string_view::npos) return true;
  }
  return !line.empty();
}

std::optional<std::string> LineReader::next() {
  for (std::string line; read_line(line);) {
    if (!is_blank(line)) return line;
  }
  return std::nullopt;
}

std::string LineReader::rest_from(std::string_view line) {
  std::string text(std::min(line_number_ - 1, longest_line_), '\n');
  text.append(line).append("\n").append(std::exchange(unread_, {}));
  source_->append_rest(text, longest_line_);
  return text;
}

std::string LineReader::origin() const {
  return fmt::format("{}:{}", path_.string(), line_number_);
}

bool is_blank(std::string_view line) {
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  return line.find_first_not_of(" \t\r") == std::string_view::npos;
}

}  // namespace truthsayer
