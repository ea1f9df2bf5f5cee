#include "cli/commands/gate/outside_stages.hpp"

#include <fmt/format.h>

#include "formats/shell.hpp"
#include "formats/text.hpp"

namespace truthsayer::commands {
namespace {

using reports::Item;

std::string line_of(std::string_view label, const Json& finding) {
  return text_line("{}. {}{}{}", label,
                   finding.contains("room") ? "Room " + text_at(finding, "room") + ": " : "",
                   finding.contains("step") ? "Step " + finding["step"].dump() + ": " : "",
                   text_at(finding, "detail"));
}

Item file_item(const Json& file) {
  Item item{.name = text_at(file, "file"),
            .verdict = *parse_id<Verdict>(text_at(file, "verdict")),
            .reproduce = "truthsayer audit " + shell_word(text_at(file, "file"))};
  for (const Json& error : file.at("errors"))
    item.detail += text_line("Error. {}", error.get<std::string>());
  for (const Json& violation : file.at("violations"))
    item.detail += line_of(text_at(violation, "invariant"), violation);
  for (const Json& note : file.at("notes")) item.detail += line_of("Note", note);
  item.detail += fmt::format("{} position(s) examined.", file.at("positions").dump());
  return item;
}

std::string command_of(const ConformRequest& request) {
  std::string command = "truthsayer conform";
  for (const auto& file : request.recorded) command += " --recorded " + shell_word(file.string());
  if (request.repo) command += " --repo " + shell_word(request.repo->string());
  if (!request.profile.file.empty())
    command += " --profile " + shell_word(request.profile.file.string());
  if (request.seed != ConformRequest{}.seed) command += fmt::format(" --seed {}", request.seed);
  if (request.questions != bridge::Questions::all()) {
    for (const auto question : request.questions)
      command += fmt::format(" --only {}", id_of(question));
  }
  if (!request.command.empty()) command += " --";
  for (const std::string& word : request.command) command += " " + shell_word(word);
  return command;
}

std::string command_of(const RefereeRequest& request, const std::string& file) {
  const bool is_named = std::ranges::count(request.files, std::filesystem::path(file)) > 0;
  std::string command = "truthsayer referee";
  for (const auto& each : is_named ? std::vector<std::filesystem::path>{file} : request.files)
    command += " " + shell_word(each.string());
  if (request.treachery) command += " --treachery " + shell_word(request.treachery->string());
  if (request.order.games > 0 && !is_named)
    command += fmt::format(" --games {} --seed {}", request.order.games, request.order.seed);
  if (request.profile) command += " --profile " + shell_word(request.profile->string());
  return command;
}

Item cause_item(const Json& cause, const RefereeRequest& request) {
  const bool accepted = cause.at("accepted");
  const bool has_case = cause.contains("case") && !cause["case"].is_null();
  return {text_at(cause, "cause"), accepted ? Verdict::Pass : Verdict::Fail,
          (accepted ? text_line("Accepted: {}", text_at(cause, "reason")) : "") +
              text_at(cause, "text"),
          command_of(request, text_at(cause.at("example"), "file")),
          has_case ? text_at(cause, "case") : ""};
}

std::string section_id_of(const ConformRequest& request) {
  if (request.repo) return "conform-repo";
  return request.command.empty() ? "conform-recorded" : "conform-command";
}

Outcome published(Publisher page, std::string_view title, const std::function<Stage()>& run) {
  Outcome outcome{.verdict = Verdict::Inconclusive};
  page.run(title, [&] {
    Stage stage = run();
    outcome = stage.outcome;
    return stage;
  });
  page.not_checked("anything but this input; `check` is the whole gate");
  page.finish();
  outcome.text += page.pointer_to_page();
  return outcome;
}

}  // namespace

Stage audit_stage(const AuditRequest& request) {
  Outcome audited = audit(request);
  reports::Section section{.id = "audit", .basis = reports::Basis::Outside};
  const Json& files = audited.data.at("files");
  for (const Json& file : files) {
    const Item item = file_item(file);
    // Beside files that were tested, one with nothing to test is neither clean nor in doubt.
    if (item.verdict != Verdict::Pass || !file.at("checked").empty()) section.items.push_back(item);
  }
  section.not_checked = audited.data.at("not_checked");
  section.summary =
      fmt::format("{} of {} files are clean",
                  std::ranges::count(section.items, Verdict::Pass, &Item::verdict), files.size());
  return {std::move(section), std::move(audited)};
}

Stage referee_stage(const RefereeRequest& request) {
  Outcome judged = referee(request);
  const Json& data = judged.data;
  reports::Section section{
      .id = "referee", .basis = reports::Basis::Outside, .summary = text_at(data, "summary")};
  for (const Json& cause : data.at("causes")) section.items.push_back(cause_item(cause, request));
  const std::string command = command_of(request, "");
  for (const Json& error : data.at("errors"))
    section.items.push_back(
        {"unreadable", Verdict::Inconclusive, "Error. " + error.get<std::string>(), command});
  section.items.push_back({"moves judged",
                           data.at("judged_enough") ? Verdict::Pass : Verdict::Inconclusive,
                           section.summary, command});
  for (const Json& gap : data.at("unjudged"))
    section.not_checked.push_back(
        fmt::format("{} move(s): {}", gap.at("moves").dump(), text_at(gap, "reason")));
  for (const Json& gap : data.at("unchecked")) section.not_checked.push_back(text_at(gap, "what"));
  return {std::move(section), std::move(judged)};
}

Outcome referee(const RefereeRequest& request, const std::filesystem::path& report) {
  if (request.accept) throw InputError("--accept changes the verdict; make the report afterwards");
  return published({"referee", report, request.readings}, "Departures",
                   [&] { return referee_stage(request); });
}

Stage conformance_stage(const ConformRequest& request) {
  Outcome compared = conform(request);
  reports::Section section{.id = section_id_of(request), .basis = reports::Basis::Outside};
  const Json& data = compared.data;
  const std::string command = command_of(request);
  section.summary =
      fmt::format("{} answers compared, {} wrong, {} skipped", data.at("compared").dump(),
                  data.at("mismatches").size(), data.at("unsupported").dump());
  for (const Json& cause : data.at("causes")) {
    const Json& accepted = cause.at("accepted");
    section.items.push_back(
        {text_at(cause, "cause"), accepted.is_null() ? Verdict::Fail : Verdict::Pass,
         (accepted.is_null() ? "" : text_line("Accepted: {}", accepted.get<std::string>())) +
             fmt::format("query {}\nexpected {}\nactual {}", one_line(cause.at("query")),
                         one_line(cause.at("expected")), one_line(cause.at("actual"))),
         command});
  }
  for (const Json& error : data.at("errors"))
    section.items.push_back(
        {"unanswered", Verdict::Inconclusive, "Error. " + error.get<std::string>(), command});
  if (data.contains("inconclusive"))
    section.items.push_back({"answers", Verdict::Inconclusive, data["inconclusive"], command});
  section.not_checked = data.at("not_checked");
  if (section.items.empty())
    section.items.push_back({"answers", compared.verdict, section.summary, command});
  return {std::move(section), std::move(compared)};
}

Outcome audit(const AuditRequest& request, const std::filesystem::path& report,
              Set<Reading> pinned) {
  return published({"audit", report, pinned}, "Audit", [&] { return audit_stage(request); });
}

Outcome conform(const ConformRequest& request, const std::filesystem::path& report,
                Set<Reading> pinned) {
  return published({"conform", report, pinned}, "Answers",
                   [&] { return conformance_stage(request); });
}

}  // namespace truthsayer::commands
