#include "engine/rooms/waiting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "engine/core/play.hpp"
#include "engine/core/view.hpp"
#include "engine/seats/candidates.hpp"

namespace truthsayer::rooms {
namespace {

constexpr std::size_t kMostWords = 5;

std::string turn_word(int turn) { return fmt::format("turn-{}", turn); }

void require_window_word(const Field& field, const std::string& word, const Setup& setup) {
  std::vector<std::string> turns;
  for (int turn = 1; turn <= kLastTurn; ++turn) turns.push_back(turn_word(turn));
  std::vector<std::string_view> words(turns.begin(), turns.end());
  for (const Phase phase : Set<Phase>::all()) words.push_back(id_of(phase));
  for (const Site site : Set<Site>::all().where(waits_for_seats)) words.push_back(id_of(site));
  for (const Faction seat : setup.seats) words.push_back(id_of(seat));
  for (const Power power : Powers::all()) words.push_back(id_of(power));
  if (std::ranges::find(words, word) != words.end()) return;
  if (parse_id<Faction>(word)) field.fail(fmt::format("{} is not in this game", word));
  if (parse_id<Site>(word))
    field.fail(fmt::format("a game never waits at {}, since no seat decides there", word));
  field.fail(unknown_choice("turn-N, phase, site, faction or power", word, words));
}

}  // namespace

WindowWords window_words_from(const Field& field, const Setup& setup) {
  WindowWords words;
  std::istringstream text(folded(field.text()));
  for (std::string word; text >> word; words.push_back(word)) {
    if (words.size() == kMostWords)
      field.fail("a window has at most a turn, a phase, a site, a subject and a power");
    require_window_word(field, word, setup);
  }
  if (words.empty()) field.fail("expected words such as \"bid atreides\" or \"turn-4 storm\"");
  return words;
}

bool stands_at(const engine::Game& game, const WindowWords& words) {
  const Window& window = engine::window_of(game);
  return std::ranges::all_of(words, [&](const std::string& word) {
    return word == id_of(game.table.phase) || word == id_of(window.site) ||
           word == id_of(window.subject) || word == id_of(window.power) ||
           word == turn_word(game.table.turn);
  });
}

Action idle_action(const engine::Game& game, Faction last) {
  const Factions waiting = engine::window_of(game).waiting;
  const Faction seat = waiting == Factions{last} ? last : waiting.without(last).first();
  const auto is_legal = [&](const Action& action) {
    return engine::refusal(game, action) == engine::kAllowed;
  };
  if (seat == Faction::None || is_legal(engine::pass(seat))) return engine::pass(seat);
  for (const engine::Offer& offer : engine::view_of(game, seat).offers) {
    if (const std::optional<Action> action = seats::find_in(offer, is_legal)) return *action;
  }
  fail_internally("a seat that is awaited has no legal action");
}

}  // namespace truthsayer::rooms
