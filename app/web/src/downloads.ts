import { make } from "./dom";
import type { Bytes } from "./protocol";
import { state } from "./store";

/** Saves a file that is named after the pattern. */
export function download(data: Bytes, extension: string): void {
  const name = (state.frame?.status.name || (state.traits.model && state.rule.split(",")[0]) || "pattern")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60);
  const href = URL.createObjectURL(new Blob([data]));
  make("a", { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
