// Settings and links as the first release made them. Every later one must open them, so they are never edited.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const settings = '{"width":48,"height":48,"speed":2,"rule":"B36/S23","edges":"walls","language":"pl","theme":"dark"}';
const glider =
  "cells=H4sIAAAAAAAAA1N2jgjycVUIyC-21TXXMVZwT82ztTTjqlCwVTDWUaiEUEWlOalAlpOxmX6wkTFXUr6KERAb5ytyAQDobmI0PwAAAA";
const withTable =
  "cells=H4sIAAAAAAAAA6tQsFUw0lGoBFKGOgpFpTmpQJZvZl4ql5GjIhcAr2MjoR4AAAA&table=H4sIAAAAAAAAA3MICvVxVfDNzEvlcghxdPJx5cqLLy5JLEkttjLmykvNTM9Iyi_KyM9PsSrLz_NLLc1NzMvjKq7MzU0tKcoEKirKByk24TIwNDAwMOICAAyyv0ZPAAAA";

test("the settings and the links of the first release open", async (t) => {
  const page = await lab.visit(t, "", {
    before: (page) => page.addInitScript((text) => localStorage.setItem("petri.settings.v1", text), settings),
  });
  const chosen = { size: "48", speed: "2", rule: "B36/S23", edges: "walls", language: "pl", theme: "dark" };
  for (const [id, value] of Object.entries(chosen)) assert.equal(await page.inputValue(`#${id}`), value, id);

  for (const [link, rule, numbers] of [
    [glider, "B36/S23", { generation: 96, population: 5 }],
    [`${withTable}&generation=1`, "Mine", { generation: 1, population: 8 }],
    ["rle=3o$o!&rule=B3/S23&board=torus:20x12&generation=2", "B3/S23", { generation: 2, population: 6 }],
  ]) {
    const linked = await lab.visit(t, link);
    await shows(linked, numbers);
    assert.equal(await linked.inputValue("#rule"), rule);
  }
});

test("a pattern that was kept in the browser opens", async (t) => {
  const before = (page) =>
    page.addInitScript(
      (value) => localStorage.setItem("petri.pattern.v1 Mój szybowiec", value),
      `rle ${glider.slice("cells=".length)}`,
    );
  const page = await lab.visit(t, "", { before });
  await page.click("#pattern");
  await page.click(".kept .choice:has-text('Mój szybowiec')");
  await shows(page, { generation: 96, population: 5 });
});
