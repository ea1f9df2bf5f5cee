#include "cli/commands/export.hpp"

#include <fmt/format.h>

#include "bridge/export/writers.hpp"
#include "bridge/queries/query.hpp"
#include "components/dice.hpp"
#include "formats/files.hpp"
#include "formats/records.hpp"
#include "formats/stored_rulings.hpp"
#include "formats/text.hpp"
#include "properties/cases/fixture.hpp"
#include "properties/follower/log_file.hpp"
#include "properties/follower/own_games.hpp"

namespace truthsayer::commands {
namespace {

// In the order of `ExportFormat`.
constexpr std::array<std::string_view, kCount<ExportFormat>> kEndings{".test.ts", ".itf.json",
                                                                      ".jsonl", ".game.jsonl"};

struct Export {
  std::string text;
  std::vector<std::string> remarks;
};

std::vector<std::string> remarks_on(const Rulings& rulings) {
  std::vector<std::string> remarks;
  for (const Reading reading : rulings.departures())
    remarks.push_back(fmt::format("Under the ruling {}.", id_of(reading)));
  return remarks;
}

Export export_fixture(const Field& document, const std::filesystem::path& file,
                      ExportFormat format) {
  const properties::Fixture fixture = properties::fixture_from(document);
  const properties::Case& script = fixture.script;
  const std::string title = fixture.title.empty() ? file.stem().string() : fixture.title;
  Export result{.remarks = remarks_on(script.setup.rulings)};
  if (replay(fixture).surprise)
    result.remarks.emplace_back(
        "The fixture does not replay as it expects; this is the game that it gives now.");
  if (format == ExportFormat::Game) {
    properties::LogWriter log;
    log_case(script, title, log);
    result.text = log.text();
    return result;
  }
  if (format != ExportFormat::NodeTest) {
    const std::vector<bridge::Snapshot> snapshots = bridge::snapshots_of(script);
    if (snapshots.empty())
      throw InputError(file.string() +
                       ": the game ends within set-up, before a trace's first snapshot");
    result.text = format == ExportFormat::Trace ? trace_text(script.setup, snapshots)
                                                : itf_text(title, snapshots);
    return result;
  }
  const std::vector<bridge::Claim> claims = bridge::claims_of(script);
  if (claims.empty()) {
    throw InputError(file.string() +
                     ": nothing to assert: the main codebase's pure functions cover battle plans, "
                     "Homeworlds, Nexus "
                     "draws and modes, and Terror placement, and no step of this game uses one");
  }
  for (const std::string& difference : bridge::differences_met(script))
    result.remarks.push_back(
        "The game, though no assertion, leans on a difference from the main codebase. " +
        difference + ".");
  result.text = node_test_text(title, claims, result.remarks, script.setup.rulings);
  return result;
}

// The answers are asked of the model again, so a stored one is never trusted.
Export export_mismatches(const Field& document, const std::string& title, ExportFormat format) {
  if (document.find("format")) document.format_version("truthsayer-conformance", 1);
  if (format == ExportFormat::Trace || format == ExportFormat::Game)
    document.fail("a mismatch is no game, so it has no trace; use node-test or itf");
  const auto chosen = document.find("rulings");
  const bool stored = document.find("format").has_value();  // Else one mismatch, by hand.
  const Rulings rulings =
      stored ? stored_rulings_from(chosen) : (chosen ? rulings_from(*chosen) : Rulings{});
  const auto listed = document.find("mismatches");
  std::vector<bridge::Claim> claims;
  std::set<std::string> seen;
  for (const Field& mismatch : listed ? listed->items() : std::vector{document}) {
    const Field query = mismatch["query"];
    if (!seen.insert(one_line(query.json())).second) continue;
    claims.push_back({fmt::format("{} {}", id_of(bridge::question_of(query)), seen.size()),
                      query.json(), bridge::answer(query, rulings)});
  }
  if (claims.empty()) document.fail("nothing to assert: the report has no mismatch");
  const std::vector<std::string> remarks = remarks_on(rulings);
  return {format == ExportFormat::Itf ? itf_text(title, claims)
                                      : node_test_text(title, claims, remarks, rulings),
          remarks};
}

Export export_file(const std::filesystem::path& file, ExportFormat format) {
  const Field document = Field::load(file);
  if (document.find("mismatches") || document.find("query"))
    return export_mismatches(document, file.stem(), format);
  if (document.find("findings")) {
    document.fail("this lists many findings; export the games beside it, or one of its entries");
  }
  if (!document.json().contains("fixture")) return export_fixture(document, file, format);
  const auto fixture = document.find("fixture");
  if (!fixture) document.fail("this finding has no fixture: no legal game was found for it");
  std::error_code error;
  const std::filesystem::path beside = file.parent_path() / fixture->text();
  const std::filesystem::path game =
      std::filesystem::exists(beside, error) ? beside : std::filesystem::path(fixture->text());
  if (std::filesystem::is_regular_file(game, error)) protect_input(game);
  return export_fixture(Field::load(game), game, format);
}

// Files of one name in different folders must not overwrite each other.
std::string free_name(const std::filesystem::path& file, ExportFormat format,
                      const std::set<std::string>& taken) {
  const std::string_view ending = kEndings.at(index_of(format));
  std::string name = fmt::format("{}{}", file.stem().string(), ending);
  for (int copy = 2; taken.contains(name); ++copy)
    name = fmt::format("{}-{}{}", file.stem().string(), copy, ending);
  return name;
}

void export_random_games(const ExportRequest& request, Outcome& outcome) {
  for (int game = 1; game <= request.games && !interrupted; ++game) {
    const std::string name = fmt::format("random-{}-{}", request.seed, game);
    properties::LogWriter log;
    log_random_game(mix(request.seed, static_cast<std::uint64_t>(game)), name, log);
    const std::filesystem::path target = request.out / (name + ".game.jsonl");
    write_whole(target, log.text());
    outcome.data["files"].push_back({{"source", name}, {"file", target.string()}});
    outcome.text += text_line("{}", target.string());
  }
}

}  // namespace

Outcome export_files(const ExportRequest& request) {
  if (request.files.empty() && request.games == 0)
    throw InputError("nothing to export: name a fixture, or give --games N");
  if (request.games > 0 && request.format != ExportFormat::Game)
    throw InputError("--games needs --format game");
  Outcome outcome{.data = {{"files", Json::array()}, {"refused", Json::array()}}};
  std::set<std::string> taken;
  for (const std::filesystem::path& file : request.files) {
    if (interrupted) break;
    try {
      const Export result = export_file(file, request.format);
      const std::filesystem::path target =
          request.out / *taken.insert(free_name(file, request.format, taken)).first;
      write_whole(target, result.text);
      outcome.data["files"].push_back(
          {{"source", file.string()}, {"file", target.string()}, {"notes", result.remarks}});
      outcome.text += text_line("{} -> {}", file.string(), target.string());
      for (const std::string& remark : result.remarks) outcome.text += "  " + remark + "\n";
    } catch (const InputError& error) {
      complain(error.what());
      outcome.data["refused"].push_back({{"source", file.string()}, {"reason", error.what()}});
      outcome.bad_input = true;
    }
  }
  export_random_games(request, outcome);
  if (interrupted) outcome.verdict = Verdict::Inconclusive;
  return outcome;
}

}  // namespace truthsayer::commands
