// Each invariant beside the ways in which this run established it.

/** @type {(results: Results, invariant: string) => Child} */
function testedBadge({ fuzz }, invariant) {
  if (!fuzz?.games) return null;
  return fuzz.violations.some((violation) => violation.invariant === invariant)
    ? badge("fail", "broken on the engine")
    : badge("pass", `tested on the engine, ${counted(fuzz.games, "game")}`);
}

/** @type {(content: Content) => HTMLElement} */
function drawInvariants({ invariants, report }) {
  return chapter(
    "invariants",
    "Invariants",
    invariants.map(({ id, statement }) =>
      html(
        "details",
        { class: "card" },
        html(
          "summary",
          {},
          html("b", {}, id),
          " ",
          testedBadge(report.results, id),
          aside(statement),
        ),
      ),
    ),
  );
}
