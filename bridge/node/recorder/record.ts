// Wraps an engine's functions, and writes what they do as a "truthsayer-recording/2" file.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Json, patchBetween } from './patch.ts';

type Game = { players: readonly { id: string }[] };
type Views = Record<string, Json>;

export type Engine<G extends Game, A> = {
  applyAction(game: G, seat: string, action: A): G;
  viewGame(game: G, seat: string): unknown;
  /** Settles what needs no seat's decision. */
  normalizeAutomaticGame?(game: G): G;
};

const HEADER = { format: 'truthsayer-recording/2', source: 'Quintine/Dune' };

/** Tests also pass what is no JSON, to see it refused. */
function textOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

export class Recorder<G extends Game, A> {
  readonly #engine: Engine<G, A>;
  readonly #file: string;
  #step = 0;
  #last: { saved: string; views: Views } | undefined;
  // Tests damage saves on purpose, so a staged position counts once the engine plays on from it.
  #doubted: { saved: string; refusals: object[] } | undefined;

  constructor(engine: Engine<G, A>, file: string) {
    this.#engine = engine;
    this.#file = file;
  }

  applyAction(game: G, seat: string, action: A): G {
    const [saved, move] = [textOf(game), textOf({ seat: String(seat), action: action ?? {} })];
    let next: G;
    try {
      next = this.#engine.applyAction(game, seat, action);
    } catch (error) {
      const refused = error instanceof Error ? error.message : String(error);
      if (saved && move) this.#refuse(saved, { ...JSON.parse(move), refused });
      throw error;
    }
    if (saved && move) this.#advance(saved, JSON.parse(move), next);
    return next;
  }

  normalizeAutomaticGame(game: G): G {
    const saved = textOf(game);
    const next = this.#engine.normalizeAutomaticGame?.(game) ?? game;
    if (saved && textOf(next) !== saved) this.#advance(saved, { automatic: true }, next);
    return next;
  }

  #refuse(saved: string, line: object): void {
    if (saved === this.#last?.saved) return this.#write(line);
    if (saved !== this.#doubted?.saved) this.#doubted = { saved, refusals: [] };
    this.#doubted.refusals.push(line);
  }

  #advance(saved: string, line: object, next: G): void {
    const result = textOf(next);
    if (!result) return;
    const before = saved === this.#last?.saved ? this.#last.views : this.#stage(saved);
    const views = this.#viewsOf(result);
    const patch = patchBetween(JSON.parse(saved), JSON.parse(result));
    this.#last = { saved: result, views };
    if (Object.keys(views).join() !== Object.keys(before).join()) {
      this.#write({ ...line, patch });
      this.#write({ game: JSON.parse(result), views });
      return;
    }
    const patches = Object.keys(views).map((id) => [id, patchBetween(before[id], views[id])]);
    this.#write({ ...line, patch, view_patches: Object.fromEntries(patches) });
  }

  #stage(saved: string): Views {
    const views = this.#viewsOf(saved);
    this.#write({ game: JSON.parse(saved), views });
    if (this.#doubted?.saved === saved) this.#doubted.refusals.forEach((line) => this.#write(line));
    this.#doubted = undefined;
    return views;
  }

  /** Each view is made from a copy, so recording cannot change play. */
  #viewsOf(saved: string): Views {
    const viewOf = (seat: string): Json => {
      try {
        return JSON.parse(JSON.stringify(this.#engine.viewGame(JSON.parse(saved), seat)));
      } catch {
        return null;
      }
    };
    const { players }: Game = JSON.parse(saved);
    return Object.fromEntries(players.map(({ id }) => [id, viewOf(id)]));
  }

  #write(line: object): void {
    if (this.#step === 0) {
      mkdirSync(dirname(this.#file), { recursive: true });
      writeFileSync(this.#file, `${JSON.stringify(HEADER)}\n`);
    }
    appendFileSync(this.#file, `${JSON.stringify({ step: this.#step++, ...line })}\n`);
  }
}

/** An applyAction that also records. A refused action throws as before. */
export function recording<G extends Game, A>(
  engine: Engine<G, A>,
  file: string,
): Engine<G, A>['applyAction'] {
  const recorder = new Recorder(engine, file);
  return (game, seat, action) => recorder.applyAction(game, seat, action);
}
