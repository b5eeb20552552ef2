// Life's relatives: more states, other grids, other boards and rule tables.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { assertAccessible, clickCell, colourAt, ready, ruleIs, saved, says, shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const drawn = (rule, cells) => `rle=${encodeURIComponent(`x = 0, y = 0, rule = ${rule}\n${cells}!`)}`;
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const cellsOf = async (page) => (await saved(page)).trim().split("\n").at(-1);

async function emptied(t, fragment) {
  const page = await lab.visit(t, fragment);
  await page.click("#clear");
  await shows(page, { population: 0 });
  return page;
}

test("a hexagon is hit and painted up to its points, and rotates by a sixth", async (t) => {
  const page = await emptied(t, "pattern=block&rule=B2/S34H&board=torus:8x8");
  const dead = await colourAt(page, 0, 0);
  // Near its top point, which reaches into the row above.
  await clickCell(page, -0.28, -0.56);
  await clickCell(page, 1, 0);
  await shows(page, { population: 2 });
  assert.equal(await cellsOf(page), "2o!");
  assert.notEqual(await colourAt(page, -0.27, -0.54), dead);
  assert.equal(await colourAt(page, -0.6, -0.45), dead);
  await page.click("#rotate");
  assert.equal(await cellsOf(page), "o$bo!");
  await page.click("#rotate");
  assert.equal(await cellsOf(page), "o$o!");
});

test("the keyboard's cursor goes straight down a column of hexagons", async (t) => {
  const page = await emptied(t, "pattern=block&rule=B2/S34H&board=torus:8x8");
  await page.mouse.move(0, 0);
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.press("#board", key);
  await shows(page, { population: 2 });
  assert.equal(await cellsOf(page), "o2$bo!");
});

test("triangles are hit as drawn, and a pasted one still points the same way", async (t) => {
  const page = await emptied(t, "pattern=block&rule=B456/S34L&board=torus:16x8");
  const dead = await colourAt(page, 0, 0);
  // (1, 0) points up, so its foot reaches under (0, 0).
  await clickCell(page, 0.35, 0.4);
  await shows(page, { population: 1 });
  const live = await colourAt(page, 1, 0);
  assert.notEqual(live, dead);
  assert.deepEqual([await colourAt(page, 1.5, 0.35), await colourAt(page, 1.5, -0.35)], [live, dead]);
  await page.click("#copy");
  await page.click("#paste");
  await says(page, "#message", "place it");
  await clickCell(page, -4, 2);
  await shows(page, { population: 2 });
  assert.deepEqual([await colourAt(page, -4, 2), await colourAt(page, -5, 2)], [dead, live]);
});

test("the brush draws named states, which Life drops", async (t) => {
  const page = await emptied(t, "pattern=block&board=torus:8x8");
  assert.equal(await page.isVisible("#brush"), false);
  await page.selectOption("#rule", "WireWorld");
  await page.click('#brush button[value="3"]');
  for (const x of [0, 1]) await clickCell(page, x, 0);
  await page.press("#board", "1");
  await clickCell(page, -1, 0);
  await shows(page, { population: 3 });
  assert.equal(await page.getAttribute('#brush button[value="1"]', "aria-pressed"), "true");
  assert.equal(new Set([await colourAt(page, -1, 0), await colourAt(page, 0, 0), await colourAt(page, 2, 0)]).size, 3);
  await page.click("#step");
  await shows(page, { generation: 1 });
  assert.equal(await cellsOf(page), "BAC!");
  await assertAccessible(page);
  await page.selectOption("#rule", "B3/S23");
  await says(page, "#message", "states that this rule lacks");
  await shows(page, { population: 1 });
});

test("256 states are chosen from a list", async (t) => {
  const page = await emptied(t, "pattern=block&rule=/2/256&board=torus:8x8&lang=pl");
  await page.getByRole("combobox", { name: "Rysowany stan" }).selectOption("255");
  await clickCell(page, 0, 0);
  await shows(page, { population: 1 });
  assert.equal(await cellsOf(page), "yO!");
  const groups = await page.$$eval("#rule optgroup", (all) => all.map(({ label }) => label));
  assert.ok(groups.includes("Sześciokąty") && groups.every((label) => /^\p{Lu}/u.test(label)), String(groups));
});

test("Rule 30 starts from one cell, from the menu or from a link", async (t) => {
  const page = await emptied(t, "pattern=block");
  await page.selectOption("#rule", "W30");
  await shows(page, { population: 1 });
  await shows(await lab.visit(t, "rule=W30&board=plane&generation=2"), { generation: 2, population: 7 });
});

test("a live background is announced, and counted on a torus", async (t) => {
  const page = await lab.visit(t, "pattern=glider&rule=AntiLife&board=torus:10x10");
  await shows(page, { population: 95 });
  await says(page, "#background", "background is alive");
  await page.selectOption("#rule", "B3/S23");
  await page.waitForSelector("#background", { state: "hidden" });
});

test("every board can be chosen, and is saved", async (t) => {
  const page = await lab.visit(t, "pattern=glider&board=torus:16x16");
  const suffixes = { tube: "T16,0", klein: "K16*,16", strip: "P16,0", cross: "C16,16", sphere: "S16" };
  for (const [edges, suffix] of Object.entries(suffixes)) {
    await page.selectOption("#edges", edges);
    await page.waitForFunction((value) => localStorage.getItem("petri.settings.v1").includes(value), edges);
    assert.ok((await saved(page)).includes(`B3/S23:${suffix}\n`), edges);
    await shows(page, { population: 5 });
  }
  assert.match(await saved(await lab.visit(t, "pattern=glider&board=torus:30+5x20")), /:T30\+5,20/);
});

test("a rule table opens with its pattern, reaches the second worker and travels in a link", async (t) => {
  const table = "@RULE Swap\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
  const page = await lab.visit(t);
  await page.setInputFiles("#file", [
    file("dot.rle", "x = 1, y = 1, rule = Swap\nA!"),
    file("Swap.rule", `${table}1,0,0,0,0,2\n2,0,0,0,0,1\n@COLORS\n0 10 20 30\n1 255 0 0\n`),
  ]);
  await shows(page, { population: 1 });
  assert.equal(await page.inputValue("#rule"), "Swap");
  const [picture] = await Promise.all([page.waitForEvent("download"), page.click("#save-png")]);
  assert.ok(readFileSync(await picture.path()).includes(Buffer.from([10, 20, 30, 255, 0, 0])), "the table's palette");
  await page.click("#share");
  await says(page, "#message", "address bar");
  await page.reload();
  await ready(page);
  await ruleIs(page, "Swap");
  assert.deepEqual([await colourAt(page, 0, 0), await colourAt(page, 2, 0)], ["255 0 0", "10 20 30"]);
});

test("an MCell file opens, and Why? names the next state", async (t) => {
  const page = await lab.visit(t, drawn("B3/S23", "o"));
  await page.setInputFiles("#file", file("ship.mcl", "#MCell 4.20\n#GAME Generations\n#RULE /2/3\n#L AA$BB\n"));
  await ruleIs(page, "/2/3");
  await shows(page, { population: 4 });
  await page.click("#tool-why");
  await page.press("#board", "Enter");
  await says(page, "#message", /Now: .+ Next: /);
});

test("wires are arrows on the board and in the brush", async (t) => {
  const page = await lab.visit(t, `${drawn("JvN29", "I")}&board=torus:3x3`);
  // An arrow that points east is wide just past its middle, and narrow before it.
  const [ground, wire] = [await colourAt(page, 1, 1), await colourAt(page, 0, 0)];
  assert.notEqual(wire, ground);
  assert.deepEqual([await colourAt(page, 0.08, 0.28), await colourAt(page, -0.2, 0.28)], [wire, ground]);
  await page.selectOption("#brush-list", { label: "10: ↑ ordinary wire north" });
  await says(page, "#brush-colour", "↑");
});

test("Why? gives a weighted sum, which may have the cell's own weight", async (t) => {
  const page = await lab.visit(t, `${drawn("R1,C2,S2,B3,NW929131020", "o")}&board=torus:5x5`);
  await page.click("#tool-why");
  await clickCell(page, 1, 1);
  await says(page, "#message", "Dead. Weighted sum of the cell and its neighbours: -1.");
});

test("Why? names the one of two alternating rules that applies", async (t) => {
  const page = await lab.visit(t, `${drawn("B3/S23|B3/S12", "2o$2o")}&board=torus:6x6&generation=1`);
  await shows(page, { generation: 1 });
  await page.click("#tool-why");
  await clickCell(page, 0, 0);
  await says(page, "#message", "B3/S12 applies now");
});

test("a population that counts trails is not called live cells", async (t) => {
  const page = await lab.visit(t, "pattern=glider-trail&generation=40");
  await shows(page, { population: 47 });
  await says(page, "#population-label", "Cells and marks");
  await page.goto(`${lab.url}#pattern=glider&rule=B3/S23`);
  await says(page, "#population-label", "Live cells");
});

test("punctuation in a rule survives a typed link, the rule field and a shared link", async (t) => {
  const range = "R2,C0,M0,S2..3,B3..3,N";
  const page = await lab.visit(t, `pattern=block&rule=${range}+`);
  await ruleIs(page, `${range}+`);
  for (const rule of [`${range}#`, `${range}*`, `${range}@54422A`, "B3/S23|B3/S12"]) {
    await page.goto(`${lab.url}#pattern=block&rule=${rule}`);
    await ruleIs(page, rule);
  }
  const both = `${range}#|R2,C0,M0,S2..4,B3..3,N#`;
  await page.fill("#notation", both.toLowerCase());
  await page.press("#notation", "Enter");
  await ruleIs(page, both);
  await page.click("#share");
  await says(page, "#message", "address bar");
  await ruleIs(await lab.visit(t, new URL(page.url()).hash.slice(1)), both);
});
