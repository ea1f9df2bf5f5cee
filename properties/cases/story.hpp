// A written case in a player's words, as it is played.
#pragma once

#include <map>

#include "properties/cases/written_case.hpp"
#include "properties/referee/match.hpp"

namespace truthsayer::properties {

// Which steps of the game are told. Finding what changed takes most of a replay's time.
enum class Detail : std::uint8_t { NoSteps, Changes, EveryStep };

class Story {
 public:
  Story(const WrittenCase& written, Detail detail);

  // A step that the match has just taken from the table `before`.
  void tell(const Table& before, const Step& step, const Match& match, bool named);
  void tell_allowed(const Step& step);
  void tell_refused(const Step& step, model::Objection objection, std::string_view how_often);
  void tell_met(const Expectation& expectation);
  void explain(const std::vector<std::string>& lines);  // The last line.
  // Counts the clauses that fired as this path changed among those that decided the case.
  void blame(const Expectation& expectation);

  std::size_t length() const { return lines_.size(); }
  void cut_to(std::size_t length);

  // It ends with the sentences of the clauses that decided what the case asks about.
  std::vector<std::string> lines() const;

 private:
  using Clauses = std::vector<const model::Clause*>;
  void note_decisive(const model::Clause* clause);

  Detail detail_;
  bool begun_;  // Chance has filled in what the position leaves open.
  std::vector<std::string> lines_;
  std::string heading_;                     // Of the phase that was told last.
  std::map<std::string, Clauses> writers_;  // What fired as each path of the table changed.
  Clauses decisive_;
};

}  // namespace truthsayer::properties
