// Copy, cut and paste, through the system's clipboard where the browser allows it.

import { areaOf, boxOf } from "./camera";
import { element, onClick } from "./dom";
import { changed } from "./frames";
import { openPattern } from "./opening";
import { cancelPiece, hold } from "./piece";
import { attempt, core } from "./requests";
import { erase, subject } from "./selection";
import { follow, set, state } from "./store";
import { say } from "./words";

/** The last copy, and whether the system's clipboard has it too. */
let own = { text: "", shared: false };

/**
 * Writes text that is still being made, and reports whether it could. It must be called within
 * the visitor's gesture, since Safari and Firefox refuse a write that comes later.
 */
export async function writeClipboard(text: Promise<string>): Promise<boolean> {
  const type = "text/plain";
  const blob = text.then((ready) => new Blob([ready], { type }));
  blob.catch(() => undefined); // whoever makes the text reports its failure
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    return true;
  } catch {
    return false;
  }
}

export function copy(): Promise<boolean> {
  const box = state.piece && !state.piece.loose ? boxOf(state.piece.area) : subject();
  return attempt(async () => {
    if (!box || state.inSpace) return set({ message: say("nothingToCopy") });
    const text = core
      .ask("save", { how: "text", area: areaOf(box) })
      .then(({ data }) => new TextDecoder().decode(data));
    const written = writeClipboard(text);
    own = { text: await text, shared: false };
    await changed();
    own.shared = await written;
    set({ message: say(own.shared ? "copied" : "copiedHere") });
  });
}

/** The core answers in order, so the copy is made before the cells go. */
export async function cut(): Promise<void> {
  if (state.selection) await Promise.all([copy(), erase()]);
}

const pastedSource = { how: "file", name: "clipboard" } as const;

/** Floats a pattern's text. One that suits another rule, or cannot float, can be opened instead. */
export async function paste(text: string): Promise<void> {
  if (text.trim() === "") return set({ message: say("nothingToPaste") });
  const data = new TextEncoder().encode(text);
  const madeFor = await hold(pastedSource, data);
  if (madeFor === "") return;
  set({ pasted: data });
  if (madeFor !== null && !state.bounds) await openPasted();
}

async function openPasted(): Promise<void> {
  const { pasted } = state;
  if (state.floating) await cancelPiece();
  if (pasted) await openPattern(pastedSource, pasted);
}

/** Returns the text to paste, given what the system's clipboard holds. */
export const newest = (system: string): string => (own.text && (!own.shared || !system) ? own.text : system);

async function pasteByButton(): Promise<void> {
  const system = own.text && !own.shared ? "" : await navigator.clipboard?.readText().catch(() => null);
  if (typeof system !== "string" && !own.text) set({ message: say("pasteByKeys") });
  else await paste(newest(system ?? ""));
}

export function offerClipboard(): void {
  onClick("copy", copy);
  onClick("cut", cut);
  onClick("paste", pasteByButton);
  onClick("open-pasted", openPasted);
  // Something newer may be copied elsewhere meanwhile.
  addEventListener("blur", () => {
    own.shared = true;
  });
  follow(["pasted"], () => element("open-pasted").toggleAttribute("hidden", !state.pasted));
}
