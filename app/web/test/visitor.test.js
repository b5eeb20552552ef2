// The board is the visitor's: what is saved, what a choice replaces, and what each rule shows.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  clickCell,
  colourAt,
  enter,
  follow,
  goTo,
  holds,
  numberAt,
  pointOf,
  ready,
  ruleIs,
  says,
  shows,
  startLab,
} from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const savedBoard = (page) =>
  page.evaluate(() => {
    const { rule, edges, width, height } = JSON.parse(localStorage.getItem("petri.settings.v1"));
    return `${rule} ${edges} ${width}x${height}`;
  });

/** Returns the share of the canvas that each colour takes. */
const coloursOf = (page) =>
  page.$eval("#board", (board) => {
    const pixels = new Uint32Array(board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer);
    const shares = new Map();
    for (const pixel of pixels) shares.set(pixel, (shares.get(pixel) ?? 0) + 1 / pixels.length);
    return [...shares].map(([pixel, share]) => ({
      red: pixel & 255,
      green: (pixel >> 8) & 255,
      blue: (pixel >> 16) & 255,
      share,
    }));
  });

test("a link or a lesson saves nothing, and the address goes once the board is changed", async (t) => {
  const page = await lab.visit(t);
  await page.selectOption("#size", "48");
  await holds(page, "size", "48");
  await page.click("#step");
  await shows(page, { generation: 1 });
  await follow(page, "lesson=fire");
  await holds(page, "edges", "walls");
  await follow(page, "pattern=glider&rule=B36/S23&board=walls:20x12&lang=en");
  await says(page, "#message", "The rule is now HighLife. The board is now 20 × 12 (walled).");
  await page.click("#step");
  await shows(page, { generation: 1 });
  assert.match(page.url(), /#pattern=glider/);
  await clickCell(page, 5, 5);
  await page.waitForURL(/#lang=en$/);
  assert.equal(await savedBoard(page), "B3/S23 torus 48x48");
  await page.reload();
  await ready(page);
  await shows(page, { population: 36 });
  await holds(page, "size", "48");
});

test("Undo takes a saved choice back too", async (t) => {
  const page = await lab.visit(t);
  await page.selectOption("#size", "8");
  await says(page, "#message", "cut off");
  await page.click("#undo");
  await holds(page, "size", "64");
  assert.equal(await savedBoard(page), "B3/S23 torus 64x64");
});

test("leaving a model returns the drawing and the board, and each way says so", async (t) => {
  const page = await lab.visit(t);
  await clickCell(page, 20, 20);
  await shows(page, { population: 37 });
  await page.selectOption("#rule", { label: "Forest Fire" });
  await says(page, "#message", "This replaced your pattern. Undo brings it back. The board is now 256 × 256 (joined).");
  await page.selectOption("#rule", { label: "Life" });
  await says(page, "#message", "Your earlier pattern and board are back.");
  await shows(page, { population: 37 });
  await holds(page, "size", "64");
  assert.equal(await savedBoard(page), "B3/S23 torus 64x64");
  await page.selectOption("#rule", { label: "Bugs" });
  await page.click("#example");
  await says(page, "#message", "This replaced your pattern.");
  await page.click("#pattern");
  await page.click('[data-pattern="glider"]');
  await says(page, "#message", "The rule is now Life.");
});

test("every rule of the menu draws something that moves", async (t) => {
  const page = await lab.visit(t);
  const picture = () =>
    page.$eval("main", (main) => [...main.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()).join());
  const rules = await page.$$eval("#rule optgroup option", (all) => all.map(({ value }) => value));
  assert.ok(rules.length > 60);
  for (const rule of rules) {
    await page.selectOption("#rule", rule);
    await ruleIs(page, rule);
    await shows(page, { generation: 0 });
    await goTo(page, 7);
    const before = await picture();
    await page.click("#step");
    await shows(page, { generation: 8 });
    await page.waitForFunction(
      (before) => [...document.querySelectorAll("main canvas")].map((canvas) => canvas.toDataURL()).join() !== before,
      before,
    );
    assert.ok(
      (await numberAt(page, "population")) > 0 && !/died|stabilised/.test(await page.textContent("#notice")),
      rule,
    );
  }
});

test("Rule 30 grows from one cell and stays in view; edges that it cannot have are not offered", async (t) => {
  const page = await lab.visit(t);
  await page.selectOption("#rule", "W30");
  await shows(page, { population: 1 });
  await goTo(page, 200);
  assert.equal(await page.textContent("#notice"), "");
  const board = await page.locator("#board").boundingBox();
  for (const corner of [await pointOf(page, -200, 200), await pointOf(page, 0, 0)])
    assert.ok(corner.x > board.x && corner.y > board.y && corner.y < board.y + board.height);
  assert.deepEqual(await page.$$eval("#edges option:enabled", (all) => all.map(({ value }) => value)), [
    "plane",
    "tube",
    "strip",
  ]);
});

test("traffic goes on with other edges, and a refused rule does not stay selected", async (t) => {
  const page = await lab.visit(t, "rule=traffic&generation=400");
  await page.selectOption("#edges", "torus");
  await says(page, "#message", "begun again");
  await goTo(page, 350);
  await shows(page, { "count-0": 240 });

  await follow(page, "pattern=glider&board=klein:16x16");
  await shows(page, { population: 5 });
  await page.selectOption("#rule", { label: "Bugs" });
  await says(page, "#rule-error", "cannot run on");
  await holds(page, "rule", "B3/S23");
  await ruleIs(page, "B3/S23");
});

test("a typed share vaccinates, and the sliders make percolation between walls", async (t) => {
  const page = await lab.visit(t, "rule=epidemic&generation=3");
  await enter(page, "#notation", "epidemic,vaccinated=0.6");
  await shows(page, {
    generation: 0,
    "count-4": JSON.parse(lab.petri("run", "--rule", "epidemic,vaccinated=0.6", "--json")).states.vaccinated,
  });
  await page.selectOption("#rule", { label: "Forest Fire" });
  for (const name of ["growth", "lightning"]) await page.press(`#parameter-${name}`, "Home");
  await holds(page, "edges", "walls");
  await goTo(page, 30);
  const { states } = JSON.parse(lab.petri("run", "--rule", "fire,growth=0,lightning=0", "-g", "30", "--json"));
  await shows(page, { "count-1": states.tree });
});

test("each rule has its own brush, and a wire branches", async (t) => {
  const page = await lab.visit(t, "rle=x=3,y=1,rule=WireWorld%0A3C!&board=torus:12x12");
  await page.waitForSelector('#brush [value="3"][aria-pressed="true"]');
  const wire = await colourAt(page, 0, 0);
  const [from, to] = [await pointOf(page, 0, 0), await pointOf(page, 0, 3)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await shows(page, { population: 6 });
  assert.deepEqual([await colourAt(page, 0, 0), await colourAt(page, 0, 3)], [wire, wire]);
  await page.selectOption("#rule", { label: "Star Wars" });
  await page.waitForSelector('#brush [value="1"][aria-pressed="true"]');
});

test("a model with more cells than pixels keeps its colours", async (t) => {
  const page = await lab.visit(t, "rule=epidemic,vaccinated=0.3,infected=0.3&board=torus:1024x1024");
  assert.ok(Number(await page.getAttribute("#board", "data-scale")) < 0.75);
  const colours = await coloursOf(page);
  const shareOf = (is) => colours.filter(is).reduce((sum, { share }) => sum + share, 0);
  assert.ok(shareOf(({ red, blue }) => red > blue + 100) > 0.05, "the infected");
  assert.ok(shareOf(({ red, green, blue }) => green > red + 60 && green > blue + 40) > 0.05, "the vaccinated");
  assert.ok(shareOf(({ red, blue }) => blue > red + 60) > 0.05, "the susceptible");
});

for (const label of ["Critters", "Strobe"]) {
  test(`${label} does not flash`, async (t) => {
    const page = await lab.visit(t);
    await page.selectOption("#rule", { label });
    const brightness = [];
    for (const generation of [1, 2, 3]) {
      await goTo(page, generation);
      await says(page, "#background", "only what differs");
      brightness.push((await coloursOf(page)).reduce((sum, { red, share }) => sum + red * share, 0));
    }
    assert.ok(Math.max(...brightness) - Math.min(...brightness) < 3, String(brightness));
  });
}

test("a family is found by its Polish name", async (t) => {
  const page = await lab.visit(t);
  await page.click("#pattern");
  for (const [words, name] of Object.entries({
    matuzalem: "acorn",
    "martwe natury": "loaf",
    działo: "simkin-glider-gun",
  })) {
    await page.fill("#search", words);
    await page.waitForSelector(`[data-pattern="${name}"]`);
    assert.equal(await page.locator('[data-pattern="loafer"]').count(), 0);
  }
});

test("What is this? says what a glider is, and then what the edges do to it", async (t) => {
  const page = await lab.visit(t, "pattern=glider&board=torus:64x64");
  await page.click("#identify");
  await says(page, "#answer", /^GliderA spaceship of period 4.*edges are joined.*every 256 generations/);
  await page.selectOption("#edges", "walls");
  await holds(page, "edges", "walls");
  await page.click("#identify");
  await says(page, "#answer", /^GliderA spaceship of period 4.*walls change that\. A still life.*1 × Block/);
});

test("one tab does not undo what another has saved", async (t) => {
  const page = await lab.visit(t);
  const other = await page.context().newPage();
  await other.goto(lab.url);
  await ready(other);
  await other.selectOption("#size", "96");
  await other.waitForFunction(() => localStorage.getItem("petri.settings.v1").includes("96"));
  await page.bringToFront();
  await page.selectOption("#theme", "dark");
  await clickCell(page, 20, 20);
  await shows(page, { population: 37 });
  assert.equal(await savedBoard(page), "B3/S23 torus 96x96");
});

test("Rule 30 opens on the plane though it was saved with a torus", async (t) => {
  const before = (page) =>
    page.addInitScript(() => localStorage.setItem("petri.settings.v1", '{"rule":"W30","edges":"torus"}'));
  const page = await lab.visit(t, "", { before });
  await ruleIs(page, "W30");
  await holds(page, "edges", "plane");
});
