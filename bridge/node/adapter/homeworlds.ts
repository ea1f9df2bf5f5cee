// The questions about Homeworlds.
import type { Change, Checkout, Context, Counters, Custody, Quote } from './dune';
import { countersOf, factionAt, mixesOf, ours, seatOf, seatsOf, theirs } from './ids';
import type { Answer, Pair } from './ids';

type Forces = Record<string, Record<string, Pair>>;
type Position = { mode: string; forces: Forces };
type Natives = { world: string; normal: number; elite: number };

const SALUSA = 'salusa-secundus';
const NONE: Counters = { normal: 0, elite: 0 };
const STARRED: Record<string, number | undefined> = { emperor: 5, fremen: 3, ixians: 7 };
const HOMES: Record<string, string> = {
  atreides: 'caladan',
  'bene-gesserit': 'wallach-ix',
  emperor: 'kaitain',
  fremen: 'southern-hemisphere',
  guild: 'junction',
  harkonnen: 'giedi-prime',
  ixians: 'ix',
  tleilaxu: 'tleilax',
  choam: 'tupile',
  richese: 'richese',
  ecaz: 'ecaz',
  moritani: 'grumman',
};

function nativeOf(world: string): string {
  return Object.keys(HOMES).find((faction) => HOMES[faction] === world) ?? 'emperor';
}

function locationOf(world: string): string {
  return `homeworld:${theirs(nativeOf(world))}${world === SALUSA ? ':salusa' : ''}`;
}

function worldAt(location: string): string {
  return [...Object.values(HOMES), SALUSA].find((w) => locationOf(w) === location) ?? location;
}

function sumOf(piles: Pair[]): Counters {
  return countersOf(piles.reduce((a, b) => [a[0] + b[0], a[1] + b[1]], [0, 0]));
}

/** Natives are in their player's reserves, Salusa included. Visitors are kept apart. */
function positionOf({ mode, forces }: Position): [Context, Custody] {
  const advanced = mode === 'advanced';
  const salusa = advanced && forces.emperor ? countersOf(forces.emperor[SALUSA] ?? [0, 0]) : null;
  const custody: Custody = { visitors: {}, salusa };
  const players = Object.entries(forces).map(([faction, piles]) => {
    const atHome: Pair[] = [];
    for (const [world, pile] of Object.entries(piles)) {
      if (nativeOf(world) === faction) atHome.push(pile);
      else if (pile[0] + pile[1] > 0)
        (custody.visitors[locationOf(world)] ??= {})[seatOf(faction)] = countersOf(pile);
    }
    const { normal, elite } = sumOf(atHome);
    const seat = { id: seatOf(faction), faction: theirs(faction) };
    return Object.assign(seat, { reserves: normal + elite, eliteReserves: elite });
  });
  return [{ advanced, players }, custody];
}

function forcesOf({ players, state }: Quote): Forces {
  const forces: Forces = {};
  const put = (seat: string, world: string, { normal, elite }: Counters): void => {
    const piles = (forces[factionAt(seat)] ??= {});
    const before = piles[world] ?? [0, 0];
    if (normal !== 0 || elite !== 0) piles[world] = [before[0] + normal, before[1] + elite];
  };
  for (const { id, reserves, eliteReserves } of players) {
    const salusa = factionAt(id) === 'emperor' ? (state.salusa ?? NONE) : NONE;
    const normal = reserves - eliteReserves - salusa.normal;
    put(id, HOMES[factionAt(id)], { normal, elite: eliteReserves - salusa.elite });
    put(id, SALUSA, salusa);
  }
  for (const [location, garrisons] of Object.entries(state.visitors)) {
    for (const [seat, pile] of Object.entries(garrisons)) put(seat, worldAt(location), pile);
  }
  return forces;
}

function rivalOf(faction: string): string {
  return faction === 'atreides' ? 'harkonnen' : 'atreides';
}

export async function card(dune: Checkout, query: { world: string }): Promise<Answer> {
  const { homeworldCard } = await dune.load('homeworld-cards', 'homeworldCard');
  const printed = homeworldCard(theirs(query.world));
  if (!printed) return { refused: true };
  return {
    faction: ours(printed.faction),
    high_from: printed.high.reserves.min,
    low_up_to: printed.low.reserves.max,
    high_bonus: printed.high.battleStrength,
    low_bonus: printed.low.battleStrength,
    occupied_spice: printed.occupied.spiceIcons,
  };
}

export async function population(
  dune: Checkout,
  query: Position & { world: string },
): Promise<Answer> {
  const { homeworldPopulations } = await dune.load('homeworld-population', 'homeworldPopulations');
  const location = locationOf(query.world);
  const world = homeworldPopulations(...positionOf(query)).find((w) => w.location === location);
  if (!world) return { refused: true };
  return {
    population: world.population,
    side: world.side,
    bonus: world.nativeBattleStrength,
    extra_revival: Number(world.extraFreeRevival),
    extra_charity: Number(world.extraCharity),
  };
}

export function homeworld(dune: Checkout, { world, normal, elite }: Natives): Promise<Answer> {
  const native = nativeOf(world);
  const forces: Forces = { [native]: { [world]: [normal, elite] }, [rivalOf(native)]: {} };
  return population(dune, { mode: 'advanced', forces, world });
}

export async function custodyChange(
  dune: Checkout,
  query: Position & { faction: string; from?: string; to?: string; counters: Pair },
): Promise<Answer> {
  const { quoteHomeworldCustody } = await dune.load('homeworld-custody', 'quoteHomeworldCustody');
  const change = (world: string, withdraw: Pair, deposit: Pair): Change => ({
    homeworld: locationOf(world),
    player: seatOf(query.faction),
    withdraw: countersOf(withdraw),
    deposit: countersOf(deposit),
  });
  const changes: Change[] = [];
  if (query.from) changes.push(change(query.from, query.counters, [0, 0]));
  if (query.to) changes.push(change(query.to, [0, 0], query.counters));
  return { forces: forcesOf(quoteHomeworldCustody(...positionOf(query), changes)) };
}

export async function shipment(
  dune: Checkout,
  query: Position & {
    alliances?: string[][];
    faction: string;
    to: string;
    sources: Record<string, Pair>;
  },
): Promise<Answer> {
  const module = await dune.load('homeworld-shipment', 'quoteHomeworldShipment');
  const [context, custody] = positionOf(query);
  seatsOf(Object.keys(query.forces), query.alliances).forEach((seat, index) => {
    context.players[index].ally = seat.ally;
  });
  const sources = Object.entries(query.sources).map(([w, n]) => [locationOf(w), countersOf(n)]);
  const quote = module.quoteHomeworldShipment(context, custody, {
    player: seatOf(query.faction),
    destination: locationOf(query.to),
    sources: Object.fromEntries(sources),
  });
  return { cost: quote.cost, forces: forcesOf(quote) };
}

export async function explosion(dune: Checkout, query: Natives & { side: string }): Promise<Answer> {
  const module = await dune.load('homeworld-battle-rules', 'quoteHomeworldBattleRules');
  const native = nativeOf(query.world);
  const seats = [native, rivalOf(native)].map((one) => ({ id: seatOf(one), faction: theirs(one) }));
  const rules = module.quoteHomeworldBattleRules(locationOf(query.world), seats, {
    native: seatOf(native),
    card: theirs(query.world),
    side: query.side,
    nativeForces: { normal: query.normal, elite: query.elite },
  });
  const { amount, options } = rules.explosion;
  return { bonus: rules.strength, amount, losses: mixesOf(options) };
}

/** This function takes the players of a saved game, whose other counters lie in the Tanks here. */
export async function income(
  dune: Checkout,
  query: Position & { payment: string; gross: number },
): Promise<Answer> {
  const module = await dune.load('homeworld-payment-income', 'quoteHomeworldPaymentIncome');
  const [{ advanced, players: seats }, custody] = positionOf(query);
  const players = seats.map(({ id, faction, reserves, eliteReserves }) => {
    const { normal, elite } = sumOf(Object.values(query.forces[factionAt(id)]));
    const player = { id, faction, ally: null, reserves, tanks: 20 - normal - elite, forces: {} };
    const starred = STARRED[faction];
    if (!starred) return player;
    const elites = { reserves: eliteReserves, tanks: starred - elite, forces: {} };
    return Object.assign(player, { elites });
  });
  const payee = seatOf(query.payment === 'shipment' ? 'guild' : 'emperor');
  const game = { advanced, players, homeworlds: { custody } };
  const quote = module.quoteHomeworldPaymentIncome(game, payee, query.payment, query.gross);
  return { income: quote.income, bank: quote.bank };
}

export async function alliance(
  dune: Checkout,
  query: Position & { faction: string; partner: string },
): Promise<Answer> {
  const { homeworldAllianceBlock } = await dune.load('homeworld-alliance', 'homeworldAllianceBlock');
  const [one, other] = [seatOf(query.faction), seatOf(query.partner)];
  return { allowed: !homeworldAllianceBlock(...positionOf(query), one, other) };
}
