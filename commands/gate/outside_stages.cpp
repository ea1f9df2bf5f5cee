#include "commands/gate/outside_stages.hpp"

#include <fmt/format.h>

#include "formats/shell.hpp"

namespace truthsayer::commands {
namespace {

using reports::Item;

std::string text_at(const Json& object, const char* key) { return object.at(key); }

std::string line_of(const Json& finding) {
  return (finding.contains("room") ? "Room " + text_at(finding, "room") + ": " : "") +
         (finding.contains("step") ? "Step " + finding["step"].dump() + ": " : "") +
         text_at(finding, "detail") + "\n";
}

Item file_item(const Json& file) {
  Item item{.name = text_at(file, "file"),
            .reproduce = "truthsayer audit " + shell_word(text_at(file, "file"))};
  for (const Json& error : file.at("errors")) {
    item.verdict = Verdict::Inconclusive;
    item.detail += error.get<std::string>() + "\n";
  }
  for (const Json& violation : file.at("violations")) {
    item.verdict = Verdict::Fail;
    item.detail += text_at(violation, "invariant") + ". " + line_of(violation);
  }
  for (const Json& note : file.at("notes")) item.detail += "Note. " + line_of(note);
  item.detail += fmt::format("{} position(s) examined.", file.at("positions").dump());
  return item;
}

}  // namespace

Stage audit_stage(Outcome audited) {
  reports::Section section{.id = "audit", .basis = reports::Basis::Outside};
  for (const Json& file : audited.data.at("files")) section.items.push_back(file_item(file));
  section.summary = fmt::format("{} of {} files are clean",
                                std::ranges::count(section.items, Verdict::Pass, &Item::verdict),
                                section.items.size());
  return {std::move(section), std::move(audited)};
}

Stage conformance_stage(std::string id, const std::string& arguments, Outcome compared) {
  reports::Section section{.id = std::move(id), .basis = reports::Basis::Outside};
  const Json& data = compared.data;
  const std::string command = "truthsayer conform " + arguments;
  section.summary =
      fmt::format("{} answers compared, {} wrong, {} skipped", data.at("compared").dump(),
                  data.at("mismatches").size(), data.at("unsupported").dump());
  for (const Json& cause : data.at("causes")) {
    section.items.push_back(
        {text_at(cause, "cause"), Verdict::Fail,
         fmt::format("query {}\nexpected {}\nactual {}", one_line(cause.at("query")),
                     one_line(cause.at("expected")), one_line(cause.at("actual"))),
         command});
  }
  for (const Json& error : data.at("errors"))
    section.items.push_back({"unanswered", Verdict::Inconclusive, error, command});
  if (section.items.empty()) section.items.push_back({"answers", Verdict::Pass, section.summary});
  return {std::move(section), std::move(compared)};
}

}  // namespace truthsayer::commands
