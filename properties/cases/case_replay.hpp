// Plays a written case on the engine, with the model as referee.
#pragma once

#include "properties/cases/fixture.hpp"
#include "properties/cases/story.hpp"

namespace truthsayer::properties {

struct CaseTelling {
  Detail detail = Detail::Changes;
  Run::Observer observer;
};

Match start_of(const WrittenCase& written);

// From its start. A surprise has several lines where it names the clauses behind it.
Replay replay(const WrittenCase& written, Match& match, const CaseTelling& telling = {});
Replay replay(const WrittenCase& written, const CaseTelling& telling = {});

// The other readings, each taken alone, under which the case gives what it expects.
Set<Reading> readings_that_fit(const WrittenCase& written);

}  // namespace truthsayer::properties
