// The page on a phone held either way, and on a projector.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  assertAccessible,
  chromiumOnly,
  colourAt,
  goTo,
  numberAt,
  phone,
  phoneOnItsSide,
  pointOf,
  says,
  shows,
  startLab,
} from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const boxOf = (page, selector) => page.locator(selector).boundingBox();
const scaleOf = async (page) => Number(await page.getAttribute("#board", "data-scale"));
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function assertOnScreen(page, ...selectors) {
  const screen = page.viewportSize();
  for (const selector of selectors) {
    const { x, y, width, height } = await boxOf(page, selector);
    assert.ok(x >= 0 && y >= 0 && x + width <= screen.width + 1 && y + height <= screen.height + 1, selector);
  }
}

async function tapCell(page, x, y) {
  const point = await pointOf(page, x, y);
  await page.touchscreen.tap(point.x, point.y);
}

async function doubleTap(page, selector) {
  const session = await page.context().newCDPSession(page);
  const { x, y, width, height } = await boxOf(page, selector);
  const start = Date.now() / 1000;
  for (const [i, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.06 * i });
    await page.waitForTimeout(60);
  }
}

for (const [held, options] of Object.entries({ upright: phone, "on its side": phoneOnItsSide })) {
  test(
    `${held}, the first screen has large cells that nothing covers, Start and the language`,
    chromiumOnly,
    async (t) => {
      const page = await lab.visit(t, "", { ...options, locale: "pl-PL" });
      await assertOnScreen(page, "#board", "#start", "#language", "#learn", "#speed", "#zoom");
      const board = await boxOf(page, "#board");
      assert.ok((await scaleOf(page)) >= 11 && board.height >= 280 && (await numberAt(page, "population")) > 0);
      for (const button of await page.locator("main button:visible").all())
        assert.ok(!overlap(board, await button.boundingBox()), await button.textContent());
    },
  );

  test(`${held}, a lesson, its task and the board share the screen`, chromiumOnly, async (t) => {
    const page = await lab.visit(t, "lesson=rules", options);
    await assertOnScreen(page, "#board", "#start", "#lesson", "#lesson-next");
    assert.ok(!overlap(await boxOf(page, "#board"), await boxOf(page, "#lesson")) && (await scaleOf(page)) >= 20);
    await page.tap("#to-task");
    await page.waitForSelector("#to-task", { state: "hidden" });
    await assertOnScreen(page, "#board", "#question", "#lesson-check");
  });
}

test("the seven speeds that the eye can follow take about half of their slider", async (t) => {
  const page = await lab.visit(t);
  await page.fill("#speed", "6");
  await says(page, "#speed-value", "60 a second");
  assert.ok(6 / Number(await page.getAttribute("#speed", "max")) > 0.45);
  await page.press("#speed", "End");
  await says(page, "#speed-value", "2^42 at a time");
});

test("the key of the ages has the colours of the cells", async (t) => {
  const page = await lab.visit(t, "pattern=block&board=torus:8x8");
  assert.ok(await page.isHidden("#age-key"));
  await page.check("#age");
  const key = await page.$$eval("#age-key .swatch", (all) =>
    all.map((chip) => getComputedStyle(chip).backgroundColor.match(/\d+/g)),
  );
  for (const [i, age] of [1, 4, 16, 63].entries()) {
    await goTo(page, age - 1);
    const drawn = (await colourAt(page, 0, 0)).split(" ");
    assert.ok(
      drawn.every((channel, c) => Math.abs(channel - key[i][c]) < 4),
      `age ${age}: ${drawn}, ${key[i]}`,
    );
  }
});

test("full screen has large type, a large board and the chart, and no settings", async (t) => {
  const page = await lab.visit(t, "", { viewport: { width: 1920, height: 1080 } });
  await page.click("#projector");
  await page.waitForSelector("aside", { state: "hidden" });
  assert.ok((await boxOf(page, "#board")).width > 0.99 * page.viewportSize().width);
  assert.ok((await page.$eval("#step", (button) => Number.parseFloat(getComputedStyle(button).fontSize))) > 24);
  await page.click("#projector-chart");
  await assertOnScreen(page, "#chart", "#board", "#start");
  await assertAccessible(page);
  await page.click("#projector");
  await page.waitForSelector("aside");
});

test("a second finger leaves a long stroke alone", chromiumOnly, async (t) => {
  const page = await lab.visit(t, "rle=x=0,y=0%0A!&board=torus:24x24", phone);
  const session = await page.context().newCDPSession(page);
  const touch = async (type, ...cells) => {
    const touchPoints = await Promise.all(cells.map(async ([x, y], id) => ({ ...(await pointOf(page, x, y)), id })));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", [-8, 0]);
  await touch("touchMove", [3, 0]);
  await shows(page, { population: 12 });
  await touch("touchStart", [3, 0], [8, 8]);
  await touch("touchEnd");
  await page.click("#step");
  await shows(page, { generation: 1, population: 30 });
});

test("the second half of a double tap neither picks a pattern nor draws", chromiumOnly, async (t) => {
  const page = await lab.visit(t, "", phone);
  await doubleTap(page, "#pattern");
  assert.ok(await page.isVisible("#menu"));
  await page.waitForTimeout(600);
  await doubleTap(page, '[data-pattern="beehive"]');
  await page.click("#step");
  await shows(page, { generation: 1, population: 6 });
  await page.click("#undo");
  await shows(page, { generation: 0, population: 6 });
});

test("a finger leaves no cursor behind", chromiumOnly, async (t) => {
  const page = await lab.visit(t, "rle=x=0,y=0%0A!&board=torus:8x8", phone);
  const picture = () => page.$eval("#board", (board) => board.toDataURL());
  const blank = await picture();
  await page.tap("#tool-why");
  await tapCell(page, 0, 0);
  await says(page, "#message", "Dead.");
  assert.notEqual(await picture(), blank);
  await page.tap("#tool-draw");
  assert.equal(await picture(), blank);
  await page.press("#board", "ArrowRight");
  assert.notEqual(await picture(), blank);
  await page.tap("#fit");
  assert.equal(await picture(), blank);
});

test("after Clear on a far view a tap draws, and before it a tap comes closer", chromiumOnly, async (t) => {
  const page = await lab.visit(t, "pattern=gosper-glider-gun&generation=2^20", phone);
  const far = await scaleOf(page);
  await page.tap("#board");
  await says(page, "#message", "came closer");
  assert.ok((await scaleOf(page)) > 10 * far);
  await page.tap("#clear");
  await page.waitForFunction(() => document.getElementById("board").dataset.scale > 8);
  await page.tap("#board");
  await shows(page, { population: 1 });
});

test("a long press selects no text on iOS", async () => {
  const style = await (await fetch(`${lab.url}style.css`)).text();
  assert.match(style, /#board\{[^}]*-webkit-user-select:none/);
});

test("a double tap turns one page of a lesson", chromiumOnly, async (t) => {
  const page = await lab.visit(t, "lesson=rules", phone);
  await doubleTap(page, "#lesson-next");
  await shows(page, { population: 5 });
  assert.equal(await page.textContent("#lesson-place"), "2 of 5");
});
