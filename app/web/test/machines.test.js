// Machines made to order.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, enter, numberAt, saved, says, shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const still = { reducedMotion: "reduce" };
const cellsOf = (rle) => rle.replace(/^#.*\n/gm, "");
const scaleOf = async (page) => Number(await page.getAttribute("#board", "data-scale"));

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
  await page.click("#dive");
  await page.waitForFunction(() => document.getElementById("board").dataset.scale > 3.9);
});

test("without the metapixel, the page says how to get it", async (t) => {
  const before = (page) => page.route("**/metapixel", (route) => route.fulfill({ status: 404 }));
  const page = await lab.visit(t, "", { before, serviceWorkers: "block" });
  await page.click("#make-meta");
  await says(page, "#message", "petri library get lifewiki");
});
