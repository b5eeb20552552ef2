// Starts petri serve and a browser, and gives tests a page to drive as a visitor would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

const flags = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const inFirefox = process.env.PETRI_BROWSER === "firefox";

const pathOf = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** An ordinary Firefox is driven through WebDriver BiDi, which has no touch screen. */
const launch = () =>
  inFirefox
    ? firefox.launch({ channel: "moz-firefox", executablePath: pathOf("firefox-esr") })
    : chromium.launch({ executablePath: pathOf("chromium"), args: flags });

/** The options of a test that needs a touch screen or Chromium's own protocol. */
export const chromiumOnly = { skip: inFirefox };

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const phoneOnItsSide = { ...phone, viewport: { width: 740, height: 360 } };

/** Reports whether a request carries data, or goes to another origin than that of home. */
export function isLeak(request, home) {
  const { origin, search } = new URL(request.url());
  return origin !== new URL(home).origin || search !== "" || request.method() !== "GET" || request.postData() !== null;
}

/** Builds and starts everything. prepare(lab) may run petri before the server starts. Golly's patterns are hidden unless asked for. */
export async function startLab(prepare = () => undefined, { golly = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "petri-web-"));
  const program = join(folder, "petri");
  const env = { ...process.env, XDG_CONFIG_HOME: join(folder, "config"), PETRI_GOLLY_PATTERNS: golly ? "" : "off" };
  execFileSync("go", ["build", "-o", program, "."], { cwd: new URL("../../..", import.meta.url) });
  const lab = { folder, petri: (...args) => execFileSync(program, args, { env, cwd: folder, encoding: "utf8" }) };
  await prepare(lab);
  const server = spawn(program, ["serve", "--no-open", "--listen", "127.0.0.1:0"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  lab.url = /http:\S+/.exec(said)[0];
  const browser = await launch();
  lab.stop = async () => {
    // Their indexes are in the user's own cache folder, which is shared so that the app is built only once.
    for (const { origin, path } of JSON.parse(lab.petri("library", "collections", "--json")).details) {
      if (origin === "added") lab.petri("library", "remove", path);
    }
    await browser.close();
    server.kill();
    rmSync(folder, { recursive: true });
  };

  /** Opens the app for test t, which fails on a page error or a request that carries data or leaves the origin. */
  lab.visit = async (t, fragment = "", { url = lab.url, before, ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-GB", ...options });
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => isLeak(request, url) && faults.push(request.url()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    await before?.(page);
    await page.goto(url + (fragment && `#${fragment}`));
    await ready(page);
    return page;
  };
  return lab;
}

export const ready = (page) => page.waitForSelector("body[data-ready]", { timeout: 60_000 });

/** Waits until the top of the page shows these numbers, as in { generation: 4, population: 5 }. */
export async function shows(page, numbers) {
  for (const [id, value] of Object.entries(numbers)) await page.waitForSelector(`#${id}[data-value="${value}"]`);
}

export const numberAt = async (page, id) => Number(await page.getAttribute(`#${id}`, "data-value"));

/** Waits until an element holds some text. */
export const says = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** Returns the point of the page in the middle of a cell. */
export function pointOf(page, x, y) {
  return page.$eval(
    "#board",
    (board, cell) => {
      const { left, top } = board.getBoundingClientRect();
      const { originX, originY, scale, grid } = board.dataset;
      const [slide, pitch] = { square: [0, 1], hexagonal: [0.5, 3 ** 0.5 / 2], triangular: [0, 3 ** 0.5] }[grid];
      return {
        x: left + Number(originX) + (cell.x + 0.5 - slide * (cell.y + 0.5)) * scale,
        y: top + Number(originY) + (cell.y + 0.5) * pitch * scale,
      };
    },
    { x, y },
  );
}

export async function clickCell(page, x, y) {
  const point = await pointOf(page, x, y);
  await page.mouse.click(point.x, point.y);
}

/** Returns the red, green and blue of the canvas at a place given in cells. */
export async function colourAt(page, x, y) {
  await page.mouse.move(0, 0);
  return page.$eval(
    "#board",
    (board, point) => {
      const { left, top } = board.getBoundingClientRect();
      const { data } = board.getContext("2d").getImageData(point.x - left, point.y - top, 1, 1);
      return [...data.slice(0, 3)].join(" ");
    },
    await pointOf(page, x, y),
  );
}

export async function enter(page, selector, text) {
  await page.fill(selector, text);
  await page.press(selector, "Enter");
}

export async function goTo(page, generation) {
  await enter(page, "#go-to", String(generation));
  await shows(page, { generation });
  await page.waitForSelector('#start[data-running="false"]');
}

export const holds = (page, id, value) =>
  page.waitForFunction(([id, value]) => document.getElementById(id).value === value, [id, value]);

export const ruleIs = (page, rule) => holds(page, "notation", rule);

export const follow = (page, fragment) => page.evaluate((hash) => location.assign(`#${hash}`), fragment);

/** Returns the text of the file that a button saves. */
export async function saved(page, button = "#save-rle") {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

/** Keeps the core's answers from the page until the returned function is called. */
export async function holdAnswers(page) {
  await page.evaluate(() => {
    window.heldAnswers = [];
  });
  return () =>
    page.evaluate(() => {
      const held = window.heldAnswers;
      window.heldAnswers = null;
      for (const deliver of held) deliver();
    });
}

/** The options of a visit that uses holdAnswers. */
export const slowCore = {
  before: (page) =>
    page.addInitScript(() => {
      const { addEventListener } = Worker.prototype;
      Worker.prototype.addEventListener = function (type, listen) {
        addEventListener.call(this, type, (event) =>
          window.heldAnswers ? window.heldAnswers.push(() => listen(event)) : listen(event),
        );
      };
    }),
};

export async function assertAccessible(page, view) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ preload: false, resultTypes: ["violations"] }));
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}: ${nodes[0].failureSummary}`);
  assert.deepEqual(found, [], view);
}
