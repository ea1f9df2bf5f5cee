#include "cli/commands/gate/model_stages.hpp"

#include <fmt/format.h>

namespace truthsayer::commands {
namespace {

using reports::Basis;
using reports::Item;

auto passed_in(const reports::Section& section) {
  return std::ranges::count(section.items, Verdict::Pass, &Item::verdict);
}

Item theorem_item(const Json& theorem) {
  const std::string status = text_at(theorem, "status");
  Item item{text_at(theorem, "id"), Verdict::Inconclusive,
            fmt::format("{}: {}\nBounds: {}", status, text_at(theorem, "statement"),
                        text_at(theorem, "bounds")),
            "truthsayer prove " + text_at(theorem, "id")};
  if (status == "proved") item.verdict = Verdict::Pass;
  if (status == "refuted") item.verdict = Verdict::Fail;
  if (const Json& refutation = theorem.at("counterexample"); !refutation.is_null())
    item.detail += "\nCounterexample: " + one_line(refutation);
  return item;
}

Item slice_item(const Json& slice) {
  const std::string seats = slice.at("seats").dump();
  Item item{text_at(slice, "slice"), Verdict::Pass,
            fmt::format("{}\n{} seats, {} states.", text_at(slice, "summary"), seats,
                        slice.at("states").dump()),
            fmt::format("truthsayer explore {} --seats {}", text_at(slice, "slice"), seats)};
  if (slice.contains("inconclusive")) {
    item.verdict = Verdict::Inconclusive;
    item.detail += "\nInconclusive: " + text_at(slice, "inconclusive");
  }
  for (const Json& violation : slice.at("violations")) {
    item.verdict = Verdict::Fail;
    item.detail += fmt::format("\nViolation of {}: {}", text_at(violation, "invariant"),
                               text_at(violation, "detail"));
  }
  return item;
}

Item finding_item(const Json& finding) {
  const bool reviewed = !finding.at("review").is_null();
  const Json& fixture = finding.at("fixture");
  return {text_at(finding, "id"), reviewed ? Verdict::Pass : Verdict::Fail,
          (reviewed ? "" : "Not reviewed: ") + text_at(finding, "question"),
          "truthsayer ambiguities", fixture.is_null() ? "" : fixture.get<std::string>()};
}

}  // namespace

Stage proof_stage(Outcome proved) {
  reports::Section section{.id = "prove", .basis = Basis::Proved};
  const Json& data = proved.data;
  for (const Json& theorem : data.at("theorems")) section.items.push_back(theorem_item(theorem));
  section.summary = fmt::format("{} of {} proved", passed_in(section), section.items.size());
  if (data.contains("cvc5") && data["cvc5"].contains("confirmed")) {
    section.summary +=
        fmt::format("; cvc5 confirms {} of {} queries", data["cvc5"]["confirmed"].dump(),
                    data["cvc5"]["queries"].dump());
  }
  for (const Json& flaw : data.at("findings")) {
    section.items.push_back({"flaw of the rules: " + text_at(flaw, "id"), Verdict::Pass,
                             text_at(flaw, "statement") + "\n" + text_at(flaw, "resolution")});
  }
  return {std::move(section), std::move(proved)};
}

Stage search_stage(std::string id, Outcome explored) {
  reports::Section section{.id = std::move(id), .basis = Basis::Bounded};
  const Json& data = explored.data;
  for (const Json& slice : data.value("slices", Json::array({data})))
    section.items.push_back(slice_item(slice));
  section.summary =
      fmt::format("{} states in {} slice(s), {} violation(s)", data.at("states").dump(),
                  section.items.size(), data.at("violations").size());
  return {std::move(section), std::move(explored)};
}

Stage ambiguity_stage(Outcome found) {
  reports::Section section{.id = "ambiguities", .basis = Basis::Bounded};
  for (const Json& finding : found.data.at("findings"))
    section.items.push_back(finding_item(finding));
  section.summary =
      fmt::format("{} of {} findings reviewed", passed_in(section), section.items.size());
  return {std::move(section), std::move(found)};
}

}  // namespace truthsayer::commands
