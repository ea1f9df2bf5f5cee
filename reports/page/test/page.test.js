// Opens the program's real reports in Chromium. CHROMIUM names another browser than the one on PATH.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const PROGRAM = fileURLToPath(new URL("../../../build/truthsayer", import.meta.url));
const ODD_TITLE = '</script><img src=x onerror="document.title=1">';
const folder = mkdtempSync(join(tmpdir(), "truthsayer-page-"));
let browser;

const run = (...words) => spawnSync(PROGRAM, words, { cwd: folder }).status;

before(async () => {
  // A real game, saved as a counterexample that the engine does not bear out: the gate must fail.
  assert.equal(
    run("reach", "nexus.emperor.cunning", "--with", "homeworlds", "--out", "games/a.json"),
    0,
  );
  const file = join(folder, "games/a.json");
  const fixture = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(
    file,
    JSON.stringify({ ...fixture, title: ODD_TITLE, expect: { violation: "privacy" } }),
  );
  assert.equal(run("check", "--games", "20", "--fixtures", "games", "--out", "."), 1);

  browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function withPage(width, use) {
  const page = await browser.newPage({ viewport: { width, height: 844 } });
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  await use(page);
  await page.close();
  assert.deepEqual(faults, []);
}

for (const width of [390, 1280]) {
  test(`at ${width} pixels the first screen answers, and nothing overflows`, () =>
    withPage(width, async (page) => {
      assert.equal(await page.textContent("h1"), "Do not release");
      assert.ok((await page.locator("#unchecked h2").boundingBox()).y < 844);
      await page.evaluate(() =>
        document.querySelectorAll("details").forEach((d) => (d.open = true)),
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }));
}

test("a failure leads to its game, which can be stepped through from any seat", () =>
  withPage(1280, async (page) => {
    const failure = page.locator("#new details", { hasText: "a.json" });
    await failure.locator("summary").click();
    await failure.getByText("Step through this game").click();
    assert.equal(await page.textContent("#game option:checked"), ODD_TITLE);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.locator(".board .cell").count(), 86);

    const steps = Number(await page.getAttribute("input[type=range]", "max"));
    const cunning = page.locator("#fired", { hasText: "nexus.emperor.cunning" });
    for (let step = 0; step < steps && (await cunning.count()) === 0; ++step)
      await page.click("#next");
    assert.equal(await cunning.count(), 1);
    assert.ok((await page.locator(".board .token.emperor, .world .chip.emperor").count()) > 0);

    const emperor = page.locator("#seats li", { has: page.locator(".chip.emperor") });
    assert.match(await emperor.textContent(), /\d+ spice/);
    const seats = await page.locator("#seat option").evaluateAll((all) => all.map((o) => o.value));
    await page.selectOption(
      "#seat",
      seats.slice(1).find((seat) => seat !== "emperor"),
    );
    assert.match(await emperor.textContent(), /spice hidden/);

    await page.click("#last");
    assert.equal(await page.inputValue("input[type=range]"), String(steps));
  }));

test("an ambiguity shows its outcomes and the line for a ruling file", () =>
  withPage(1280, async (page) => {
    await page.fill("#search", "salusa-at-two");
    const finding = page.locator(".finding:visible", { hasText: '"salusa-at-two": "low"' }).first();
    await finding.locator("summary").click();
    assert.ok((await finding.locator(".tile:visible").count()) >= 2);
    assert.ok((await page.locator(".finding[hidden]").count()) > 0);
  }));

test("the charts hold every panel, face and threshold", () =>
  withPage(1280, async (page) => {
    assert.equal(await page.locator("#nexus-grid td").count(), 36);
    assert.equal(await page.locator("#homeworld-grid td").count(), 39);
    assert.equal(await page.locator("#homeworld-grid td.idle").count(), 2);
    assert.equal(await page.locator(".scale").count(), 13);
    assert.equal(await page.locator(".scale .both").count(), 1);
    await page.selectOption("#clause", "nexus.emperor.cunning");
    assert.match(await page.textContent("#interactions"), /homeworld\.salusa-secundus\.high/);
    assert.ok((await page.locator(".edge.chosen").count()) > 0);
  }));
