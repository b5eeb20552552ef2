// Runs Go tests as WebAssembly under Node, linked to the vector kernel as the app is.
// As a program it is what `go test -exec` calls.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const self = fileURLToPath(import.meta.url);
const web = path.dirname(path.dirname(self));

/** Returns the output of `go test` with some arguments, and throws if it fails. */
export function goTest(...args) {
  const scratch = fs.mkdtempSync(path.join(tmpdir(), "petri-kernel-"));
  try {
    const compile = ["tsc", "--ignoreConfig", "--target", "es2022", "--module", "es2022", "--outDir", scratch];
    execFileSync("npx", [...compile, "src/kernel.ts"], { cwd: web });
    fs.renameSync(path.join(scratch, "kernel.js"), path.join(scratch, "kernel.mjs"));
    return execFileSync("go", ["test", "-tags=simd128", "-exec", `node ${self} ${scratch}`, ...args], {
      cwd: path.join(web, "../.."),
      env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
      encoding: "utf8",
    });
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

if (process.argv[1] === self) {
  const [scratch, ...argv] = process.argv.slice(2);
  const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
  Object.assign(globalThis, { fs, path });
  await import(pathToFileURL(path.join(goRoot, "lib", "wasm", "wasm_exec.js")));
  const { instantiate } = await import(pathToFileURL(path.join(scratch, "kernel.mjs")));
  const go = Object.assign(new Go(), { argv, exit: process.exit });
  await go.run(await instantiate(fs.readFileSync(argv[0]), go.importObject));
}
