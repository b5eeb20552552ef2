// Measures the app in Chromium: npm --prefix app/web run bench

import { goTest } from "../test/go-wasm.js";
import { numberAt, startLab } from "../test/harness.js";

const kernels = goTest("-run", "^$", "-bench", "Kernels", "-count", "3", "./internal/engine/dense");
console.log(kernels.match(/^Benchmark.*$/gm).join("\n"));

const lab = await startLab();
const endings = [];
const test = { after: (end) => endings.push(end) };

async function runSoup(board, speed) {
  const page = await lab.visit(test, `board=${board}`);
  await page.click("#random");
  await page.locator("#speed").fill(String(speed));
  await page.click("#start");
  await page.waitForTimeout(1500);
  return page;
}

/** Counts the generations that pass, and the different ones that are shown, in five seconds. */
async function pace(page) {
  const first = await numberAt(page, "generation");
  const { seconds, shown, last } = await page.evaluate(async () => {
    const seen = new Set();
    const start = performance.now();
    while (performance.now() - start < 5000) {
      seen.add(document.getElementById("generation").dataset.value);
      await new Promise(requestAnimationFrame);
    }
    return { seconds: (performance.now() - start) / 1000, shown: seen.size, last: Number([...seen].at(-1)) };
  });
  return `${((last - first) / seconds).toFixed(0)} generations and ${(shown / seconds).toFixed(0)} frames a second`;
}

/** Returns the worst of five times from pressing Pause to the frame that shows it, and to the last change of generation. */
async function pauses(page) {
  const worst = { button: 0, board: 0 };
  for (let round = 0; round < 5; round++) {
    const took = await page.evaluate(async () => {
      const pressed = performance.now();
      let [shown, board] = [document.getElementById("generation").dataset.value, 0];
      document.getElementById("start").click();
      await new Promise(requestAnimationFrame);
      const button = performance.now() - pressed;
      while (performance.now() - pressed < 1000) {
        const now = document.getElementById("generation").dataset.value;
        if (now !== shown) [shown, board] = [now, performance.now() - pressed];
        await new Promise(requestAnimationFrame);
      }
      document.getElementById("start").click();
      return { button, board };
    });
    for (const key of ["button", "board"]) worst[key] = Math.max(worst[key], took[key]);
    await page.waitForTimeout(400);
  }
  return `the button answers in ${worst.button.toFixed(0)} ms, and the last frame comes in ${worst.board.toFixed(0)} ms`;
}

/** Returns the median and the worst time from a press on a huge pattern to the frame that shows its cell. */
async function strokes(path) {
  const page = await lab.visit(test);
  await page.setInputFiles("#file", path);
  await page.waitForFunction(() => document.getElementById("population").dataset.value > 1e6);
  while (Number(await page.getAttribute("#board", "data-scale")) < 4) await page.click("#zoom-in");
  await page.waitForTimeout(1000);
  const times = await page.evaluate(async () => {
    const [board, population] = ["board", "population"].map((id) => document.getElementById(id));
    const { x, y } = board.getBoundingClientRect();
    const took = [];
    for (let i = 0; i < 21; i++) {
      const [before, pressed] = [population.dataset.value, performance.now()];
      for (const type of ["pointerdown", "pointerup"])
        board.dispatchEvent(
          new PointerEvent(type, { clientX: x + 100 + 20 * i, clientY: y + 200, pointerType: "mouse" }),
        );
      while (population.dataset.value === before) await new Promise(requestAnimationFrame);
      took.push(performance.now() - pressed);
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    return took.sort((a, b) => a - b);
  });
  return `${times[10].toFixed(0)} ms, and at worst ${times.at(-1).toFixed(0)} ms`;
}

try {
  console.log(
    "A stroke on the metapixel galaxy:",
    await strokes("/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz"),
  );
  await endings.pop()();
  console.log("1024x1024 torus at 60 a second:", await pace(await runSoup("torus:1024x1024", 6)));
  await endings.pop()();
  console.log("Pause on that torus at 2^20 at a time:", await pauses(await runSoup("torus:1024x1024", 11)));
} finally {
  await lab.stop();
}
