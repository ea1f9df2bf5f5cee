// What every command gives back: a verdict, the same facts as JSON and as text.
#pragma once

#include <atomic>
#include <nlohmann/json.hpp>

#include "formats/json.hpp"
#include "reports/verdict.hpp"

namespace truthsayer::commands {

using reports::Verdict;

inline constexpr int kBadInputExit = 2;

struct Outcome {
  Verdict verdict = Verdict::Pass;
  Json data = Json::object();  // Printed under --json.
  std::string text;            // Printed otherwise.
  bool bad_input = false;      // Some input was unreadable, and the rest was still handled.
};

// A text member of another command's `data`.
inline std::string text_at(const Json& object, const char* key) { return object.at(key); }

// Set by Ctrl-C. Long work stops, keeps what it has found and is inconclusive.
inline std::atomic<bool> interrupted{false};

}  // namespace truthsayer::commands
