// The ordinary placement of a Terror token.
import { demand, fault } from './faults';

export type TerrorToken = { id: string; kind: string; location: string | null; status: string };
export type Terror = { tokens: TerrorToken[]; placementTurn?: number };

export const STRONGHOLDS =
  'arrakeen carthag sietch_tabr habbanya_ridge_sietch tueks_sietch'.split(' ');

export function hasTerror(terror: Terror, territory: string): boolean {
  return terror.tokens.some((token) => token.location === territory);
}

export function put(terror: Terror, id: string, location: string, from: string[]): Terror {
  const token = terror.tokens.find((one) => one.id === id);
  demand(token && from.includes(token.status), 'That token cannot be placed.');
  const placed = { ...token, location, status: 'placed' };
  return { ...terror, tokens: terror.tokens.map((one) => (one === token ? placed : one)) };
}

export function placeTerror(terror: Terror, id: string, territory: string, turn: number): Terror {
  demand(terror.placementTurn !== turn, 'The placement of this turn is used.');
  demand(STRONGHOLDS.includes(territory), 'That is no stronghold.');
  demand(!hasTerror(terror, territory) || fault('ordinary-stack'), 'A token is there already.');
  return { ...put(terror, id, territory, ['available', 'placed']), placementTurn: turn };
}
