// What a run of the gate found, in the one form that all renderers read.
#pragma once

#include <string>
#include <vector>

#include "reports/verdict.hpp"

namespace truthsayer::reports {

#define TS_BASES(X) \
  X(Proved, "proved of the model") \
  X(Bounded, "checked within bounds") \
  X(Tested, "tested on the engine") \
  X(Outside, "tested on your input")
TS_IDS(Basis, TS_BASES)

// One thing that was checked: a theorem, a fixture, a kind of violation.
struct Item {
  std::string name;
  Verdict verdict = Verdict::Pass;
  std::string detail;
  std::string reproduce;  // A shell command.
  std::string fixture;    // The file of a game that shows it.
};

struct Section {
  std::string id;
  std::string title;
  Basis basis = Basis::Tested;
  std::string summary;
  std::vector<Item> items;
  double seconds = 0;
  std::vector<std::string> not_checked;  // What its input gave no way to check.
};

struct Report {
  std::string command;
  std::vector<Section> sections;
  std::vector<std::string> not_checked;  // Limits of the run, which do not change its verdict.
  std::vector<std::string> rulings;      // Those that the user pinned, as NAME=READING.
};

// The worst of the parts. With no parts nothing was looked at, and that is inconclusive.
Verdict verdict_of(const Section& section);
Verdict verdict_of(const Report& report);

}  // namespace truthsayer::reports
