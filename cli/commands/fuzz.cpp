#include "cli/commands/fuzz.hpp"

#include <fmt/format.h>

#include <ctime>
#include <map>

#include "cli/commands/replay.hpp"
#include "formats/files.hpp"
#include "formats/progress.hpp"
#include "formats/shell.hpp"
#include "properties/cases/fixture.hpp"
#include "properties/cases/shrink.hpp"
#include "properties/shard_file.hpp"
#include "properties/source_id.hpp"
#include "solver/interactions.hpp"

namespace truthsayer::commands {
namespace {

using properties::by_id;
using properties::Failure;
using properties::Tally;

// The failure is saved before shrinking starts, so that an interrupted run still leaves it.
void report_failure(const Failure& failure, const std::filesystem::path& out, bool shrink,
                    Outcome& outcome) {
  const properties::Violation& found = failure.violation;
  const std::string name =
      fmt::format("{}-{}-{}", id_of(found.invariant), id_of(found.step.window.site),
                  id_of(found.step.action.verb));
  std::filesystem::path file = out / "fixtures" / (name + ".json");
  for (int copy = 2; is_protected(file); ++copy)
    file.replace_filename(fmt::format("{}-{}.json", name, copy));
  properties::Fixture fixture{
      fmt::format("Breaks {} at {}", id_of(found.invariant), id_of(found.step.window.site)),
      failure.script, found.invariant};
  save_fixture(file, fixture);
  if (shrink) {
    fixture.script = properties::shrink(failure.script, found);
    save_fixture(file, fixture);
  }
  const properties::Replay replayed = properties::replay(fixture);
  const properties::Violation& violation = replayed.violation ? *replayed.violation : found;

  Json entry = to_json(violation);
  entry.update({{"games", failure.count},
                {"actions", fixture.script.moves.size()},
                {"fixture", file.string()},
                {"story", replayed.story}});
  outcome.data["violations"].push_back(entry);
  outcome.text += fmt::format("{}\n{}In {} game(s). Reproduce with: truthsayer replay {}\n\n",
                              explain(violation), shrink ? story_text(replayed.story) : "",
                              failure.count, shell_word(file.string()));
}

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

Json checks_to_json(const Tally& tally) {
  Json checks = Json::object();
  for (const properties::Use use : Set<properties::Use>::all().without(properties::Use::Play))
    checks[std::string(id_of(use))] = tally.checks[use];
  return checks;
}

Json readings_to_json(const Tally& tally) {
  Json readings = Json::object();
  for (const Reading reading : Set<Reading>::all())
    readings[std::string(id_of(reading))] = tally.readings[reading];
  return readings;
}

Json ids_at_zero(const Json& counts) {
  Json ids = Json::array();
  for (const auto& entry : counts.items()) {
    if (entry.value() == 0) ids.push_back(entry.key());
  }
  return ids;
}

void add_unreached(const Tally& tally, Outcome& outcome) {
  const auto interacting = solver::interacting_pairs();
  const auto clauses = model::all_clauses();
  std::set<std::string> pairs;
  for (const auto& pair : interacting) {
    const std::string_view one = clauses[pair.first]->id();
    const std::string_view other = clauses[pair.second]->id();
    if (!tally.pairs.contains(pair))
      pairs.insert(fmt::format("{} + {}", std::min(one, other), std::max(one, other)));
  }
  const Json unreached{{"clauses", ids_at_zero(outcome.data["clauses"])},
                       {"pairs", pairs},
                       {"readings", ids_at_zero(outcome.data["readings"])}};
  outcome.data["interacting_pairs"] = interacting.size();
  outcome.data["unreached"] = unreached;
  outcome.text += fmt::format("{} of {} interacting pairs fired in one step.\n",
                              interacting.size() - pairs.size(), interacting.size());
  for (const auto& kind : unreached.items()) {
    outcome.text += fmt::format("Never reached, {} {}:\n", kind.value().size(), kind.key());
    for (const Json& id : kind.value())
      outcome.text += fmt::format("  {}\n", id.get<std::string>());
  }
}

// A finer clause counts for its parents too.
Json with_finer_clauses(const std::map<std::string, std::int64_t>& own) {
  std::map<std::string, std::int64_t> sums = own;
  for (const auto& [id, times] : own) {
    for (auto dot = id.find('.'); dot != std::string::npos; dot = id.find('.', dot + 1)) {
      if (const auto parent = sums.find(id.substr(0, dot)); parent != sums.end())
        parent->second += times;
    }
  }
  return sums;
}

Outcome report(const properties::CampaignResult& result, const FuzzReport& request) {
  const auto& [seed, version, tally, times_by_id, complete] = result;
  Outcome outcome;
  outcome.data = {{"seed", seed},
                  {"version", version},
                  {"games", tally.games},
                  {"resumed", tally.resumed},
                  {"retakes", tally.retakes},
                  {"won", tally.won},
                  {"actions", tally.actions},
                  {"non_default_actions", tally.chosen_actions},
                  {"digest", fmt::format("{:016x}", tally.digest)},
                  {"violations", Json::array()},
                  {"checks", checks_to_json(tally)},
                  {"clauses", with_finer_clauses(times_by_id)},
                  {"refusals", firings_to_json(tally.refusals)},
                  {"readings", readings_to_json(tally)}};
  int shrunk = 0;
  for (const Failure& failure : tally.failures)
    report_failure(failure, request.out, shrunk++ < request.most_shrunk && !interrupted, outcome);

  const Json& clauses = outcome.data["clauses"];
  const auto fired =
      std::count_if(clauses.begin(), clauses.end(), [](const Json& times) { return times > 0; });
  outcome.text += fmt::format(
      "{} games with seed {}: {} reached a winner, {} kind(s) of violation.\n{} actions, {} of "
      "them not defaults; {} of {} clauses fired; digest {:016x}.\n",
      tally.games, seed, tally.won, tally.failures.size(), tally.actions, tally.chosen_actions,
      fired, clauses.size(), tally.digest);
  if (version != properties::source_id()) {
    outcome.text += fmt::format("These games tested version {}, and this is {}.\n",
                                one_line(version), properties::source_id());
  }
  if (request.coverage) add_unreached(tally, outcome);
  if (!complete) outcome.text += "Stopped before the end: inconclusive.\n";
  if (!complete) outcome.verdict = Verdict::Inconclusive;
  if (!tally.failures.empty()) outcome.verdict = Verdict::Fail;
  return outcome;
}

}  // namespace

Json firings_to_json(const properties::Firings& firings) {
  return with_finer_clauses(by_id(firings));
}

Outcome fuzz(const FuzzRequest& request) {
  properties::CampaignOptions options = request.campaign;
  options.interrupted = &interrupted;
  // An older result must not stand in for a shard that dies.
  if (request.save_shard) save_shard(request.out, options, {}, false);
  const double start = cpu_seconds();
  Progress progress("Random games");
  options.progress = [&](std::int64_t games) { progress.show(fmt::format("{} played", games)); };
  const Tally tally = run_campaign(options);
  const double played = cpu_seconds();
  // The blocks of a small campaign may all fall to the other shards, without which `merge` refuses.
  const bool has_a_block = (options.shard - 1) * properties::kGamesPerBlock < options.games;
  const bool complete = !interrupted && (tally.games > 0 || !has_a_block);
  if (request.save_shard) save_shard(request.out, options, tally, complete);
  Outcome outcome = report(
      {options.seed, properties::source_id(), tally, by_id(tally.firings), complete}, request);
  if (!has_a_block)
    outcome.text += "The other shards have all the games; `merge` gives the verdict.\n";
  // Only here, since the output of any other run depends on its seed alone.
  if (options.stop_at_first_failure)
    outcome.data["cpu_seconds"] = {{"search", played - start}, {"shrink", cpu_seconds() - played}};
  return outcome;
}

Outcome merge(const MergeRequest& request) {
  properties::CampaignResult merged = properties::merge_shards(request.shards);
  merged.complete = merged.complete && merged.tally.games > 0;
  return report(merged, request);
}

}  // namespace truthsayer::commands
