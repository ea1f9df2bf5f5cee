// The writing half of files.hpp.
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <set>
#include <thread>

#include "formats/error.hpp"
#include "formats/files.hpp"

namespace truthsayer {
namespace {

namespace fs = std::filesystem;
using Status = struct stat;
using Identity = std::pair<dev_t, ino_t>;

constexpr auto kGlance = std::chrono::milliseconds(20);
constexpr int kGlancesForAReader = 100;
constexpr int kMostLinks = 40;
constexpr mode_t kForEveryone = 0666;

std::set<Identity> protected_inputs;

Identity identity_of(const Status& status) { return {status.st_dev, status.st_ino}; }

std::optional<Status> status_of(const fs::path& file) {
  Status status{};
  return stat(file.c_str(), &status) == 0 ? std::optional(status) : std::nullopt;
}

[[noreturn]] void refuse(const fs::path& file, std::string_view cause) {
  throw InputError(fmt::format("{}: cannot be written: {}", file.string(), cause));
}

[[noreturn]] void refuse(const fs::path& file, int error) {
  refuse(file, std::generic_category().message(error));
}

// Closes the descriptor, and gives an error number.
int write_and_close(int descriptor, std::string_view text) {
  if (descriptor < 0) return errno;
  int error = 0;
  while (!text.empty() && error == 0) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count >= 0) text.remove_prefix(static_cast<std::size_t>(count));
    if (count < 0 && errno != EINTR) error = errno;
  }
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

// A plain open would wait for ever on a pipe that nothing reads.
int open_stream(const fs::path& file) {
  for (int glance = 0; glance < kGlancesForAReader; ++glance) {
    const int descriptor = open(file.c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor >= 0) fcntl(descriptor, F_SETFL, 0);
    if (descriptor >= 0 || errno != ENXIO) return descriptor;
    std::this_thread::sleep_for(kGlance);
  }
  refuse(file, "nothing reads from it");
}

// Where links lead, even if nothing is there yet.
fs::path target_of(const fs::path& file) {
  fs::path target = file;
  for (int link = 0; link < kMostLinks; ++link) {
    std::error_code no_link;
    const fs::path next = fs::read_symlink(target, no_link);
    if (no_link) return target;
    target = target.parent_path() / next;
  }
  refuse(file, ELOOP);
}

void replace(const fs::path& file, const std::optional<Status>& old, std::string_view text) {
  const fs::path target = target_of(file);
  std::error_code no_folder;
  if (target.has_parent_path()) fs::create_directories(target.parent_path(), no_folder);
  if (no_folder) refuse(file, no_folder.message());
  if (old && access(target.c_str(), W_OK) != 0) refuse(file, errno);
  const fs::path draft = target.parent_path() / fmt::format(".truthsayer-{}.part", gettid());
  unlink(draft.c_str());
  const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kForEveryone);
  if (old && descriptor >= 0) fchmod(descriptor, old->st_mode & ACCESSPERMS);
  int error = write_and_close(descriptor, text);
  if (error == 0 && rename(draft.c_str(), target.c_str()) != 0) error = errno;
  if (error == 0) return;
  unlink(draft.c_str());
  refuse(file, error);
}

// Standard output or error, if that is what the name stands for. Replacing the file behind it would
// lose all else that is printed there.
std::optional<int> own_stream(const Status& status) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (Status own{}; fstat(stream, &own) == 0 && identity_of(own) == identity_of(status))
      return stream;
  }
  return std::nullopt;
}

}  // namespace

void protect_input(const fs::path& path) {
  const auto protect = [](const fs::path& file) {
    if (const auto status = status_of(file); status && S_ISREG(status->st_mode))
      protected_inputs.insert(identity_of(*status));
  };
  protect(path);
  std::error_code error;
  for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error))
    protect(*entry);
}

bool is_protected(const fs::path& file) {
  const auto status = status_of(file);
  return status && protected_inputs.contains(identity_of(*status));
}

void write_whole(const fs::path& file, std::string_view text) {
  // First the folders, since "new/../name" leads nowhere without them.
  std::error_code reported_later;
  if (file.has_parent_path()) fs::create_directories(file.parent_path(), reported_later);
  if (is_protected(file)) refuse(file, "it is an input of this command");
  const std::optional<Status> old = status_of(file);
  const std::optional<int> stream = old ? own_stream(*old) : std::nullopt;
  if (!stream && (!old || S_ISREG(old->st_mode))) return replace(file, old, text);
  if (!stream && !S_ISFIFO(old->st_mode) && !S_ISCHR(old->st_mode))
    refuse(file, S_ISDIR(old->st_mode) ? "it is a folder" : "it is no file, pipe or terminal");
  if (const int error = write_and_close(stream ? dup(*stream) : open_stream(file), text))
    refuse(file, error);
}

}  // namespace truthsayer
