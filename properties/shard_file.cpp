#include "properties/shard_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "formats/files.hpp"
#include "formats/records.hpp"
#include "formats/stored_rulings.hpp"
#include "properties/cases/fixture.hpp"
#include "properties/source_id.hpp"

namespace truthsayer::properties {
namespace {

Json ids_to_json(const auto& ids) {
  Json list = Json::array();
  for (const auto id : ids) list.push_back(id_of(id));
  return list;
}

// All that decides which games are played.
Json campaign_to_json(const CampaignOptions& options) {
  const GameFilter& filter = options.filter;
  return {{"seed", options.seed},
          {"games", options.games},
          {"shards", options.shards},
          {"seats", ids_to_json(filter.seats)},
          {"factions", ids_to_json(filter.factions)},
          {"seat_counts", filter.seat_counts},
          {"mode", filter.mode ? Json(id_of(*filter.mode)) : Json()},
          {"modules", filter.modules ? ids_to_json(*filter.modules) : Json()},
          {"with", ids_to_json(filter.required_modules)},
          {"readings", ids_to_json(filter.readings)},
          {"defaults", to_stored_json(Rulings{})}};
}

template <Id E>
Json counts_to_json(const Per<E, std::int64_t>& counts) {
  Json object = Json::object();
  for (const E key : Set<E>::all()) object[std::string(id_of(key))] = counts[key];
  return object;
}

std::uint64_t unsigned_from(const Field& field) {
  if (!field.json().is_number_unsigned())
    field.fail("expected a whole number that is not negative");
  return field.json().get<std::uint64_t>();
}

std::int64_t count_from(const Field& field) {
  constexpr std::uint64_t kLargest = std::uint64_t{1} << 48U;
  if (unsigned_from(field) > kLargest) field.fail("this count is too large");
  return static_cast<std::int64_t>(unsigned_from(field));
}

std::uint64_t digest_from(const Field& field) {
  const std::string& text = field.text();
  std::uint64_t digest = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), digest, 16);
  if (error != std::errc{} || end != text.data() + text.size())
    field.fail("expected 16 hexadecimal digits");
  return digest;
}

template <Id E>
Per<E, std::int64_t> counts_from(const Field& field) {
  Per<E, std::int64_t> counts;
  for (const auto& [key, count] : field.entries())
    counts[count.template id_in<E>(key)] = count_from(count);
  return counts;
}

// Shards named no version at first.
std::string version_of(const Field& shard) {
  return shard.find("version") ? shard["version"].text() : "0.1.0";
}

// Another version's failure stays a failure, even if this build plays its game through.
Failure failure_from(const Field& field) {
  const Fixture fixture = fixture_from(field["fixture"]);
  const Case& script = fixture.script;
  const Violation recorded{.invariant = fixture.violation,
                           .clause = "flow.windows",
                           .detail = "the shard recorded this; this build does not reproduce it",
                           .turn = script.until.turn,
                           .phase = script.until.phase,
                           .step = {.action = {.verb = Verb::None}}};
  return {replayed(script).match().violation().value_or(recorded), script,
          count_from(field["game"]), count_from(field["count"])};
}

Firings firings_from(const Field& counts) {
  Firings firings(model::all_clauses().size());
  for (const auto& [id, times] : counts.entries()) {
    if (const model::Clause* clause = model::find_clause(id))
      firings[clause->index()] = count_from(times);
  }
  return firings;
}

Tally tally_from(const Field& shard) {
  Tally tally{.games = count_from(shard["games"]),
              .resumed = count_from(shard["resumed"]),
              .retakes = shard.find("retakes") ? count_from(shard["retakes"]) : 0,
              .won = count_from(shard["won"]),
              .actions = count_from(shard["actions"]),
              .chosen_actions = count_from(shard["non_default_actions"]),
              .digest = digest_from(shard["digest"]),
              .checks = counts_from<Use>(shard["checks"]),
              .readings = counts_from<Reading>(shard["readings"])};
  tally.firings = firings_from(shard["clauses"]);
  if (const auto refusals = shard.find("refusals")) tally.refusals = firings_from(*refusals);
  for (const Field& pair : shard["pairs"].items()) {
    const std::vector<Field> ids = pair.items();
    if (ids.size() != 2) pair.fail("expected two clause ids");
    const model::Clause* one = model::find_clause(ids[0].text());
    const model::Clause* other = model::find_clause(ids[1].text());
    if (one != nullptr && other != nullptr)
      tally.pairs.insert(std::minmax({one->index(), other->index()}));
  }
  for (const Field& failure : shard["failures"].items())
    tally.failures.push_back(failure_from(failure));
  return tally;
}

}  // namespace

std::map<std::string, std::int64_t> by_id(const Firings& firings) {
  std::map<std::string, std::int64_t> own;
  for (const model::Clause* clause : model::all_clauses())
    own[std::string(clause->id())] = firings[clause->index()];
  return own;
}

void save_shard(const std::filesystem::path& folder, const CampaignOptions& options,
                const Tally& tally, bool complete) {
  const auto clauses = model::all_clauses();
  Json pairs = Json::array();
  for (const auto& [one, other] : tally.pairs)
    pairs.push_back(Json::array({clauses[one]->id(), clauses[other]->id()}));
  Json failures = Json::array();
  for (const Failure& failure : tally.failures) {
    failures.push_back(
        {{"game", failure.game},
         {"count", failure.count},
         {"fixture", to_json(Fixture{"", failure.script, failure.violation.invariant})}});
  }
  const Json shard{{"format", "truthsayer-shard/1"},
                   {"version", source_id()},
                   {"campaign", campaign_to_json(options)},
                   {"shard", options.shard},
                   {"complete", complete},
                   {"games", tally.games},
                   {"resumed", tally.resumed},
                   {"retakes", tally.retakes},
                   {"won", tally.won},
                   {"actions", tally.actions},
                   {"non_default_actions", tally.chosen_actions},
                   {"digest", fmt::format("{:016x}", tally.digest)},
                   {"checks", counts_to_json(tally.checks)},
                   {"readings", counts_to_json(tally.readings)},
                   {"clauses", by_id(tally.firings)},
                   {"refusals", by_id(tally.refusals)},
                   {"pairs", pairs},
                   {"failures", failures}};
  write_whole(folder / kShardFileName, one_line(shard) + "\n");
}

CampaignResult merge_shards(const std::vector<std::filesystem::path>& folders) {
  CampaignResult merged;
  std::optional<Field> campaign;
  std::map<int, std::filesystem::path> seen;
  for (const std::filesystem::path& folder : folders) {
    const Field shard = Field::load(folder / kShardFileName);
    shard.format_version("truthsayer-shard", 1);
    if (!campaign) {
      campaign = shard["campaign"];
      merged.version = version_of(shard);
    }
    if (version_of(shard) != merged.version) {
      shard.fail(
          fmt::format("another version than {}: {}, not {}; one seed plays other games there",
                      folders.front().string(), version_of(shard), merged.version));
    }
    for (const Difference& d : differences(shard["campaign"].json(), campaign->json())) {
      shard["campaign"].fail(fmt::format("another campaign than {}: {} is {}, not {}",
                                         folders.front().string(), d.path, d.left, d.right));
    }
    const int number = shard["shard"].integer(1, (*campaign)["shards"].integer(1, kMostShards));
    if (const auto [earlier, added] = seen.emplace(number, folder); !added) {
      shard["shard"].fail(
          fmt::format("shard {} is repeated; it is also in {}", number, earlier->second.string()));
    }
    merged.complete = merged.complete && shard["complete"].boolean();
    merged.tally.add(tally_from(shard));
    for (const auto& [id, times] : shard["clauses"].entries())
      merged.clauses[id] += count_from(times);
  }
  if (!campaign) throw InputError("no shards were given");
  merged.seed = unsigned_from((*campaign)["seed"]);
  const int shards = (*campaign)["shards"].integer(1, kMostShards);
  for (int number = 1; number <= shards; ++number) {
    if (!seen.contains(number))
      throw InputError(fmt::format("shard {}/{} is missing", number, shards));
  }
  return merged;
}

}  // namespace truthsayer::properties
