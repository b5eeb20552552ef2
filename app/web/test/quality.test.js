// What the whole page promises: it is accessible, private, small, and works offline.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertAccessible, isLeak, numberAt, ready, says, shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const phone = { width: 360, height: 640 };
const onItsSide = { width: 740, height: 360 };
const desktop = { width: 1280, height: 800 };

function exportSite(name) {
  const folder = join(lab.folder, name);
  lab.petri("serve", "--export", folder);
  return folder;
}

/** Serves a folder under /school/life/, as a plain static host would. One file may wait until it is released. */
async function host(t, folder, slowFile) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = createServer(async (request, response) => {
    const match = /^\/school\/life\/([\w.]*)$/.exec(request.url);
    const name = match?.[1] || "index.html";
    if (name === slowFile) await released;
    const body = match && (await readFile(join(folder, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(body ?? "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}/school/life/`, stop, release };
}

const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Checks the page, the Pattern menu over it, the lessons and the large chart. */
async function inEveryView(page, check) {
  await check("page");
  await page.click("#pattern");
  await check("menu");
  await page.keyboard.press("Escape");
  for (const opener of [
    "#learn",
    '[data-lesson="rules"]',
    "#lesson-list",
    '[data-lesson="epidemic"]',
    "#lesson-next",
    "#chart-large",
  ]) {
    await page.click(opener);
    await check(opener);
  }
}

for (const colorScheme of ["light", "dark"]) {
  for (const viewport of [phone, onItsSide, desktop]) {
    test(`axe finds nothing in the ${colorScheme} theme at ${viewport.width} px`, async (t) => {
      const page = await lab.visit(t, "", { colorScheme, viewport, reducedMotion: "reduce" });
      await inEveryView(page, (view) => assertAccessible(page, view));
    });
  }
}

for (const locale of ["en-GB", "pl-PL"]) {
  test(`nothing scrolls sideways at 360 px in ${locale}`, async (t) => {
    const page = await lab.visit(t, "", { viewport: phone, locale });
    await inEveryView(page, async (view) => {
      const wide = await page.$$eval("html, body, main, aside, dialog[open], .scroll", (all) =>
        all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.id || box.tagName),
      );
      assert.deepEqual(wide, [], view);
    });
  });
}

test("the keyboard alone draws, steps and chooses a pattern", async (t) => {
  const page = await lab.visit(t);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (selector) => {
    for (let i = 0; i < 80; i++) {
      if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
      await press("Tab");
    }
    assert.fail(`Tab does not reach ${selector}`);
  };
  await tabTo("#board");
  await press("c");
  await shows(page, { population: 0 });
  await press("Enter", "ArrowRight", "Enter", "ArrowDown", "Enter");
  await shows(page, { population: 3 });
  await tabTo("#step");
  await press("Enter");
  await shows(page, { generation: 1, population: 4 });
  await tabTo("#pattern");
  await press("Enter");
  await page.keyboard.type("pulsar");
  await tabTo('[data-pattern="pulsar"]');
  await press("Enter");
  await shows(page, { population: 48 });
  assert.equal(await page.evaluate(() => document.activeElement.id), "pattern");
  await tabTo("#theme");
});

test("the content security policy is strict, even from a host that sends none", async (t) => {
  const header = (await fetch(lab.url)).headers.get("Content-Security-Policy");
  const page = await lab.visit(t, "", { url: (await host(t, exportSite("policy"))).url });
  const policy = await page.getAttribute('meta[http-equiv="Content-Security-Policy"]', "content");
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /'unsafe-|\*|:/);
  assert.equal(header, policy);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return "ran" in window;
  });
  assert.equal(ran, false);
});

test("the page and its lessons show before the core arrives", async (t) => {
  const { url, release } = await host(t, exportSite("slow"), "core.bin");
  const before = async (page) => {
    await page.goto(url);
    await says(page, "#message", "Wczytywanie");
    await page.click("#learn");
    await says(page, "#lesson", "Cztery zasady");
    release();
  };
  await shows(await lab.visit(t, "", { url, locale: "pl-PL", before }), { population: 36 });
});

test("the whole site is under 3 MB compressed", () => {
  const folder = exportSite("size");
  const size = readdirSync(folder).reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
  assert.ok(size < 3_000_000, `${size} bytes`);
});

test("an export works from a subfolder, and offline after the first visit", async (t) => {
  const { url, stop } = await host(t, exportSite("offline"));
  const page = await lab.visit(t, "pattern=r-pentomino&board=plane&generation=1103&lang=en", { url });
  assert.equal(await numberAt(page, "population"), 116);
  await keptOffline(page);
  stop();
  await page.context().setOffline(true);
  await page.reload();
  await ready(page);
  assert.equal(await numberAt(page, "population"), 116);
  await page.click("#pattern");
  await page.click('[data-pattern="glider"]');
  await shows(page, { generation: 0, population: 5 });
});

test("a new version is announced, and replaces the old one", async (t) => {
  const folder = exportSite("versions");
  const page = await lab.visit(t, "", { url: (await host(t, folder)).url });
  await keptOffline(page);
  const [old] = await page.evaluate(() => caches.keys());
  const edit = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(from, to));
  edit("offline.js", old.split(" ").at(-1), "next");
  edit("index.html", "<body", '<body data-edition="next"');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await says(page, "#message", "A new version is ready");
  await page.reload();
  await ready(page);
  assert.equal(await page.getAttribute("body", "data-edition"), "next");
  assert.deepEqual(await page.evaluate(() => caches.keys()), [old.replace(/\S+$/, "next")]);
});

test("a site that lacks its worker says so, and does not load for ever", async (t) => {
  const folder = exportSite("incomplete");
  rmSync(join(folder, "worker.js"));
  const page = await lab.visit(t, "", { url: (await host(t, folder)).url });
  assert.match(await page.textContent("#message"), /Petri could not start/);
});

test("the guard of these tests notices a request with data", async () => {
  for (const [path, options] of [["icon.svg?cells=3o"], ["icon.svg", { method: "POST", body: "3o!" }]]) {
    let verdict;
    const page = await lab.visit({ after: (check) => (verdict = check) });
    await page.evaluate(async ([path, options]) => void (await fetch(path, options)), [path, options]);
    await assert.rejects(verdict, /icon\.svg/);
  }
});

test("the guard of these tests notices another origin", () => {
  const request = { url: () => lab.url, method: () => "GET", postData: () => null };
  assert.equal(isLeak(request, lab.url), false);
  assert.equal(isLeak(request, lab.url.replace("http:", "https:")), true);
});
