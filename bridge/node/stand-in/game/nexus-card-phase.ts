// Who may take a Nexus card as Spice Blow and Nexus closes.
import { demand, fault } from './faults';
import type { NexusCards, Seat } from './nexus-cards';

export type NexusCardPhase = {
  turn: number;
  occurred: boolean;
  stage: 'spice' | 'drawing' | 'complete';
  eligible: string[];
  done: string[];
};

function staged(phase: NexusCardPhase): NexusCardPhase {
  return { ...phase, stage: phase.done.length < phase.eligible.length ? 'drawing' : 'complete' };
}

function waitsFor(phase: NexusCardPhase, seat: string): boolean {
  return phase.eligible.includes(seat) && !phase.done.includes(seat);
}

export function createNexusCardPhase(turn: number): NexusCardPhase {
  return { turn, occurred: false, stage: 'spice', eligible: [], done: [] };
}

export function markNexusCardOccurred(phase: NexusCardPhase): NexusCardPhase {
  return { ...phase, occurred: true };
}

export function closeNexusCardPhase(phase: NexusCardPhase, seats: Seat[]): NexusCardPhase {
  const open = phase.occurred && (seats.some((seat) => seat.ally) || fault('draw-without-alliance'));
  const eligible = seats.filter((seat) => open && !seat.ally).map((seat) => seat.id);
  return staged({ ...phase, eligible });
}

export function nexusCardChoices(phase: NexusCardPhase, cards: NexusCards, seat: string): string[] {
  return waitsFor(phase, seat) ? ['keep', cards.hands[seat] ? 'replace' : 'draw'] : [];
}

export function finishNexusCardChoice(
  phase: NexusCardPhase,
  _seats: Seat[],
  cards: NexusCards,
  seat: string,
  choice: string,
): NexusCardPhase {
  demand(waitsFor(phase, seat), 'That seat has no choice.');
  demand(choice === 'keep' || cards.hands[seat], 'The card has not moved yet.');
  return staged({ ...phase, done: [...phase.done, seat] });
}
