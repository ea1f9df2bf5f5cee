// Another program, asked queries over its standard input and output.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "formats/json.hpp"

namespace truthsayer::bridge {

struct Program {
  std::string name;  // In messages.
  std::vector<std::string> command;
  std::filesystem::path folder;  // Where it runs; empty for here.
};

// Our Node adapter on a checkout of the main codebase. Throws InputError if that is none.
Program adapter_for(const std::filesystem::path& checkout);

class Respondent {
 public:
  Respondent(Program program, double patience_seconds);
  Respondent(const Respondent&) = delete;
  Respondent& operator=(const Respondent&) = delete;
  ~Respondent();  // Ends the program and whatever it started.

  // One JSON object for each query. Throws InputError if the program ends, is silent for too long
  // or prints anything else.
  std::vector<Json> ask(std::span<const Json> queries);
  [[noreturn]] void fail(std::string_view cause, const Json& query) const;

 private:
  bool take_answer(std::vector<Json>& answers, const Json& query);
  void exchange(std::string_view& unsent, int milliseconds, const Json& query);
  std::string how_it_ended() const;

  Program program_;
  double patience_seconds_;
  pid_t process_ = -1;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
};

}  // namespace truthsayer::bridge
