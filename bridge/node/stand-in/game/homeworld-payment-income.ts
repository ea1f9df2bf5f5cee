// What the Guild and the Emperor keep of a payment.
import { fault } from './faults';
import type { Custody } from './homeworld-custody';
import { homeworldPopulations } from './homeworld-population';

type Game = {
  advanced: boolean;
  players: { id: string; faction: string; reserves: number; elites?: { reserves: number } }[];
  homeworlds: { custody: Custody };
};

export function quoteHomeworldPaymentIncome(
  game: Game,
  seat: string,
  payment: 'shipment' | 'treachery',
  gross: number,
): { gross: number; income: number; bank: number; low: boolean } {
  const players = game.players.map(({ id, faction, reserves, elites }) => ({
    id,
    faction,
    reserves,
    eliteReserves: elites?.reserves ?? 0,
  }));
  const card = payment === 'shipment' ? 'junction' : 'kaitain';
  const low = homeworldPopulations({ advanced: game.advanced, players }, game.homeworlds.custody).some(
    (world) => world.native === seat && world.card === card && world.side === 'low',
  );
  const half = fault('income-rounds-down') ? Math.floor(gross / 2) : Math.ceil(gross / 2);
  const income = low ? half : gross;
  return { gross, income, bank: gross - income, low };
}
