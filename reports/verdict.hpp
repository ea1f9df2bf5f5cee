// The three answers that any check can give, and their exit codes.
#pragma once

#include "components/ids.hpp"

namespace truthsayer::reports {

#define TS_VERDICTS(X) \
  X(Pass, "pass") \
  X(Inconclusive, "inconclusive") \
  X(Fail, "fail")
TS_IDS(Verdict, TS_VERDICTS)

constexpr Verdict worse_of(Verdict one, Verdict other) { return one < other ? other : one; }

constexpr int exit_code_of(Verdict verdict) {
  if (verdict == Verdict::Pass) return 0;
  return verdict == Verdict::Fail ? 1 : 3;
}

}  // namespace truthsayer::reports
