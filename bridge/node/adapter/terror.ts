// The questions about placing a Terror token.
import type { Checkout, Terror } from './dune';
import { type Answer, ours, theirs } from './ids';

type Placement = {
  tokens: Record<string, string | undefined>;
  token: string;
  territory: string;
  placement_used: boolean;
};

const TURN = 2;
const KINDS = ['assassination', 'atomics', 'extortion', 'robbery', 'sabotage', 'sneak-attack'];
const STRONGHOLDS = ['arrakeen', 'carthag', 'habbanya-sietch', 'sietch-tabr', 'tueks-sietch'];
const STATUSES = new Map([
  ['supply', 'available'],
  ['removed', 'removed'],
  ['extortion', 'extortion'],
]);

function argumentsOf(query: Placement): [terror: Terror, id: string, territory: string] {
  const tokens = KINDS.map((kind, index) => {
    const place = query.tokens[kind] ?? 'supply';
    const status = STATUSES.get(place) ?? 'placed';
    const location = status === 'placed' ? theirs(place) : null;
    return { id: `terror-${index + 1}`, kind: theirs(kind), location, status };
  });
  const terror = query.placement_used ? { tokens, placementTurn: TURN } : { tokens };
  return [terror, tokens[KINDS.indexOf(query.token)].id, theirs(query.territory)];
}

function describe({ tokens, placementTurn }: Terror): Answer {
  const away = tokens.filter((token) => token.status !== 'available');
  const places = away.map((token) => [ours(token.kind), ours(token.location ?? token.status)]);
  return { tokens: Object.fromEntries(places), placement_used: placementTurn !== undefined };
}

export async function placement(dune: Checkout, query: Placement): Promise<Answer> {
  const { placeTerror } = await dune.load('moritani-terror', 'placeTerror');
  return describe(placeTerror(...argumentsOf(query), TURN));
}

export async function cunning(dune: Checkout, query: Placement): Promise<Answer> {
  const module = await dune.load('nexus-moritani', 'quoteNexusMoritaniPlacement');
  return describe(module.quoteNexusMoritaniPlacement(...argumentsOf(query), TURN));
}

/** Its last parameter may be a stronghold or a flag, so a legal placement is tried with a flag. */
export async function grumman(dune: Checkout, query: Placement): Promise<Answer> {
  const module = await dune.load('nexus-moritani', 'quoteNexusMoritaniGrummanPlacement');
  const quote = module.quoteNexusMoritaniGrummanPlacement;
  const stronghold = STRONGHOLDS.find((one) => Object.values(query.tokens).includes(one));
  const legal = { tokens: { atomics: 'carthag' }, token: 'robbery', territory: 'carthag' };
  let last: string | boolean = stronghold !== undefined;
  try {
    quote(...argumentsOf({ ...legal, placement_used: false }), true);
  } catch {
    last = theirs(stronghold ?? STRONGHOLDS[0]);
  }
  return describe(quote(...argumentsOf(query), last));
}
