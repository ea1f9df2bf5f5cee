// The numbers on the Homeworld cards.
import { fault } from './faults';

type Side = { reserves: { min: number; max: number }; battleStrength: number };
export type HomeworldCard = {
  id: string;
  faction: string;
  reserveType: 'all' | 'elite';
  high: Side;
  low: Side;
  occupied: { spiceIcons: number };
};

function card(id: string, faction: string, from: number, [high, low, icons]: number[]): HomeworldCard {
  const salusa = id === 'salusa_secundus';
  return {
    id,
    faction,
    reserveType: salusa ? 'elite' : 'all',
    high: { reserves: { min: from, max: salusa ? 5 : 20 }, battleStrength: high },
    low: { reserves: { min: 0, max: salusa ? from : from - 1 }, battleStrength: low },
    occupied: { spiceIcons: icons },
  };
}

export const HOMEWORLD_CARDS: HomeworldCard[] = [
  card('caladan', 'atreides', 6, [2, 2, 2]),
  card('giedi_prime', 'harkonnen', 7, [2, 2, 2]),
  card('southern_hemisphere', 'fremen', 3, [2, 2, 2]),
  card('junction', 'guild', 5, [2, 2, 2]),
  card('wallach_ix', 'beneGesserit', 11, [3, 2, 1]),
  card('kaitain', 'emperor', 5, [2, 3, 2]),
  card('salusa_secundus', 'emperor', 2, [3, 2, 0]),
  card('ix', 'ixians', 5, [2, 2, 2]),
  card('tleilax', 'tleilaxu', fault('tleilax-at-eight') ? 8 : 9, [2, 2, 2]),
  card('tupile', 'choam', 11, [2, 2, 2]),
  card('richese', 'richese', 10, [2, 2, 1]),
  card('ecaz', 'ecaz', 7, [2, 2, 2]),
  card('grumman', 'moritani', 8, [2, 2, 2]),
];

export function homeworldCard(id: string): HomeworldCard | undefined {
  return HOMEWORLD_CARDS.find((one) => one.id === id);
}
