// The questions about armies.
import type { Checkout, CombatForces } from './dune';
import { type Answer, mixesOf } from './ids';

type Army = {
  mode: string;
  faction: string;
  opponent: string;
  effects?: string[];
  normal: number;
  elite: number;
};

/** As the checkout's engine builds it, in a function that it does not export. */
function profileOf(army: Army): CombatForces {
  const has = (faction: string, effect: string): boolean =>
    army.faction === faction && (army.effects ?? []).includes(effect);
  const basic = army.mode === 'basic';
  const ixians = army.faction === 'ixians';
  const occupied = has('emperor', 'salusa-occupied');
  const blunted = occupied || (army.faction === 'emperor' && army.opponent === 'fremen');
  const forces: CombatForces = {
    normal: army.normal,
    elite: army.elite,
    eliteStrength: (basic && !ixians) || blunted ? 1 : 2,
    freeSupport: basic || army.faction === 'fremen',
  };
  if (has('ixians', 'ixian-cunning')) forces.normalFreeSupport = true;
  else if (ixians) forces.normalFixedHalf = true;
  if (has('emperor', 'salusa-high') && !occupied) forces.eliteFreeSupport = true;
  if (has('emperor', 'emperor-cunning')) forces.temporaryElite = Math.min(5, army.normal);
  return forces;
}

export async function casualties(
  dune: Checkout,
  query: Army & { dial: number; support: number },
): Promise<Answer> {
  const { casualtyOptions } = await dune.load('combat', 'casualtyOptions');
  return { losses: mixesOf(casualtyOptions(profileOf(query), query.dial, query.support)) };
}

export async function maxDial(dune: Checkout, query: Army): Promise<Answer> {
  const { maxCombatDial } = await dune.load('combat', 'maxCombatDial');
  return { dial: maxCombatDial(profileOf(query)) };
}

export async function maxSupport(dune: Checkout, query: Army): Promise<Answer> {
  const { maxCombatSupport } = await dune.load('combat', 'maxCombatSupport');
  return { support: maxCombatSupport(profileOf(query)) };
}
