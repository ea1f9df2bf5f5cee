#include "solver/proofs/second_opinion.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <system_error>

namespace truthsayer::solver::proofs {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File temporary_file(std::string_view text) {
  File file(std::tmpfile(), std::fclose);
  if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fseek(file.get(), 0, SEEK_SET) != 0) {
    throw std::system_error(errno, std::generic_category(), "a temporary file for cvc5");
  }
  return file;
}

std::string without_status(std::string_view smt2) {
  std::string blind(smt2);
  const std::size_t start = blind.find("(set-info :status");
  if (start != std::string::npos) blind.erase(start, blind.find(')', start) + 1 - start);
  return blind;
}

bool run_cvc5(const File& input, const File& output) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, fileno(input.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, fileno(output.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, fileno(output.get()), STDERR_FILENO);
  std::string program = "cvc5";
  std::string language = "--lang=smt2";
  const std::array<char*, 3> arguments{program.data(), language.data(), nullptr};
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, program.c_str(), &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) return false;
  // cvc5's own limit is in wall-clock time, which would make the verdict depend on the load.
  const rlimit seconds{kSecondOpinionSeconds, kSecondOpinionSeconds};
  prlimit(child, RLIMIT_CPU, &seconds, nullptr);
  waitpid(child, nullptr, 0);
  return true;
}

}  // namespace

std::optional<Answer> ask_cvc5(std::string_view smt2) {
  const File input = temporary_file(without_status(smt2));
  const File output = temporary_file("");
  if (!run_cvc5(input, output)) return std::nullopt;
  std::array<char, 16> start{};
  const ssize_t length = pread(fileno(output.get()), start.data(), start.size(), 0);
  const std::string_view reply(start.data(), length > 0 ? static_cast<std::size_t>(length) : 0);
  return parse_id<Answer>(reply.substr(0, reply.find('\n'))).value_or(Answer::Unknown);
}

}  // namespace truthsayer::solver::proofs
