// The decks and the leader discs, as far as they can be counted.
import { fault } from './faults';

type Card = { kind: string; effect?: string };
type SpiceCard = { territory: string; sector: number; amount: number } | { worm: true };

function deckOf(kinds: Record<string, number>, effects: string[] = []): Card[] {
  const plain = Object.entries(kinds).flatMap(([kind, length]) =>
    Array.from({ length }, () => ({ kind })),
  );
  return [...plain, ...effects.map((effect) => ({ kind: 'special', effect }))];
}

export function baseDeck(): Card[] {
  const hero = fault('two-heroes') ? 2 : 3;
  return deckOf(
    { lasgun: 1, projectile: 4, poison: 4, shield: 4, snooper: 4, worthless: 5, hero },
    'ghola atomics hajr weather karama karama truthtrance truthtrance'.split(' '),
  );
}

export function choamDeck(): Card[] {
  return deckOf({ poisonTooth: 1, artillery: 1 });
}

export function ixDeck(): Card[] {
  const usual = { projectile: 1, poison: 1, shield: 1, snooper: 1, worthless: 1 };
  const novel = { poisonBlade: 1, weirdingWay: 1, shieldSnooper: 1, chemistry: 1 };
  return [...choamDeck(), ...deckOf({ ...usual, ...novel }, ['harvester', 'thumper', 'amal'])];
}

const BLOWS = `broken_land:12:8 cielago_north:3:8 cielago_south:2:12 funeral_plain:15:6
  habbanya_erg:16:8 habbanya_ridge_flat:18:10 hagga_basin:13:6 oh_gap:10:6 red_chasm:7:8
  rock_outcroppings:14:6 sihaya_ridge:9:6 south_mesa:5:10 the_great_flat:15:10 the_minor_erg:8:8
  wind_pass_north:17:6`;

export function spiceDeck(): SpiceCard[] {
  const blows = BLOWS.split(/\s+/).map((blow) => {
    const [territory, sector, amount] = blow.split(':');
    return { territory, sector: Number(sector), amount: Number(amount) };
  });
  const length = fault('five-worms') ? 5 : 6;
  return [...blows, ...Array.from({ length }, () => ({ worm: true as const }))];
}

// Zoal's disc has no number, and is left out.
const STRENGTHS: Record<string, string> = {
  atreides: '55421',
  beneGesserit: '55555',
  emperor: '65332',
  fremen: '76532',
  guild: '53321',
  harkonnen: '64321',
  ixians: '55421',
  tleilaxu: '4321',
  choam: '44332',
  richese: '54322',
  ecaz: '44332',
  moritani: '54421',
};

export function leaders(faction: string): { name: string; strength: number }[] {
  const bonus = fault('strong-leaders') ? 1 : 0;
  return STRENGTHS[faction]
    .split('')
    .map((digit, n) => ({ name: `${faction} ${n}`, strength: Number(digit) + bonus }));
}
