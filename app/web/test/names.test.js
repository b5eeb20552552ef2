// Names from the collections of whoever serves the app.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { says, startLab } from "./harness.js";

const rare = "2b2o$bo2bo$obobo$bobo$2bo!";

let lab;
before(async () => {
  lab = await startLab(({ folder, petri }) => {
    mkdirSync(join(folder, "mine"));
    writeFileSync(join(folder, "mine", "my&amp;find.rle"), rare);
    petri("library", "add", "mine");
  });
});
after(() => lab.stop());

async function identified(t, rle, name) {
  const page = await lab.visit(t, `rle=${encodeURIComponent(rle)}`);
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await page.click("#identify");
  await says(page, "#answer", name);
  return asked.some((url) => url.endsWith("names.json"));
}

test("a collection's name is shown as text", async (t) => {
  assert.equal(await identified(t, rare, "my&amp;find"), true);
});

test("a built-in name needs no index", async (t) => {
  assert.equal(await identified(t, "2o$2o!", "Block"), false);
});
