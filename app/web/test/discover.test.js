// Searching a selection, and the figures of what is found.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, colourAt, pointOf, saved, says, shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const link = (rle, rule = "B3/S23") =>
  `board=torus:24x24&rle=${encodeURIComponent(`#CXRLE Pos=0,0\nx = 0, y = 0, rule = ${rule}\n${rle}`)}`;

async function select(page, left, top, right, bottom) {
  await page.click("#tool-select");
  const [from, to] = [await pointOf(page, left, top), await pointOf(page, right, bottom)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

async function find(page, numbers) {
  for (const [id, value] of Object.entries(numbers)) await page.fill(`#find-${id}`, String(value));
  await page.click("#find-go");
}

test("a find fills the selection as one edit, and none leaves it alone", async (t) => {
  const page = await lab.visit(t, link("o8$8bo!"));
  await page.click("#find summary");
  await find(page, {});
  await says(page, "#answer", "First drag out a box");
  await select(page, -1, -1, 2, 2);
  await find(page, { period: 3 });
  await says(page, "#answer", "that is proved");
  await find(page, { period: 2, dx: 3 });
  await says(page, "#message", "faster than light");
  await find(page, { period: 3, dx: 0 });
  await says(page, "#answer", "that is proved");
  assert.equal(await page.textContent("#message"), "");
  await shows(page, { population: 2 });
  await find(page, { period: 4, dx: 1, dy: 1 });
  await says(page, "#answer strong", "Glider");
  await shows(page, { population: 6 });
  await assertAccessible(page, "find");
  await page.click("#undo");
  await shows(page, { population: 2 });
});

test("a find can keep what was drawn", async (t) => {
  const page = await lab.visit(t, link("b2o$o2bo!"));
  await select(page, 0, 0, 3, 2);
  await page.click("#find summary");
  for (const key of ["Control+a", "Backspace", "Delete"]) await page.press("#find-period", key);
  assert.equal(await page.inputValue("#find-period"), "");
  await shows(page, { population: 4 });
  await page.check("#find-keep");
  await page.check("#find-fewest");
  await find(page, { period: 1 });
  await says(page, "#answer strong", "Beehive");
  assert.match(await saved(page), /^b2o\$o2bo\$b2o!/m);
});

test("figures are the command's, and mark the rotor", async (t) => {
  const page = await lab.visit(t, link("3o!"));
  const dead = await colourAt(page, 1, 1);
  await page.click("#figures");
  for (const figure of [/Live cells: 3(?! to)/, "share: 0.8", "Symmetry: D4+", "B3/S2 to B345678/S02345678"])
    await says(page, "#answer", figure);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.notDeepEqual(await colourAt(page, 1, 1), dead);
  assert.deepEqual(await colourAt(page, 0, 1), dead);
});

test("a ship on a torus has its own figures, and a rake says what it makes", async (t) => {
  const page = await lab.visit(t, link("bo$2bo$3o!"));
  await page.click("#figures");
  await says(page, "#answer", "B3/S23 to B3678/S0235678");
  const other = await lab.visit(t, "pattern=space-rake");
  await other.click("#identify");
  await says(other, "#answer", /In every 20 generations it makes:\s*1 × Glider/);
  await other.click("#figures");
  await says(other, "#message", /only a still life/i);
});
