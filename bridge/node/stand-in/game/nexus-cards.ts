// The twelve Nexus cards.
import { demand, fault } from './faults';

export type Seat = { id: string; faction: string; ally?: string | null };
export type NexusCards = {
  version: 1;
  deck: string[];
  discard: string[];
  hands: Record<string, string | null>;
};
export type NexusView = {
  card: string | null;
  deckCount: number;
  discardCount: number;
  held: Record<string, boolean | string | null>;
};
type Rng = () => number;

const CARDS = (
  'atreides harkonnen emperor fremen guild beneGesserit ' +
  'ixians tleilaxu choam richese ecaz moritani'
).split(' ');

function shuffled(cards: string[], rng: Rng): string[] {
  const rest = [...cards];
  return cards.flatMap(() => rest.splice(Math.floor(rng() * rest.length), 1));
}

export function validateNexusCards(cards: NexusCards, seats: Seat[]): void {
  demand(seats.length >= 2 && seats.length <= 6, 'A game has two to six seats.');
  const held = seats.map((seat) => cards.hands[seat.id]).filter((card) => card !== null);
  const all = [...cards.deck, ...cards.discard, ...held];
  demand(all.length === 12 && CARDS.every((card) => all.includes(card)), 'A card is misplaced.');
}

export function createNexusCards(seats: Seat[], rng: Rng): NexusCards {
  const inPlay = fault('seated-cards-only') ? seats.map((seat) => seat.faction) : CARDS;
  const hands = Object.fromEntries(seats.map((seat) => [seat.id, null]));
  return { version: 1, deck: shuffled(inPlay, rng), discard: [], hands };
}

export function discardNexusCard(cards: NexusCards, seat: string, seats: Seat[]): NexusCards {
  validateNexusCards(cards, seats);
  const card = cards.hands[seat];
  demand(card, 'That seat holds no card.');
  return { ...cards, discard: [...cards.discard, card], hands: { ...cards.hands, [seat]: null } };
}

export function drawNexusCard(cards: NexusCards, seat: string, seats: Seat[], rng: Rng): NexusCards {
  validateNexusCards(cards, seats);
  const allied = seats.find((one) => one.id === seat)?.ally && !fault('allies-draw');
  demand(!allied && cards.hands[seat] === null, 'That seat cannot draw.');
  const empty = cards.deck.length === 0;
  const [card, ...deck] = empty ? shuffled(cards.discard, rng) : cards.deck;
  const discard = empty ? [] : cards.discard;
  return { version: 1, deck, discard, hands: { ...cards.hands, [seat]: card } };
}

export function replaceNexusCard(
  cards: NexusCards,
  seat: string,
  seats: Seat[],
  rng: Rng,
): NexusCards {
  const early = fault('replaced-card-stays-out') && cards.deck.length === 0;
  const start = early ? { ...cards, deck: shuffled(cards.discard, rng), discard: [] } : cards;
  return drawNexusCard(discardNexusCard(start, seat, seats), seat, seats, rng);
}

export function nexusCardMode(card: string, owner: string, seated: string[]): string {
  if (card === owner) return 'cunning';
  return seated.includes(card) || fault('no-secret-ally') ? 'betrayal' : 'secretAlly';
}

export function projectNexusCards(cards: NexusCards, seat: string, seats: Seat[]): NexusView {
  const held = Object.fromEntries(seats.map(({ id }) => [id, cards.hands[id] !== null]));
  return {
    card: cards.hands[seat],
    deckCount: cards.deck.length,
    discardCount: cards.discard.length,
    held: fault('open-nexus-hands') ? cards.hands : held,
  };
}
