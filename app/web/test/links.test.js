// Links that were cut, mistyped or made up.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { shows, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const pack = (text) => gzipSync(text).toString("base64url");
const table = "@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n010002\n";
const sound = [
  "pattern=glider&generation=4&lang=en",
  "pattern=xq4_153&rule=B36/S23&board=torus:20x12",
  "pattern=bays-glider&board=walls:20x12x8",
  "rle=bo$2bo$3o!&board=klein&generation=2^3",
  "rule=fire,growth=0.02&board=torus:16x16",
  `cells=${pack("x = 3, y = 1, rule = /2/3\nABA!")}`,
  `cells=${pack("x = 1, y = 1, rule = Mine\nA!")}&table=${pack(table)}`,
];
const splinters = ["", "%", "%00", "%ff", "&", "=", "-", "+", ":", "0", "é", "<b>", "&cells=", "&table=", "&board="];

/** Returns a seeded source of whole numbers below a bound. */
function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

test("no damaged link breaks the page", async (t) => {
  const page = await lab.visit(t); // which fails the test on any error in the page
  const roll = dice(1970);
  const follow = (link) =>
    page.evaluate(
      (fragment) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => setTimeout(resolve, 20), { once: true });
          history.replaceState(null, "", "#");
          location.hash = fragment;
        }),
      link,
    );
  for (let i = 0; i < Number(process.env.PETRI_LINKS ?? 40); i++) {
    let link = sound[roll(sound.length)];
    for (let cuts = 1 + roll(2); cuts > 0; cuts--) {
      const at = 1 + roll(link.length);
      link = link.slice(0, at) + splinters[roll(splinters.length)] + link.slice(at + roll(4));
    }
    await follow(link);
    assert.doesNotMatch(await page.innerText("body"), /a fault in Petri|\bundefined\b|\bNaN\b|\[object/, link);
  }
  await follow("pattern=r-pentomino&rule=B3/S23&generation=1103");
  await shows(page, { generation: 1103, population: 116 });
});
