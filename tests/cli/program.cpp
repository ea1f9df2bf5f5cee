#include "program.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include "formats/files.hpp"
#include "formats/shell.hpp"

namespace truthsayer {

Ending Program::run(const std::string& arguments) const {
  const std::string command =
      fmt::format("cd {} && {} </dev/null >.out 2>.errors {}", shell_word((folder_ / ".").string()),
                  shell_word(TRUTHSAYER_PROGRAM), arguments);
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read(".out"), read(".errors")};
}

Ending Program::run_on_data(const std::string& script) const {
  const std::filesystem::path tests = TESTS_FOLDER;
  write(".script",
        fmt::format("cp -r {}/. {} .; mkdir -p good; cp fixtures/good.json good\n"
                    "PATH={}:$PATH NODE={}\n{}",
                    shell_word((tests / "cli/data").string()),
                    shell_word((tests / "fuzzers/seeds/room.json").string()),
                    shell_word(std::filesystem::path(TRUTHSAYER_PROGRAM).parent_path().string()),
                    shell_word((tests / "../bridge/node").string()), script));
  const std::string command = fmt::format("cd {} && sh .script </dev/null >.out 2>.errors",
                                          shell_word((folder_ / ".").string()));
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read(".out"), read(".errors")};
}

std::string Program::read(const std::string& file) const {
  return read_whole(folder_ / file, kLargestDocument);
}

void Program::write(const std::string& file, std::string_view text) const {
  write_whole(folder_ / file, text);
}

}  // namespace truthsayer
