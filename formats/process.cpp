#include "formats/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <utility>

#include "formats/files.hpp"
#include "formats/text.hpp"

namespace truthsayer {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kGlanceMilliseconds = 5;
constexpr double kSecondsToLeave = 0.5;
constexpr std::size_t kChunk = 65536;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  return ends;
}

void shut(int& end) {
  if (end >= 0) close(std::exchange(end, -1));
}

// Shuts the pipe at its end.
void read_some(int& end, std::string& text) {
  std::array<char, kChunk> buffer;
  const ssize_t count = read(end, buffer.data(), buffer.size());
  if (count > 0) {
    text.append(buffer.data(), static_cast<std::size_t>(count));
  } else {
    shut(end);
  }
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& settings) {
  std::vector<std::string> all = settings;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view ours = *entry;
    const auto replaces = [&](const std::string& setting) {
      return setting.starts_with(ours.substr(0, ours.find('=') + 1));
    };
    if (std::ranges::none_of(settings, replaces)) all.emplace_back(ours);
  }
  return all;
}

// In a process group of its own, so that its children can be ended with it. Gives an error number.
int spawn(Launch& launch, std::array<int, 3> streams, pid_t& process) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int number = 0; const int stream : streams)
    posix_spawn_file_actions_adddup2(&actions, stream, number++);
  if (!launch.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t defaults;
  sigemptyset(&defaults);
  sigaddset(&defaults, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &defaults);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  std::vector<std::string> environment = environment_with(launch.environment);
  const int error =
      posix_spawnp(&process, launch.command.front().c_str(), &actions, &attributes,
                   pointers_to(launch.command).data(), pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

Child::Child(Launch launch) : launch_(std::move(launch)) {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  const auto [their_input, input] = make_pipe();
  const auto [output, their_output] = make_pipe();
  const auto [errors, their_errors] = make_pipe();
  const std::array theirs{their_input, their_output, their_errors};
  const int error = spawn(launch_, theirs, process_);
  std::ranges::for_each(theirs, close);
  if (error != 0) {
    std::ranges::for_each(std::array{input, output, errors}, close);
    throw InputError(fmt::format("cannot start '{}': {}", launch_.command.front(),
                                 std::generic_category().message(error)));
  }
  input_ = input;
  output_ = output;
  errors_ = errors;
  fcntl(input_, F_SETFL, O_NONBLOCK);
  if (const auto seconds = static_cast<rlim_t>(launch_.cpu_seconds); seconds > 0) {
    const rlimit limit{seconds, seconds};
    prlimit(process_, RLIMIT_CPU, &limit, nullptr);
  }
}

Child::~Child() {
  shut(input_);
  await_end(kSecondsToLeave);
  kill(-process_, SIGKILL);
  shut(output_);
  shut(errors_);
  relay_errors();
  waitpid(process_, nullptr, 0);
}

// Writes and reads what can be within a glance.
void Child::exchange() {
  if (input_ends_ && unsent_.empty()) shut(input_);
  std::array<pollfd, 3> ends{{{unsent_.empty() ? -1 : input_, POLLOUT, 0},
                              {unread_.size() > launch_.longest_line ? -1 : output_, POLLIN, 0},
                              {errors_, POLLIN, 0}}};
  if (poll(ends.data(), ends.size(), kGlanceMilliseconds) <= 0) return;
  if (ends[0].revents != 0) {
    const ssize_t count = write(input_, unsent_.data(), unsent_.size());
    if (count >= 0 || errno != EAGAIN)
      unsent_.erase(0, count < 0 ? unsent_.size() : static_cast<std::size_t>(count));
  }
  if (ends[1].revents != 0) read_some(output_, unread_);
  if (ends[2].revents != 0) read_some(errors_, unrelayed_);
  relay_errors();
}

// Each line bears the program's name, so none can pass for ours.
void Child::relay_errors() {
  while (!unrelayed_.empty()) {
    const std::size_t end = unrelayed_.find('\n');
    if (end == std::string::npos && errors_ >= 0 && unrelayed_.size() < kChunk) return;
    const std::string_view line = std::string_view(unrelayed_).substr(0, end);
    if (!launch_.quiet && !is_blank(line)) complain(fmt::format("{} says: {}", name(), line));
    unrelayed_.erase(0, line.size() + 1);
  }
}

std::optional<std::string> Child::next_line() {
  const auto start = Clock::now();
  for (std::size_t searched = 0;;) {
    const std::size_t end = std::min(unread_.find('\n', searched), unread_.size());
    if (end > launch_.longest_line) {
      throw InputError(fmt::format("{} printed a line of more than {} MiB", name(),
                                   launch_.longest_line >> 20U));
    }
    if (end < unread_.size() || output_ < 0) {
      if (unread_.empty()) return std::nullopt;
      std::string line = unread_.substr(0, end);
      unread_.erase(0, end + 1);
      if (!is_blank(line)) return line;
      searched = 0;
      continue;
    }
    searched = end;
    if (launch_.stop != nullptr && *launch_.stop) throw InputError(name() + " was interrupted");
    if (!(seconds_since(start) < launch_.patience))
      throw Silence(fmt::format("{} gave no answer within {} seconds", name(), launch_.patience));
    exchange();
  }
}

bool Child::out_of_step() const {
  return !unsent_.empty() || unread_.find_first_not_of(" \t\r\n") != std::string::npos;
}

// The process is not reaped, so its id stays ours to signal.
std::optional<Child::Ending> Child::await_end(double seconds) {
  for (const auto start = Clock::now(); seconds_since(start) < seconds;) {
    siginfo_t ending{};
    waitid(P_PID, static_cast<id_t>(process_), &ending, WEXITED | WNOHANG | WNOWAIT);
    if (ending.si_pid == 0 || errors_ >= 0) exchange();
    if (ending.si_pid != 0) return Ending{ending.si_code == CLD_EXITED, ending.si_status};
    if (launch_.stop != nullptr && *launch_.stop) break;
  }
  return std::nullopt;
}

bool Child::succeeded() {
  const auto ending = await_end(launch_.patience);
  return ending && ending->exited && ending->status == 0;
}

std::string Child::how_it_ended() {
  const auto ending = await_end(launch_.patience);
  if (!ending) return "closed its output";
  return fmt::format("{} {}", ending->exited ? "exited with code" : "was killed by signal",
                     ending->status);
}

}  // namespace truthsayer
