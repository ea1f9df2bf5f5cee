// Puts the page together, leaving out the chapters that this run has nothing for.

/** @type {(content: Content) => void} */
function drawPage(content) {
  const { report } = content;
  const { fuzz, prove, coverage, ambiguities } = report.results;
  const viewer = makeViewer(content);
  const chapters = [
    (fuzz || prove) && drawInvariants(content),
    content.games.length > 0 && viewer.element,
    ambiguities && drawAmbiguities(ambiguities.findings, viewer.link),
    coverage && drawCoverage(content, coverage.clauses),
    coverage && drawThresholds(content),
    coverage && drawInteractions(content),
    drawChecks(report, viewer.link),
  ].filter((part) => part instanceof HTMLElement);
  document.title = `${report.verdict}: truthsayer ${report.command}`;
  document.body.append(
    drawSummary(report, viewer.link),
    html(
      "nav",
      {},
      chapters.map((part) => html("a", { href: `#${part.id}` }, part.firstChild?.textContent)),
    ),
    html("main", {}, chapters),
    html(
      "footer",
      {},
      aside(
        `truthsayer ${report.version}, an unofficial tool for a game published by Gale Force Nine.`,
      ),
    ),
  );
}
