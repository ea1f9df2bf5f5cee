// What every command gives back: a verdict, the same facts as JSON and as text.
#pragma once

#include <atomic>
#include <nlohmann/json.hpp>

#include "formats/json.hpp"

namespace truthsayer::commands {

#define TS_VERDICTS(X) \
  X(Pass, "pass") \
  X(Inconclusive, "inconclusive") \
  X(Fail, "fail")
TS_IDS(Verdict, TS_VERDICTS)

constexpr Verdict worse_of(Verdict one, Verdict other) { return one < other ? other : one; }

inline constexpr int kBadInputExit = 2;

constexpr int exit_code_of(Verdict verdict) {
  if (verdict == Verdict::Pass) return 0;
  return verdict == Verdict::Fail ? 1 : 3;
}

struct Outcome {
  Verdict verdict = Verdict::Pass;
  Json data = Json::object();  // Printed under --json.
  std::string text;            // Printed otherwise.
  bool bad_input = false;      // Some input was unreadable, and the rest was still handled.
};

// Set by Ctrl-C. Long work stops, keeps what it has found and is inconclusive.
inline std::atomic<bool> interrupted{false};

}  // namespace truthsayer::commands
