// Which Nexus panels and Homeworld faces meet in one rule, or in one ambiguity.

const GRAPH_RADIUS = 250;

/** @type {(content: Content) => Clause[]} */
function panelsAndFaces({ clauses, factions, worlds }) {
  return [
    ...factions.flatMap(({ id }) => PANELS.map((panel) => `nexus.${id}.${panel}`)),
    ...worlds.flatMap(({ id }) => FACES.map((face) => `homeworld.${id}.${face}`)),
  ].flatMap((id) => clauses.filter((clause) => clause.id === id));
}

/** @type {(one: Clause, other: Clause) => boolean} */
const shareRule = (one, other) => one.rules.some((rule) => other.rules.includes(rule));

/** @type {(finding: Finding, clause: Clause) => boolean} */
const involves = (finding, clause) => finding.clauses.some((id) => isUnder(id, clause.id));

/** @type {(content: Content, findings: Finding[], clause: Clause) => Child} */
function describeClause(content, findings, clause) {
  const partners = content.clauses.filter((c) => !isUnder(c.id, clause.id) && shareRule(c, clause));
  const own = findings.filter((finding) => involves(finding, clause));
  return [
    html("p", {}, clause.text),
    aside(`${clause.status}, from ${clause.source}`),
    own.length > 0 && html("h3", {}, "Ambiguities"),
    html(
      "ul",
      {},
      own.map(({ question }) => html("li", {}, question)),
    ),
    html("h3", {}, `Shares a rule with ${counted(partners.length, "clause")}`),
    html(
      "p",
      {},
      partners.map(({ id }) => [html("code", {}, id), " "]),
    ),
  ];
}

/** @type {(content: Content) => HTMLElement} */
function drawInteractions(content) {
  const findings = content.report.results.ambiguities?.findings ?? [];
  const nodes = panelsAndFaces(content);
  const degrees = (/** @type {number} */ index) => (360 * (index + 0.5)) / nodes.length - 90;
  const point = (/** @type {number} */ index) =>
    [Math.cos, Math.sin].map((part) => GRAPH_RADIUS * part((degrees(index) * Math.PI) / 180));

  const edges = nodes.flatMap((one, from) =>
    nodes.slice(0, from).flatMap((other, to) => {
      const ambiguous = findings.some((f) => involves(f, one) && involves(f, other));
      if (!ambiguous && !shareRule(one, other)) return [];
      const d = `M${point(from)}Q0,0 ${point(to)}`;
      return [{ from, to, path: svg("path", { class: ambiguous ? "edge ambiguous" : "edge", d }) }];
    }),
  );
  const labels = nodes.map(({ id }, index) => {
    const flipped = degrees(index) > 90;
    const [family, ...name] = id.split(".");
    return svg(
      "g",
      {
        class: `node ${family}`,
        transform: `rotate(${degrees(index)}) translate(${GRAPH_RADIUS})`,
        click: () => focus(index),
      },
      svg("circle", { r: 5 }),
      svg(
        "text",
        flipped
          ? { x: -10, y: 5, transform: "rotate(180)", "text-anchor": "end" }
          : { x: 10, y: 5 },
        name.join(" "),
      ),
    );
  });
  /** @type {HTMLSelectElement} */
  const chooser = html(
    "select",
    { id: "clause", "aria-label": "Clause", change: () => focus(chooser.selectedIndex) },
    nodes.map(({ id }) => html("option", {}, id)),
  );
  const description = html("div");

  /** @type {(chosen: number) => void} */
  function focus(chosen) {
    chooser.selectedIndex = chosen;
    for (const { from, to, path } of edges)
      path.classList.toggle("chosen", from === chosen || to === chosen);
    labels.forEach((label, index) => label.classList.toggle("chosen", index === chosen));
    refill(description, describeClause(content, findings, nodes[chosen]));
  }
  focus(edges[0]?.from ?? 0);

  return chapter(
    "interactions",
    "Interactions",
    aside("A grey line joins two that take part in one rule; an orange one, two in an ambiguity."),
    html(
      "div",
      { class: "pair wide-left" },
      svg(
        "svg",
        { class: "graph", viewBox: "-470 -470 940 940" },
        edges.map(({ path }) => path),
        labels,
      ),
      html("div", {}, html("div", { class: "controls" }, chooser), description),
    ),
  );
}
