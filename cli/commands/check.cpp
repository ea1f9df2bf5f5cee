#include "cli/commands/check.hpp"

#include <fmt/format.h>

#include "cli/commands/ambiguities.hpp"
#include "cli/commands/explore.hpp"
#include "cli/commands/gate/game_stages.hpp"
#include "cli/commands/gate/model_stages.hpp"
#include "cli/commands/gate/outside_stages.hpp"
#include "cli/commands/gate/page_content.hpp"
#include "cli/commands/prove.hpp"
#include "formats/choices.hpp"
#include "formats/files.hpp"
#include "formats/shell.hpp"

namespace truthsayer::commands {
namespace {

std::string listed(Set<GatePart> parts, std::string_view separator) {
  std::vector<std::string_view> ids;
  for (const GatePart part : parts) ids.push_back(id_of(part));
  return fmt::format("{}", fmt::join(ids, separator));
}

Rulings playable_rulings(Set<Reading> readings) {
  Rulings rulings;
  for (const Reading reading : readings) rulings.choose(reading);
  return rulings;
}

FuzzRequest random_games(const CheckRequest& request) {
  FuzzRequest fuzzing;
  fuzzing.out = request.out;
  fuzzing.coverage = request.release;
  properties::CampaignOptions& campaign = fuzzing.campaign;
  campaign.seed = request.seed;
  campaign.games = request.games.value_or(request.release ? kReleaseGames : kQuickGames);
  campaign.jobs = request.jobs;
  campaign.filter.readings = request.readings;
  return fuzzing;
}

bool has_games_to_referee(const CheckRequest& request) {
  return !request.refereed.empty() || request.treachery || request.their_games;
}

RefereeRequest referee_request(const CheckRequest& request) {
  const std::int64_t usual = request.release ? kTheirReleaseGames : kTheirQuickGames;
  const bool must_play = request.treachery && request.refereed.empty();
  return {
      .files = request.refereed,
      .treachery = request.treachery,
      .order = {.games = request.their_games.value_or(must_play ? usual : 0), .seed = request.seed},
      .profile = request.profile,
      .readings = request.readings,
      .out = request.out};
}

bool names_another_engine(const CheckRequest& request) {
  return !request.audited.empty() || !request.recorded.empty() || request.repo ||
         has_games_to_referee(request);
}

Set<GatePart> parts_of(const CheckRequest& request) {
  Set<GatePart> parts = request.only.value_or(Set<GatePart>::all());
  if (names_another_engine(request)) parts.insert(GatePart::Outside);
  if (request.fixtures) parts.insert(GatePart::Replay);
  if (request.cases) parts.insert(GatePart::Cases);
  return parts;
}

Stage no_other_engine() {
  const std::string cause =
      "none of --referee, --treachery, --audit, --recorded and --repo was given";
  return {{.id = "outside",
           .basis = reports::Basis::Outside,
           .summary = cause,
           .items = {{"input", Verdict::Inconclusive, cause}}}};
}

void check_other_engine(const CheckRequest& request, Publisher& gate) {
  ProfileFile profile;
  if (request.profile) profile = {*request.profile, properties::load_profile(*request.profile)};
  Rulings rulings;
  for (const Set<Reading> readings : {profile.content.readings, request.readings}) {
    for (const Reading reading : readings) rulings.choose(reading);
  }
  if (request.only && !names_another_engine(request)) gate.run("Another engine", no_other_engine);
  if (has_games_to_referee(request))
    gate.run("Departures", [&] { return referee_stage(referee_request(request)); });
  if (!request.audited.empty())
    gate.run("Audit", [&] { return audit_stage({.files = request.audited, .rulings = rulings}); });
  if (!request.recorded.empty()) {
    gate.run("Recorded answers", [&] {
      return conformance_stage(
          {.recorded = request.recorded, .rulings = rulings, .profile = profile});
    });
  }
  if (request.repo) {
    gate.run("Checkout", [&] {
      return conformance_stage({.repo = request.repo, .rulings = rulings, .profile = profile});
    });
  }
}

std::string command_of(const CheckRequest& request) {
  std::string command = request.release ? "check --release" : "check";
  if (request.only) command += " --only " + listed(parts_of(request), ",");
  if (request.fixtures) command += " --fixtures " + shell_word(request.fixtures->string());
  if (request.cases) command += " --cases " + shell_word(request.cases->string());
  if (request.profile) command += " --profile " + shell_word(request.profile->string());
  if (request.games) command += fmt::format(" --games {}", *request.games);
  return command;
}

void state_limits(const CheckRequest& request, Publisher& gate) {
  if (const auto left_out = Set<GatePart>::all() - parts_of(request); !left_out.empty())
    gate.not_checked("the parts that --only leaves out: " + listed(left_out, ", "));
  if (request.fixtures) gate.not_checked("the shipped fixtures, which --fixtures replaces");
  if (request.cases) gate.not_checked("the shipped cases, which --cases replaces");
  if (gate.results().contains("coverage")) {
    const Json& times = gate.results()["coverage"]["clauses"];
    if (const auto idle = std::count(times.begin(), times.end(), 0); idle > 0)
      gate.not_checked(fmt::format("the effect of {} clauses that fired in no game", idle));
  }
  if (!names_another_engine(request))
    gate.not_checked(
        "any other engine; see --referee, --treachery, --audit, --recorded and --repo");
  if (!request.release)
    gate.not_checked("the long campaign, the larger searches and cvc5, which --release adds");
  gate.not_checked("Leader Skills, Discoveries and Stronghold Cards, which are not modelled");
}

}  // namespace

Outcome check(const CheckRequest& request) {
  const Rulings rulings = playable_rulings(request.readings);
  if (request.profile && !names_another_engine(request))
    throw InputError("--profile needs the games, files or checkout of another engine");
  const Set<GatePart> parts = parts_of(request);
  for (const auto& folder : {request.fixtures, request.cases}) {
    for (const auto& file : list_corpus(folder.value_or("")).fixtures) protect_input(file);
  }
  Publisher gate(command_of(request), request.out, request.readings);
  const auto run = [&](GatePart part, std::string_view title, const std::function<Stage()>& stage) {
    if (parts.contains(part)) gate.run(title, stage);
  };
  // First, so that a mistyped path is refused before the long parts.
  if (parts.contains(GatePart::Outside)) check_other_engine(request, gate);
  run(GatePart::Replay, "Fixtures",
      [&] { return folder_stage(request.fixtures.value_or(shipped_fixtures())); });
  run(GatePart::Cases, "Cases",
      [&] { return case_stage(request.cases.value_or(shipped_cases())); });
  run(GatePart::Fuzz, "Random games", [&] { return fuzz_stage(random_games(request)); });
  if (request.release) {
    run(GatePart::Fuzz, "Aimed games",
        [&] { return aimed_stage(random_games(request), gate.results()); });
  }
  // A pinned reading may put some clauses out of reach.
  const bool every_clause = request.release && request.readings.empty();
  run(GatePart::Coverage, "Coverage", [&] { return coverage_stage(gate.results(), every_clause); });
  run(GatePart::Prove, "Theorems", [&] {
    return proof_stage(prove({.options = {.pinned = request.readings}, .cvc5 = request.release}));
  });
  run(GatePart::Explore, "Exhaustive search",
      [&] { return search_stage("explore", explore({.rulings = rulings})); });
  if (request.release) {
    run(GatePart::Explore, "Larger search", [&] {
      return search_stage("explore-larger",
                          explore({.slice = "nexus-custody", .seats = 4, .rulings = rulings}));
    });
  }
  run(GatePart::Ambiguities, "Ambiguities",
      [&] { return ambiguity_stage(ambiguities({.pinned = request.readings})); });
  state_limits(request, gate);
  return gate.finish();
}

Outcome show(const ShowRequest& request) {
  if (request.fixtures.size() > kMostGamesShown)
    throw InputError(fmt::format("one page shows at most {} games", kMostGamesShown));
  std::vector<CorpusEntry> games;
  for (const std::filesystem::path& file : request.fixtures) {
    games.push_back(replay_file(file, file.string()));
    if (games.back().unreadable) throw InputError(*games.back().unreadable);
  }
  Publisher page("show", request.out);
  page.run("Fixtures", [&] { return corpus_stage(games); });
  page.not_checked("anything but these files");
  return page.finish();
}

}  // namespace truthsayer::commands
