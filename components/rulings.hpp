// A ruling is a named choice between the readings of a question that the rules leave open.
#pragma once

#include "components/readings.hpp"
#include "components/set.hpp"

namespace truthsayer {

struct RulingText {
  std::string_view clause;
  std::string_view question;
};

const RulingText& text_of(Ruling ruling);
Set<Reading> readings_of(Ruling ruling);
Ruling ruling_of(Reading reading);
std::string_view name_of(Reading reading);  // The part of its id after the equals sign.
std::string_view meaning_of(Reading reading);

// One reading for every ruling.
class Rulings {
 public:
  Rulings();  // The defaults.

  bool has(Reading reading) const { return chosen_.contains(reading); }
  Reading operator[](Ruling ruling) const;
  Set<Reading> departures() const;  // The chosen readings that are not defaults.
  void choose(Reading reading);
  bool operator==(const Rulings&) const = default;

 private:
  Set<Reading> chosen_;
};

}  // namespace truthsayer
