// The questions that the model answers for other engines. docs/connecting.md lists their fields.
#pragma once

#include "formats/json.hpp"
#include "model/core/rule.hpp"

namespace truthsayer::bridge {

#define TS_QUESTIONS(X) \
  X(Casualties, "casualties") \
  X(Strength, "strength") \
  X(MaxDial, "max-dial") \
  X(MaxSupport, "max-support") \
  X(Homeworld, "homeworld") \
  X(HomeworldCard, "homeworld-card") \
  X(Population, "population") \
  X(Custody, "custody") \
  X(Shipment, "shipment") \
  X(Explosion, "explosion") \
  X(Income, "income") \
  X(Alliance, "alliance") \
  X(NexusMode, "nexus-mode") \
  X(NexusDeck, "nexus-deck") \
  X(NexusDraws, "nexus-draws") \
  X(NexusPhase, "nexus-phase") \
  X(NexusView, "nexus-view") \
  X(TerrorPlacement, "terror-placement") \
  X(TerrorCunning, "terror-cunning") \
  X(TerrorGrumman, "terror-grumman") \
  X(Territory, "territory") \
  X(Location, "location") \
  X(TreacheryDeck, "treachery-deck") \
  X(SpiceDeck, "spice-deck") \
  X(Leaders, "leaders")
TS_IDS(Question, TS_QUESTIONS)
using Questions = Set<Question>;

inline constexpr std::size_t kLongestQuery = std::size_t{1} << 20U;  // Also of an answer.

// The query on a line, which is bare or is a {"query", "answer"} row.
Field query_in(const Field& line);
Question question_of(const Field& query);

// Throws InputError for a query that is ill-typed, or that describes what cannot be.
Json answer(const Field& query, const Rulings& rulings, model::Fired* fired = nullptr);
// Nothing in that case. For queries that the program makes up.
std::optional<Json> answer_if_possible(const Json& query, const Rulings& rulings,
                                       model::Fired* fired = nullptr);

// The members of the model's answer that the other answer lacks or contradicts. It may say more,
// since the model leaves out what chance decides.
std::vector<std::string> disagreements(const Json& expected, const Json& actual);

}  // namespace truthsayer::bridge
