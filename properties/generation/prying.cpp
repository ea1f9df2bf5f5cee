#include "properties/generation/prying.hpp"

#include <utility>

#include "properties/generation/sampling.hpp"

namespace truthsayer::properties {
namespace {

constexpr int kGuessesPerLook = 12;
constexpr int kSpectatorPercent = 20;
constexpr int kLooksPerTwin = 24;    // One look in this many is played on.
constexpr int kFurtherForks = 5;     // A twin forks again at one secret in this many.
constexpr int kUnderHiddenPlan = 3;  // That secret lasts for only a few steps.

bool has_hidden_plan(const Battle& battle) {
  return !battle.revealed && (battle.attacker.sealed || battle.defender.sealed);
}

}  // namespace

Faction Prying::any_viewer(Factions seats) {
  return checking_.dice.percent(kSpectatorPercent) ? Faction::None : checking_.dice.among(seats);
}

// Often with the pieces of whoever could really take it, since a reply may give their holder away.
Action Prying::guess_for(Faction viewer) {
  const Match& match = checking_.run.match();
  Dice& dice = checking_.dice;
  if (dice.percent(40)) {
    // A reply is most telling when the viewer has the card, and so gets past the first refusal.
    const Echoes& echoes = checking_.experience.echoes;
    if (const Verbs own = echoes.within_reach(match.table(), viewer, dice); !own.empty())
      return mutate(echoes.adapt(dice.among(own), viewer, match.table(), dice), match.table(),
                    dice);
  }
  Action guess = checking_.experience.echoes.recall(match.table(), match.window(), dice);
  const bool own_pieces = guess.seat != viewer && dice.percent(40);
  if (own_pieces) return checking_.experience.echoes.adapt(guess.verb, viewer, match.table(), dice);
  guess.seat = viewer;
  return guess;
}

void Prying::before_step(const Action& action, int rarest) {
  const Match& match = checking_.run.match();
  const Window& window = match.window();
  const CheckRates& rates = checking_.rates;
  if (rates.redeal == 0 && rates.fork == 0) return;
  const int met =
      checking_.experience.novelty.meet(Sighting::Deed, window.site, window.power, action.verb);
  const bool routine = action.verb == Verb::Pass && is_routine(window);
  const int rate = routine ? rates.redeal_routine : rates.redeal;
  const bool fleeting = has_hidden_plan(match.table().battle);
  if (checking_.due(fleeting ? std::min(rate, kUnderHiddenPlan) : rate, std::min(met, rarest), 1))
    look(action);
  if (action.verb == Verb::Pass || !match.running() || rates.fork == 0) return;
  const int usual = checking_.run.twin() ? std::min(rates.fork, kFurtherForks) : rates.fork;
  if (checking_.due(usual, (met + 3) / 4, 1)) fork(action);
}

// A quick look comes first. Whatever seems wrong then becomes a move, which a case can replay.
void Prying::look(const Action& coming) {
  Run& run = checking_.run;
  const Match& match = run.match();
  Move move{.use = Use::Redeal,
            .action = coming,
            .viewer = any_viewer(match.table().seated),
            .variant = checking_.any_variant()};
  Look look(match, move.viewer, move.variant);
  bool leaks = look.at_view() || look.at_action(coming);
  for (const model::Clause* clause : look.clauses()) ++checking_.experience.sights[clause->index()];
  const bool acts = move.viewer != Faction::None && waits_for_seats(match.window().site);
  for (int guesses = acts ? kGuessesPerLook : 0; guesses > 0 && !leaks; --guesses) {
    const Action guess = guess_for(move.viewer);
    leaks = look.at_action(guess).has_value();
    if (leaks) move.action = guess;
  }
  ++checking_.experience.checks[Use::Redeal];
  if (leaks || (!run.twin() && checking_.dice.one_in(kLooksPerTwin))) run.perform(move);
}

// A twin that is under way forks again: that costs nothing, and tests more secrets at once.
void Prying::fork(const Action& coming) {
  const Run& run = checking_.run;
  const Match& match = run.match();
  const Twin* twin = run.twin();
  const Faction keeper = coming.verb == Verb::Chance ? match.window().subject : coming.seat;
  const Faction viewer = twin ? twin->viewer() : any_viewer(match.table().seated.without(keeper));
  const engine::Game& game = twin ? twin->game() : match.game();
  if (engine::window_of(game) != match.window()) return;
  if (const std::optional<Action> other = look_alike(game, coming, viewer, checking_.dice)) {
    checking_.perform({.use = Use::Fork, .action = *other, .viewer = viewer});
    just_forked_ = true;
  }
}

void Prying::at_decision() {
  Run& run = checking_.run;
  const bool eager = std::exchange(just_forked_, false);
  const Twin* twin = run.twin();
  if (twin == nullptr || twin->viewer() == Faction::None) return;
  const int usual = checking_.dice.one_in(checking_.rates.near_miss) ? 1 : 0;
  for (int guesses = eager ? kGuessesPerLook : usual; guesses > 0; --guesses) {
    const Action guess = guess_for(twin->viewer());
    if (!leak_in_reply(run.match().game(), twin->game(), guess)) continue;
    run.perform({.use = Use::Probe, .action = guess});
    return;
  }
}

}  // namespace truthsayer::properties
