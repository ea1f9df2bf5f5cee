// The ban on an alliance with one's invader.
import { fault } from './faults';
import { type Context, type Custody, NONE, homeworldForceGroups } from './homeworld-custody';

export function homeworldAllianceBlock(
  context: Context,
  custody: Custody,
  a: string,
  b: string,
): string | null {
  const invades = (guest: string, host: string): boolean =>
    homeworldForceGroups(context, custody).some(({ native, forces }) => {
      const { normal, elite } = forces[guest] ?? NONE;
      return native === host && normal + elite > 0;
    });
  const blocked = invades(a, b) || (invades(b, a) && !fault('one-way-ban'));
  return blocked ? "One has forces on the other's Homeworld." : null;
}
