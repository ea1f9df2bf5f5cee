// Which side of each Homeworld card is up.
import { fault } from './faults';
import { HOMEWORLD_CARDS } from './homeworld-cards';
import { type Context, type Custody, homeworldForceGroups } from './homeworld-custody';

export type Population = {
  location: string;
  card: string;
  native: string;
  population: number;
  side: 'high' | 'low';
  nativeBattleStrength: number;
  extraFreeRevival: number;
  extraCharity: number;
};

export function homeworldPopulations(context: Context, custody: Custody): Population[] {
  return homeworldForceGroups(context, custody).map(({ id, native, secondary, forces }) => {
    const faction = id.split(':')[1];
    const card = HOMEWORLD_CARDS.filter((one) => one.faction === faction)[secondary ? 1 : 0];
    const starredOnly = card.reserveType === 'elite' && !fault('salusa-counts-normal');
    const population = forces[native].elite + (starredOnly ? 0 : forces[native].normal);
    const side = population >= card.high.reserves.min ? 'high' : 'low';
    const extra = side === 'low' && !secondary ? 1 : 0;
    return {
      location: id,
      card: card.id,
      native,
      population,
      side,
      nativeBattleStrength: card[side].battleStrength,
      extraFreeRevival: extra,
      extraCharity: extra,
    };
  });
}
