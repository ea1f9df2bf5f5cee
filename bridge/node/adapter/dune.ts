// The pure modules of a Quintine/Dune checkout, as far as the adapter uses them.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export type Counters = { normal: number; elite: number };
export type CombatForces = Counters & {
  eliteStrength: 1 | 2;
  freeSupport: boolean;
  normalFixedHalf?: boolean;
  normalFreeSupport?: boolean;
  eliteFreeSupport?: boolean;
  temporaryElite?: number;
};

export type Seat = { id: string; faction: string; ally?: string | null };
export type Rng = () => number;
export type NexusCards = {
  version: 1;
  deck: string[];
  discard: string[];
  hands: Record<string, string | null>;
};
export type NexusPhase = { stage: string };
export type NexusView = { deckCount: number; discardCount: number; held: Record<string, boolean> };

export type TerrorToken = { id: string; kind: string; location: string | null; status: string };
export type Terror = { tokens: TerrorToken[]; placementTurn?: number };

export type Reserves = Seat & { reserves: number; eliteReserves: number };
export type Context = { advanced: boolean; players: Reserves[] };
export type Custody = {
  visitors: Record<string, Record<string, Counters>>;
  salusa: Counters | null;
};
export type Quote = { players: Reserves[]; state: Custody };
export type Change = { homeworld: string; player: string; withdraw: Counters; deposit: Counters };
export type Order = { player: string; destination: string; sources: Record<string, Counters> };
type CardSide = { reserves: { min: number; max: number }; battleStrength: number };
type Card = { faction: string; high: CardSide; low: CardSide; occupied: { spiceIcons: number } };
type Population = {
  location: string;
  population: number;
  side: string;
  nativeBattleStrength: number;
  extraFreeRevival: number;
  extraCharity: number;
};
type Home = { native: string; card: string; side: string; nativeForces: Counters };
type BattleRules = { strength: number; explosion: { amount: number; options: Counters[] } };

type Deck = () => { kind: string; effect?: string }[];
type SpiceCard = { territory?: string; sector?: number; amount?: number; worm?: true };

type Modules = {
  board: {
    TERRITORIES: { id: string; type: string; sectors: number[] }[];
    GRAPH: Record<string, string[]>;
  };
  cards: {
    baseDeck: Deck;
    ixDeck: Deck;
    choamDeck: Deck;
    spiceDeck(): SpiceCard[];
    leaders(faction: string): { name: string; strength: number }[];
  };
  combat: {
    casualtyOptions(forces: CombatForces, dial: number, support: number): Counters[];
    maxCombatDial(forces: CombatForces): number;
    maxCombatSupport(forces: CombatForces): number;
  };
  'nexus-cards': {
    createNexusCards(seats: Seat[], rng: Rng): NexusCards;
    drawNexusCard(cards: NexusCards, seat: string, seats: Seat[], rng: Rng): NexusCards;
    replaceNexusCard(cards: NexusCards, seat: string, seats: Seat[], rng: Rng): NexusCards;
    discardNexusCard(cards: NexusCards, seat: string, seats: Seat[]): NexusCards;
    nexusCardMode(card: string, owner: string, seated: string[]): string;
    projectNexusCards(cards: NexusCards, seat: string, seats: Seat[]): NexusView;
  };
  'nexus-card-phase': {
    createNexusCardPhase(turn: number): NexusPhase;
    markNexusCardOccurred(phase: NexusPhase): NexusPhase;
    closeNexusCardPhase(phase: NexusPhase, seats: Seat[]): NexusPhase;
    finishNexusCardChoice(
      phase: NexusPhase,
      seats: Seat[],
      cards: NexusCards,
      seat: string,
      choice: string,
    ): NexusPhase;
    nexusCardChoices(phase: NexusPhase, cards: NexusCards, seat: string): string[];
  };
  'nexus-moritani': {
    quoteNexusMoritaniPlacement(terror: Terror, id: string, territory: string, turn: number): Terror;
    quoteNexusMoritaniGrummanPlacement(
      terror: Terror,
      id: string,
      territory: string,
      strongholdWithTerror: string | boolean,
    ): Terror;
  };
  'moritani-terror': {
    placeTerror(terror: Terror, id: string, territory: string, turn: number): Terror;
  };
  'homeworld-cards': { homeworldCard(id: string): Card | undefined };
  'homeworld-custody': {
    quoteHomeworldCustody(context: Context, custody: Custody, changes: Change[]): Quote;
  };
  'homeworld-population': {
    homeworldPopulations(context: Context, custody: Custody): Population[];
  };
  'homeworld-shipment': {
    quoteHomeworldShipment(
      context: Context,
      custody: Custody,
      order: Order,
    ): Quote & { cost: number };
  };
  'homeworld-battle-rules': {
    quoteHomeworldBattleRules(location: string, seats: Seat[], home: Home): BattleRules;
  };
  'homeworld-payment-income': {
    quoteHomeworldPaymentIncome(
      game: { advanced: boolean; players: Seat[]; homeworlds: { custody: Custody } },
      seat: string,
      payment: string,
      gross: number,
    ): { income: number; bank: number };
  };
  'homeworld-alliance': {
    homeworldAllianceBlock(context: Context, custody: Custody, a: string, b: string): string | null;
  };
};

/** The checkout lacks a module or an export, so the question is skipped. */
export class Missing extends Error {}

/** A module is there and does not load, so every question about it fails. */
class Broken extends Error {
  override toString(): string {
    return this.message;
  }
}

/** The rules' "no" is a throw of any class but those that a slip in the code raises. */
export function isRefusal(error: unknown): error is Error {
  const slips = [Missing, Broken, TypeError, ReferenceError, RangeError, SyntaxError];
  return error instanceof Error && !slips.some((slip) => error instanceof slip);
}

export class Checkout {
  readonly #root: string;
  readonly #modules = new Map<string, Promise<Record<string, unknown>>>();

  constructor(root: string) {
    this.#root = root;
  }

  /** A module with at least these exports. */
  async load<M extends keyof Modules, N extends keyof Modules[M] & string>(
    name: M,
    ...needed: N[]
  ): Promise<Pick<Modules[M], N>> {
    if (!this.#modules.has(name)) this.#modules.set(name, this.#import(name));
    const module = await this.#modules.get(name);
    for (const each of needed) {
      if (module?.[each] === undefined)
        throw new Missing(`game/${name}.ts does not export ${each}`);
    }
    return module as Pick<Modules[M], N>;
  }

  async #import(name: string): Promise<Record<string, unknown>> {
    const file = join(this.#root, 'game', `${name}.ts`);
    if (!lstatSync(file, { throwIfNoEntry: false }))
      throw new Missing(`game/${name}.ts is missing`);
    try {
      const module = await import(pathToFileURL(file).href);
      // Without "type": "module" in the checkout, its exports arrive as the default one.
      return { ...module.default, ...module };
    } catch (error) {
      throw new Broken(`game/${name}.ts does not load: ${String(error).split('\n')[0]}`);
    }
  }
}
