// Dials, support and casualties.
import { fault } from './faults';

export type CombatForces = {
  normal: number;
  elite: number;
  eliteStrength: 1 | 2;
  freeSupport: boolean;
  normalFixedHalf?: boolean;
  normalFreeSupport?: boolean;
  eliteFreeSupport?: boolean;
  temporaryElite?: number;
};
export type Casualties = { normal: number; elite: number; paidNormal: number; paidElite: number };
type Group = { count: number; strength: number; free: boolean; starred: boolean };
type Choice = Casualties & { dial: number };

export function validCombatForces(f: CombatForces): boolean {
  const temporary = f.temporaryElite ?? 0;
  return f.normal + f.elite <= 20 && temporary <= f.normal && (temporary === 0 || f.elite === 0);
}

function groupsOf(f: CombatForces): Group[] {
  const most = fault('four-sardaukar') ? 4 : 5;
  const temporary = Math.min(f.temporaryElite ?? 0, fault('no-cunning') ? 0 : most);
  const elite = { strength: f.eliteStrength, free: f.freeSupport || !!f.eliteFreeSupport };
  const freeSuboids = !!f.normalFreeSupport && !fault('paid-suboids') && !fault('no-cunning');
  const free = f.freeSupport || !!f.normalFixedHalf || freeSuboids;
  return [
    { count: f.normal - temporary, strength: f.normalFixedHalf ? 0.5 : 1, free, starred: false },
    { ...elite, count: temporary, starred: false },
    { ...elite, count: f.elite, starred: true },
  ];
}

function* choices(groups: Group[], sum: Choice, dial: number): Generator<Choice> {
  if (groups.length === 0) return yield sum;
  const [{ count, strength, free, starred }, ...rest] = groups;
  for (let used = 0; used <= count; used++) {
    for (let paid = 0; paid <= (free ? 0 : used); paid++) {
      const next = { ...sum, dial: sum.dial + strength * (free ? used : (used + paid) / 2) };
      next[starred ? 'elite' : 'normal'] += used;
      next[starred ? 'paidElite' : 'paidNormal'] += paid;
      if (next.dial <= dial) yield* choices(rest, next, dial);
    }
  }
}

export function casualtyOptions(f: CombatForces, dial: number, support: number): Casualties[] {
  if (!validCombatForces(f)) return [];
  const nothing = { normal: 0, elite: 0, paidNormal: 0, paidElite: 0, dial: 0 };
  return [...choices(groupsOf(f), nothing, dial)]
    .filter((one) => one.dial === dial && one.paidNormal + one.paidElite === support)
    .map(({ normal, elite, paidNormal, paidElite }) => ({ normal, elite, paidNormal, paidElite }))
    .toSorted((a, b) => a.elite - b.elite || a.normal - b.normal);
}

export function maxCombatDial(f: CombatForces): number {
  if (!validCombatForces(f)) return 0;
  return groupsOf(f).reduce((sum, group) => sum + group.count * group.strength, 0);
}

export function maxCombatSupport(f: CombatForces): number {
  if (!validCombatForces(f)) return 0;
  return groupsOf(f).reduce((sum, group) => sum + (group.free ? 0 : group.count), 0);
}
