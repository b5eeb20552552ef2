// Building patterns: floating pieces, the selection, shapes, the clipboard and the keys.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import {
  assertAccessible,
  chromiumOnly,
  clickCell,
  colourAt,
  goTo,
  holdAnswers,
  holds,
  phone,
  pointOf,
  ruleIs,
  saved,
  says,
  shows,
  slowCore,
  startLab,
} from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const drawn = (cells, board = "plane") => `rle=${encodeURIComponent(`x = 0, y = 0\n${cells}!`)}&board=${board}`;
const cellsOf = async (page) => (await saved(page)).replace(/^[#x].*\n/gm, "").replace(/\s/g, "");
const floats = (page) => page.waitForSelector("#piece");
const placeIs = (page, text) =>
  page.waitForFunction((text) => document.getElementById("place").textContent.endsWith(text), text);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function drag(page, from, ...stops) {
  const start = await pointOf(page, ...from);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const stop of stops) {
    const { x, y } = await pointOf(page, ...stop);
    await page.mouse.move(x, y);
  }
  await page.mouse.up();
}

async function stamp(page, name) {
  await page.click("#pattern");
  await page.click(`[data-pattern="${name}"] + .stamp`);
  await says(page, "#message", "place it");
}

const pasteText = (page, text) =>
  page.evaluate((text) => {
    const event = new Event("paste", { bubbles: true });
    document.body.dispatchEvent(Object.assign(event, { clipboardData: { files: [], getData: () => text } }));
  }, text);

/** Two gliders that meet head on, and leave a block in generation 14. */
async function assertCollision(page) {
  assert.equal(await cellsOf(page), "bo$2bo$3o5$7b3o$7bo$8bo!");
  await goTo(page, 14);
  await shows(page, { population: 4 });
}

test("a collision is built by mouse", async (t) => {
  const page = await lab.visit(t, "pattern=glider");
  await stamp(page, "glider");
  await clickCell(page, 12, 1);
  await shows(page, { population: 10 });
  await page.click("#tool-select");
  await clickCell(page, 12, 2);
  await placeIs(page, "3 × 3  x 11  y 0");
  const empty = await colourAt(page, -5, -5);
  await drag(page, [12, 1], [10, 4], [8, 8]);
  await placeIs(page, "x 7  y 7");
  await shows(page, { population: 5 });
  assert.equal(await colourAt(page, 12, 2), empty);
  assert.equal(new Set([empty, await colourAt(page, 8, 9), await colourAt(page, 1, 2)]).size, 3);
  for (const button of ["mirror", "flip", "drop"]) await page.click(`#piece-${button}`);
  await assertCollision(page);
});

test("a collision is built by keys", async (t) => {
  const page = await lab.visit(t, "pattern=glider");
  await page.focus("#board");
  await press(page, "Control+a", "Control+c");
  await says(page, "#message", /Copied|this page only/);
  await pasteText(page, "");
  await floats(page);
  await placeIs(page, "x 0  y 0");
  await press(page, "t", "t", "Shift+ArrowRight", "Shift+ArrowDown", "ArrowLeft", "ArrowUp", "Enter");
  await assertCollision(page);
});

test("a collision is built by touch", chromiumOnly, async (t) => {
  const page = await lab.visit(t, "pattern=glider&board=torus:24x24", phone);
  const session = await page.context().newCDPSession(page);
  await page.tap("#pattern");
  await page.fill("#search", "glider");
  await page.tap('[data-pattern="glider"] + .stamp');
  await placeIs(page, "x −1  y −1");
  for (const [type, ...cell] of [["touchStart", -8, -8], ["touchMove", -4, -4], ["touchMove", -1, -1], ["touchEnd"]])
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: cell.length > 0 ? [await pointOf(page, ...cell)] : [],
    });
  await placeIs(page, "x 6  y 6");
  await assertAccessible(page);
  assert.equal(await page.$eval("html", (html) => html.scrollWidth), 360);
  for (const button of ["rotate", "rotate", "drop"]) await page.tap(`#piece-${button}`);
  await shows(page, { population: 10 });
  await goTo(page, 14);
  await shows(page, { population: 4 });
});

test("the manual's gun and eater are built as it says", async (t) => {
  const manual = readFileSync(new URL("../../../docs/building.md", import.meta.url), "utf8").split(
    "## In the browser",
  )[1];
  const [edges, menu, menuAgain, take, drop, ask] = [...manual.matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name);
  const [corner, x, y] = /x (\d+) {2}y (\d+)/.exec(manual);
  const page = await lab.visit(t);
  const push = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.getByLabel(edges).selectOption({ label: "Infinite" });
  await push(menu);
  await page.click('[data-pattern="gosper-glider-gun"]');
  await page.waitForSelector("#example");
  await push(menuAgain);
  await page.locator('[data-pattern="eater"] + button', { hasText: take }).click();
  await floats(page);
  await drag(page, [20, 12], [Number(x) + 2, Number(y) + 2]);
  await placeIs(page, corner);
  await push(drop);
  await push(ask);
  await says(page, "#answer", new RegExp(/oscillator of period \d+/.exec(manual)[0]));
});

test("a piece is stepped alone, dropped in each mode, cancelled, deleted, and dropped by a run", async (t) => {
  const page = await lab.visit(t, drawn("3o2b2o$5b2o"));
  const moveBlinker = async (...keys) => {
    await page.click("#tool-select");
    await press(page, "Escape");
    await clickCell(page, 1, 0);
    await placeIs(page, "3 × 1  x 0  y 0");
    await press(page, ...keys);
  };
  const right = Array(4).fill("ArrowRight");
  for (const [keys, cells] of [
    [["p", "Enter"], "o$o3b2o$o3b2o!"],
    [[...right, "Enter"], "3o$b2o!"],
    [[...right, "m", "Enter"], "o$b2o!"],
    [["ArrowUp", "Shift+Enter", "ArrowUp", "Enter"], "3o$3o$5b2o$5b2o!"],
    [["ArrowUp", "Delete"], "2o$2o!"],
    [["ArrowUp", "n"], "o$o$o3b2o$4b2o!"],
  ]) {
    await moveBlinker(...keys);
    assert.equal(await cellsOf(page), cells, String(keys));
    await page.goto(`${lab.url}#${drawn("3o2b2o$5b2o")}&n=${keys}`);
    await shows(page, { generation: 0, population: 7 });
    await page.waitForSelector("#piece", { state: "hidden" });
  }
  await moveBlinker(...right, "Escape");
  await placeIs(page, "3 × 1  x 0  y 0");
  await drag(page, [-3, -2], [2, 1]);
  await drag(page, [1, 0], [5, 0]);
  await page.selectOption("#piece-mode", "copy");
  await page.click("#piece-drop");
  assert.equal(await cellsOf(page), "3o!");
  await page.click("#undo");
  assert.equal(await cellsOf(page), "3o2b2o$5b2o!");
});

test("a move that is cancelled before it shows leaves the cells selected", async (t) => {
  const page = await lab.visit(t, drawn("3o2b2o$5b2o"));
  await page.click("#tool-select");
  await clickCell(page, 1, 0);
  await placeIs(page, "3 × 1  x 0  y 0");
  await page.$eval("#board", (board) => {
    for (const key of ["ArrowRight", "Escape"])
      board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  assert.equal(await cellsOf(page), "3o2b2o$5b2o!");
  await placeIs(page, "3 × 1  x 0  y 0");
});

test("a selection is inverted, filled, kept alone and cut", async (t) => {
  const page = await lab.visit(t, drawn("obo2bo$bo3bo"));
  await page.click("#tool-select");
  await drag(page, [0, 0], [2, 1]);
  await page.fill("#density", "100");
  for (const [button, cells] of Object.entries({
    invert: "bo3bo$obo2bo!",
    fill: "3o2bo$3o2bo!",
    "erase-outside": "3o$3o!",
    cut: "!",
  })) {
    await page.click(`#${button}`);
    assert.equal(await cellsOf(page), cells, button);
  }
});

test("lines, rectangles and symmetry, by mouse and by keys", async (t) => {
  const page = await lab.visit(t, drawn("", "torus:12x12"));
  await page.selectOption("#shape", "rectangle");
  await drag(page, [-6, -6], [3, 3], [-3, -4]);
  assert.equal(await cellsOf(page), "4o$o2bo$4o!");
  await page.click("#undo");
  await shows(page, { population: 0 });
  await page.selectOption("#shape", "line");
  await page.selectOption("#symmetry", "mirror");
  await drag(page, [-6, -6], [0, 5], [-4, -4]);
  assert.equal(await cellsOf(page), "o10bo$bo8bo$2bo6bo!");
  await page.click("#clear");
  await page.selectOption("#symmetry", "all");
  await page.focus("#board");
  await press(page, "ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter");
  await shows(page, { population: 24 });
});

test("pasted text adds to the board, and a number is no pattern", async (t) => {
  const page = await lab.visit(t, "pattern=block");
  await pasteText(page, "1000");
  await says(page, "#message", "not a pattern");
  await pasteText(page, "hello there");
  await says(page, "#message", "Petri reads RLE");
  await saved(page);
  assert.equal(await page.isVisible("#open-pasted"), false);
  await pasteText(page, "xq4_153");
  await says(page, "#place", "3 × 3");
  await press(page, "Escape");
  await pasteText(page, "x = 3, y = 1, rule = B36/S23\n3o!");
  await says(page, "#message", "made for the rule B36/S23");
  await page.mouse.dblclick(...Object.values(await pointOf(page, 8, 8)));
  assert.equal(await cellsOf(page), "2o$2o7$7b3o!");
  await pasteText(page, "x = 3, y = 1, rule = WireWorld\nABC!");
  await page.click("#open-pasted");
  await ruleIs(page, "WireWorld");
});

test("Copy and Paste go through the system's clipboard, and Copy says if it could not", chromiumOnly, async (t) => {
  const page = await lab.visit(t, "pattern=glider&board=torus:30x20", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const withinGesture = await page.evaluate(() => {
    let written = false;
    const { write } = Clipboard.prototype;
    Clipboard.prototype.write = function (items) {
      written = true;
      return write.call(this, items);
    };
    document.getElementById("copy").click();
    return written;
  });
  await says(page, "#message", "Copied.");
  assert.ok(withinGesture);
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /rule = B3\/S23:T30,20\nbo\$2bo\$3o!/);
  await page.evaluate(() => navigator.clipboard.writeText("2o$2o!"));
  await page.click("#paste");
  await floats(page);
  await clickCell(page, 8, 5);
  await shows(page, { population: 9 });
  await page.evaluate(() => {
    Clipboard.prototype.write = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.click("#copy");
  await says(page, "#message", "this page only");
  await page.click("#paste");
  await says(page, "#place", "10 × 7");
});

test("a stamp that would lose cells stays afloat, and Delete takes only the stamp", async (t) => {
  const page = await lab.visit(t, "pattern=block&board=walls:16x16");
  await stamp(page, "pulsar");
  await clickCell(page, 6, 6);
  await says(page, "#message", "beyond the board's edge");
  await page.click("#erase");
  await page.selectOption("#edges", "torus");
  await holds(page, "edges", "torus");
  await stamp(page, "gosper-glider-gun");
  await page.click("#piece-drop");
  await says(page, "#message", "36x9, which is larger than the board");
  await press(page, "Delete");
  await page.waitForSelector("#piece", { state: "hidden" });
  await shows(page, { population: 4 });
});

test("Undo turns the selection back with its cells", async (t) => {
  const page = await lab.visit(t, "pattern=gosper-glider-gun");
  const gun = await cellsOf(page);
  await page.click("#select-all");
  await page.click("#rotate");
  await says(page, "#place", "9 × 36");
  await page.click("#undo");
  await says(page, "#place", "36 × 9");
  await page.click("#flip");
  await page.click("#flip");
  await page.click("#step");
  await page.click("#back");
  assert.equal(await cellsOf(page), gun);
});

test("Select all takes in a piece that was floating", async (t) => {
  const page = await lab.visit(t, "pattern=block");
  await stamp(page, "glider");
  await press(page, "Shift+ArrowRight");
  await placeIs(page, "x 8  y 0");
  await press(page, "Control+a");
  await placeIs(page, "11 × 3  x 0  y 0");
  await page.click("#erase-outside");
  assert.equal(await cellsOf(page), "2o7bo$2o8bo$8b3o!");
});

test("the view goes with a piece that the arrows take out of it", async (t) => {
  const page = await lab.visit(t, "pattern=glider");
  await page.focus("#board");
  await press(page, "Control+a", "ArrowRight", ...Array(12).fill("Shift+ArrowRight"));
  await placeIs(page, "x 97  y 0");
  await page.waitForFunction(() => {
    const { clientWidth, dataset } = document.getElementById("board");
    return Number(dataset.originX) + 97 * dataset.scale < clientWidth;
  });
});

test("on a phone Undo is beside the tools, and Paste comes back to the board", chromiumOnly, async (t) => {
  const page = await lab.visit(t, "pattern=glider&lang=pl", phone);
  const isOnScreen = (id) => page.$eval(id, (part) => part.getBoundingClientRect().top >= 0);
  await page.touchscreen.tap(...Object.values(await pointOf(page, 6, 6)));
  await shows(page, { population: 6 });
  await page.tap("#undo-here");
  await shows(page, { population: 5 });
  assert.equal(await page.$eval("html", (html) => html.scrollWidth), 360);
  await page.tap("#copy");
  await says(page, "#message", /kopiowano/i);
  assert.equal(await isOnScreen("#board"), false);
  await pasteText(page, "3o!");
  await floats(page);
  await says(page, "#message", "Dotknij");
  assert.ok((await isOnScreen("#board")) && (await isOnScreen("#piece-drop")));
});

test("the tools stay clear of the zoom on a tablet", async (t) => {
  const page = await lab.visit(t, "pattern=glider&lang=pl", { viewport: { width: 834, height: 700 } });
  const assertClear = async (last) => {
    const [tool, zoom] = [await page.locator(last).boundingBox(), await page.locator("#zoom-out").boundingBox()];
    assert.ok(tool.x + tool.width <= zoom.x, last);
  };
  await assertClear("#undo-here");
  await page.click("#learn");
  await assertClear("#tool-why");
  await pasteText(page, "3o!");
  await floats(page);
  await assertClear("#piece-cancel");
});

test("a key that comes right after Step alone waits for the step", async (t) => {
  const page = await lab.visit(t, drawn("3o"));
  await page.click("#select-all");
  await page.$eval("#board", (board) => {
    for (const key of ["p", "Enter"]) board.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  assert.equal(await cellsOf(page), "o$o$o!");
});

test("the board's keys work after a click on One generation", async (t) => {
  const page = await lab.visit(t, "pattern=glider");
  await page.click("#step");
  await shows(page, { generation: 1 });
  await press(page, "n");
  await shows(page, { generation: 2 });
});

test("the keys work with text selected and after a button, and ? lists them", async (t) => {
  const page = await lab.visit(t, "pattern=glider");
  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector("h1")));
  await page.click("#step");
  await shows(page, { generation: 1 });
  await press(page, "Control+z");
  await shows(page, { generation: 0 });
  await press(page, "Control+a", "Control+c");
  await says(page, "#message", /Copied|this page only/);
  await page.click("#age");
  await press(page, "Escape");
  await page.waitForSelector("#cut:disabled");
  await page.click("#select-all");
  await page.click("#age");
  await press(page, "Delete");
  await shows(page, { population: 0 });
  await press(page, "?");
  await says(page, "#key-list", "Select all; copy; cut; paste");
  await assertAccessible(page);
});

test("with no selection, Rotate and Delete take a pattern that the page has not seen yet", async (t) => {
  const page = await lab.visit(t, drawn("3o"), slowCore);
  for (const [button, cells] of Object.entries({ rotate: "3o!", erase: "!" })) {
    const release = await holdAnswers(page);
    await page.click("#step");
    await page.click(`#${button}`);
    await release();
    await page.waitForSelector('#generation:not([data-value="0"])');
    assert.equal(await cellsOf(page), cells, button);
  }
});

test("Copy and Cut take a floating piece, and a double click on Delete takes no more", async (t) => {
  const page = await lab.visit(t, "pattern=block");
  for (const [name, size, key] of [
    ["glider", "3 × 3", "Control+c"],
    ["pulsar", "13 × 13", "Control+x"],
  ]) {
    await stamp(page, name);
    await press(page, key);
    await says(page, "#message", /Copied|this page only/);
    assert.equal(await page.isVisible("#piece"), key === "Control+c");
    await press(page, "Escape");
    await page.waitForSelector("#piece", { state: "hidden" });
    await pasteText(page, "");
    await says(page, "#message", "place it");
    await says(page, "#place", size);
    await page.dblclick("#erase");
    assert.equal(await cellsOf(page), "2o$2o!");
  }
});
