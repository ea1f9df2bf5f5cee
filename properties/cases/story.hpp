// A written case in a player's words, as it is played.
#pragma once

#include <map>

#include "properties/cases/written_case.hpp"
#include "properties/referee/match.hpp"

namespace truthsayer::properties {

class Story {
 public:
  // With `every_step` it also tells the passes and procedures that change nothing.
  Story(const WrittenCase& written, bool every_step);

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

  bool every_step_;
  std::vector<std::string> lines_;
  std::string heading_;                     // Of the phase that was told last.
  std::map<std::string, Clauses> writers_;  // What fired as each path of the table changed.
  Clauses decisive_;
};

}  // namespace truthsayer::properties
