// What every visitor needs: drawing, patterns, running, rules, edges, settings and languages.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromiumOnly, goTo, numberAt, pointOf, ready, says, shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const storageKey = "petri.settings.v1";
const defaults = { size: "64", speed: "4", rule: "B3/S23", edges: "torus", language: "en", theme: "auto" };

const settingsOf = (page) =>
  page.evaluate(
    (ids) => Object.fromEntries(ids.map((id) => [id, document.getElementById(id).value])),
    Object.keys(defaults),
  );

/** Waits until the core has taken a setting, which is when it is stored. */
const stored = (page, name, value) =>
  page.waitForFunction(
    ([key, name, value]) => JSON.parse(localStorage.getItem(key))[name] === value,
    [storageKey, name, value],
  );

const passes = (page, generation) =>
  page.waitForFunction((least) => Number(document.getElementById("generation").dataset.value) > least, generation);

async function choose(page, name) {
  await page.click("#pattern");
  await page.click(`[data-pattern="${name}"]`);
}

/** Presses on the first cell, jumps to each of the others in a single move, and lifts. */
async function drag(page, pointerType, ...cells) {
  const session = await page.context().newCDPSession(page);
  const points = await Promise.all(cells.map(([x, y]) => pointOf(page, x, y)));
  const send = (touch, mouse, point) =>
    pointerType === "touch"
      ? session.send("Input.dispatchTouchEvent", { type: touch, touchPoints: touch === "touchEnd" ? [] : [point] })
      : session.send("Input.dispatchMouseEvent", { type: mouse, ...point, button: "left", clickCount: 1, pointerType });
  await send("touchStart", "mousePressed", points[0]);
  for (const point of points.slice(1)) await send("touchMove", "mouseMoved", point);
  await send("touchEnd", "mouseReleased", points.at(-1));
}

/** Returns the colours of the cells on the canvas, which are those far from grey. */
const cellColours = (page) =>
  page.$eval("#board", (board) => {
    const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    const areas = new Map();
    for (let i = 0; i < data.length; i += 4) {
      const pixel = data.subarray(i, i + 3);
      if (Math.max(...pixel) - Math.min(...pixel) > 50) areas.set(String(pixel), (areas.get(String(pixel)) ?? 0) + 1);
    }
    const halfCell = board.dataset.scale ** 2 / 2;
    return [...areas].filter(([, area]) => area > halfCell).map(([colour]) => colour);
  });

for (const pointer of ["mouse", "touch", "pen"]) {
  test(`a ${pointer} draws, erases, leaves no gaps and may drag back`, chromiumOnly, async (t) => {
    const page = await lab.visit(t, "board=torus:16x16", { hasTouch: pointer === "touch" });
    await page.click("#clear");
    await shows(page, { population: 0 });
    await drag(page, pointer, [3, 3]);
    await shows(page, { population: 1 });
    await drag(page, pointer, [3, 3]);
    await shows(page, { population: 0 });
    await drag(page, pointer, [-6, 0], [5, 0], [-6, 0], [-6, 1]);
    await shows(page, { population: 13 });
    await drag(page, pointer, [0, 0]);
    await shows(page, { population: 12 });
  });
}

test("the menu has the famous thirteen first, families, pictures, descriptions and search", async (t) => {
  const page = await lab.visit(t, "board=plane");
  await page.click("#pattern");
  const cards = await page.$$eval("[data-pattern]", (all) =>
    all.map((card) => ({
      name: card.dataset.pattern,
      described: card.querySelector("small").textContent !== "",
      pictured: card.querySelector("canvas").getContext("2d").getImageData(0, 0, 144, 144).data.some(Boolean),
    })),
  );
  assert.equal(
    cards
      .map(({ name }) => name)
      .slice(0, 13)
      .join(" "),
    "block beehive blinker toad beacon pulsar pentadecathlon glider lwss gosper-glider-gun r-pentomino acorn diehard",
  );
  assert.deepEqual(
    cards.filter((card) => !card.described || !card.pictured),
    [],
  );
  const headings = await page.locator("#choices h3").allTextContents();
  assert.ok(headings.includes("Oscillators") && headings.includes("Spaceships"), String(headings));
  assert.deepEqual(
    headings.filter((heading) => heading.startsWith("family")),
    [],
  );
  await page.fill("#search", "no such thing at all");
  await says(page, "#choices", "Nothing matches.");
  await page.fill("#search", "ACORN");
  assert.equal(await page.locator('[data-pattern="block"]').count(), 0);
  await page.click('[data-pattern="acorn"]');
  await shows(page, { population: 7 });
});

test("the gun asks for 48×48, and gets it in one click", async (t) => {
  const page = await lab.visit(t, "pattern=block&board=torus:32x32");
  await choose(page, "gosper-glider-gun");
  await says(page, "#offer", "at least 48×48");
  assert.equal(await numberAt(page, "population"), 4);
  await page.click("#enlarge");
  await shows(page, { population: 36 });
  assert.equal(await page.inputValue("#size"), "48");
  await goTo(page, 30);
  assert.equal(await numberAt(page, "population"), 41);
});

test("Start, Pause, One generation, Random and Clear", async (t) => {
  const page = await lab.visit(t, "pattern=glider&board=torus:32x32");
  await page.click("#step");
  await shows(page, { generation: 1, population: 5 });
  await page.getByRole("button", { name: "Start" }).click();
  await passes(page, 3);
  await page.getByRole("button", { name: "Pause" }).click();
  await says(page, "#start", "Start");
  await page.click("#clear");
  await shows(page, { generation: 0, population: 0 });
  await page.fill("#density", "10");
  await page.click("#random");
  await page.waitForSelector('#population:not([data-value="0"])');
  const population = await numberAt(page, "population");
  assert.ok(population > 40 && population < 180, `${population} of 1024 cells at 10%`);
  await page.fill("#density", "100");
  await page.click("#random");
  await shows(page, { population: 1024 });
});

test("Space, N, R and C work on the focused board, and not in a field", async (t) => {
  const page = await lab.visit(t, "pattern=glider&board=torus:16x16");
  await page.locator("#go-to").pressSequentially("c r n");
  await page.press("#board", "n");
  await shows(page, { generation: 1, population: 5 });
  await page.keyboard.press("Space");
  await passes(page, 3);
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#start"), "Start");
  await page.keyboard.press("c");
  await shows(page, { population: 0 });
  await page.keyboard.press("R");
  await page.waitForSelector('#population:not([data-value="0"])');
});

test("speed, size and rule change, and keep the drawing", async (t) => {
  const page = await lab.visit(t, "pattern=block&board=torus:64x64");
  const rules = await page.locator("#rule option").allTextContents();
  for (const name of ["Life", "HighLife", "Seeds", "Maze"]) assert.ok(rules.includes(name), `${name} in ${rules}`);
  await page.selectOption("#size", "16");
  await stored(page, "width", 16);
  await page.selectOption("#rule", { label: "Seeds" });
  await stored(page, "rule", "B2/S");
  assert.equal(await numberAt(page, "population"), 4);
  await page.click("#step");
  await shows(page, { generation: 1, population: 8 });

  await page.fill("#notation", "B9/Sx");
  await page.press("#notation", "Enter");
  await says(page, "#rule-error", /\S/);
  assert.equal(await page.getAttribute("#notation", "aria-invalid"), "true");
  assert.equal(await page.inputValue("#rule"), "B2/S");
  await page.fill("#notation", "b36/s23");
  await page.press("#notation", "Enter");
  await stored(page, "rule", "B36/S23");
  assert.equal(await page.textContent("#rule option:checked"), "HighLife");
  assert.equal(await page.textContent("#rule-error"), "");
  assert.equal(await numberAt(page, "population"), 8);

  await page.fill("#speed", "10");
  await says(page, "#speed-value", "2^15");
  await page.click("#start");
  await passes(page, 2 ** 15);
});

test("a size and edges chosen in quick succession both hold", async (t) => {
  const page = await lab.visit(t);
  await page.evaluate(() => {
    for (const [id, value] of Object.entries({ size: "96", edges: "walls" }))
      Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event("change"));
  });
  await stored(page, "edges", "walls");
  assert.equal(await page.inputValue("#size"), "96");
});

test("a glider comes round joined edges, crashes into a wall, and travels on the plane", async (t) => {
  for (const [edges, notice, population] of [
    ["torus", /period/, 5],
    ["walls", "stabilised", 4],
    ["plane", "travels, with period 4", 5],
  ]) {
    const page = await lab.visit(t, `pattern=glider&board=${edges === "torus" ? "walls" : "torus"}:8x8`);
    await page.selectOption("#edges", edges);
    await stored(page, "edges", edges);
    assert.equal(await page.isDisabled("#size"), edges === "plane");
    await page.fill("#speed", "6");
    await page.click("#start");
    await says(page, "#notice", notice);
    assert.equal(await numberAt(page, "population"), population, edges);
    await page.close();
  }
});

test("colour by age tells a blinker's old middle from its newborn ends", async (t) => {
  const page = await lab.visit(t, "pattern=blinker&board=torus:8x8");
  const plain = await cellColours(page);
  assert.equal(plain.length, 1);
  await page.check("#age");
  for (const generation of [1, 2, 3]) {
    await page.click("#step");
    await shows(page, { generation });
  }
  assert.equal((await cellColours(page)).length, 2);
  await page.uncheck("#age");
  await page.click("#step");
  await shows(page, { generation: 4 });
  assert.deepEqual(await cellColours(page), plain);
});

for (const [pattern, notice, population] of [
  ["block", "stabilised", 4],
  ["blinker", "cycle of period 2.", 3],
  ["diehard", "died out", 0],
]) {
  test(`the notice for ${pattern} says "${notice}"`, async (t) => {
    const page = await lab.visit(t, `pattern=${pattern}&board=torus:64x64`);
    await page.fill("#speed", "6");
    await page.click("#start");
    await says(page, "#notice", notice);
    assert.equal(await page.textContent("#population"), String(population));
    await page.fill("#density", "100");
    await page.click("#clear");
    await page.click("#random");
    await shows(page, { generation: 0, population: 4096 });
    assert.equal(await page.textContent("#notice"), "");
  });
}

test("settings are kept under a versioned key, and the drawing is not", async (t) => {
  const page = await lab.visit(t);
  const chosen = { size: "48", speed: "2", rule: "B36/S23", edges: "walls", language: "pl", theme: "dark" };
  assert.deepEqual(await settingsOf(page), defaults);
  await page.fill("#speed", chosen.speed);
  for (const id of ["language", "theme", "size", "edges", "rule"]) await page.selectOption(`#${id}`, chosen[id]);
  for (const name of ["edges", "rule"]) await stored(page, name, chosen[name]);
  await page.click("#clear");
  await shows(page, { population: 0 });
  await page.reload();
  await ready(page);
  assert.deepEqual(await settingsOf(page), chosen);
  assert.equal(await numberAt(page, "population"), 12, "HighLife's replicator");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), [storageKey]);
});

for (const text of ["{broken", "null", '{"width":-3,"speed":"fast","edges":7,"theme":"pink"}', '{"rule":"B9"}']) {
  test(`the stored settings ${text} give the defaults`, async (t) => {
    const page = await lab.visit(t, "", {
      before: (page) => page.addInitScript(([key, text]) => localStorage.setItem(key, text), [storageKey, text]),
    });
    assert.deepEqual(await settingsOf(page), defaults);
    assert.equal(await numberAt(page, "population"), 36);
  });
}

test("blocked storage gives the defaults, and the page works", async (t) => {
  const block = () => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  };
  const page = await lab.visit(t, "", { before: (page) => page.addInitScript(block) });
  assert.deepEqual(await settingsOf(page), defaults);
  assert.equal(await page.textContent("#message"), "");
  await page.selectOption("#theme", "dark");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await page.click("#step");
  await shows(page, { generation: 1 });
});

test("a Polish browser gets Polish, and can switch", async (t) => {
  const page = await lab.visit(t, "", { locale: "pl-PL" });
  assert.equal(await page.getAttribute("html", "lang"), "pl");
  const button = (name) => page.getByRole("button", { name, exact: true });
  for (const name of ["Wzór", "Start", "Jedno pokolenie", "Losowo", "Wyczyść"])
    assert.equal(await button(name).count(), 1, name);
  for (const name of ["Prędkość", "Rozmiar planszy", "Reguła", "Gęstość losowania", "Koloruj według wieku komórki"])
    assert.equal(await page.getByLabel(name, { exact: true }).count(), 1, name);
  const rules = await page.locator("#rule option").allTextContents();
  assert.ok(rules.includes("Nasiona") && rules.includes("Labirynt"), String(rules));
  await button("Start").click();
  assert.equal(await page.textContent("#start"), "Pauza");
  await page.selectOption("#language", "en");
  assert.equal(await page.textContent("#start"), "Pause");
  assert.equal(await page.textContent("#clear"), "Clear");
  assert.equal(await page.textContent('#rule option[value="B2/S"]'), "Seeds");
});
