// Works through every lesson as a pupil would, taking each answer from the board or the command,
// and checks the other figures that the lessons state.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { clickCell, colourAt, enter, holds, numberAt, ready, ruleIs, saved, says, shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const json = (...args) => JSON.parse(lab.petri(...args, "--json"));
const columnOf = (name, ...args) => {
  const [header, ...rows] = lab
    .petri("plot", ...args, "-o", "-")
    .trim()
    .split("\n");
  return rows.map((row) => Number(row.split(",")[header.split(",").indexOf(name)]));
};

async function pupilAt(t, lesson, options) {
  const page = await lab.visit(t, `lesson=${lesson}`, options);
  const settled = () => page.waitForSelector('body[data-set-up="true"] #start[data-running="false"]');
  const judged = (right) => page.waitForSelector(`#verdict[data-right="${right}"]`);
  const press = async (name) => {
    await page.locator("#lesson").getByRole("button", { name, exact: true }).click();
    await settled();
  };
  return {
    page,
    press,
    async next() {
      await page.click("#lesson-next");
      await settled();
    },
    async reach(generation) {
      await press(`Go to generation ${generation.toLocaleString("en")}`);
      await shows(page, { generation });
    },
    async answer(number, right = true) {
      await enter(page, "#lesson-answer", String(number));
      await judged(right);
    },
    async choose(name, right = true) {
      await press(name);
      await judged(right);
    },
    async check(right = true) {
      await press("Check");
      await judged(right);
    },
    async toggle(...cells) {
      for (const [x, y] of cells) await clickCell(page, x, y);
    },
    /** Steps until the cells are those that it began with, wherever they are. */
    async period() {
      const cells = async () =>
        (await saved(page))
          .trim()
          .split("\n")
          .at(-1)
          .replace(/^\d*\$/, "");
      const first = await cells();
      for (let generation = 1; ; generation++) {
        await page.click("#step");
        await shows(page, { generation });
        if ((await cells()) === first) return generation;
      }
    },
    async finish(tasks) {
      await press("Finish");
      await says(page, `[data-lesson="${lesson}"]`, `✓ Tasks done: ${tasks} of ${tasks}`);
    },
  };
}

test("the four rules", async (t) => {
  const pupil = await pupilAt(t, "rules");
  const { page } = pupil;
  await page.click("#tool-why");
  await clickCell(page, 0, 0);
  await says(page, "#message", "Live neighbours: 3.");
  await pupil.answer("three", false);
  await pupil.answer(5, false);
  await pupil.answer(3);
  await pupil.next();
  await pupil.press("Why?");
  await clickCell(page, 0, 0);
  await says(page, "#message", "dies of overcrowding");
  await pupil.choose("It survives", false);
  await pupil.choose("It dies of overcrowding");
  await pupil.next();
  await pupil.answer(await pupil.period());
  await pupil.next();
  const unmarked = await colourAt(page, 0, -0.5);
  await page.click("#step");
  await pupil.check(false); // running it is no prediction
  await says(page, "#verdict", "Wrong cells: 1.");
  assert.notEqual(await colourAt(page, 0.49, 0), unmarked);
  await pupil.press("Set up the board again");
  await pupil.toggle([0, 0]);
  await pupil.check();
  await pupil.next();
  await pupil.toggle([-2, 0], [1, 0], [-1, -1], [0, -1], [-1, 1], [0, 1]);
  await pupil.check();
  await page.click("#step");
  await page.click("#identify");
  await says(page, "#lesson #answer", "Beehive");
  await pupil.finish(5);
});

test("families of patterns", async (t) => {
  const pupil = await pupilAt(t, "families");
  const { page } = pupil;
  await pupil.toggle([0, 0], [1, 0], [0, 1], [1, 1]);
  await pupil.check(false);
  await says(page, "#verdict", "Live cells drawn: 4. The task asks for 6.");
  await pupil.toggle([2, 2], [2, 1]);
  await pupil.check(false);
  await pupil.toggle([1, 1], [1, 2]); // the ship
  await pupil.check();
  for (const name of ["beehive", "ship", "barge", "snake", "aircraft-carrier"]) {
    const { kind, population } = json("identify", name);
    assert.deepEqual([kind, population], ["still-life", 6]);
  }
  await pupil.next();
  await pupil.toggle([0, 0], [1, 0], [0, 1], [1, 1], [2, 2], [3, 2], [2, 3], [3, 3]);
  await pupil.check();
  await pupil.next();
  await pupil.answer(json("identify", "glider").period);
  await pupil.next();
  await pupil.reach(14);
  await pupil.answer(await numberAt(page, "population"));
  await page.click("#identify");
  await says(page, "#answer", "Block");
  await pupil.next();
  await pupil.reach(30);
  const before = await numberAt(page, "population");
  await pupil.reach(60);
  await pupil.answer((await numberAt(page, "population")) - before);
  await pupil.next();
  const populations = columnOf("population", "r-pentomino", "-g", "1103");
  assert.deepEqual(
    [populations.at(-1), populations.indexOf(319), json("identify", "r-pentomino").since],
    [116, 821, 1103],
  );
  await pupil.answer(Math.max(...populations));
  await pupil.finish(6);
});

test("other edges, other rules", async (t) => {
  const pupil = await pupilAt(t, "edges");
  await pupil.press("What is this?");
  await says(pupil.page, "#answer", "every 48 generations");
  await pupil.answer(48);
  await pupil.next();
  assert.match(lab.petri("identify", "glider", "--board", "walls:12x12"), /block/i);
  await pupil.choose("It becomes a block");
  await pupil.next();
  await pupil.reach(500);
  await pupil.press("Walls");
  await holds(pupil.page, "edges", "walls");
  await says(pupil.page, "#lesson #chart-key", "Previous run");
  await pupil.choose("No");
  await pupil.next();
  await pupil.answer(columnOf("population", "r-pentomino", "--rule", "HighLife", "-g", "20").indexOf(0));
  await pupil.press("Maze");
  await ruleIs(pupil.page, "B3/S12345");
  await pupil.finish(4);
});

test("what one cell changes", async (t) => {
  const variants = lab.petri("perturb", "beehive");
  assert.equal(variants.match(/removed +extinct +3 /g).length, 6);
  assert.match(variants, /\n +0 +-1 +added +still-life +17 /);
  const pupil = await pupilAt(t, "one-cell");
  await pupil.toggle([1, 0], [2, 0]);
  await pupil.check(false);
  await says(pupil.page, "#verdict", "Cells changed: 2.");
  await pupil.toggle([2, 0]);
  await pupil.check();
  await pupil.next();
  await pupil.toggle([0, -1]);
  await pupil.check(false);
  await says(pupil.page, "#verdict", "A still life from generation 17.");
  await pupil.toggle([0, -1], [1, -1]);
  await pupil.reach(1200);
  await pupil.check();
  await pupil.next();
  await pupil.toggle([1, 1]);
  await pupil.check();
  await pupil.next();
  await pupil.choose("No: the same start gives the same future");
  await pupil.finish(4);
});

test("Gardens of Eden", async (t) => {
  const pupil = await pupilAt(t, "eden");
  const ask = async (answer) => {
    await pupil.press("Could this have evolved?");
    await says(pupil.page, "#lesson #answer", answer);
  };
  await pupil.toggle([0, 0], [1, 0], [0, 1], [1, 1], [4, 4], [-4, -4]);
  await pupil.check();
  await pupil.next();
  await pupil.check(false);
  await ask("Yes.");
  await pupil.check();
  await pupil.next();
  await ask("it is a Garden of Eden");
  await pupil.choose("No");
  await pupil.next();
  await pupil.toggle([4, 4]);
  await ask("Yes.");
  await pupil.check();
  await pupil.finish(4);
});

test("the exam task, whose answers are those of petri exam", async (t) => {
  const pupil = await pupilAt(t, "exam");
  const { page } = pupil;
  const neighboursOf = async (row, column) => {
    await pupil.press("Why?");
    await clickCell(page, column - 11, row - 7);
    await says(page, "#message", "Live neighbours");
    return Number(/\d/.exec(await page.textContent("#message")));
  };
  await pupil.answer(await neighboursOf(1, 1));
  await pupil.next();
  writeFileSync(join(lab.folder, "sheet.rle"), await saved(page));
  lab.petri("convert", "sheet.rle", "--to", "grid", "-o", "sheet.txt");
  const { neighbours, population, repeat } = json("exam", "sheet.txt");
  await pupil.reach(37);
  assert.equal(await neighboursOf(2, 19), neighbours);
  await pupil.answer(neighbours);
  await pupil.next();
  await pupil.answer(population);
  await pupil.next();
  await pupil.answer(repeat.generation);
  await says(page, "#verdict", `It has ${repeat.population} live cells`);
  await pupil.next();
  await pupil.choose("Neighbours must be counted in the old generation");
  await pupil.finish(5);
});

test("forest fire", async (t) => {
  const left = (density) =>
    json("run", "--rule", `fire,growth=0,lightning=0,density=${density}`, "-g", "1000").states.tree / 256 ** 2;
  assert.ok(left(0.55) > 0.45 && left(0.63) < 0.1);
  const largest = (lightning) =>
    Math.max(...columnOf("burning", "--rule", `fire,lightning=${lightning}`, "-g", "600").slice(300));
  assert.ok(largest(0.00001) > largest(0.001));
  const pupil = await pupilAt(t, "fire");
  assert.deepEqual(await pupil.page.locator("#lesson label:visible").allTextContents(), [
    "Share of trees at the start ↺",
  ]);
  await pupil.answer("0,5", false);
  await pupil.answer("0,6");
  await pupil.answer("59");
  await pupil.next();
  await pupil.choose("It is larger");
  await pupil.finish(2);
});

test("epidemic", async (t) => {
  const pupil = await pupilAt(t, "epidemic");
  assert.ok(json("run", "--rule", "epidemic", "-g", "200").states.recovered > 39_000);
  await pupil.answer(Math.max(...columnOf("infected", "--rule", "epidemic", "-g", "200")).toLocaleString("en"));
  await pupil.next();
  await pupil.reach(200);
  await pupil.check(false);
  await pupil.page.fill("#lesson #parameter-vaccinated", "0.5");
  await shows(pupil.page, { generation: 0 });
  await pupil.reach(200);
  await pupil.check();
  await pupil.finish(2);
});

test("traffic", async (t) => {
  const pupil = await pupilAt(t, "traffic");
  await pupil.choose("Backwards");
  await pupil.next();
  await pupil.check(false);
  await pupil.page.fill("#lesson #parameter-slowdown", "0");
  await pupil.page.click("#start");
  await says(pupil.page, "#lesson #chart-key", "0.75");
  await pupil.page.click("#start");
  await pupil.check();
  await pupil.finish(2);
});

test("sand, gas and heat", async (t) => {
  assert.equal(new Set(columnOf("sand", "--rule", "sand", "-g", "200")).size, 1);
  const sand = await pupilAt(t, "sand");
  await sand.choose("It stays the same");
  await sand.finish(1);

  const gas = await pupilAt(t, "gas");
  const cells = async () => (await saved(gas.page)).replace(/^[#x].*\n/gm, "");
  const start = await cells();
  await gas.next();
  await gas.page.getByRole("switch").click();
  await gas.reach(600);
  assert.equal(await cells(), start);
  await gas.answer(600);
  await gas.finish(1);

  const heat = await pupilAt(t, "heat");
  const variances = columnOf("variance", "--rule", "heat,radius=12", "-g", "400");
  for (const generation of [100, 400])
    await heat.answer(((variances[generation] - variances[0]) / generation).toFixed(2));
  await heat.finish(1);
});

test("flock", async (t) => {
  const pupil = await pupilAt(t, "flock");
  assert.ok(Math.max(...columnOf("order", "--rule", "flock,alignment=0.1", "-g", "500")) < 0.06);
  await pupil.check(false);
  await pupil.page.fill("#lesson #parameter-alignment", "0.6");
  await pupil.reach(1500);
  await says(pupil.page, "#lesson #chart-key", /order\s*0\.(6[5-9]|7[0-4])/);
  await pupil.check();
  await pupil.finish(1);
});

test("a lesson stays open beside the board, keeps its place, and gives the board back", async (t) => {
  const page = await lab.visit(t, "pattern=acorn&board=walls:40x30", { locale: "pl-PL" });
  await page.click("#learn");
  assert.equal(await page.locator("[data-lesson]").count(), 13, "as many as are tested above");
  await page.click('[data-lesson="rules"]');
  await says(page, "#message", "Twój wzór jest zachowany");
  await page.click("#lesson-next");
  await says(page, "#lesson", "umiera z samotności");
  const [lesson, board] = await Promise.all(["#lesson", "#board"].map((id) => page.locator(id).boundingBox()));
  assert.ok(lesson.x + lesson.width <= board.x && board.width > 500);
  await page.click("#lesson-close");
  await page.click("#own-board");
  await shows(page, { population: 7 });
  await holds(page, "size", "40x30");
  await page.reload();
  await ready(page);
  await page.click("#learn");
  await says(page, "#lesson-place", "2 z 5");
  await shows(page, { population: 5 });
});
