// Steps through a game, as the referee or any one seat saw it.

const REFEREE = "referee";
// The engine's number for spice that the viewer may not know.
const HIDDEN = -1;

/** @type {(game: Game, viewer: string, last: number) => Facts} */
function factsAt(game, viewer, last) {
  /** @type {Facts} */
  const facts = new Map();
  for (const frame of game.frames.slice(0, last + 1)) {
    for (const [path, value] of Object.entries(frame.views[viewer].changes)) {
      if (value === null) facts.delete(path);
      else facts.set(path, value);
    }
  }
  return facts;
}

/** @type {(facts: Facts, path: string) => string[]} */
const listAt = (facts, path) => /** @type {string[]} */ (facts.get(path) ?? []);

/** @type {(value: unknown) => string} */
function valueText(value) {
  if (value === undefined) return "none";
  if (value === HIDDEN) return "hidden";
  return typeof value === "string" ? value : JSON.stringify(value).replaceAll('"', "");
}

/** @type {(before: unknown, after: unknown) => string} */
function changeText(before, after) {
  const [old, now] = [before ?? [], after ?? []];
  if (Array.isArray(old) && Array.isArray(now) && typeof (old[0] ?? now[0]) === "string") {
    const moved = [
      ...now.filter((id) => !old.includes(id)).map((id) => `+${id}`),
      ...old.filter((id) => !now.includes(id)).map((id) => `−${id}`),
    ];
    if (moved.length > 6) return `${old.length} → ${now.length} pieces`;
    if (moved.length > 0) return moved.join(", ");
  }
  return `${valueText(before)} → ${valueText(after)}`;
}

/** @type {(army: Army) => HTMLElement} */
const armyChip = (army) =>
  html("span", { class: `chip ${army.faction}`, title: army.faction }, armyText(army));

/** @type {(content: Content, game: Game, facts: Facts, changed: Set<string>) => HTMLElement[]} */
function drawWorlds(content, { setup }, facts, changed) {
  if (!setup.modules?.includes("homeworlds")) return [];
  return content.worlds
    .filter(({ native }) => setup.seats.includes(native))
    .map(({ id, name }) => {
      const occupier = facts.get(`occupiers/${id}`);
      const side = listAt(facts, "low_worlds").includes(id) ? "low" : "high";
      return html(
        "div",
        { class: `world${changed.has(id) ? " changed" : ""}` },
        html("b", {}, name),
        html("span", {}, armiesAt(facts, setup.seats, id).map(armyChip)),
        html("small", {}, occupier ? `${side}, held by ${occupier}` : side),
      );
    });
}

/** @type {(content: Content, seat: string, facts: Facts) => HTMLElement} */
function drawSeat(content, seat, facts) {
  const spice = facts.get(`players/${seat}/spice`) ?? 0;
  const ally = facts.get(`players/${seat}/ally`);
  const notes = [spice === HIDDEN ? "spice hidden" : `${spice} spice`];
  if (ally) notes.push(`ally ${ally}`);
  for (const place of ["reserves", "tanks", "hidden-mobile-stronghold"]) {
    notes.push(...armiesAt(facts, [seat], place).map((army) => `${place} ${armyText(army)}`));
  }
  for (const zone of ["nexus", "hand", "traitors"]) {
    const pieces = listAt(facts, `players/${seat}/${zone}`);
    if (pieces.length > 0) notes.push(`${zone}: ${pieces.join(", ")}`);
  }
  const name = content.factions.find(({ id }) => id === seat)?.name;
  return html("li", {}, html("span", { class: `chip ${seat}` }, name), " ", notes.join(" · "));
}

/** @type {(content: Content, cells: Cell[], game: Game, viewer: string, at: number) => Child} */
function drawFrame(content, cells, game, viewer, at) {
  const frame = game.frames[at];
  const view = frame.views[viewer];
  const [before, facts] = [factsAt(game, viewer, at - 1), factsAt(game, viewer, at)];
  const paths = at === 0 ? [] : Object.keys(view.changes);
  const places = new Set(paths.map((path) => path.slice(path.lastIndexOf("/") + 1)));
  const change = (/** @type {string} */ path) =>
    html(
      "li",
      {},
      html(
        "b",
        {},
        path
          .replace(/^players\//, "")
          .replaceAll("/", " ")
          .replaceAll("_", " "),
      ),
      ` ${changeText(before.get(path), facts.get(path))}`,
    );
  const clause = (/** @type {string} */ id) =>
    html("li", {}, html("code", {}, id), " ", content.clauses.find((c) => c.id === id)?.text);
  return [
    html(
      "div",
      {},
      drawBoard(cells, facts, game.setup.seats, places),
      html("div", { class: "worlds" }, drawWorlds(content, game, facts, places)),
    ),
    html(
      "div",
      {},
      aside(`Turn ${frame.turn}, ${frame.phase} · step ${at + 1} of ${game.frames.length}`),
      html("p", { id: "deed", class: `detail ${frame.kind}` }, view.text ?? frame.text),
      html(
        "ul",
        { id: "seats" },
        game.setup.seats.map((seat) => drawSeat(content, seat, facts)),
      ),
      paths.length > 0 && [
        html("h3", {}, "What changed"),
        html("ul", { id: "changes" }, paths.map(change)),
      ],
      frame.fired.length > 0 && [
        html("h3", {}, "Clauses that fired"),
        html("ul", { id: "fired" }, frame.fired.map(clause)),
      ],
    ),
  ];
}

/** @type {(content: Content) => { element: HTMLElement, link: GameLink }} */
function makeViewer(content) {
  const cells = layOut(content.board);
  /** @type {HTMLSelectElement} */
  const games = html(
    "select",
    { id: "game", "aria-label": "Game", change: () => open(games.selectedIndex) },
    content.games.map(({ title, fixture }) => html("option", {}, title || fixture)),
  );
  const viewers = html("select", { id: "seat", "aria-label": "Whose view", change: () => go(0) });
  const step = html("input", { type: "range", min: 0, "aria-label": "Step", input: () => go(0) });
  const frame = html("div", { class: "pair" });

  /** @type {(offset: number) => void} */
  function go(offset) {
    step.valueAsNumber += offset;
    const game = content.games[games.selectedIndex];
    refill(frame, drawFrame(content, cells, game, viewers.value, step.valueAsNumber));
  }

  /** @type {(index: number) => void} */
  function open(index) {
    const { setup, frames } = content.games[index];
    games.selectedIndex = index;
    refill(
      viewers,
      [REFEREE, ...setup.seats].map((value) => html("option", { value }, `${value}'s view`)),
    );
    step.max = String(frames.length - 1);
    step.valueAsNumber = 0;
    go(0);
  }

  /** @type {(id: string, text: string, offset: number) => HTMLElement} */
  const button = (id, text, offset) => html("button", { id, click: () => go(offset) }, text);
  const element = chapter(
    "viewer",
    "Games",
    html("div", { class: "controls" }, games, viewers),
    html(
      "div",
      { class: "controls" },
      button("previous", "Back", -1),
      step,
      button("next", "Next", 1),
      button("last", "End", Number.MAX_SAFE_INTEGER),
    ),
    frame,
  );
  if (content.games.length > 0) open(0);

  /** @type {GameLink} */
  function link(fixture) {
    if (!fixture) return null;
    const index = content.games.findIndex((game) => game.fixture === fixture);
    if (index < 0) return aside("This page holds other games; `truthsayer show FILE` draws any.");
    return html("a", { href: "#viewer", click: () => open(index) }, "Step through this game");
  }
  return { element, link };
}
