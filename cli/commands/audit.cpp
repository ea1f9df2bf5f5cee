#include "cli/commands/audit.hpp"

#include <fmt/format.h>

#include "bridge/audit/files.hpp"
#include "formats/text.hpp"

namespace truthsayer::commands {
namespace {

using bridge::Findings;
using bridge::Spot;

constexpr std::size_t kMostShown = 50;  // Of each kind in one file's text. The JSON has them all.

constexpr const char* kBeyondASearch =
    "a leak through a count, an offer or prose, which only a two-run test can show";

Json with_spot(Json object, const Spot& spot) {
  if (spot.step) object["step"] = *spot.step;
  if (!spot.room.empty()) object["room"] = spot.room;
  if (!spot.event.empty()) object["event"] = spot.event;
  return object;
}

Json to_json(const std::filesystem::path& file, std::string_view kind, const Findings& findings) {
  Json report{{"file", file.string()},
              {"kind", kind},
              {"positions", findings.positions()},
              {"checked", Json::array()},
              {"violations", Json::array()},
              {"notes", Json::array()},
              {"errors", findings.errors()}};
  for (const bridge::Invariant invariant : findings.checked())
    report["checked"].push_back(id_of(invariant));
  if (!findings.secrets().empty()) report["secrets"] = findings.secrets();
  for (const bridge::Finding& finding : findings.violations()) {
    Json violation =
        with_spot({{"invariant", finding.invariant}, {"detail", finding.detail}}, finding.spot);
    for (const Difference& change : finding.changes)
      violation["changes"].push_back(
          {{"path", change.path}, {"before", change.left}, {"after", change.right}});
    report["violations"].push_back(violation);
  }
  for (const bridge::Note& note : findings.notes()) {
    report["notes"].push_back(with_spot(
        {{"kind", id_of(note.kind)}, {"detail", note.detail}, {"times", note.times}}, note.spot));
  }
  return report;
}

std::string told(const Spot& spot) {
  return (spot.room.empty() ? "" : " in room " + spot.room) +
         (spot.step ? fmt::format(" at step {}", *spot.step) : "");
}

std::string told(const bridge::Finding& finding) {
  std::string text = text_line("  VIOLATION of {}{}", finding.invariant, told(finding.spot));
  if (!finding.spot.event.empty()) text += text_line("    event: {}", finding.spot.event);
  text += text_line("    detail: {}", finding.detail);
  for (const Difference& change : finding.changes)
    text += text_line("    changed: {}: {} -> {}", change.path, change.left, change.right);
  return text;
}

template <class T>
std::string first_few(const std::vector<T>& items, const auto& tell) {
  std::string text;
  for (const T& item : std::span(items).first(std::min(items.size(), kMostShown)))
    text += tell(item);
  if (items.size() > kMostShown)
    text += fmt::format("  ... and {} more; --json lists all\n", items.size() - kMostShown);
  return text;
}

std::string told(const std::filesystem::path& file, std::string_view kind,
                 const Findings& findings) {
  std::vector<std::string_view> checked;
  for (const bridge::Invariant invariant : findings.checked()) checked.push_back(id_of(invariant));
  std::string text =
      text_line("{} ({}): positions {}, violations {}, notes {}, errors {}", file.string(), kind,
                findings.positions(), findings.violations().size(), findings.notes().size(),
                findings.errors().size());
  if (!checked.empty()) text += fmt::format("  checked: {}\n", fmt::join(checked, ", "));
  if (!findings.secrets().empty()) {
    text += fmt::format("  secrets looked for: {}\n  not checked: {}\n",
                        fmt::join(findings.secrets(), ", "), kBeyondASearch);
  }
  text += first_few(findings.violations(),
                    [](const bridge::Finding& finding) { return told(finding); });
  text += first_few(findings.errors(),
                    [](const std::string& error) { return text_line("  ERROR {}", error); });
  return text + first_few(findings.notes(), [](const bridge::Note& note) {
           return text_line(
               "  note ({}){}{}: {}", id_of(note.kind), told(note.spot),
               note.times > 1 ? fmt::format(", and {} more like it", note.times - 1) : "",
               note.detail);
         });
}

Verdict verdict_of(const Findings& findings, bool strict) {
  if (!findings.violations().empty()) return Verdict::Fail;
  if (!findings.errors().empty()) return Verdict::Inconclusive;
  if (!strict || findings.notes().empty())
    return findings.falls_short() ? Verdict::Inconclusive : Verdict::Pass;
  const auto is_unchecked = [](const bridge::Note& note) {
    return note.kind == bridge::NoteKind::Unchecked;
  };
  return std::ranges::all_of(findings.notes(), is_unchecked) ? Verdict::Inconclusive
                                                             : Verdict::Fail;
}

// One sentence for each thing that files left unchecked, naming the first few of them.
Json gaps_in(const Json& files) {
  constexpr std::size_t kMostNamed = 3;
  std::map<std::string, std::vector<std::string>> files_by_gap;
  for (const Json& file : files) {
    if (file["checked"].empty()) files_by_gap["no invariant was tested"].push_back(file["file"]);
    if (file.contains("secrets")) files_by_gap[kBeyondASearch].push_back(file["file"]);
    for (const Json& note : file["notes"]) {
      if (note["kind"] == id_of(bridge::NoteKind::Unchecked))
        files_by_gap[note["detail"]].push_back(file["file"]);
    }
  }
  Json gaps = Json::array();
  for (const auto& [gap, names] : files_by_gap) {
    const std::size_t named = std::min(names.size(), kMostNamed);
    gaps.push_back(fmt::format(
        "in {}{}: {}", fmt::join(std::span(names).first(named), ", "),
        named < names.size() ? fmt::format(" and {} more", names.size() - named) : "", gap));
  }
  return gaps;
}

}  // namespace

Outcome audit(const AuditRequest& request) {
  Outcome outcome;
  Json files = Json::array();
  bool violated = false;
  bool tested = false;
  for (const std::filesystem::path& file : request.files) {
    if (interrupted) break;
    Findings findings;
    const std::string_view kind =
        bridge::audit_file(file, {request.rulings, interrupted, findings});
    const Verdict verdict = verdict_of(findings, request.strict);
    files.push_back(to_json(file, kind, findings));
    files.back()["verdict"] = id_of(verdict);
    outcome.text += told(file, kind, findings);
    outcome.verdict = worse_of(outcome.verdict, verdict);
    outcome.bad_input |= !findings.errors().empty();
    violated |= !findings.violations().empty();
    tested |= !findings.checked().empty();
    if (!findings.errors().empty()) complain(findings.errors().front());
  }
  // Only a violation, and not a strict note, outranks what could not be read.
  if (outcome.bad_input && !violated) outcome.verdict = Verdict::Inconclusive;
  if (interrupted || !tested) outcome.verdict = worse_of(outcome.verdict, Verdict::Inconclusive);
  if (outcome.verdict == Verdict::Inconclusive && !outcome.bad_input)
    outcome.text += tested ? "INCONCLUSIVE: not all could be checked.\n"
                           : "INCONCLUSIVE: no invariant had anything to test.\n";
  for (Json& file : files) {
    if (!tested && file["verdict"] == id_of(Verdict::Pass))
      file["verdict"] = id_of(outcome.verdict);
  }
  outcome.data = {
      {"files", files}, {"not_checked", gaps_in(files)}, {"verdict", id_of(outcome.verdict)}};
  return outcome;
}

}  // namespace truthsayer::commands
