// Copy, cut and paste, through the system's clipboard where the browser allows it.

import { element, onClick } from "./dom";
import { change, changed } from "./frames";
import { openPattern } from "./opening";
import { cancelPiece, hold } from "./piece";
import type { Bytes } from "./protocol";
import { attempt, core } from "./requests";
import { part } from "./selection";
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

/** Copies the floating piece, or else the selection or the whole pattern. The core cuts only what it has copied. */
async function take(cut: boolean): Promise<void> {
  const text = core.ask("copy", { ...part(), cut }).then(({ data }) => new TextDecoder().decode(data));
  const written = writeClipboard(text);
  const taken = { text: await text, shared: false };
  own = taken;
  if (cut) await changed();
  taken.shared = await written;
  set({ message: say(taken.shared ? "copied" : "copiedHere") });
}

export async function copy(): Promise<void> {
  if (state.inSpace || !(state.floating || state.selection || state.bounds)) set({ message: say("nothingToCopy") });
  else await attempt(() => take(false));
}

export async function cut(): Promise<void> {
  if (state.floating || state.selection) await change(() => take(true));
}

const pastedSource = { how: "file", name: "clipboard" } as const;

const canOpen = (data: Bytes): Promise<boolean> =>
  core.ask("canOpen", pastedSource, data).then(
    ({ result }) => result,
    () => false,
  );

/** Floats a pattern's text. One that suits another rule, or cannot float, can be opened instead. */
export async function paste(text: string): Promise<void> {
  if (text.trim() === "") return set({ message: say("nothingToPaste") });
  const data = new TextEncoder().encode(text);
  const madeFor = await hold(pastedSource, data);
  if (madeFor === "" || (madeFor === null && !(await canOpen(data)))) return;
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
