#include "components/rulings.hpp"

#include "components/containers.hpp"
#include "components/questions/question.hpp"

namespace truthsayer {
namespace {

struct Index {
  Per<Ruling, RulingText> texts;
  Per<Ruling, Set<Reading>> readings;
  Per<Reading, Ruling> rulings;
  Per<Reading, std::string_view> meanings;
  Set<Reading> defaults;

  Index() {
    for (const auto questions :
         {base_questions, disputed_questions, homeworld_questions, nexus_questions}) {
      for (const Question& question : questions()) add(question);
    }
  }

  void add(const Question& question) {
    texts[question.ruling] = question.text;
    defaults.insert(question.answers.front().reading);
    for (const Question::Answer& answer : question.answers) {
      readings[question.ruling].insert(answer.reading);
      rulings[answer.reading] = question.ruling;
      meanings[answer.reading] = answer.meaning;
    }
  }
};

const Index& index() {
  static const Index kIndex;
  return kIndex;
}

}  // namespace

const RulingText& text_of(Ruling ruling) { return index().texts[ruling]; }
Set<Reading> readings_of(Ruling ruling) { return index().readings[ruling]; }
Ruling ruling_of(Reading reading) { return index().rulings[reading]; }
std::string_view meaning_of(Reading reading) { return index().meanings[reading]; }

std::string_view name_of(Reading reading) {
  const std::string_view id = id_of(reading);
  return id.substr(id.find('=') + 1);
}

Rulings::Rulings() : chosen_(index().defaults) {}

void Rulings::choose(Reading reading) {
  chosen_ = (chosen_ - readings_of(ruling_of(reading))).with(reading);
}

Reading Rulings::operator[](Ruling ruling) const { return (chosen_ & readings_of(ruling)).first(); }

Set<Reading> Rulings::departures() const { return chosen_ - index().defaults; }

}  // namespace truthsayer
