// Each invariant beside the ways in which this run established it, and the other theorems.

/** @type {(theorem: Theorem) => Verdict} */
function theoremVerdict({ status }) {
  if (status === "proved") return "pass";
  return status === "refuted" ? "fail" : "inconclusive";
}

/** @type {(theorem: Theorem) => HTMLElement} */
const drawTheorem = (theorem) =>
  html(
    "li",
    {},
    [badge(theoremVerdict(theorem), theorem.status), " ", theorem.statement],
    aside(`${theorem.id} · ${theorem.bounds}`),
  );

/** @type {(theorems: Theorem[]) => Child} */
function provedBadge(theorems) {
  const open = theorems.map(theoremVerdict).filter((verdict) => verdict !== "pass");
  if (open.length > 0)
    return badge(open.includes("fail") ? "fail" : "inconclusive", `${open.length} not proved`);
  return theorems.length > 0 && badge("pass", `${theorems.length} proved of the model`);
}

/** @type {(section: Section) => HTMLElement} */
const drawSearch = ({ title, verdict, basis, summary, items }) =>
  html(
    "details",
    { class: "card" },
    html(
      "summary",
      {},
      html("b", {}, title),
      " ",
      badge(verdict, verdict === "pass" ? basis : verdict),
      aside(summary),
    ),
    html(
      "ul",
      {},
      items.map(({ name, detail }) => html("li", {}, html("code", {}, name), " ", detail)),
    ),
  );

/** @type {(results: Results, invariant: string) => Child} */
function testedBadge({ fuzz }, invariant) {
  if (!fuzz?.games) return null;
  return fuzz.violations.some((violation) => violation.invariant === invariant)
    ? badge("fail", "broken on the engine")
    : badge("pass", `tested on the engine, ${counted(fuzz.games, "game")}`);
}

/** @type {(id: string, statement: string, theorems: Theorem[], badges: Child[]) => HTMLElement} */
function drawClaim(id, statement, theorems, badges) {
  const heading = [
    html("b", {}, id),
    [provedBadge(theorems), ...badges].map((mark) => [" ", mark]),
    aside(statement),
  ];
  if (theorems.length === 0) return html("div", { class: "card" }, heading);
  return html(
    "details",
    { class: "card" },
    html("summary", {}, heading),
    html("ul", {}, theorems.map(drawTheorem)),
  );
}

/** @type {(content: Content) => HTMLElement} */
function drawInvariants({ invariants, report: { results, sections } }) {
  const theorems = results.prove?.theorems ?? [];
  const familyOf = (/** @type {Theorem} */ { id }) => id.split(".")[0];
  const under = (/** @type {string} */ id) => theorems.filter((t) => familyOf(t) === id);
  const families = new Set(theorems.map(familyOf));
  for (const { id } of invariants) families.delete(id);
  return chapter(
    "invariants",
    "Invariants",
    aside("A theorem holds of the model within its own bounds. Open a line to read them."),
    invariants.map(({ id, statement }) =>
      drawClaim(id, statement, under(id), [testedBadge(results, id)]),
    ),
    [...families].map((id) => drawClaim(id, `Theorems about the ${id} rules.`, under(id), [])),
    sections.filter(({ id }) => id.startsWith("explore")).map(drawSearch),
  );
}
