// Translates between truthsayer's ids and pairs and those of the main codebase.
import type { Counters, Seat } from './dune';

export type Pair = [normal: number, elite: number];
export type Answer = Record<string, unknown>;

const RENAMED: [ours: string, theirs: string][] = [
  ['bene-gesserit', 'beneGesserit'],
  ['sneak-attack', 'sneakAttack'],
  ['secret-ally', 'secretAlly'],
  ['old-gap', 'oh_gap'],
  ['habbanya-sietch', 'habbanya_ridge_sietch'],
];

export function theirs(id: string): string {
  return RENAMED.find(([our]) => our === id)?.[1] ?? id.replaceAll('-', '_');
}

export function ours(id: string): string {
  return RENAMED.find(([, their]) => their === id)?.[0] ?? id.replaceAll('_', '-');
}

/** Seat ids are free. These cannot be mistaken for a card. */
export function seatOf(faction: string): string {
  return `seat-${faction}`;
}

export function factionAt(seat: string): string {
  return seat.replace(/^seat-/, '');
}

export function seatsOf(factions: string[], alliances: string[][] = []): Required<Seat>[] {
  return factions.map((faction) => {
    const ally = alliances.find((pair) => pair.includes(faction))?.find((one) => one !== faction);
    return { id: seatOf(faction), faction: theirs(faction), ally: ally ? seatOf(ally) : null };
  });
}

export function countersOf([normal, elite]: Pair): Counters {
  return { normal, elite };
}

/** The different mixes, by normal and then elite counters. */
export function mixesOf(options: Counters[]): Pair[] {
  const distinct = new Map(options.map((option) => [`${option.normal}+${option.elite}`, option]));
  return [...distinct.values()]
    .toSorted((a, b) => a.normal - b.normal || a.elite - b.elite)
    .map((option) => [option.normal, option.elite]);
}
