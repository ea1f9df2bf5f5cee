#include "cli/commands/ask.hpp"

#include <fmt/format.h>

#include <istream>

#include "bridge/queries/query.hpp"
#include "formats/files.hpp"
#include "formats/text.hpp"

namespace truthsayer::commands {
namespace {

// Keeps one byte more than a query may have, and drops the rest of the line.
bool read_line(std::istream& input, std::string& line) {
  line.clear();
  for (char byte = 0; input.get(byte);) {
    if (byte == '\n') return true;
    if (line.size() <= bridge::kLongestQuery) line.push_back(byte);
  }
  return !line.empty();
}

Json answer_line(const std::string& line, std::size_t number, const Rulings& rulings) {
  const std::string origin = fmt::format("line {}", number);
  if (line.size() > bridge::kLongestQuery)
    throw InputError(origin + ": longer than the limit of 1 MiB");
  return bridge::answer(bridge::query_in(Field::parse(line, origin)), rulings);
}

}  // namespace

Outcome ask(const AskRequest& request) {
  Outcome outcome;
  Json& answers = outcome.data["answers"] = Json::array();
  std::string line;
  bool asked = false;
  for (std::size_t number = 1; !interrupted && read_line(request.queries, line); ++number) {
    if (is_blank(line)) continue;
    asked = true;
    Json answer;
    try {
      answer = answer_line(line, number, request.rulings);
    } catch (const InputError& error) {
      answer = {{"error", error.what()}};
      outcome.bad_input = true;
    }
    if (request.answers == nullptr) {
      answers.push_back(answer);
    } else if (!(*request.answers << text_line("{}", one_line(answer)) << std::flush)) {
      break;
    }
  }
  if (interrupted) outcome.verdict = Verdict::Inconclusive;
  if (!interrupted && !asked)
    throw InputError("standard input: it is empty; give one query a line");
  return outcome;
}

}  // namespace truthsayer::commands
