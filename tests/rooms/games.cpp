#include "games.hpp"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "components/dice.hpp"

namespace truthsayer::rooms {

History drawn_game(std::uint64_t seed) {
  Dice dice(seed);
  Setup setup{.mode = dice.percent(30) ? Mode::Basic : Mode::Advanced,
              .modules = dice.part_of(Modules::all()).with(Module::Nexus)};
  Factions left = Factions::all();
  for (int seats = dice.between(3, 6); seats > 0; --seats) {
    setup.seats.push_back(dice.among(left));
    left.erase(setup.seats.back());
  }
  return begin({.game = engine::new_game(setup), .chance = {std::to_string(seed)}});
}

Action next_action(const engine::Game& game, std::uint64_t seed) {
  const Faction seat = engine::window_of(game).waiting.first();
  const auto policy = Dice(mix(seed, index_of(seat))).among(Set<seats::Policy>::all());
  return seats::choose(policy, game, seat, seed).value();
}

bool play_until(History& history, std::uint64_t seed,
                const std::function<bool(const engine::Game&)>& enough) {
  for (const engine::Game& game = history.session.game; !engine::is_over(game);) {
    if (enough(game)) return true;
    if (const auto why = submit(history.session, game.event, next_action(game, seed), history.log))
      fail_internally(why);
  }
  return false;
}

History game_where(std::uint64_t seed, const std::function<bool(const engine::Game&)>& holds) {
  for (std::uint64_t tries = 0; tries < 2000; ++tries) {
    History history = drawn_game(seed + tries);
    if (play_until(history, seed + tries, holds)) return history;
  }
  fail_internally("no game reaches that decision");
}

History game_after(std::uint64_t seed, int events) {
  return game_where(seed, [&](const engine::Game& game) { return game.event >= events; });
}

void check_property(int cases, const std::function<void()>& property) {
  rc::detail::TestParams parameters;
  parameters.seed = 1;
  parameters.maxSuccess = cases;
  rc::detail::TestListenerAdapter quiet;
  const auto result =
      rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, parameters, quiet);
  if (result.is<rc::detail::SuccessResult>()) return;
  std::ostringstream message;
  printResultMessage(result, message);
  ADD_FAILURE() << message.str();
}

// At the nominal size `inRange` covers its whole range.
int drawn_between(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

std::uint64_t drawn_seed() { return static_cast<std::uint64_t>(drawn_between(0, 1000000)); }

History drawn_midgame() {
  const std::uint64_t seed = drawn_seed();
  return game_after(seed, drawn_between(0, 500));
}

std::string rows_of(const std::filesystem::path& file, const std::string& room) {
  Database database(file.string(), file.string());
  std::string text;
  for (const char* query :
       {"SELECT * FROM rooms WHERE name = ?", "SELECT * FROM log WHERE room = ? ORDER BY position",
        "SELECT * FROM requests WHERE room = ? ORDER BY seat, id"}) {
    for (const Database::Row& row : database.run(query, {room})) {
      for (const Database::Cell& cell : row) text += cell.text + '\n';
    }
  }
  return text;
}

Folder::Folder() {
  std::string name = (std::filesystem::temp_directory_path() / "truthsayer-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) fail_internally("no temporary folder can be made");
  path_ = name;
}

}  // namespace truthsayer::rooms
