// Three dimensions: cubes that turn, and a slice to draw on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { assertAccessible, numberAt, pointOf, says, shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const glider = "pattern=bays-glider";
const phone = { width: 360, height: 640 };
const inSpace = (page) => page.waitForSelector("#cubes[data-yaw]");
const flat = (page) => page.waitForSelector("#cubes", { state: "hidden" });
const viewIs = (page, key, value) => page.waitForSelector(`#cubes[data-${key}="${value}"]`);
const picture = (page) => page.$eval("#cubes", (canvas) => canvas.toDataURL());

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return { name: download.suggestedFilename(), data: readFileSync(await download.path()) };
}

test("a rule leads into three dimensions and out, and Undo crosses back", async (t) => {
  const page = await lab.visit(t, "pattern=r-pentomino");
  assert.equal(await page.locator('#rule optgroup[label="Three dimensions"] option').count(), 6);
  await page.selectOption("#rule", { label: "Life 4555" });
  await inSpace(page);
  await page.click("#step");
  await shows(page, { generation: 1, population: 10 });
  assert.equal(await page.inputValue("#notation"), "3D4,5/5");
  for (const id of ["tool-select", "eden", "rotate", "age", "save-mc", "edges"])
    assert.equal(await page.isVisible(`#${id}`), false, id);
  await page.selectOption("#rule", "B3/S23");
  await flat(page);
  await shows(page, { generation: 0, population: 5 });
  await page.click("#undo");
  await inSpace(page);
  await shows(page, { generation: 1, population: 10 });
  await page.fill("#notation", "3D4/0");
  await page.press("#notation", "Enter");
  await says(page, "#rule-error", "without neighbours");
  await page.fill("#notation", "5766");
  await page.press("#notation", "Enter");
  await page.waitForFunction(() => document.getElementById("rule").value === "3D5..7/6");
  assert.equal(await page.evaluate(() => JSON.parse(localStorage.getItem("petri.settings.v1")).rule), "B3/S23");
});

test("a library pattern runs, is identified, and gives way to a flat one", async (t) => {
  const page = await lab.visit(t);
  await page.click("#pattern");
  await page.click('[data-pattern="bays-glider"]');
  await inSpace(page);
  await page.click("#identify");
  await says(page, "#answer", "A spaceship of period 4");
  await says(page, "#answer", "0 along x, 1 along y and -1 along z");
  await page.click("#start");
  await page.waitForFunction(() => Number(document.getElementById("generation").dataset.value) > 4);
  await page.click("#reset");
  await shows(page, { generation: 0, population: 10 });
  await page.click("#random");
  await page.waitForFunction(() => Number(document.getElementById("population").dataset.value) > 1000);
  await page.selectOption("#space-size", "8x8x8");
  await says(page, "#message", "cut off");
  await page.click("#pattern");
  await page.click('[data-pattern="pulsar"]');
  await flat(page);
  await shows(page, { population: 48 });
});

test("the cubes turn and zoom by mouse and keys", async (t) => {
  const page = await lab.visit(t, glider);
  await inSpace(page);
  const first = await picture(page);
  await page.mouse.move(200, 400);
  await page.mouse.down();
  await page.mouse.move(250, 425);
  await page.mouse.up();
  await viewIs(page, "yaw", 10);
  await viewIs(page, "pitch", 35);
  assert.notEqual(await picture(page), first);
  await page.keyboard.press("ArrowLeft");
  await viewIs(page, "yaw", 20);
  await page.mouse.wheel(0, -400);
  await viewIs(page, "magnify", 2);
  await page.keyboard.press("f");
  await viewIs(page, "magnify", 1);
  assert.equal(await picture(page), first);
});

test("a finger turns the cubes, and two zoom", async (t) => {
  const page = await lab.visit(t, glider, { viewport: phone, hasTouch: true });
  await inSpace(page);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 250, id })) });
  await touch("touchStart", 100);
  await touch("touchMove", 150);
  await viewIs(page, "yaw", 10);
  await touch("touchStart", 150, 200);
  await touch("touchMove", 150, 250);
  await viewIs(page, "magnify", 2);
});

test("slices are drawn on by pointer and keyboard, and saved, opened and shared", async (t) => {
  const page = await lab.visit(t, glider);
  await inSpace(page);
  await page.click("#clear");
  await shows(page, { population: 0 });
  const { x, y } = await pointOf(page, -1, 0);
  await page.mouse.click(x, y);
  for (const key of [">", ">", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await shows(page, { population: 2 });
  await viewIs(page, "slice", 2);
  await page.selectOption("#space-edges", "walls");
  const { name, data } = await saved(page, "#save-rle3");
  assert.match(name, /\.rle3$/);
  assert.equal(String(data), "3D version=1 size=16 pos=7,8,8 board=walls:16x16x16\nx=2 y=1 z=3 rule=3D4,5/5\no2/bo!\n");
  assert.equal(String((await saved(page, "#save-png")).data.subarray(1, 4)), "PNG");
  await page.click("#share");
  await says(page, "#message", "address bar");
  const linked = await lab.visit(t, new URL(page.url()).hash.slice(1));
  const opened = await lab.visit(t);
  await opened.setInputFiles("#file", { name, mimeType: "text/plain", buffer: data });
  for (const other of [linked, opened]) {
    await inSpace(other);
    assert.equal(await numberAt(other, "population"), 2);
    assert.equal(await other.inputValue("#space-edges"), "walls");
  }
});

for (const [colorScheme, locale, viewport] of [
  ["light", "pl-PL", phone],
  ["dark", "en-GB", { width: 1280, height: 800 }],
]) {
  test(`three dimensions are accessible and fit, ${colorScheme} in ${locale} at ${viewport.width} px`, async (t) => {
    const page = await lab.visit(t, glider, { colorScheme, locale, viewport, reducedMotion: "reduce" });
    await inSpace(page);
    await says(page, "#slicer", locale === "pl-PL" ? "Warstwa" : "Slice");
    await assertAccessible(page);
    assert.equal(await page.$eval("html", (html) => html.scrollWidth), viewport.width);
  });
}
