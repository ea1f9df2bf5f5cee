// A loaded agenda can name any windows in any order, so it is tried out before it is trusted.
#include <stdexcept>

#include "engine/core/play.hpp"
#include "engine/core/view.hpp"
#include "engine/turn/validation.hpp"

namespace truthsayer::engine {
namespace {

// No phase that is played by defaults comes near this.
constexpr int kMostSteps = 3000;

// Every agenda ends with the step that leads to the next phase, and has only one.
Refusal check_frame(const Game& game) {
  if (is_over(game)) return kAllowed;
  const Agenda::Tasks& tasks = game.agenda.tasks();
  const bool framed =
      !tasks.empty() && tasks.front().routine == nullptr &&
      Set<Site>{Site::BeginPhase, Site::EndPhase}.contains(tasks.front().window.site) &&
      windows_at(game, Site::BeginPhase) + windows_at(game, Site::EndPhase) == 1;
  return framed ? kAllowed : "its agenda does not end with the phase";
}

Refusal look_around(const Game& game, Factions seats) {
  if (const Refusal why = check_saved(game)) return why;
  for (const Faction seat : seats) view_of(game, seat);
  return kAllowed;
}

Refusal play_into_next_phase(Game& game) {
  if (const Refusal why = check_frame(game)) return why;
  if (const Refusal why = look_around(game, game.table.seated)) return why;
  for (int steps = 0; steps < kMostSteps; ++steps) {
    if (is_over(game)) return kAllowed;
    const bool last = window_of(game).site == Site::BeginPhase;
    if (act(game, default_action(game)) != kAllowed) return "a window has no legal default";
    const Window& window = window_of(game);
    if (waits_for_seats(window.site)) {
      if (const Refusal why = look_around(game, window.waiting)) return why;
    }
    if (last) return kAllowed;
  }
  return "its phase never ends";
}

}  // namespace

Refusal rehearse(Game game) {
  try {
    return play_into_next_phase(game);
  } catch (const std::logic_error&) {
    return "its agenda and its memory do not fit together";
  }
}

}  // namespace truthsayer::engine
