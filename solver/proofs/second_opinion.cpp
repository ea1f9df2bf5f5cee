#include "solver/proofs/second_opinion.hpp"

#include "formats/process.hpp"

namespace truthsayer::solver::proofs {
namespace {

// The limit that counts is in CPU time, so that the verdict does not depend on the load.
constexpr double kPatience = 600;

std::string without_status(std::string_view smt2) {
  std::string blind(smt2);
  const std::size_t start = blind.find("(set-info :status");
  if (start != std::string::npos) blind.erase(start, blind.find(')', start) + 1 - start);
  return blind;
}

}  // namespace

std::optional<Answer> ask_cvc5(std::string_view smt2) {
  try {
    Child cvc5({.name = "cvc5",
                .command = {"cvc5", "--lang=smt2"},
                .patience = kPatience,
                .cpu_seconds = kSecondOpinionSeconds,
                .quiet = true});
    cvc5.send(without_status(smt2));
    cvc5.end_input();
    return parse_id<Answer>(cvc5.next_line().value_or("")).value_or(Answer::Unknown);
  } catch (const Silence&) {
    return Answer::Unknown;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace truthsayer::solver::proofs
