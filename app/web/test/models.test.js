// The models, with their sliders and readings, and the sound.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import {
  assertAccessible,
  clickCell,
  enter,
  goTo,
  numberAt,
  pointOf,
  ready,
  saved,
  says,
  shows,
  startLab,
} from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const models = {
  fire: "Forest Fire",
  epidemic: "Epidemic",
  traffic: "Traffic",
  sand: "Sand",
  gas: "Gas",
  heat: "Heat",
  flock: "Flock",
};

const ruleHas = (page, part) =>
  page.waitForFunction((text) => document.getElementById("notation").value.includes(text), part);

const cellsOf = (rle) => rle.replace(/^[#x].*\n/gm, "");

for (const [model, label] of Object.entries(models)) {
  test(`${model} from the menu, with a seed, runs and counts as on the command line`, async (t) => {
    const page = await lab.visit(t);
    await page.selectOption("#rule", { label });
    await ruleHas(page, `${model},`);
    const seed = "18446744073709551557";
    await enter(page, "#seed", seed);
    await ruleHas(page, seed);
    await goTo(page, 60);
    const run = ["run", "--rule", model, "--seed", seed, "-g", "60"];
    // Macrocell has the places of the cells, and not the frame around them, which may differ.
    writeFileSync(join(lab.folder, "saved.rle"), await saved(page));
    const macrocell = ["--to", "mc", "-o", "-"];
    assert.equal(lab.petri("convert", "saved.rle", ...macrocell), lab.petri(...run, ...macrocell));
    const { states, measures } = JSON.parse(lab.petri(...run, "--json"));
    await shows(page, Object.fromEntries(Object.values(states).map((count, state) => [`count-${state}`, count])));
    for (const measure of Object.values(measures ?? {}))
      assert.equal(Number(await page.textContent("#measure")), Number(measure.toPrecision(3)));
    assert.equal(await page.locator("#rule option:checked").textContent(), label);
  });
}

test("a block rule from the menu has cells to move, and no seed", async (t) => {
  const page = await lab.visit(t);
  await page.selectOption("#rule", { label: "Billiard Balls" });
  await ruleHas(page, "M0,");
  const particles = await numberAt(page, "count-1");
  assert.ok(particles > 100);
  await goTo(page, 9);
  await shows(page, { "count-1": particles });
  assert.ok(await page.isHidden("#seed"));
});

test("sliders answer the keyboard, reach 0, and restart only if they are for the start", async (t) => {
  const page = await lab.visit(t, "rule=fire&generation=20");
  const cells = cellsOf(await saved(page));
  await page.press("#parameter-growth", "ArrowRight");
  await says(page, "#parameter-growth-value", "0.02");
  await page.press("#parameter-lightning", "Home");
  await ruleHas(page, "growth=0.02,lightning=0,");
  await shows(page, { generation: 20 });
  assert.equal(cellsOf(await saved(page)), cells);
  await page.press("#parameter-density", "End");
  await shows(page, { generation: 0, "count-0": 0, "count-2": 256 });
  await page.click("#undo");
  await shows(page, { generation: 20 });
  assert.equal(await page.inputValue("#parameter-density"), "0.55");
  await assertAccessible(page);
});

test("a drag while it runs leaves it running, and ends on the last value", async (t) => {
  const page = await lab.visit(t, "rule=flock");
  await page.click("#start");
  const { x, y, width, height } = await page.locator("#parameter-alignment").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 5, y + height / 2, { steps: 25 });
  await page.mouse.up();
  await ruleHas(page, "alignment=1,");
  const from = await numberAt(page, "generation");
  await page.waitForFunction((least) => Number(document.getElementById("generation").dataset.value) > least, from + 3);
});

test("the switch runs the gas back to its start", async (t) => {
  const page = await lab.visit(t, "rule=gas&generation=101");
  await page.getByRole("switch").press("Space");
  await ruleHas(page, "reverse=1");
  await goTo(page, 202);
  assert.equal(cellsOf(await saved(page)), cellsOf(lab.petri("run", "--rule", "gas", "-o", "-")));
});

test("Random takes a new seed, a bad one is refused, and a link carries the run on", async (t) => {
  const page = await lab.visit(t, "rule=epidemic,infection=0.3,seed=1000000&generation=5");
  await enter(page, "#seed", "-4");
  await says(page, "#message", "seed is a whole number");
  await page.click("#random");
  await shows(page, { generation: 0 });
  const seed = await page.inputValue("#seed");
  assert.match(seed, /^\d{1,6}$/);
  await goTo(page, 7);
  await page.click("#share");
  await says(page, "#message", "address bar");
  const other = await lab.visit(t, new URL(page.url()).hash.slice(1));
  assert.equal(await other.inputValue("#parameter-infection"), "0.3");
  await goTo(other, 20);
  const run = ["run", "--rule", "epidemic,infection=0.3", "--seed", seed, "-g", "20", "-o", "-"];
  assert.equal(cellsOf(await saved(other)), cellsOf(lab.petri(...run)));
});

test("the view follows the traffic, and the brush puts a car on the latest row", async (t) => {
  const page = await lab.visit(t, "rule=traffic,density=0");
  const board = await page.locator("#board").boundingBox();
  const isSeen = async (row) => {
    const { y } = await pointOf(page, 0, row);
    return y > board.y && y < board.y + board.height;
  };
  await page.locator("#speed").fill("7");
  await page.click("#start");
  await page.waitForFunction(() => Number(document.getElementById("generation").dataset.value) > 500);
  await page.click("#start");
  await page.click("#step");
  await saved(page);
  const row = await numberAt(page, "generation");
  assert.ok((await isSeen(row)) && !(await isSeen(0)));
  await page.click("#brush button:has-text('speed 2')");
  await clickCell(page, 10, row - 40);
  await shows(page, { "count-3": 1, "count-0": 299 });
  await page.click("#step");
  await shows(page, { population: 2, "count-0": 299 });
});

test("the brush has all of a flock's states, in Polish too", async (t) => {
  const page = await lab.visit(t, "rule=flock,density=0&lang=pl");
  await page.selectOption("#brush-list", { label: "15: wschód+południe+zachód+północ" });
  await clickCell(page, 0, 0);
  await shows(page, { "count-15": 1 });
  await page.click("#step");
  await shows(page, { population: 4, "count-15": 0 });
});

test("the next visit begins with the last model, and Life can follow it", async (t) => {
  const page = await lab.visit(t);
  await page.selectOption("#rule", { label: "Traffic" });
  await page.press("#parameter-density", "ArrowRight");
  await shows(page, { population: 63 });
  await page.reload();
  await ready(page);
  await shows(page, { "count-1": 63 });
  await page.selectOption("#rule", "B3/S23");
  await page.waitForSelector("#model", { state: "hidden" });
  assert.ok(await page.isVisible("#density"));
});

/** Keeps the pitch and the velocity of each note that the page gives to Web Audio. */
const listening = {
  before: (page) =>
    page.addInitScript(() => {
      window.heard = [];
      const { linearRampToValueAtTime: swell } = AudioParam.prototype;
      const { start } = OscillatorNode.prototype;
      let velocity;
      AudioParam.prototype.linearRampToValueAtTime = function (gain, time) {
        velocity = Math.round(gain * 1000);
        return swell.call(this, gain, time);
      };
      OscillatorNode.prototype.start = function (time) {
        window.heard.push([Math.round(69 + 12 * Math.log2(this.frequency.value / 440)), velocity]);
        start.call(this, time);
      };
    }),
};

/** Returns the pitch and the velocity of each note in a MIDI file of one track. */
function notesOf(file) {
  const notes = [];
  for (let at = 22; at < file.length; ) {
    while (file[at++] & 0x80);
    const [status, first, second] = file.subarray(at);
    if (status === 0x90) notes.push([first, second]);
    at += status === 0xff ? 3 + second : status === 0xc0 ? 2 : 3;
  }
  return notes;
}

for (const [link, scale, ...source] of [
  ["pattern=r-pentomino", "minor", "r-pentomino"],
  ["rule=fire", "pentatonic", "--rule", "fire"],
]) {
  test(`Sound plays the notes of the MIDI file for ${link}`, async (t) => {
    const page = await lab.visit(t, link, listening);
    await page.click("#step");
    await shows(page, { generation: 1 });
    await page.click("#reset");
    assert.deepEqual(await page.evaluate(() => window.heard), []);
    await page.check("#sound");
    await page.selectOption("#scale", scale);
    for (let i = 0; i < 12; i++) await page.click("#step");
    await shows(page, { generation: 12 });
    await page.uncheck("#sound");
    await page.click("#step");
    await shows(page, { generation: 13 });
    lab.petri("render", ...source, "-g", "12", "--music-scale", scale, "-o", "tune.mid");
    const written = notesOf(readFileSync(join(lab.folder, "tune.mid")));
    assert.ok(written.length >= 12);
    assert.deepEqual(await page.evaluate(() => window.heard), written);
  });
}

test("a fast run sounds only some of its generations", async (t) => {
  const page = await lab.visit(t, "pattern=gosper-glider-gun", listening);
  await page.check("#sound");
  await page.locator("#speed").fill("8");
  await page.click("#start");
  await page.waitForFunction(() => Number(document.getElementById("generation").dataset.value) > 1000);
  await page.click("#start");
  const notes = await page.evaluate(() => window.heard.length);
  assert.ok(notes > 0 && notes <= (await numberAt(page, "generation")) / 4 + 8, `${notes} notes`);
});
