// Zooming, editing, files, links and questions.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { crc32 } from "node:zlib";
import { chromiumOnly, clickCell, follow, numberAt, pointOf, ruleIs, says, shows, startLab } from "./harness.js";

const glider = "x = 3, y = 3\nbo$2bo$3o!\n";
const row = (length) => `x = ${length}, y = 1\n${length}o!\n`;
const markup = "<img src=x id=injected>";

let lab;
before(async () => {
  lab = await startLab(({ folder, petri }) => {
    mkdirSync(join(folder, "shelf"));
    writeFileSync(join(folder, "shelf", "eleven.rle"), `#N Eleven ${markup}\n#C Note ${markup}\n${row(11)}`);
    petri("library", "add", "shelf");
  });
});
after(() => lab.stop());

const drawn = (rle, board = "plane") => `rle=${encodeURIComponent(rle)}&board=${board}`;
const open = (page, name, content) =>
  page.setInputFiles("#file", { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const scaleOf = async (page) => Number(await page.getAttribute("#board", "data-scale"));
const zoomedPast = (page, scale) =>
  page.waitForFunction((least) => document.getElementById("board").dataset.scale > least, scale);

async function select(page, from, to) {
  await page.click("#tool-select");
  const [a, b] = [await pointOf(page, ...from), await pointOf(page, ...to)];
  await page.mouse.move(a.x, a.y);
  await page.mouse.down();
  await page.mouse.move(b.x, b.y);
  await page.mouse.up();
}

async function save(page, how) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(`#save-${how}`)]);
  assert.ok(download.suggestedFilename().endsWith(`.${how}`));
  return readFileSync(await download.path());
}

const cellsOf = async (page) =>
  String(await save(page, "rle"))
    .trim()
    .split("\n")
    .at(-1);

/** Returns a zip archive, with nothing compressed. */
function zip(files) {
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  const halves = (...numbers) => Buffer.from(Uint16Array.from(numbers).buffer);
  let [body, index] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [name, text] of files) {
    const about = [halves(20, 0, 0, 0, 0), words(crc32(text), text.length, text.length), halves(name.length, 0)];
    index = Buffer.concat([
      index,
      words(0x02014b50),
      halves(20),
      ...about,
      halves(0, 0, 0),
      words(0, body.length),
      Buffer.from(name),
    ]);
    body = Buffer.concat([body, words(0x04034b50), ...about, Buffer.from(name + text)]);
  }
  return Buffer.concat([
    body,
    index,
    words(0x06054b50, 0),
    halves(files.length, files.length),
    words(index.length, body.length),
    halves(0),
  ]);
}

test("the wheel zooms, and the cell under the pointer changes at any pixel ratio", async (t) => {
  for (const deviceScaleFactor of [1, 2.625]) {
    const page = await lab.visit(t, drawn(row(7)), { deviceScaleFactor });
    for (const [x, cells] of [
      [1, "ob5o!"],
      [5, "ob3obo!"],
    ]) {
      const [scale, point] = [await scaleOf(page), await pointOf(page, x, 0)];
      await page.mouse.move(point.x, point.y);
      await page.mouse.wheel(0, -200);
      await zoomedPast(page, scale * 1.1);
      await page.mouse.click(point.x, point.y);
      assert.equal(await cellsOf(page), cells);
    }
  }
});

test("a pinch zooms and never draws", chromiumOnly, async (t) => {
  const page = await lab.visit(t, drawn(row(7)), {
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
    viewport: { width: 360, height: 740 },
  });
  const cdp = await page.context().newCDPSession(page);
  const [scale, { x, y }] = [await scaleOf(page), await pointOf(page, 3, 0)];
  const touch = (type, ...offsets) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })) });
  await Promise.all([touch("touchStart", -10), touch("touchMove", -40), touch("touchStart", -40, 40)]);
  await touch("touchMove", -100, 100);
  await touch("touchEnd");
  await zoomedPast(page, scale * 2);
  await shows(page, { population: 7 });
  assert.ok(await page.isDisabled("#redo"), "what the first finger drew is not there to redo");
  const point = await pointOf(page, 1, 0);
  await page.touchscreen.tap(point.x, point.y);
  await shows(page, { population: 6 });
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  assert.equal(await cellsOf(page), "ob5o!");
});

test("undo, redo, step back and reset restore the cells and the rule", async (t) => {
  const page = await lab.visit(t, "pattern=r-pentomino");
  const press = async (id, generation, population) => {
    await page.click(`#${id}`);
    await shows(page, { generation, population });
  };
  await press("step", 1, 6);
  await press("step", 2, 7);
  await press("back", 1, 6);
  await press("clear", 0, 0);
  await press("undo", 1, 6);
  await press("redo", 0, 0);
  await press("undo", 1, 6);
  await page.fill("#notation", "B2/S");
  await page.press("#notation", "Enter");
  await page.waitForSelector("#redo:disabled");
  await press("reset", 0, 5);
  await ruleIs(page, "B3/S23");
  await press("undo", 1, 6);
  await ruleIs(page, "B2/S");
});

test("a selection is turned, flipped, copied and pasted, and a library pattern stamped", async (t) => {
  const page = await lab.visit(t, drawn(glider));
  await select(page, [0, 0], [2, 2]);
  for (const [how, cells] of [
    ["rotate", "o$obo$2o!"],
    ["mirror", "2bo$obo$b2o!"],
    ["flip", "b2o$obo$2bo!"],
  ]) {
    await page.click(`#${how}`);
    assert.equal(await cellsOf(page), cells);
  }
  await page.click("#copy");
  await page.click("#paste");
  await says(page, "#message", "place it");
  await clickCell(page, 6, 1);
  assert.equal(await cellsOf(page), "b2o3b2o$obo2bobo$2bo4bo!");
  await page.click("#pattern");
  await page.fill("#search", "beehive");
  await page.click('[data-pattern="beehive"] + .stamp');
  await says(page, "#message", "place it");
  await clickCell(page, -8, -8);
  await shows(page, { population: 16 });
  await select(page, [0, 0], [2, 2]);
  await page.click("#erase");
  await shows(page, { population: 11 });
});

test("patterns come from a file, a drop, a paste, a zip and a collection, with markup as text", async (t) => {
  const page = await lab.visit(t);
  await open(page, "four.cells", "!Name: Four\nOOOO\n");
  await shows(page, { population: 4 });
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "six.rle"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, row(6));
  await shows(page, { population: 6 });
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, row(7));
  await page.click("#piece-drop");
  await page.waitForSelector('#population:not([data-value="6"])');
  await open(
    page,
    "two.zip",
    zip([
      ["eight.rle", row(8)],
      [`${markup}.rle`, `#N ${markup}\n#C ${markup}\n${row(9)}`],
    ]),
  );
  await page.locator(".choice", { hasText: `${markup}.rle` }).click();
  await shows(page, { population: 9 });
  await page.click("#pattern");
  await page.fill("#search", "eleven");
  await page.locator(".choice", { hasText: `Eleven ${markup}` }).click();
  await shows(page, { population: 11 });
  await open(page, `${markup}.rle`, "x = 3, y = 1, rule = nonsense\n3o!");
  await says(page, "#message", markup);
  assert.equal(await page.locator("#injected").count(), 0);
});

test("all four downloads hold the pattern", async (t) => {
  const page = await lab.visit(t, "pattern=glider");
  for (const how of ["rle", "mc"]) {
    writeFileSync(join(lab.folder, `saved.${how}`), await save(page, how));
    assert.match(lab.petri("identify", `saved.${how}`), /xq4_153/);
  }
  assert.equal((await save(page, "png")).toString("latin1", 1, 4), "PNG");
  assert.equal((await save(page, "gif")).toString("latin1", 0, 6), "GIF89a");
});

test("a share link holds the cells, the rule and the board", async (t) => {
  const page = await lab.visit(t, "pattern=acorn&rule=B36/S23&board=walls:40x30&generation=5");
  await page.click("#share");
  await says(page, "#message", "address bar");
  const other = await lab.visit(t, new URL(page.url()).hash.slice(1));
  assert.equal(await other.inputValue("#notation"), "B36/S23");
  assert.equal(await other.inputValue("#edges"), "walls");
  assert.equal(
    String(await save(other, "rle")).replace(/^#C .*\n/gm, ""),
    String(await save(page, "rle")).replace(/^#C .*\n/gm, ""),
  );
});

test("a link opens paused at its generation, and a bad file or link keeps the board", async (t) => {
  const page = await lab.visit(t, "pattern=r-pentomino&board=plane&generation=1103&lang=en", { locale: "pl-PL" });
  const kept = async () => {
    assert.deepEqual([await numberAt(page, "generation"), await numberAt(page, "population")], [1103, 116]);
    assert.equal(await page.textContent("#start"), "Start");
  };
  await kept();
  for (const [link, message] of [
    ["pattern=no-such", "no-such"],
    ["cells=***", "damaged"],
    ["cells=H4sIAAAA", "did not work"],
    ["pattern=glider&generation=soon", "damaged"],
    ["pattern=glider&rule=B9", "did not work"],
  ]) {
    await follow(page, link);
    await says(page, "#message", message);
    await kept();
  }
  for (const [name, content] of [
    ["bad.rle", "x = 3, y = 3\n3o$?!"],
    ["bad.zip", "PK\x03\x04"],
  ]) {
    await open(page, name, content);
    await says(page, "#message", name);
    await kept();
  }
});

test("Why? gives a cell's fate, and What is this? names the objects", async (t) => {
  const page = await lab.visit(t, drawn("x = 10, y = 2\n3o5b2o$8b2o!"));
  await page.click("#tool-why");
  for (const [x, y, reason] of [
    [0, 0, "1. It dies of loneliness"],
    [1, 0, "2. It survives"],
    [1, 1, "3. It will be born"],
  ]) {
    await clickCell(page, x, y);
    await says(page, "#message", reason);
  }
  await page.click("#identify");
  await says(page, "#answer", "period 2");
  assert.deepEqual((await page.locator("#answer li").allTextContents()).sort(), ["1 × Blinker", "1 × Block"]);
});

test("Could this have evolved? answers both ways, and can be cancelled", async (t) => {
  const page = await lab.visit(t, drawn(glider));
  await page.click("#eden");
  await says(page, "#answer", /^Yes\..*becomes this one/);
  await select(page, [-1, -1], [3, 3]);
  await page.click("#eden");
  await says(page, "#answer", /^Yes\..*becomes the selection/);
  // With no births and no survivals, nothing leads to a live cell.
  await follow(page, "pattern=block&rule=B/S");
  await shows(page, { population: 4 });
  await page.click("#eden");
  await says(page, "#answer", "The marked cells alone");
  await follow(page, "pattern=eden-10x10");
  await shows(page, { population: 56 });
  await page.evaluate(() => {
    document.getElementById("eden").click();
    document.getElementById("cancel").click();
  });
  assert.ok(await page.isHidden("#cancel"));
  assert.equal(await page.textContent("#answer"), "");
  await page.click("#eden");
  await says(page, "#answer", "Garden of Eden");
});

test("a question is about the selected cells, wherever they lie on the board", async (t) => {
  for (const board of ["plane", "torus:31x20"]) {
    const page = await lab.visit(t, `${drawn(row(1), board)}&rule=B/S`);
    await page.click("#clear");
    await shows(page, { population: 0 });
    await clickCell(page, 5, 7);
    await shows(page, { population: 1 });
    await select(page, [4, 6], [5, 7]);
    await page.click("#eden");
    await says(page, "#answer", "Garden of Eden");
  }
});
