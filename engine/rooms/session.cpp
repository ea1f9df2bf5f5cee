#include "engine/rooms/session.hpp"

#include <algorithm>

#include "engine/core/view.hpp"

namespace truthsayer::rooms {
namespace {

// Ten times the length of a long game, and the largest number that a save can hold.
constexpr int kLastEvent = 30000;

void tell(const engine::Game& game, const Action& action, Log& log) {
  const Step step{engine::window_of(game), action};
  Log tellings;
  for (const Faction listener : game.table.seated.with(Faction::None)) {
    const std::optional<Action> heard = engine::heard_by(game, step, listener);
    if (!heard) continue;
    const auto same = std::ranges::find_if(
        tellings, [&](const LogEntry& telling) { return telling.step.action == *heard; });
    if (same == tellings.end()) {
      tellings.push_back({{listener}, {step.window, *heard}});
    } else {
      same->listeners.insert(listener);
    }
  }
  log.insert(log.end(), tellings.begin(), tellings.end());
}

void run_to_decision(Session& session, Log& log) {
  engine::Game& game = session.game;
  engine::Offers offers;
  while (!engine::is_over(game) && !waits_for_seats(engine::window_of(game).site)) {
    engine::list_offers(game, Faction::None, offers);
    const Action action = session.chance.draw(engine::window_of(game), offers.front());
    tell(game, action, log);
    if (const engine::Refusal why = engine::act(game, action)) fail_internally(why);
  }
}

}  // namespace

std::vector<Step> steps_heard_by(const Log& log, Faction seat) {
  std::vector<Step> steps;
  for (const LogEntry& entry : log) {
    if (entry.listeners.contains(seat)) steps.push_back(entry.step);
  }
  return steps;
}

History begin(Session session) {
  History history{.session = std::move(session)};
  run_to_decision(history.session, history.log);
  return history;
}

engine::Refusal submit(Session& session, int event, const Action& action, Log& log) {
  if (session.game.event >= kLastEvent) return "the game has reached its limit of 30000 events";
  Session next = session;
  if (const engine::Refusal why = engine::submit(next.game, event, action)) return why;
  Log heard;
  tell(session.game, action, heard);
  run_to_decision(next, heard);
  log.insert(log.end(), heard.begin(), heard.end());
  session = std::move(next);
  return engine::kAllowed;
}

}  // namespace truthsayer::rooms
