// Each ambiguity as its question, with its outcomes side by side.

/** @type {(values: Record<string, unknown>) => HTMLElement} */
const valueList = (values) =>
  html(
    "p",
    {},
    Object.entries(values).map(([name, value]) => [html("code", {}, `${name} ${value}`), " "]),
  );

/** @type {(outcome: FindingOutcome, finding: Finding) => HTMLElement} */
function drawOutcome({ reading, meaning, results }, finding) {
  // Only a declared ruling has readings that a ruling file can pin.
  const [kind, ruling] = finding.id.split("/");
  return html(
    "div",
    { class: "tile" },
    html("h3", {}, reading),
    html("p", {}, meaning),
    valueList(results),
    kind === "ruling" && [
      aside("For a ruling file:"),
      html("pre", {}, `"${ruling}": "${reading}"`),
    ],
  );
}

/** @type {(finding: Finding, link: GameLink) => HTMLElement} */
function drawFinding(finding, link) {
  const { review } = finding;
  return html(
    "details",
    { class: "card finding", open: !review },
    html(
      "summary",
      {},
      finding.question,
      " ",
      review
        ? badge(review.status === "open" ? "inconclusive" : "pass", review.status)
        : badge("fail", "new"),
    ),
    aside(`${finding.id} · ${finding.origin} · at stake: ${finding.stake}`),
    html(
      "ul",
      {},
      finding.sources.map(({ clause, source, text }) =>
        html("li", {}, html("code", {}, clause), ` ${text} (${source})`),
      ),
    ),
    html("h3", {}, "The smallest situation"),
    valueList(finding.situation),
    html(
      "div",
      { class: "tiles" },
      finding.outcomes.map((outcome) => drawOutcome(outcome, finding)),
    ),
    review && html("p", {}, `Review: ${review.reason}`),
    link(finding.fixture) ?? aside("No legal game that gets there is known."),
  );
}

/** @type {(findings: Finding[], link: GameLink) => HTMLElement} */
function drawAmbiguities(findings, link) {
  const cards = findings.map((finding) => drawFinding(finding, link));
  const search = html("input", {
    id: "search",
    type: "search",
    placeholder: "Filter by a word or a clause",
    "aria-label": "Filter",
    input: () => {
      const words = search.value.toLowerCase();
      for (const card of cards) card.hidden = !card.textContent?.toLowerCase().includes(words);
    },
  });
  return chapter(
    "ambiguities",
    "Ambiguities",
    aside(`${counted(findings.length, "question")} with no single answer, the gravest first.`),
    html("div", { class: "controls" }, search),
    html("div", { class: "scrolling" }, cards),
  );
}
