// Machines made to order.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { assertAccessible, enter, goTo, numberAt, saved, says, shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab(undefined, { golly: true });
});
after(() => lab.stop());

const still = { reducedMotion: "reduce" };
const cellsOf = (rle) => rle.replace(/^#.*\n/gm, "");
const scaleOf = async (page) => Number(await page.getAttribute("#board", "data-scale"));

/** Counts the gliders of a plaintext file that touch nothing. */
function glidersIn(text) {
  const rows = text.split("\n").filter((row) => !row.startsWith("!"));
  const shapes = new Set();
  for (let shape of [".O...OOOO", "O.O.OO.O."]) {
    for (let i = 0; i < 8; i++) {
      shape = [...(i % 2 ? "210543876" : "036147258")].map((from) => shape[from]).join("");
      shapes.add(`......${shape.match(/.../g).join("..")}......`);
    }
  }
  const around = (x, y) =>
    Array.from({ length: 25 }, (_, i) => rows[y + Math.floor(i / 5) - 1]?.[x + (i % 5) - 1] ?? ".");
  return rows
    .flatMap((_, y) => Array.from({ length: 80 }, (_, x) => around(x, y).join("")))
    .filter((s) => shapes.has(s)).length;
}

test("a text is printed by the machine that the command makes, at a speed that is not saved", async (t) => {
  const page = await lab.visit(t, "", still);
  await enter(page, "#ticker-text", "Żółw");
  await says(page, "#message", "Each dot is a spaceship");
  assert.equal(cellsOf(await saved(page)), cellsOf(lab.petri("make", "ticker", "Żółw")));
  await says(page, "#speed-value", "4");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /speed\\":8/);
  await assertAccessible(page, "machines");
  await page.click("#undo");
  await shows(page, { population: 36 });
  await says(page, "#speed-value", "15 a second");
});

test("a machine's speed goes with it, and a short period does not flicker", async (t) => {
  const page = await lab.visit(t, "pattern=glider", still);
  for (const button of ["#clear", "#random"]) {
    await enter(page, "#machine-period", "2");
    await says(page, "#speed-value", "4 a second");
    await page.click(button);
    await says(page, "#speed-value", "15 a second");
    await page.click("#undo");
    await says(page, "#speed-value", "4 a second");
  }
  await page.click("#rotate");
  await page.click("#step");
  await shows(page, { generation: 1 });
  await says(page, "#speed-value", "4 a second");
});

test("a gun starts firing, and a period that has none is refused in Polish", async (t) => {
  const page = await lab.visit(t, "lang=pl");
  await page.fill("#machine-period", "13");
  await page.click("#make-gun");
  await says(page, "#message", "działa o okresie 13; wybierz");
  await page.fill("#machine-period", "100");
  await page.click("#make-gun");
  await page.waitForFunction(() => document.getElementById("generation").dataset.value > 20);
  assert.equal(await page.inputValue("#about-name"), "Period-100 glider gun");
  await enter(page, "#machine-period", "150 000 034");
  await page.waitForFunction(() => document.getElementById("about-name").value === "Period-150000034 oscillator");
});

test("a drawing becomes metacells, and the view goes down to their gliders", async (t) => {
  const page = await lab.visit(t, "pattern=blinker", still);
  page.setDefaultTimeout(120_000);
  await page.click("#make-meta");
  await says(page, "#message", "acts as one cell");
  const made = JSON.parse(lab.petri("make", "meta", "blinker", "--margin", "3", "--json"));
  assert.equal(await numberAt(page, "population"), made.population);
  assert.ok((await scaleOf(page)) < 0.1);
  await page.click("#make-meta");
  await says(page, "#message", "Life inside Life already");

  await page.click("#dive");
  await says(page, "#speed-value", "30 a second");
  await page.click("#fit");
  await says(page, "#speed-value", "1,024 at a time");

  await page.click("#undo");
  await page.waitForSelector("#dive", { state: "hidden" });
  await page.waitForFunction(() => document.getElementById("board").dataset.scale > 4);
  await page.click("#redo");
  await page.waitForFunction(() => document.getElementById("board").dataset.scale < 0.1);

  // From beside the machine, the way leads to a dead metacell on its edge.
  await page.mouse.move(900, 400);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(100, 400, { steps: 2 });
  await page.mouse.up({ button: "middle" });
  await page.click("#dive");
  await page.waitForFunction(() => document.getElementById("board").dataset.scale > 4);
  const { x, y } = await page.$eval("#board", ({ dataset, clientWidth, clientHeight }) => ({
    x: Math.round((clientWidth / 2 - dataset.originX) / dataset.scale),
    y: Math.round((clientHeight / 2 - dataset.originY) / dataset.scale),
  }));
  lab.petri("make", "meta", "blinker", "--margin", "3", "-o", "meta.mc");
  for (const generation of ["0", "9002", "27020"]) {
    lab.petri("run", "meta.mc", "-g", generation, "--region", `${x - 40},${y - 40},80,80`, "-o", "seen.cells");
    const found = glidersIn(readFileSync(join(lab.folder, "seen.cells"), "utf8"));
    assert.ok(found >= 2, `${found} gliders round ${x},${y} in generation ${generation}`);
  }
});

test("going down to the gliders sets them moving", async (t) => {
  const page = await lab.visit(t, "pattern=block");
  page.setDefaultTimeout(120_000);
  await page.click("#make-meta");
  await says(page, "#message", "acts as one cell");
  await goTo(page, 1);
  await page.click("#dive");
  await page.waitForSelector('#start[data-running="true"]');
});

test("without the metapixel, the page says how to get it", async (t) => {
  const before = (page) => page.route("**/metapixel", (route) => route.fulfill({ status: 404 }));
  const page = await lab.visit(t, "", { before, serviceWorkers: "block" });
  await page.click("#make-meta");
  await says(page, "#message", "petri library get lifewiki");
});
