// The wording of a ruling and of its readings, the default first.
#pragma once

#include <vector>

#include "components/rulings.hpp"

namespace truthsayer {

struct Question {
  struct Answer {
    Reading reading;
    std::string_view meaning;
  };

  Ruling ruling;
  RulingText text;
  std::vector<Answer> answers;
};

std::vector<Question> base_questions();
std::vector<Question> disputed_questions();
std::vector<Question> homeworld_questions();
std::vector<Question> nexus_questions();

}  // namespace truthsayer
