// What natives add to a battle on their world, and what an explosion costs them.
import { demand, fault } from './faults';
import { homeworldCard } from './homeworld-cards';
import type { Counters } from './homeworld-custody';

type Home = { native: string; card: string; side: 'high' | 'low'; nativeForces: Counters };
type Rules = {
  native: string;
  strength: number;
  explosion: { player: string; amount: number; options: Counters[] };
};

export function quoteHomeworldBattleRules(
  location: string,
  seats: { id: string; faction: string }[],
  { native, card, side, nativeForces }: Home,
): Rules {
  const printed = homeworldCard(card);
  const faction = seats.find((seat) => seat.id === native)?.faction;
  demand(printed && printed.faction === faction, 'That is not the native.');
  demand(location.split(':')[1] === faction, 'That is another world.');
  const strength = printed[side].battleStrength;
  const army = nativeForces.normal + nativeForces.elite;
  const amount = fault('explosion-takes-all') ? army : Math.min(strength, army);
  const options = Array.from({ length: amount + 1 }, (_, elite) => ({
    normal: amount - elite,
    elite,
  })).filter(({ normal, elite }) => normal <= nativeForces.normal && elite <= nativeForces.elite);
  return { native, strength, explosion: { player: native, amount, options } };
}
