// Shipment from one Homeworld to another.
import { demand, fault } from './faults';
import { NONE, groupAt, quoteHomeworldCustody } from './homeworld-custody';
import type { Context, Counters, Custody, Quote } from './homeworld-custody';

type Order = { player: string; destination: string; sources: Record<string, Counters> };

export function quoteHomeworldShipment(
  context: Context,
  custody: Custody,
  { player, destination, sources }: Order,
): Quote & { cost: number } {
  const shipper = context.players.find((one) => one.id === player);
  demand(shipper && shipper.ally !== undefined, 'Each seat needs an ally or null.');
  const guild = shipper.faction === 'guild';
  const host = groupAt(context, custody, destination).native;
  demand(host !== shipper.ally && (host !== player || guild), 'That world is closed.');
  const parts = Object.entries(sources);
  const own = parts.every(([world]) => groupAt(context, custody, world).native === player);
  demand(parts.length === 1 || own, 'Only Kaitain and Salusa combine.');
  const changes = parts.flatMap(([homeworld, moved]) => [
    { homeworld, player, withdraw: moved, deposit: NONE },
    { homeworld: destination, player, withdraw: NONE, deposit: moved },
  ]);
  const amount = parts.reduce((sum, [, moved]) => sum + moved.normal + moved.elite, 0);
  const half = fault('guild-rounds-down') ? Math.floor(amount / 2) : Math.ceil(amount / 2);
  return { ...quoteHomeworldCustody(context, custody, changes), cost: guild ? half : amount };
}
