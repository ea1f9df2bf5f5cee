// Wraps an engine's applyAction, and writes each resulting game with every seat's view as a
// "truthsayer-recording/1" file for `truthsayer audit`.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

type Game = { players: readonly { id: string }[] };

export type Engine<G extends Game, A> = {
  applyAction(game: G, seat: string, action: A): G;
  viewGame(game: G, seat: string): unknown;
};

/** The game as a seat sees it. A view is made from a copy, so recording cannot change play. */
function viewOf<G extends Game>(engine: Engine<G, never>, saved: string, seat: string): unknown {
  try {
    return engine.viewGame(JSON.parse(saved), seat) ?? null;
  } catch {
    return null;
  }
}

/** An applyAction that also records. A refused action throws as before, and leaves no line. */
export function recording<G extends Game, A>(
  engine: Engine<G, A>,
  file: string,
): Engine<G, A>['applyAction'] {
  let step = 0;
  let last = '';
  return (game, seat, action) => {
    // A test may stage a position between two actions, or turn to another game.
    const continues = JSON.stringify(game) === last;
    const next = engine.applyAction(game, seat, action);
    if (step === 0) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, '{"format":"truthsayer-recording/1"}\n');
    }
    last = JSON.stringify(next);
    const views = Object.fromEntries(next.players.map(({ id }) => [id, viewOf(engine, last, id)]));
    const event = `${seat}: ${JSON.stringify(action)}`;
    const line = { step: step++, event, continues, game: next, views };
    appendFileSync(file, `${JSON.stringify(line)}\n`);
    return next;
  };
}
