// Going back along a run, pictures of a part, names, kept patterns, and the bare player.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import {
  assertAccessible,
  clickCell,
  colourAt,
  goTo,
  holdAnswers,
  holds,
  pointOf,
  ready,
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

const warnsOnLeaving = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("the timeline goes back through an edit and on again, and Reset stops at that edit", async (t) => {
  const page = await lab.visit(t, "pattern=blinker&generation=10");
  for (const [x, y] of [
    [8, 8],
    [9, 8],
    [8, 9],
    [9, 9],
  ])
    await clickCell(page, x, y);
  await shows(page, { population: 7 });
  await goTo(page, 30);
  for (const [generation, population] of [
    [3, 3],
    [25, 7],
    [0, 3],
  ]) {
    await page.fill("#timeline", String(generation));
    await shows(page, { generation, population });
  }
  assert.equal(await page.getAttribute("#timeline", "max"), "30");
  await page.click("#reset");
  await shows(page, { generation: 10, population: 7 });
});

test("the view follows a spaceship", async (t) => {
  const page = await lab.visit(t, "pattern=glider");
  const empty = await colourAt(page, -5, -5);
  await page.click("#follow");
  await page.fill("#speed", "8");
  await page.click("#start");
  await page.waitForFunction(() => document.getElementById("generation").dataset.value > 1000);
  await page.click("#start");
  await saved(page);
  const moved = Number(await page.getAttribute("#generation", "data-value")) / 4;
  const [board, glider] = [await page.locator("#board").boundingBox(), await pointOf(page, moved + 1, moved + 1)];
  assert.ok(Math.hypot(glider.x - board.x - board.width / 2, glider.y - board.y - board.height / 2) < 60);
  assert.notEqual(await colourAt(page, moved + 1, moved + 2), empty);
});

test("Follow leaves alone a view that has the whole board", async (t) => {
  const page = await lab.visit(t, "pattern=glider&board=torus:24x24&generation=30");
  const corner = await pointOf(page, -12, -12);
  await page.click("#follow");
  await page.click("#step");
  await shows(page, { generation: 31 });
  await saved(page);
  assert.deepEqual(await pointOf(page, -12, -12), corner);
});

test("a question or a picture is about the selection, or the view", async (t) => {
  const page = await lab.visit(t, `rle=${encodeURIComponent("3o17b2o$20b2o!")}`);
  const shapeOfPicture = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-png")]);
    const png = readFileSync(await download.path());
    return png.readUInt32BE(16) / png.readUInt32BE(20);
  };
  await page.click("#tool-select");
  await clickCell(page, 1, 0);
  await says(page, "#scope", "Only the selection");
  await page.click("#identify");
  await says(page, "#answer strong", "Blinker");
  assert.ok(Math.abs((await shapeOfPicture()) - 3) < 0.1);
  await page.keyboard.press("Escape");
  await page.check("#only-view");
  const { width, height } = await page.locator("#board").boundingBox();
  assert.ok(Math.abs((await shapeOfPicture()) - width / height) < 0.1);
});

test("a GIF survives Start and a second save", async (t) => {
  const page = await lab.visit(t, "pattern=acorn");
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await page.evaluate(() => ["save-gif", "start", "save-png"].map((id) => document.getElementById(id).click()));
  while (names.length < 2) await page.waitForEvent("download");
  assert.deepEqual(names.sort(), ["Acorn.gif", "Acorn.png"]);
});

test("a name and comments are shown, edited, saved, kept when asked, and exported", async (t) => {
  const page = await lab.visit(t, "pattern=glider");
  page.on("dialog", (dialog) => dialog.accept());
  await holds(page, "about-author", "Richard Guy");
  assert.equal(await warnsOnLeaving(page), false);
  await clickCell(page, 9, 9);
  await shows(page, { population: 6 });
  assert.equal(await warnsOnLeaving(page), true);
  await page.fill("#about-name", "<b>Żuk</b>");
  await page.fill("#about-comments", "First\nSecond");
  await page.click("#step");
  await page.click("#reset");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["petri.settings.v1"]);
  await page.click("#keep");
  await says(page, "#message", "is kept");
  assert.equal(await warnsOnLeaving(page), false);
  const file = await saved(page);
  assert.match(file, /^#N <b>Żuk<\/b>\n#O Richard Guy\n#C First\n#C Second\n/m);

  await page.reload();
  await ready(page);
  await page.click("#pattern");
  await assertAccessible(page);
  assert.equal(await saved(page, '.kept button:text("Export")'), file);
  const [archive] = await Promise.all([page.waitForEvent("download"), page.click("#export-kept")]);
  await archive.saveAs(`${lab.folder}/kept.zip`);
  assert.equal(JSON.parse(lab.petri("run", "kept.zip:-b-Żuk-b-.rle.gz", "--json")).name, "<b>Żuk</b>");
  await page.click(".kept .choice");
  await shows(page, { population: 6 });
  await holds(page, "about-comments", "First\nSecond");
  await page.click("#pattern");
  await page.click('.kept button:text("Remove")');
  await page.waitForSelector(".kept", { state: "detached" });
});

test("a link saves a name but no comments", async (t) => {
  for (const [field, warns] of Object.entries({ name: false, comments: true })) {
    const page = await lab.visit(t, "pattern=glider");
    await page.fill(`#about-${field}`, "Mine");
    await page.click("#share");
    await page.waitForSelector("#markup");
    assert.equal(await warnsOnLeaving(page), warns, field);
  }
});

test("what is drawn or typed during a slow save is not saved", async (t) => {
  const page = await lab.visit(t, "pattern=glider", slowCore);
  for (const work of [() => page.fill("#about-name", "Mine"), () => clickCell(page, 9, 9)]) {
    const release = await holdAnswers(page);
    await page.click("#save-rle");
    await work();
    await Promise.all([page.waitForEvent("download"), release()]);
    assert.equal(await warnsOnLeaving(page), true);
    await saved(page);
    assert.equal(await warnsOnLeaving(page), false);
  }
});

test("there is nothing to undo after arriving by a link, or after a Reset that changes nothing", async (t) => {
  const page = await lab.visit(t, "pattern=glider");
  await page.click("#reset");
  await saved(page);
  assert.equal(await page.isDisabled("#undo"), true);
});

test("a drawing that a model has set aside still counts as unsaved", async (t) => {
  const page = await lab.visit(t);
  await clickCell(page, 20, 20);
  await shows(page, { population: 37 });
  await page.selectOption("#rule", { label: "Sand" });
  await says(page, "#message", "replaced");
  assert.equal(await warnsOnLeaving(page), true);
});

test("a slow answer shows that the page is busy", async (t) => {
  const page = await lab.visit(t, "", slowCore);
  const release = await holdAnswers(page);
  await page.click("#clear");
  await page.waitForSelector("#busy");
  await release();
  await shows(page, { population: 0 });
  await page.waitForSelector("#busy", { state: "hidden" });
});

test("Share offers the markup of a bare player, which runs in another page and saves nothing", async (t) => {
  const page = await lab.visit(t, "pattern=r-pentomino");
  await page.fill("#about-name", '"><script>');
  await page.click("#share");
  await page.waitForSelector("#markup");
  const markup = await page.inputValue("#markup");
  const blog = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(markup));
  await once(blog.listen(0, "127.0.0.1"), "listening");
  t.after(() => blog.close().closeAllConnections());

  const context = await page.context().browser().newContext({ locale: "en-GB" });
  t.after(() => context.close());
  const host = await context.newPage();
  await host.goto(`http://127.0.0.1:${blog.address().port}/`);
  assert.equal(await host.getAttribute("iframe", "title"), '"><script>');
  const player = await (await host.$("iframe")).contentFrame();
  await ready(player);
  assert.deepEqual(await player.locator("button:visible, a:visible").allTextContents(), [
    "Open in Petri",
    "Start",
    "One generation",
    "Reset",
  ]);
  await player.click("#board");
  await player.click("#step");
  await shows(player, { generation: 1, population: 6 });
  await player.click("#replay");
  await shows(player, { generation: 0, population: 5 });
  assert.equal(await player.evaluate(() => localStorage.length), 0);
  assert.equal(await player.getAttribute("#whole-app", "href"), page.url());
});

test("the player has keys, goes after a spaceship, and comes back on Reset", async (t) => {
  const page = await lab.visit(t, "pattern=glider&embed=1", { viewport: { width: 600, height: 480 } });
  const home = await pointOf(page, 0, 0);
  await page.fill("#speed", "8");
  await page.press("#board", "Space");
  await page.waitForFunction(() => document.getElementById("generation").dataset.value > 1000);
  await page.press("#board", "Space");
  await page.waitForFunction(() => {
    const { clientWidth, dataset } = document.getElementById("board");
    const x = Number(dataset.originX) + (document.getElementById("generation").dataset.value / 4) * dataset.scale;
    return x > 0 && x < clientWidth;
  });
  await page.click("#replay");
  await shows(page, { generation: 0 });
  await page.waitForFunction(({ x }) => {
    const { originX, scale } = document.getElementById("board").dataset;
    return Math.abs(Number(originX) + scale / 2 - x) < 1;
  }, home);
});

test("the player's cubes have no slice, and no key clears them", async (t) => {
  const page = await lab.visit(t, "pattern=bays-glider&embed=1");
  for (const key of ["c", "n"]) await page.press("#cubes", key);
  await shows(page, { generation: 1, population: 10 });
  await page.waitForSelector("#cubes[data-yaw]:not([data-slice])");
});

test("the player is accessible", async (t) => {
  await assertAccessible(await lab.visit(t, "pattern=pulsar&embed=1", { viewport: { width: 360, height: 320 } }));
});
