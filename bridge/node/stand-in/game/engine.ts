// Just enough of a game for the recorder: phases, one battle, and Ixian Cunning.
import type { CombatForces } from './combat';
import { demand, fault } from './faults';
import { type NexusCards, discardNexusCard, projectNexusCards } from './nexus-cards';

type Card = { id: string };
type Player = {
  id: string;
  faction: string;
  ally: null;
  spice: number;
  hand: Card[];
  reserves: number;
  tanks: number;
  forces: Record<string, number>;
  elites?: { reserves: number; tanks: number; forces: Record<string, number> };
};
type Receipt = { event: string; owner: string; turn: number; battle: string };
export type Game = {
  schema: 1;
  code: string;
  status: 'playing';
  advanced: boolean;
  turn: number;
  phase: number;
  players: Player[];
  deck: Card[];
  battle: { event: string } | null;
  nexusCards: { cards: NexusCards };
  nexusSuboidHistory: Receipt[];
  nexusSuboidLast?: { event: string; owner: string; turn: number };
};
export type Action = { type: 'endPhase' | 'nexusSuboids' };

const BATTLE = 6;
const MENTAT = 8;

function newPlayer(id: string, faction: string, card: Card): Player {
  const counters = { reserves: 16, tanks: 0, forces: { 'carthag:11': 4 } };
  return { id, faction, ally: null, spice: 10, hand: [card], ...counters };
}

export function createGame(code: string): Game {
  const [first, second, ...deck] = Array.from({ length: 33 }, (_, n) => ({ id: `treachery-${n}` }));
  const elites = { reserves: 7, tanks: 0, forces: {} };
  const players = [{ ...newPlayer('a', 'ixians', first), elites }, newPlayer('b', 'guild', second)];
  const cards: NexusCards = {
    version: 1,
    deck: ['atreides', 'harkonnen', 'emperor', 'fremen', 'guild', 'beneGesserit'],
    discard: ['tleilaxu', 'choam', 'richese', 'ecaz', 'moritani'],
    hands: { a: 'ixians', b: null },
  };
  const clock = { turn: 2, phase: 5, battle: null };
  const pieces = { players, deck, nexusCards: { cards }, nexusSuboidHistory: [] };
  return { schema: 1, code, status: 'playing', advanced: true, ...clock, ...pieces };
}

export function applyAction(before: Game, seat: string, action: Action): Game {
  const game = structuredClone(before);
  if (action.type === 'endPhase') {
    game.turn += game.phase === MENTAT ? 1 : 0;
    game.phase = game.phase === MENTAT ? 0 : game.phase + 1;
    game.battle = game.phase === BATTLE ? { event: `battle-${game.turn}` } : null;
    return game;
  }
  demand(game.battle && game.nexusCards.cards.hands[seat] === 'ixians', 'That cannot be played.');
  game.nexusCards.cards = discardNexusCard(game.nexusCards.cards, seat, game.players);
  const event = JSON.stringify([action.type, game.turn, game.battle.event, seat]);
  game.nexusSuboidLast = { event, owner: seat, turn: game.turn };
  game.nexusSuboidHistory.push({ ...game.nexusSuboidLast, battle: game.battle.event });
  return game;
}

function combatForces(game: Game, seat: string): CombatForces {
  const army: CombatForces = { normal: 4, elite: 0, eliteStrength: 2, freeSupport: false };
  if (game.players.find(({ id }) => id === seat)?.faction !== 'ixians') return army;
  const cunning = game.nexusSuboidHistory.some(
    (receipt) => receipt.turn === game.turn || fault('suboids-for-ever'),
  );
  return { ...army, normalFixedHalf: !cunning, normalFreeSupport: cunning };
}

export function viewGame(game: Game, seat: string): object {
  return {
    players: game.players.map(({ id, faction, spice, hand }) =>
      id === seat || fault('open-hands') ? { id, faction, spice, hand } : { id, faction },
    ),
    hint: fault('next-card-shown') ? game.deck[0] : null,
    nexusCards: projectNexusCards(game.nexusCards.cards, seat, game.players),
    battle: game.battle && { ownForces: combatForces(game, seat) },
  };
}
