// This folder stands in for a Quintine/Dune checkout in our tests. It is our own code, written
// from a description of that project's interface. STAND_IN_FAULTS names the faults to plant.
const planted = new Set((process.env.STAND_IN_FAULTS ?? '').split(','));

export function fault(name: string): boolean {
  return planted.has(name);
}

export function demand(holds: unknown, reason: string): asserts holds {
  if (!holds) throw new Error(reason);
}
