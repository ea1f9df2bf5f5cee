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

/** @type {(results: Results, invariant: string) => Child} */
function exploredBadge({ explore }, invariant) {
  if (explore?.violations.some((violation) => violation.invariant === invariant))
    return badge("fail", "broken in a slice");
  const slices =
    explore?.slices.filter((s) => s.complete && s.invariants.includes(invariant)) ?? [];
  return slices.length > 0 && badge("pass", `within bounds, ${counted(slices.length, "slice")}`);
}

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
function drawInvariants({ invariants, report: { results } }) {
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
      drawClaim(id, statement, under(id), [exploredBadge(results, id), testedBadge(results, id)]),
    ),
    [...families].map((id) => drawClaim(id, `Theorems about the ${id} rules.`, under(id), [])),
  );
}
