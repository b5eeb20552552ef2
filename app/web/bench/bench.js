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

try {
  console.log("1024x1024 torus at 60 a second:", await pace(await runSoup("torus:1024x1024", 6)));
  await endings.pop()();
  console.log("Pause on that torus at 2^20 at a time:", await pauses(await runSoup("torus:1024x1024", 11)));
} finally {
  await lab.stop();
}
