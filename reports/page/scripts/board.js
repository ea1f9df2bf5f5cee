// A chart of Arrakis, worked out from sectors and borders alone: each location is a cell of its
// sector, and those nearer to the Polar Sink lie further in.

const SECTORS = 18;
const POLE_RADIUS = 42;
const RIM_RADIUS = 290;

/** @typedef {{ location: BoardLocation, inner: number, outer: number }} Cell */
/** @typedef {{ faction: string, normal: number, elite: number }} Army */

/**
 * Steps from the Polar Sink, smoothed over neighbours to break ties.
 * @type {(board: BoardLocation[]) => (location: BoardLocation) => number}
 */
function remoteness(board) {
  const steps = new Map(board.filter(({ sector }) => sector === 0).map(({ id }) => [id, 0]));
  for (const [id, count] of steps) {
    for (const next of board.find((location) => location.id === id)?.neighbours ?? []) {
      if (!steps.has(next)) steps.set(next, count + 1);
    }
  }
  return ({ id, neighbours }) =>
    neighbours.reduce((sum, next) => sum + (steps.get(next) ?? 0), 0) / neighbours.length +
    (steps.get(id) ?? 0);
}

/** @type {(board: BoardLocation[]) => Cell[]} */
function layOut(board) {
  const distance = remoteness(board);
  return board.map((location) => {
    if (location.sector === 0) return { location, inner: 0, outer: POLE_RADIUS };
    const column = board
      .filter(({ sector }) => sector === location.sector)
      .sort((a, b) => distance(a) - distance(b));
    // Inner cells are narrow, so they are made deeper.
    const radius = (/** @type {number} */ ring) =>
      POLE_RADIUS + (RIM_RADIUS - POLE_RADIUS) * (ring / column.length) ** 0.8;
    const ring = column.indexOf(location);
    return { location, inner: radius(ring), outer: radius(ring + 1) };
  });
}

/**
 * Sectors run counterclockwise, from just west of south.
 * @type {(sector: number, radius: number) => [number, number]}
 */
function pointAt(sector, radius) {
  const angle = ((sector - 2) / SECTORS) * 2 * Math.PI;
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
}

/** @type {(sector: number, inner: number, outer: number) => string} */
function wedge(sector, inner, outer) {
  const [from, to] = [sector - 0.5, sector + 0.5];
  return (
    `M${pointAt(from, outer)}A${outer},${outer} 0 0 0 ${pointAt(to, outer)}` +
    `L${pointAt(to, inner)}A${inner},${inner} 0 0 1 ${pointAt(from, inner)}Z`
  );
}

/** @type {(facts: Facts, seats: string[], place: string) => Army[]} */
function armiesAt(facts, seats, place) {
  return seats.flatMap((faction) => {
    const pair = /** @type {number[] | undefined} */ (
      facts.get(`players/${faction}/forces/${place}`)
    );
    return pair ? [{ faction, normal: pair[0], elite: pair[1] }] : [];
  });
}

/** @type {(army: Army) => string} */
const armyText = ({ normal, elite }) => (elite ? `${normal}+${elite}★` : String(normal));

/** @type {(cell: Cell, changed: boolean) => SVGElement} */
function drawCell({ location, inner, outer }, changed) {
  const look = { class: `cell ${location.terrain}${changed ? " changed" : ""}` };
  const title = svg("title", {}, `${location.name}, sector ${location.sector}`);
  return inner === 0
    ? svg("circle", { ...look, r: outer }, title)
    : svg("path", { ...look, d: wedge(location.sector, inner, outer) }, title);
}

/** @type {(cell: Cell, facts: Facts, seats: string[]) => SVGElement} */
function drawContents({ location, inner, outer }, facts, seats) {
  const [x, y] = pointAt(location.sector, inner === 0 ? 0 : (inner + outer) / 2);
  const tokens = armiesAt(facts, seats, location.id).map((army) => ({
    kind: army.faction,
    text: armyText(army),
  }));
  const spice = facts.get(`ground_spice/${location.id}`);
  if (spice) tokens.push({ kind: "spice", text: `◆${spice}` });
  const labelled = tokens.length > 0 || location.terrain === "stronghold";
  return svg(
    "g",
    { class: "contents", transform: `translate(${x},${y - 8 * tokens.length})` },
    labelled && svg("text", { class: "place", y: 2 }, location.name),
    tokens.map(({ kind, text }, row) => {
      const width = 10 + 8 * text.length;
      return svg(
        "g",
        { class: `token ${kind}`, transform: `translate(0,${15 + 18 * row})` },
        svg("rect", { x: -width / 2, y: -9, width, height: 17, rx: 8 }),
        svg("text", { y: 4 }, text),
      );
    }),
  );
}

/** @type {(cells: Cell[], facts: Facts, seats: string[], changed: Set<string>) => SVGElement} */
function drawBoard(cells, facts, seats, changed) {
  const storm = Number(facts.get("storm") ?? 1);
  const isChanged = (/** @type {Cell} */ cell) => changed.has(cell.location.id);
  return svg(
    "svg",
    { class: "board", viewBox: "-320 -320 640 640", role: "img", "aria-label": "Arrakis" },
    cells.filter((cell) => !isChanged(cell)).map((cell) => drawCell(cell, false)),
    cells.filter(isChanged).map((cell) => drawCell(cell, true)),
    svg("path", { class: "storm", d: wedge(storm, POLE_RADIUS, RIM_RADIUS + 26) }),
    Array.from({ length: SECTORS }, (_, index) => {
      const [x, y] = pointAt(index + 1, RIM_RADIUS + 14);
      return svg(
        "text",
        { class: "sector", x, y: y + 4 },
        index + 1 === storm ? "storm" : index + 1,
      );
    }),
    cells.map((cell) => drawContents(cell, facts, seats)),
  );
}
