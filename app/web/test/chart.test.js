// The chart: what it draws, and that all of it happened.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { clickCell, goTo, saved, says, shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const samplesAre = (page, count) => page.waitForSelector(`#chart[data-samples="${count}"]`);

/** Reads the lines back through the axes' own labels: for each, its points as generations and values. */
const linesOf = (page, run = "present") =>
  page.$eval(
    "#chart",
    (chart, run) => {
      const reader = (labels, places) => {
        const [first, last] = [labels[0], labels.at(-1)].map((label) => Number(label.textContent.replaceAll(",", "")));
        return (at) => Math.round(first + ((at - places[0]) / (places.at(-1) - places[0])) * (last - first));
      };
      const all = (selector) => [...chart.querySelectorAll(selector)];
      const numbers = (shapes, name) => shapes.map((shape) => Number(shape.getAttribute(name)));
      const level = all("line").filter((line) => line.getAttribute("y1") === line.getAttribute("y2"));
      const [x, y] = [reader(all(".time"), numbers(all(".time"), "x")), reader(all(".value"), numbers(level, "y1"))];
      return all(`.${run}`).map((path) =>
        [...path.getAttribute("d").matchAll(/[ML]([\d.]+) ([\d.]+)/g)].map((point) => [x(point[1]), y(point[2])]),
      );
    },
    run,
  );

const populations = async (page, run) => (await linesOf(page, run))[0].map(([, value]) => value);

test("Go to draws every generation on the way, and Undo and an edit only what happened", async (t) => {
  const page = await lab.visit(t, "pattern=r-pentomino");
  await goTo(page, 6);
  await samplesAre(page, 7);
  assert.deepEqual(await populations(page), [5, 6, 7, 9, 8, 9, 12]);
  await page.click("#back");
  await clickCell(page, 12, 12);
  await shows(page, { generation: 5, population: 10 });
  await page.click("#step");
  await samplesAre(page, 7);
  assert.deepEqual(await populations(page), [5, 6, 7, 9, 8, 10, 12]);
  await page.click("#random");
  await goTo(page, 3);
  await page.click("#undo");
  await page.click("#undo");
  await samplesAre(page, 7);
  assert.deepEqual(await populations(page), [5, 6, 7, 9, 8, 10, 12]);
});

test("the run before is dashed, can be hidden, and is read under the pointer and by the keys", async (t) => {
  const page = await lab.visit(t, "pattern=r-pentomino&generation=4");
  await page.click("#reset");
  await clickCell(page, 1, 1);
  await goTo(page, 4);
  await samplesAre(page, 5);
  assert.deepEqual(await populations(page, "previous"), [5, 6, 7, 9, 8]);
  assert.equal((await populations(page)).at(-1), 0);
  assert.notEqual(await page.$eval("#chart .previous", (path) => getComputedStyle(path).strokeDasharray), "none");
  await page.locator("#chart").scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator("#chart .time").first().boundingBox();
  await page.mouse.move(x + width / 2, y - 30);
  await says(page, "#chart-generation", "Generation 0");
  await says(page, "#chart-key", "4 (5)");
  for (let i = 0; i < 3; i++) await page.press("#chart", "ArrowRight");
  await says(page, "#chart-key", "0 (9)");
  await page.click("#chart-key button:has-text('Previous run')");
  await page.waitForSelector("#chart .previous", { state: "detached" });
});

test("an epidemic has a key, keeps its whole run, grows large, and saves what petri plot does", async (t) => {
  const page = await lab.visit(t, "rule=epidemic&board=torus:60x60&generation=500");
  await samplesAre(page, 501);
  assert.match(await page.textContent("#chart-key"), /susceptible.*infected0recovered.*vaccinated0/);
  const curve = page.locator('#chart .present[stroke="#d92b2b"]');
  await page.click("#chart-large");
  for (const name of ["susceptible", "recovered"]) await page.click(`#chart-key button:has-text("${name}")`);
  await page.waitForFunction(() => document.querySelectorAll("#chart .present").length === 2);
  const { width, height } = await curve.boundingBox();
  assert.ok(width > 700 && height > 150, `${width} by ${height}`);
  assert.equal(
    await saved(page, "#chart-csv"),
    lab.petri("plot", "--rule", "epidemic", "--board", "torus:60x60", "-g", "500", "-o", "-"),
  );
});

test("no line is drawn through generations that were leapt over", async (t) => {
  const page = await lab.visit(t, "pattern=gosper-glider-gun&generation=2^40");
  await says(page, "#chart-generation", "1,099,511,627,776");
  await says(page, "#chart .time", "1e12");
  const path = await page.getAttribute("#chart .present", "d");
  const points = [...path.matchAll(/([ML])([\d.]+)/g)].map(([, how, x]) => ({ joined: how === "L", x: Number(x) }));
  assert.ok(points.at(-1).x - points[0].x > 200, path);
  assert.ok(
    points.every(({ joined, x }, i) => !joined || x - points[i - 1].x < 6),
    path,
  );
});
