// The buttons that edit the selection, or without one the whole pattern.

import { areaOf, boxOf, intersect } from "./camera";
import { element, onClick } from "./dom";
import { change } from "./frames";
import type { Turn } from "./protocol";
import { attempt, core } from "./requests";
import { follow, set, state } from "./store";
import type { Box } from "./tiling";
import { activeTool } from "./tools";
import { hold } from "./tools/paste";
import { say } from "./words";

const subject = (): Box | null => state.selection ?? state.bounds;

async function turn(how: Turn): Promise<void> {
  const box = subject();
  if (!box) return;
  await change(async () => {
    const { result } = await core.ask("transform", { how, area: areaOf(box) });
    if ("x" in result && state.selection) set({ selection: intersect(boxOf(result), state.board) });
  });
}

export const copy = (): Promise<boolean> =>
  attempt(async () => {
    const box = subject();
    if (!box) return;
    const { data } = await core.ask("save", { how: "rle", area: areaOf(box) });
    set({ copied: new TextDecoder().decode(data), message: say("copied") });
    // Pasting within the page works without the system's clipboard, which may be refused.
    navigator.clipboard?.writeText(state.copied).catch(() => undefined);
  });

export const holdCopy = (): Promise<boolean> =>
  hold({ how: "file", name: say("paste") }, new TextEncoder().encode(state.copied));

export async function erase(): Promise<void> {
  const box = subject();
  if (box) await change(() => core.ask("erase", { area: areaOf(box) }));
}

export function offerEdits(): void {
  for (const how of ["rotate", "mirror", "flip"] as const) onClick(how, () => (activeTool().turn ?? turn)(how));
  onClick("copy", copy);
  onClick("paste", holdCopy);
  onClick("erase", erase);
  follow(["copied"], () => element("paste").toggleAttribute("disabled", !state.copied));
}
