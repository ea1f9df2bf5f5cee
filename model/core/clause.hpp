// A clause is one sentence of the rules, with where it comes from.
#pragma once

#include <span>

#include "components/ids.hpp"

namespace truthsayer::model {

#define TS_STATUSES(X) \
  X(Printed, "printed")         /* On a component or in a rulebook or FAQ. */ \
  X(Composed, "composed")       /* Follows from printed rules put together. */ \
  X(Provisional, "provisional") /* Chosen so that play can go on. */ \
  X(Open, "open")               /* The sources disagree or are silent. */
TS_IDS(Status, TS_STATUSES)

#define TS_SOURCES(X) \
  X(BaseRules, "base-rules") \
  X(Faq, "faq") \
  X(FactionSheet, "faction-sheet") \
  X(TreacheryCard, "treachery-card") \
  X(NexusCard, "nexus-card") \
  X(HomeworldCard, "homeworld-card") \
  X(ExpansionRules, "expansion-rules") \
  X(NexusContract, "nexus-lifecycle-contract") \
  X(HomeworldContract, "homeworlds-contract") \
  X(EmperorContract, "emperor-cunning-contract") \
  X(IxianContract, "ixian-cunning-contract") \
  X(MoritaniContract, "moritani-nexus-contract") \
  X(LaterRuling, "later-ruling") \
  X(StepOrder, "step-order")
TS_IDS(Source, TS_SOURCES)

// Define each once, at namespace scope. A finer clause extends its parent's id with a dot, and
// counts for the parent too when it fires.
class Clause {
 public:
  Clause(std::string_view id, Status status, Source source, std::string_view text);
  Clause(const Clause&) = delete;
  Clause& operator=(const Clause&) = delete;

  std::string_view id() const { return id_; }
  Status status() const { return status_; }
  Source source() const { return source_; }
  std::string_view text() const { return text_; }
  std::size_t index() const { return index_; }  // Its position in all_clauses(); never stored.

 private:
  std::string_view id_;
  Status status_;
  Source source_;
  std::string_view text_;
  mutable std::size_t index_ = 0;  // It moves up while the program starts and others come first.
};

// By id, so that no result depends on the order in which a build starts its files.
std::span<const Clause* const> all_clauses();
const Clause* find_clause(std::string_view id);

// The referee's "no": which clause, and why. False when there is none.
struct Objection {
  const Clause* clause = nullptr;
  const char* reason = nullptr;

  Objection() = default;
  Objection(const Clause& broken, const char* why) : clause(&broken), reason(why) {}
  explicit operator bool() const { return clause != nullptr; }
};

}  // namespace truthsayer::model
