// A libFuzzer target for the readers of users' files. Each reader gets the same bytes, and must
// take them or raise InputError. What it takes must then be safe to use.
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "bridge/audit/files.hpp"
#include "bridge/conform/comparison.hpp"
#include "bridge/queries/query.hpp"
#include "engine/core/play.hpp"
#include "engine/core/save.hpp"
#include "engine/rooms/session.hpp"
#include "engine/rooms/staging.hpp"
#include "formats/choices.hpp"
#include "formats/files.hpp"
#include "formats/records.hpp"
#include "properties/cases/case_replay.hpp"
#include "properties/follower/follower.hpp"
#include "properties/follower/log_file.hpp"
#include "solver/ambiguity/house_rules.hpp"
#include "solver/ambiguity/reviews.hpp"

namespace truthsayer {
namespace {

using std::filesystem::path;

void read_rulings(const path& file) { load_ruling_file(file); }

void read_fixture(const path& file) { properties::replay(properties::load_fixture(file)); }

void read_case(const path& file) { properties::replay(properties::case_from(Field::load(file))); }

// Past the checksum, which no mutated input would match.
void read_save(const path& file) {
  engine::Game game = engine::game_from(Field::load(file)["game"]);
  for (const Faction seat : game.table.seated) engine::view_of(game, seat);
  if (!engine::is_over(game)) static_cast<void>(engine::act(game, engine::default_action(game)));
}

void read_queries(const path& file) {
  LineReader lines(file, bridge::kLongestQuery);
  while (const auto line = lines.next())
    bridge::answer_if_possible(bridge::query_in(Field::parse(*line, lines.origin())).json(), {});
}

const std::atomic<bool> kNeverStops{false};

void read_recorded(const path& file) {
  bridge::Comparison comparison;
  bridge::compare_recorded(file, {}, kNeverStops, comparison);
}

// A trace, a recording, a game saved by the main codebase, or its database.
void read_for_audit(const path& file) {
  bridge::Findings findings;
  bridge::audit_file(file, {{}, kNeverStops, findings});
}

void read_log(const path& file) {
  LineReader lines(file, kLargestDocument);
  properties::Follower follower({});
  if (const auto first = lines.next())
    read_game_log(Field::parse(*first, lines.origin()), lines, "log", follower);
}

void read_profile(const path& file) { properties::load_profile(file); }

void read_position(const path& file) {
  const Field request = Field::load(file);
  rooms::begin({.game = rooms::stage(setup_from(request["setup"]), request["position"])});
}

void read_house_rules(const path& file) {
  Field::load(file).format_version("truthsayer-house-rules", 1);  // The rules are dear to list.
  std::vector<solver::Composition> rules = solver::all_compositions();
  solver::add_house_rules(file, rules);
}

void read_reviews(const path& file) {
  solver::Reviews reviews;
  solver::add_reviews(file, reviews);
}

void try_readers(std::string_view bytes) {
  const path file =
      std::filesystem::temp_directory_path() / ("truthsayer-fuzzer-" + std::to_string(getpid()));
  write_whole(file, bytes);
  for (const auto read :
       {read_rulings, read_fixture, read_case, read_save, read_queries, read_recorded,
        read_for_audit, read_position, read_house_rules, read_reviews, read_log, read_profile}) {
    try {
      read(file);
    } catch (const InputError&) {
      continue;
    }
  }
  std::filesystem::remove(file);
}

}  // namespace
}  // namespace truthsayer

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  truthsayer::try_readers({bytes, size});
  return 0;
}
