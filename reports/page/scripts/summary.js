// The first screen, which answers "can I release?", and the full list of what was checked.

const MOST_NEW_SHOWN = 5;

/** @type {(report: GateReport) => string} */
function headline({ verdict, command }) {
  if (verdict === "fail") return "Do not release";
  if (verdict === "inconclusive") return "Not known: something was not checked";
  if (command === "check --release") return "Ready to release";
  return command === "check" ? "The quick gate passes" : "Nothing wrong in what was checked";
}

/** @type {(item: Item, link: GameLink) => HTMLElement} */
function itemDetails(item, link) {
  return html(
    "details",
    { class: "item" },
    html("summary", {}, badge(item.verdict), " ", item.name),
    html("p", { class: "detail" }, item.detail),
    item.reproduce && html("pre", {}, item.reproduce),
    link(item.fixture),
  );
}

/** @type {(report: GateReport, verdict: Verdict, link: GameLink) => HTMLElement[]} */
function problems(report, verdict, link) {
  const items = report.sections.flatMap(({ items }) => items).filter((i) => i.verdict === verdict);
  const shown = items.slice(0, MOST_NEW_SHOWN).map((item) => itemDetails(item, link));
  const rest = items.length - shown.length;
  return rest > 0 ? [...shown, html("a", { href: "#checks" }, `${rest} more`)] : shown;
}

/** @type {(section: Section) => HTMLElement} */
function sectionTile({ id, title, verdict, summary, basis }) {
  return html(
    "a",
    { class: `tile ${verdict}`, href: `#checks-${id}` },
    html("h3", {}, title, badge(verdict)),
    html("p", {}, summary),
    aside(basis),
  );
}

/** @type {(report: GateReport, link: GameLink) => HTMLElement} */
function drawSummary(report, link) {
  const failures = problems(report, "fail", link);
  const gaps = problems(report, "inconclusive", link);
  const pinned = Object.entries(report.rulings).map((pair) => pair.join("="));
  return html(
    "header",
    {},
    html(
      "div",
      { class: `verdict ${report.verdict}` },
      html("p", {}, `truthsayer ${report.command}: ${report.verdict}`),
      html("h1", {}, headline(report)),
      pinned.length > 0 && html("p", { id: "rulings" }, `Pinned: ${pinned.join(", ")}`),
    ),
    html(
      "div",
      { class: "pair" },
      html(
        "div",
        { id: "new" },
        html("h2", {}, "What is new"),
        failures.length > 0 ? failures : html("p", {}, "No violation and no unreviewed finding."),
      ),
      html(
        "div",
        { id: "unchecked" },
        html("h2", {}, "What was not checked"),
        gaps,
        html(
          "ul",
          {},
          report.not_checked.map((limit) => html("li", {}, limit)),
        ),
      ),
    ),
    html("div", { class: "tiles" }, report.sections.map(sectionTile)),
  );
}

/** @type {(report: GateReport, link: GameLink) => HTMLElement} */
function drawChecks(report, link) {
  const order = ["fail", "inconclusive", "pass"];
  return chapter(
    "checks",
    "Every check",
    report.sections.map((section) =>
      html(
        "details",
        { id: `checks-${section.id}`, class: "card", open: section.verdict !== "pass" },
        html(
          "summary",
          {},
          badge(section.verdict),
          ` ${section.title}: ${counted(section.items.length, "item")}, ${section.seconds.toFixed(1)} s`,
        ),
        [...section.items]
          .sort((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict))
          .map((item) => itemDetails(item, link)),
      ),
    ),
  );
}
