#include "bridge/conform/respondent.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "bridge/queries/query.hpp"
#include "formats/files.hpp"
#include "formats/shipped.hpp"

namespace truthsayer::bridge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto kGlance = std::chrono::milliseconds(10);
constexpr int kGlancesAtExit = 50;

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  return ends;
}

// In a process group of its own, so that its children can be ended with it. Gives an error number.
int spawn(Program& program, int input, int output, pid_t& process) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  if (!program.folder.empty())
    posix_spawn_file_actions_addchdir_np(&actions, program.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t defaults;
  sigemptyset(&defaults);
  sigaddset(&defaults, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &defaults);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  std::vector<char*> words;
  for (std::string& word : program.command) words.push_back(word.data());
  words.push_back(nullptr);
  const int error =
      posix_spawnp(&process, words.front(), &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// Waits a moment for the process to end. It is not reaped, so its id stays ours to signal.
std::optional<siginfo_t> ending_of(pid_t process) {
  for (int glance = 0; glance < kGlancesAtExit; ++glance) {
    siginfo_t ending{};
    waitid(P_PID, static_cast<id_t>(process), &ending, WEXITED | WNOHANG | WNOWAIT);
    if (ending.si_pid != 0) return ending;
    std::this_thread::sleep_for(kGlance);
  }
  return std::nullopt;
}

bool finds_tsx(std::filesystem::path folder) {
  for (; folder != folder.root_path(); folder = folder.parent_path()) {
    if (std::filesystem::exists(folder / "node_modules/tsx")) return true;
  }
  return false;
}

}  // namespace

Program adapter_for(const std::filesystem::path& checkout) {
  std::error_code error;
  if (!std::filesystem::is_directory(checkout / "game", error))
    throw InputError(checkout.string() +
                     ": not a checkout of Quintine/Dune: it has no folder game/");
  const std::filesystem::path root = std::filesystem::canonical(checkout);
  const std::filesystem::path ours = std::filesystem::weakly_canonical(shipped("bridge/node"));
  if (!finds_tsx(root) && !finds_tsx(ours))
    throw InputError(checkout.string() + ": tsx is not installed there; run `npm install` in it");
  return {"the adapter for " + checkout.string(),
          {"node", "--import", "tsx", ours / "adapter/main.ts", root},
          finds_tsx(root) ? root : ours};
}

Respondent::Respondent(Program program, double patience_seconds)
    : program_(std::move(program)), patience_seconds_(patience_seconds) {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  const auto [their_input, input] = make_pipe();
  const auto [output, their_output] = make_pipe();
  const int error = spawn(program_, their_input, their_output, process_);
  close(their_input);
  close(their_output);
  if (error != 0) {
    close(input);
    close(output);
    throw InputError(fmt::format("cannot start '{}': {}", program_.command.front(),
                                 std::generic_category().message(error)));
  }
  input_ = input;
  output_ = output;
  fcntl(input_, F_SETFL, O_NONBLOCK);  // NOLINT(*-vararg): the system has no other call for it.
}

Respondent::~Respondent() {
  close(input_);
  ending_of(process_);
  kill(-process_, SIGKILL);
  close(output_);
  waitpid(process_, nullptr, 0);
}

void Respondent::fail(std::string_view cause, const Json& query) const {
  throw InputError(fmt::format("{} {}; the query was {}", program_.name, cause, one_line(query)));
}

std::string Respondent::how_it_ended() const {
  const auto ending = ending_of(process_);
  if (!ending) return "closed its output";
  return fmt::format("{} {}",
                     ending->si_code == CLD_EXITED ? "exited with code" : "was killed by signal",
                     ending->si_status);
}

// False if no whole line has come yet.
bool Respondent::take_answer(std::vector<Json>& answers, const Json& query) {
  const std::size_t end = unread_.find('\n');
  if (std::min(end, unread_.size()) > kLongestQuery)
    fail("printed a line of more than 1 MiB", query);
  if (end == std::string::npos) return false;
  const std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  if (is_blank(line)) return true;
  try {
    const Field answer = Field::parse(line, "answer");
    answers.push_back(answer.find("answer").value_or(answer).json());
  } catch (const InputError&) {
    fail(fmt::format("printed {}, which is not a JSON object", one_line(line.substr(0, 200))),
         query);
  }
  return true;
}

// Writes and reads what can be now, so that neither side blocks on a full pipe.
void Respondent::exchange(std::string_view& unsent, int milliseconds, const Json& query) {
  std::array<pollfd, 2> ends{{{output_, POLLIN, 0}, {unsent.empty() ? -1 : input_, POLLOUT, 0}}};
  if (poll(ends.data(), ends.size(), milliseconds) < 0) fail("was interrupted", query);
  if (ends[1].revents != 0) {
    const ssize_t count = write(input_, unsent.data(), unsent.size());
    if (count >= 0 || errno != EAGAIN)
      unsent.remove_prefix(count < 0 ? unsent.size() : static_cast<std::size_t>(count));
  }
  if (ends[0].revents == 0) return;
  std::array<char, 4096> buffer{};
  const ssize_t count = read(output_, buffer.data(), buffer.size());
  if (count > 0) {
    unread_.append(buffer.data(), static_cast<std::size_t>(count));
  } else if (!unread_.empty()) {
    unread_ += '\n';
  } else {
    fail(how_it_ended() + " before it answered", query);
  }
}

std::vector<Json> Respondent::ask(std::span<const Json> queries) {
  std::string text;
  for (const Json& query : queries) text += one_line(query) + '\n';
  std::string_view unsent = text;
  std::vector<Json> answers;
  auto last_answer = Clock::now();
  while (answers.size() < queries.size()) {
    const std::size_t had = answers.size();
    if (take_answer(answers, queries[had])) {
      if (answers.size() > had) last_answer = Clock::now();
      continue;
    }
    const double left =
        patience_seconds_ - std::chrono::duration<double>(Clock::now() - last_answer).count();
    if (left <= 0) {
      fail(fmt::format("gave no answer within {} seconds (it must flush each line; see --timeout)",
                       patience_seconds_),
           queries[had]);
    }
    exchange(unsent, static_cast<int>(left * 1000) + 1, queries[had]);
  }
  if (!queries.empty() && (!unsent.empty() || unread_.find('{') != std::string::npos))
    fail("printed more answers than it was asked for", queries.back());
  return answers;
}

}  // namespace truthsayer::bridge
