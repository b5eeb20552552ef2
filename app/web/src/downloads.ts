import { make } from "./dom";
import { state } from "./store";

/** Returns a name that any system takes for a file: the given one, or else the pattern's or its model's. */
export function fileName(name = state.frame?.status.name || (state.traits.model && state.rule.split(",")[0])): string {
  return name?.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "pattern";
}

export function download(data: BlobPart, extension: string, name = fileName()): void {
  const href = URL.createObjectURL(new Blob([data]));
  make("a", { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
