// The questions about Nexus cards.
import { type Checkout, type NexusCards, type Rng, type Seat, isRefusal } from './dune';
import { type Answer, factionAt, ours, seatOf, seatsOf, theirs } from './ids';

type Seating = { seats: string[]; alliances?: string[][] };
type Deal = Seating & { deck: string[]; discard: string[]; hands: Record<string, string> };
type Step = { seat: string; do: string };

const TURN = 2;

/** No answer depends on a shuffle, but a fixed sequence keeps every run the same. */
function seeded(): Rng {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function seatsIn(query: Seating): Seat[] {
  return seatsOf(query.seats, query.alliances);
}

function cardsIn({ seats, deck, discard, hands }: Deal): NexusCards {
  const held = seats.map((seat) => [seatOf(seat), hands[seat] ? theirs(hands[seat]) : null]);
  return {
    version: 1,
    deck: deck.map(theirs),
    discard: discard.map(theirs),
    hands: Object.fromEntries(held),
  };
}

function describe(cards: NexusCards): Answer {
  const held = Object.entries(cards.hands).flatMap(([seat, card]) =>
    card ? [[factionAt(seat), ours(card)]] : [],
  );
  const unheld = [...cards.deck, ...cards.discard].map(ours);
  return {
    cards: [...unheld, ...held.map(([, card]) => card)].toSorted(),
    deck_size: cards.deck.length,
    discard_size: cards.discard.length,
    holders: held.map(([seat]) => seat).toSorted(),
    deck: cards.deck.map(ours),
    hands: Object.fromEntries(held),
  };
}

async function move(dune: Checkout, cards: NexusCards, seats: Seat[], step: Step): Promise<NexusCards> {
  const seat = seatOf(step.seat);
  if (step.do === 'keep') return cards;
  if (step.do === 'discard')
    return (await dune.load('nexus-cards', 'discardNexusCard')).discardNexusCard(cards, seat, seats);
  const name = step.do === 'draw' ? 'drawNexusCard' : 'replaceNexusCard';
  return (await dune.load('nexus-cards', name))[name](cards, seat, seats, seeded());
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

export async function mode(
  dune: Checkout,
  query: Seating & { faction: string; card: string },
): Promise<Answer> {
  const { nexusCardMode } = await dune.load('nexus-cards', 'nexusCardMode');
  const seated = query.seats.map(theirs);
  return { mode: ours(nexusCardMode(theirs(query.card), theirs(query.faction), seated)) };
}

export async function newDeck(dune: Checkout, query: Seating): Promise<Answer> {
  const { createNexusCards } = await dune.load('nexus-cards', 'createNexusCards');
  return describe(createNexusCards(seatsIn(query), seeded()));
}

export async function draws(dune: Checkout, query: Deal & { steps: Step[] }): Promise<Answer> {
  let cards = cardsIn(query);
  const accepted: boolean[] = [];
  for (const step of query.steps) {
    try {
      cards = await move(dune, cards, seatsIn(query), step);
      accepted.push(true);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      accepted.push(false);
    }
  }
  return { ...describe(cards), accepted };
}

export async function drawPhase(
  dune: Checkout,
  query: Deal & { occurred: boolean; steps: Step[] },
): Promise<Answer> {
  const module = await dune.load(
    'nexus-card-phase',
    'createNexusCardPhase',
    'markNexusCardOccurred',
    'closeNexusCardPhase',
    'finishNexusCardChoice',
    'nexusCardChoices',
  );
  const seats = seatsIn(query);
  let cards = cardsIn(query);
  let phase = module.createNexusCardPhase(TURN);
  if (query.occurred) phase = module.markNexusCardOccurred(phase);
  phase = module.closeNexusCardPhase(phase, seats);
  for (const step of query.steps) {
    cards = await move(dune, cards, seats, step);
    phase = module.finishNexusCardChoice(phase, seats, cards, seatOf(step.seat), step.do);
  }
  const choices = query.seats.map((seat) => [
    seat,
    module.nexusCardChoices(phase, cards, seatOf(seat)).toSorted(),
  ]);
  return { choices: Object.fromEntries(choices), complete: phase.stage === 'complete' };
}

/** A card counts as shown wherever in the projection it is named. */
export async function view(dune: Checkout, query: Deal & { faction: string }): Promise<Answer> {
  const { projectNexusCards } = await dune.load('nexus-cards', 'projectNexusCards');
  const shown = projectNexusCards(cardsIn(query), seatOf(query.faction), seatsIn(query));
  const named = textsIn(shown).map(ours);
  const cards = [...query.deck, ...query.discard, ...Object.values(query.hands)];
  return {
    cards: cards.filter((card) => named.includes(card)).toSorted(),
    deck_size: shown.deckCount,
    discard_size: shown.discardCount,
    holders: query.seats.filter((seat) => shown.held[seatOf(seat)]).toSorted(),
  };
}
