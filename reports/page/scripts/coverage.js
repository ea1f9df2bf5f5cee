// The Homeworld thresholds, and how often each panel and face fired.

const COUNTERS = 20;
const PANELS = ["cunning", "betrayal", "secret-ally"];
const FACES = ["high", "low", "occupied"];

/** @type {(world: World, population: number) => string} */
function faceAt({ high_from, low_up_to }, population) {
  if (population < high_from) return "low";
  return population <= low_up_to ? "both" : "high";
}

/** @type {(content: Content) => HTMLElement} */
function drawThresholds({ worlds }) {
  const row = (/** @type {World} */ world) => [
    html("span", {}, world.name),
    html(
      "div",
      { class: "scale" },
      Array.from({ length: COUNTERS + 1 }, (_, population) => {
        const face = faceAt(world, population);
        const title = `${population}: ${face}`;
        return html("span", { class: face, title }, population === world.high_from && population);
      }),
    ),
  ];
  return chapter(
    "thresholds",
    "Homeworld thresholds",
    aside([
      `The printed face for each native population from 0 to ${COUNTERS}: `,
      ["low", "high", "both"].map((face) => html("span", { class: `key ${face}` }, face)),
    ]),
    html("div", { class: "thresholds" }, worlds.map(row)),
  );
}

/** @type {(content: Content, fired: Record<string, number>) => HTMLElement} */
function drawCoverage(content, fired) {
  /** @type {(clause: string) => HTMLElement} */
  function cell(clause) {
    if (clause.startsWith("homeworld.") && !content.required_faces.includes(clause))
      return html("td", { class: "idle", title: clause }, "no effect");
    const times = fired[clause] ?? 0;
    const title = content.clauses.find(({ id }) => id === clause)?.text ?? clause;
    return html(
      "td",
      { class: times > 0 ? "pass" : "inconclusive", title },
      times > 0 ? times.toLocaleString("en") : "never",
    );
  }
  /** @type {(family: string, rows: { id: string, name: string }[], parts: string[]) => Child} */
  const grid = (family, rows, parts) =>
    html(
      "table",
      { id: `${family}-grid`, class: "grid" },
      html(
        "tr",
        {},
        [family, ...parts].map((part) => html("th", {}, part.replace("-", " "))),
      ),
      rows.map(({ id, name }) =>
        html(
          "tr",
          {},
          html("th", {}, name),
          parts.map((part) => cell(`${family}.${id}.${part}`)),
        ),
      ),
    );
  return chapter(
    "coverage",
    "Coverage",
    aside("The steps of random games and fixtures in which each changed something."),
    html(
      "div",
      { class: "pair" },
      html("div", {}, grid("nexus", content.factions, PANELS)),
      html("div", {}, grid("homeworld", content.worlds, FACES)),
    ),
  );
}
