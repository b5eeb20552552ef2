// The address's fragment can hold a state. It never leaves the browser.
//
//   pattern     a library name or an apgcode
//   rle         a pattern's text
//   cells       a gzipped pattern file in URL-safe base64, as Share writes it
//   table       a gzipped rule table, likewise, which the pattern or the rule may name
//   rule, board as on the command line
//   generation  the one to go to
//   lang        en or pl

import { onClick } from "./dom";
import { failAs, failure } from "./failure";
import { change, fit } from "./frames";
import { openPattern } from "./opening";
import { allEdges, type Bytes } from "./protocol";
import { attempt, core, messageOf } from "./requests";
import { goTo, parseGeneration } from "./runner";
import { boardOf } from "./settings";
import { set, state } from "./store";
import { say } from "./words";

const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export function takeLinkedLanguage(): void {
  const lang = fragment().get("lang");
  if (lang === "en" || lang === "pl") set({ linkedLanguage: lang });
}

const pack = (data: Bytes): string =>
  btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

function unpack(text: string): Bytes {
  try {
    return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  } catch (exception) {
    return failAs("garbled")(exception);
  }
}

/** An address reads a plus as a space. This puts it back in the cross N+ and in a board's shift, as in :T20+5,12. */
const withPlus = (rule: string): string =>
  rule.replace(/(,N) (?=$|[:|])/gi, "$1+").replace(/(:[TK][\d,*]*[\d*]) (?=\d)/i, "$1+");

/** Puts the page in the state that the fragment holds. A damaged one leaves the board as it is. */
export async function followLink(): Promise<void> {
  const link = fragment();
  const [name, text, packed, table, rule, generation] = ["pattern", "rle", "cells", "table", "rule", "generation"].map(
    (key) => link.get(key) ?? undefined,
  );
  takeLinkedLanguage();
  let data: Bytes | undefined;
  const target = generation === undefined ? undefined : parseGeneration(generation);
  try {
    if (target === null) throw failure("badGeneration");
    data = packed ? unpack(packed) : text ? new TextEncoder().encode(text) : undefined;
    if (table) await core.ask("addTable", {}, unpack(table));
  } catch (error) {
    return set({ message: say("badLink", messageOf(error)) });
  }
  // A link means the same to everyone, so only edges without a size take the visitor's.
  const edges = link.get("board")?.replace(" ", "+") ?? (name ? "plane" : undefined);
  const unsized = allEdges.find((known) => known === edges);
  const board = unsized ? boardOf({ ...state.settings, edges: unsized }) : edges;
  const overrides = { ...(rule && { rule: withPlus(rule) }), ...(board && { board }) };
  if (name || data) {
    const { ok } = await openPattern({ how: name ? "library" : "file", name: name ?? "link", ...overrides }, data);
    if (!ok) return;
  } else if (rule || board) {
    set({ run: null });
    if (!(await change(() => core.ask("setRule", { ...overrides, ...(rule && { how: "start" }) })))) return;
    await fit();
  }
  if (target === undefined) return;
  await goTo(target);
  await fit();
}

export function offerLinks(): void {
  addEventListener("hashchange", () => void followLink());
  onClick("share", () =>
    attempt(async () => {
      const longest = 400_000;
      const { data } = await core.ask("save", { how: "link" });
      if (data.length > longest) return set({ message: say("tooLargeToShare") });
      history.replaceState(null, "", `#cells=${pack(data)}`);
      set({ message: say("shared") });
      navigator.clipboard?.writeText(location.href).catch(() => undefined);
    }),
  );
}
