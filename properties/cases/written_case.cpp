#include "properties/cases/written_case.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/rooms/documents.hpp"
#include "engine/rooms/staging.hpp"
#include "formats/files.hpp"
#include "formats/records.hpp"
#include "formats/stored_rulings.hpp"
#include "properties/cases/run.hpp"

namespace truthsayer::properties {
namespace {

constexpr std::string_view kFormat = "truthsayer-case";
constexpr std::size_t kMostCaseSteps = 2000;

constexpr std::array<std::pair<std::string_view, std::optional<Action> CaseStep::*>, 4> kActions{
    {{"never", &CaseStep::never},
     {"act", &CaseStep::act},
     {"allow", &CaseStep::allow},
     {"refuse", &CaseStep::refuse}}};

// An action that no window could ever take would make `refuse` and `never` hold for no reason.
Action seat_action_from(const Field& field, const Setup& setup) {
  const Action action = action_from(field);
  if (!setup.seats.contains(field["seat"].id<Faction>("faction")))
    field["seat"].fail(fmt::format("{} is not in this game", id_of(action.seat)));
  if (is_generic(action.verb) && action.verb != Verb::Pass)
    field["verb"].fail("no seat takes this step; name an outcome of chance in 'draws'");
  const Site site = info_of(action.verb).site;
  if (const char* fault = malformed({.site = site == Site::None ? Site::Opening : site}, action))
    field.fail(fault);
  return action;
}

CaseStep step_from(const Field& field, const Setup& setup) {
  field.allow_only({"until", "never", "act", "allow", "refuse", "expect"});
  for (const auto& [key, value] : field.entries()) {
    if (value.is_null()) value.fail("null would assert nothing");
  }
  CaseStep step;
  if (const auto until = field.find("until")) step.until = rooms::window_words_from(*until, setup);
  for (const auto& [key, member] : kActions) {
    if (const auto action = field.find(key)) step.*member = seat_action_from(*action, setup);
  }
  if (step.never && step.until.empty()) field["never"].fail("'never' needs an 'until' in its step");
  if (const auto expect = field.find("expect")) {
    for (const auto& [path, wanted] : expect->entries())
      step.expect.push_back(expectation_from(path, wanted, setup));
    if (step.expect.empty()) expect->fail("expected at least one path");
  }
  if (step == CaseStep{}) field.fail("the step is empty");
  return step;
}

std::string clause_from(const Field& field) {
  std::string id = folded(field.text());
  if (!family_of(id).empty()) return id;
  std::vector<std::string_view> ids;
  for (const model::Clause* clause : model::all_clauses()) ids.push_back(clause->id());
  field.fail(unknown_choice("clause", id, ids));
}

Json to_json(const CaseStep& step) {
  Json object = Json::object();
  if (!step.until.empty()) object["until"] = fmt::format("{}", fmt::join(step.until, " "));
  for (const auto& [key, member] : kActions) {
    if (step.*member) object[std::string(key)] = truthsayer::to_json(*(step.*member));
  }
  for (const Expectation& expectation : step.expect)
    object["expect"][expectation.path] = Json::parse(expectation.wanted);
  return object;
}

}  // namespace

bool is_case(const Field& document) {
  const auto format = document.json().is_object() ? document.find("format") : std::nullopt;
  return format && folded(format->text()).starts_with(kFormat);
}

WrittenCase case_from(const Field& document) {
  document.format_version(kFormat, 1);
  document.allow_only(
      {"format", "title", "cites", "setup", "position", "seed", "draws", "clauses", "steps"});
  WrittenCase written{.setup = setup_from(document["setup"])};
  if (const auto title = document.find("title")) written.title = title->text();
  if (const auto cites = document.find("cites")) written.cites = cites->text();
  if (const auto position = document.find("position"))
    written.position = rooms::position_from(written.setup, *position);
  if (const auto seed = document.find("seed")) written.seed = rooms::name_from(*seed);
  if (const auto draws = document.find("draws")) written.draws = rooms::draws_from(*draws);
  if (const auto clauses = document.find("clauses")) {
    for (const Field& clause : clauses->items()) written.clauses.push_back(clause_from(clause));
  }
  const std::vector<Field> steps = document["steps"].items();
  if (steps.empty() || steps.size() > kMostCaseSteps)
    document["steps"].fail(fmt::format("expected 1 to {} steps", kMostCaseSteps));
  for (const Field& step : steps) written.steps.push_back(step_from(step, written.setup));
  return written;
}

Json to_json(const WrittenCase& written) {
  Json document{{"format", fmt::format("{}/1", kFormat)}, {"title", written.title}};
  if (!written.cites.empty()) document["cites"] = written.cites;
  document["setup"] = to_stored_json(written.setup);
  if (written.position) document["position"] = rooms::to_json(*written.position);
  if (written.seed != WrittenCase{}.seed) document["seed"] = written.seed;
  if (!written.draws.empty()) document["draws"] = rooms::to_json(written.draws);
  if (!written.clauses.empty()) document["clauses"] = written.clauses;
  document["steps"] = Json::array();
  for (const CaseStep& step : written.steps) document["steps"].push_back(to_json(step));
  return document;
}

// A line for each member and each step, which is how people read and compare them.
void save_case(const std::filesystem::path& file, const WrittenCase& written) {
  Json document = to_json(written);
  std::vector<std::string> steps;
  for (const Json& step : document["steps"]) steps.push_back("\n    " + one_line(step));
  document.erase("steps");
  std::string text = "{\n";
  for (const auto& member : document.items())
    text += fmt::format("  \"{}\": {},\n", member.key(), one_line(member.value()));
  write_whole(file, fmt::format("{}  \"steps\": [{}\n  ]\n}}\n", text, fmt::join(steps, ",")));
}

}  // namespace truthsayer::properties
