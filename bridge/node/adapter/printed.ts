// The questions about the board, the decks and the leader discs.
import type { Checkout } from './dune';
import { type Answer, ours, theirs } from './ids';

const CLASSES = new Map([
  ['hero', 'cheap-hero'],
  ['atomics', 'family-atomics'],
  ['weather', 'weather-control'],
  ['ghola', 'tleilaxu-ghola'],
  ['artillery', 'artillery-strike'],
]);

// Every class is in the answer, also one of which the box has no card.
const NO_CARDS = `lasgun projectile poison shield snooper cheap-hero tleilaxu-ghola family-atomics hajr
  karama truthtrance weather-control worthless poison-blade weirding-way poison-tooth shield-snooper
  chemistry artillery-strike harvester thumper amal`
  .split(/\s+/)
  .map((name) => [name, 0]);

function territoryOf(key: string): string {
  return key.split(':')[0];
}

function ourLocation(key: string): string {
  const [id, sector] = key.split(':');
  return `${ours(id)}:${sector}`;
}

export async function territory(dune: Checkout, query: { territory: string }): Promise<Answer> {
  const { TERRITORIES, GRAPH } = await dune.load('board', 'TERRITORIES', 'GRAPH');
  const id = theirs(query.territory);
  const printed = TERRITORIES.find((each) => each.id === id);
  const links = Object.entries(GRAPH).flatMap(([key, next]) => (territoryOf(key) === id ? next : []));
  const borders = new Set(links.map(territoryOf).filter((other) => other !== id));
  return {
    terrain: printed?.type ?? null,
    sectors: printed?.sectors.toSorted((a, b) => a - b) ?? [],
    borders: [...borders].map(ours).toSorted(),
  };
}

export async function location(dune: Checkout, query: { location: string }): Promise<Answer> {
  const { GRAPH } = await dune.load('board', 'GRAPH');
  const [id, sector] = query.location.split(':');
  return { neighbours: (GRAPH[`${theirs(id)}:${sector}`] ?? []).map(ourLocation).toSorted() };
}

export async function treacheryDeck(
  dune: Checkout,
  query: { box: 'base' | 'ix' | 'choam' },
): Promise<Answer> {
  const name = `${query.box}Deck` as const;
  const cards = (await dune.load('cards', name))[name]();
  const counts: Record<string, number> = Object.fromEntries(NO_CARDS);
  for (const { kind, effect = kind } of cards) {
    const key = CLASSES.get(effect) ?? effect.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);
    counts[key] = (counts[key] ?? 0) + 1;
  }
  return { size: cards.length, ...counts };
}

export async function spiceDeck(dune: Checkout): Promise<Answer> {
  const cards = (await dune.load('cards', 'spiceDeck')).spiceDeck();
  const blows = cards.flatMap((card) =>
    card.territory ? [[ours(card.territory), { sector: card.sector, spice: card.amount }]] : [],
  );
  const worms = cards.filter((card) => card.worm).length;
  return { size: cards.length, worms, ...Object.fromEntries(blows) };
}

export async function leaders(dune: Checkout, query: { faction: string }): Promise<Answer> {
  const discs = (await dune.load('cards', 'leaders')).leaders(theirs(query.faction));
  const numbered = discs.filter(({ name }) => name !== 'Zoal');
  return { strengths: numbered.map((disc) => disc.strength).toSorted((a, b) => b - a) };
}
