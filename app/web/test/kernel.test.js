import assert from "node:assert/strict";
import { test } from "node:test";
import { goTest } from "./go-wasm.js";

test("the SIMD128 kernel agrees with the naive engine", () => {
  const engines = ["dense", "tiles", "hashlife"].map((name) => `./internal/engine/${name}`);
  const output = goTest("-v", "-run", "TestSuite$/simd128/(naive|family)", ...engines);
  assert.equal(output.match(/--- PASS: TestSuite\/simd128\/agrees_\w+ /g)?.length, 2 * engines.length);
});
