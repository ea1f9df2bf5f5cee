// Another program, asked queries over its standard input and output.
#pragma once

#include <span>

#include "formats/json.hpp"
#include "formats/process.hpp"

namespace truthsayer::bridge {

// One of our scripts under bridge/node, run on a checkout of the main codebase, whose path is its
// argument. Throws InputError if that is no checkout.
Launch node_script_on(const std::filesystem::path& checkout, const std::filesystem::path& script);

class Respondent {
 public:
  explicit Respondent(Launch launch) : child_(std::move(launch)) {}

  // One JSON object for each query. Throws InputError if the program ends, is silent for too long
  // or prints anything else.
  std::vector<Json> ask(std::span<const Json> queries);
  [[noreturn]] void fail(std::string_view cause, const Json& query) const;

 private:
  Json answer_to(const Json& query);

  Child child_;
};

}  // namespace truthsayer::bridge
