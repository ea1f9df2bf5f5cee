// Whose counters stand on which Homeworld.
import { demand, fault } from './faults';

export type Counters = { normal: number; elite: number };
export type Player = {
  id: string;
  faction: string;
  ally?: string | null;
  reserves: number;
  eliteReserves: number;
};
export type Context = { advanced: boolean; players: Player[] };
export type Custody = {
  visitors: Record<string, Record<string, Counters>>;
  salusa: Counters | null;
};
export type Group = {
  id: string;
  native: string;
  secondary: boolean;
  forces: Record<string, Counters>;
};
export type Change = { homeworld: string; player: string; withdraw: Counters; deposit: Counters };
export type Quote = { players: Player[]; state: Custody };

export const NONE: Counters = { normal: 0, elite: 0 };

function plus(a: Counters, b: Counters, times = 1): Counters {
  return { normal: a.normal + times * b.normal, elite: a.elite + times * b.elite };
}

export function homeworldForceGroups(context: Context, custody: Custody): Group[] {
  return context.players.flatMap(({ id: native, faction, reserves, eliteReserves }) => {
    const group = (id: string, natives: Counters): Group => {
      demand(natives.normal >= 0 && natives.elite >= 0, 'Salusa is not inside the reserves.');
      const forces = { ...custody.visitors[id], [native]: natives };
      return { id, native, secondary: id.endsWith(':salusa'), forces };
    };
    const all = { normal: reserves - eliteReserves, elite: eliteReserves };
    if (faction !== 'emperor' || !context.advanced) return [group(`homeworld:${faction}`, all)];
    demand(custody.salusa, 'The Advanced Emperor has Salusa.');
    return [
      group('homeworld:emperor', plus(all, custody.salusa, -1)),
      group('homeworld:emperor:salusa', custody.salusa),
    ];
  });
}

export function groupAt(context: Context, custody: Custody, location: string): Group {
  const group = homeworldForceGroups(context, custody).find((one) => one.id === location);
  demand(group, 'That world is not in play.');
  return group;
}

export function quoteHomeworldCustody(context: Context, custody: Custody, changes: Change[]): Quote {
  const [next, state] = structuredClone([context, custody] as const);
  for (const { homeworld, player, withdraw, deposit } of changes) {
    const group = groupAt(next, state, homeworld);
    const there = group.forces[player] ?? NONE;
    demand(there.normal >= withdraw.normal && there.elite >= withdraw.elite, 'Too few are there.');
    const change = plus(deposit, withdraw, -1);
    const native = next.players.find((one) => one.id === player && one.id === group.native);
    if (!native) {
      (state.visitors[homeworld] ??= {})[player] = plus(there, change);
      continue;
    }
    native.reserves += change.normal + (fault('elites-outside-reserves') ? 0 : change.elite);
    native.eliteReserves += change.elite;
    if (group.secondary) state.salusa = plus(there, change);
  }
  return { players: next.players, state };
}
