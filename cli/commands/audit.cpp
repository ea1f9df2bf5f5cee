#include "cli/commands/audit.hpp"

#include <fmt/format.h>

#include "bridge/audit/files.hpp"
#include "reports/terminal.hpp"

namespace truthsayer::commands {
namespace {

using bridge::Findings;
using bridge::Spot;

constexpr std::size_t kMostShown = 50;  // Of each kind in one file's text. The JSON has them all.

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
  std::string text = fmt::format("  VIOLATION of {}{}\n", finding.invariant, told(finding.spot));
  if (!finding.spot.event.empty()) text += fmt::format("    event: {}\n", finding.spot.event);
  text += fmt::format("    {}\n", finding.detail);
  for (const Difference& change : finding.changes)
    text += fmt::format("    changed: {}: {} -> {}\n", change.path, change.left, change.right);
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
      fmt::format("{} ({}): positions {}, violations {}, notes {}, errors {}\n", file.string(),
                  kind, findings.positions(), findings.violations().size(), findings.notes().size(),
                  findings.errors().size());
  if (!checked.empty()) text += fmt::format("  checked: {}\n", fmt::join(checked, ", "));
  text += first_few(findings.violations(),
                    [](const bridge::Finding& finding) { return told(finding); });
  text += first_few(findings.errors(),
                    [](const std::string& error) { return "  ERROR " + error + "\n"; });
  return text + first_few(findings.notes(), [](const bridge::Note& note) {
           return fmt::format(
               "  note ({}){}{}: {}\n", id_of(note.kind), told(note.spot),
               note.times > 1 ? fmt::format(", and {} more like it", note.times - 1) : "",
               note.detail);
         });
}

Verdict verdict_of(const Findings& findings, bool strict) {
  if (!findings.violations().empty()) return Verdict::Fail;
  if (!strict || findings.notes().empty()) return Verdict::Pass;
  const auto is_unchecked = [](const bridge::Note& note) {
    return note.kind == bridge::NoteKind::Unchecked;
  };
  return std::ranges::all_of(findings.notes(), is_unchecked) ? Verdict::Inconclusive
                                                             : Verdict::Fail;
}

}  // namespace

Outcome audit(const AuditRequest& request) {
  Outcome outcome;
  outcome.data["files"] = Json::array();
  bool violated = false;
  for (const std::filesystem::path& file : request.files) {
    if (interrupted) break;
    Findings findings;
    const std::string_view kind =
        bridge::audit_file(file, {request.rulings, interrupted, findings});
    outcome.data["files"].push_back(to_json(file, kind, findings));
    outcome.text += reports::printable(told(file, kind, findings));
    outcome.verdict = worse_of(outcome.verdict, verdict_of(findings, request.strict));
    outcome.bad_input |= !findings.errors().empty();
    violated |= !findings.violations().empty();
    if (!findings.errors().empty())
      fmt::print(stderr, "truthsayer: {}\n", reports::printable(findings.errors().front()));
  }
  // Only a violation, and not a strict note, outranks what could not be read.
  if (outcome.bad_input && !violated) outcome.verdict = Verdict::Inconclusive;
  if (interrupted) outcome.verdict = worse_of(outcome.verdict, Verdict::Inconclusive);
  return outcome;
}

}  // namespace truthsayer::commands
