// A link is a state of the board, in the address or in a lesson.
//
//   pattern     a library name or an apgcode
//   rle         a pattern's text
//   cells       a gzipped pattern file in URL-safe base64, as Share writes it
//   table       a gzipped rule table, likewise, which the pattern or the rule may name
//   rule, board as on the command line
//   generation  the one to go to

import { unpack } from "./base64";
import { failure } from "./failure";
import { fit } from "./frames";
import { openPattern } from "./opening";
import { allEdges, type Overrides } from "./protocol";
import { type Asked, replacing } from "./replacing";
import { core, messageOf } from "./requests";
import { goTo, parseGeneration } from "./runner";
import { boardOf } from "./settings";
import { set, state } from "./store";
import { say } from "./words";

/** An address reads a plus as a space. This puts it back in the cross N+ and in a board's shift, as in :T20+5,12. */
const withPlus = (rule: string): string =>
  rule.replace(/(,N) (?=$|[:|])/gi, "$1+").replace(/(:[TK][\d,*]*[\d*]) (?=\d)/i, "$1+");

/** A link means the same to everyone, so only edges without a size take the visitor's. */
function overridesOf(link: URLSearchParams): Overrides {
  const rule = link.get("rule");
  const edges = link.get("board")?.replace(" ", "+") ?? (link.get("pattern") ? "plane" : undefined);
  const unsized = allEdges.find((known) => known === edges);
  const board = unsized ? boardOf({ ...state.settings, edges: unsized }) : edges;
  return { ...(rule && { rule: withPlus(rule) }), ...(board && { board }) };
}

/** Reports whether the link's cells, rule and board are in place. */
async function setUp(link: URLSearchParams, asked: Asked): Promise<boolean> {
  const [name, text, packed, table] = ["pattern", "rle", "cells", "table"].map((key) => link.get(key));
  const data = packed ? unpack(packed) : text ? new TextEncoder().encode(text) : undefined;
  if (table) await core.ask("addTable", {}, unpack(table));
  const overrides = overridesOf(link);
  if (name || data) {
    return (await openPattern({ how: name ? "library" : "file", name: name ?? "link", ...overrides }, data, asked)).ok;
  }
  if (!overrides.rule && !overrides.board) return true;
  set({ run: null });
  const request = { ...overrides, how: "choose", usual: boardOf(state.settings) } as const;
  const done = await replacing(asked, async () => (await core.ask("setRule", request)).result);
  if (done) await fit();
  return done;
}

/** Puts the board in a link's state, and calls opened before any run. A damaged link leaves the board as it is. */
export async function openLink(link: URLSearchParams, asked: Asked, opened?: () => void): Promise<void> {
  const generation = link.get("generation");
  const target = generation === null ? undefined : parseGeneration(generation);
  let done = false;
  try {
    if (target === null) throw failure("badGeneration");
    done = await setUp(link, asked);
  } catch (error) {
    set({ message: say("badLink", messageOf(error)) });
  }
  opened?.();
  if (!done || target === undefined || target === null) return;
  const { message } = state;
  await goTo(target);
  await fit();
  set({ message: state.message || message });
}
