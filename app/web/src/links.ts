// The address's fragment can hold a state. It never leaves the browser.
//
//   pattern     a library name or an apgcode
//   rle         a pattern's text
//   cells       a gzipped pattern file in URL-safe base64, as Share writes it
//   table       a gzipped rule table, likewise, which the pattern or the rule may name
//   rule, board as on the command line
//   generation  the one to go to
//   lang        en or pl

import { type App, messageOf } from "./app";
import { onClick } from "./dom";
import { openPattern } from "./opening";
import { allEdges, type Bytes } from "./protocol";
import { parseGeneration, type Runner } from "./runner";
import { boardOf, type Language } from "./settings";
import { say, translatePage } from "./words";

const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export function linkedLanguage(): Language | null {
  const lang = fragment().get("lang");
  return lang === "en" || lang === "pl" ? lang : null;
}

const pack = (data: Bytes): string =>
  btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
const unpack = (text: string): Bytes =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

/** Puts the page in the state that the fragment holds. A damaged one leaves the board as it is. */
export async function followLink(app: App, runner: Runner): Promise<void> {
  const link = fragment();
  const [name, text, packed, table, rule, generation] = ["pattern", "rle", "cells", "table", "rule", "generation"].map(
    (key) => link.get(key) ?? undefined,
  );
  const lang = linkedLanguage();
  if (lang) translatePage(lang);
  app.emit("settings");
  let data: Bytes | undefined;
  const target = generation === undefined ? undefined : parseGeneration(generation);
  try {
    if (target === null) throw new Error(say("badGeneration"));
    data = packed ? unpack(packed) : text ? new TextEncoder().encode(text) : undefined;
    if (table) await app.core.ask("addTable", {}, unpack(table));
  } catch (error) {
    return app.tell(say("badLink", messageOf(error)));
  }
  // A link means the same to everyone, so only edges without a size take the visitor's.
  const edges = link.get("board")?.replace(" ", "+") ?? (name ? "plane" : undefined);
  const unsized = allEdges.find((known) => known === edges);
  const board = unsized ? boardOf({ ...app.settings, edges: unsized }) : edges;
  const overrides = { ...(rule && { rule }), ...(board && { board }) };
  if (name || data) {
    const { ok } = await openPattern(app, { how: name ? "library" : "file", name: name ?? "link", ...overrides }, data);
    if (!ok) return;
  } else if (rule || board) {
    app.emit("halt");
    if (!(await app.change(() => app.core.ask("setRule", { ...overrides, ...(rule && { how: "start" }) })))) return;
    await app.fit();
  }
  if (target === undefined) return;
  await runner.goTo(target);
  await app.fit();
}

export function offerLinks(app: App, runner: Runner): void {
  addEventListener("hashchange", () => void followLink(app, runner));
  onClick("share", () =>
    app.attempt(async () => {
      const longest = 400_000;
      const { data } = await app.core.ask("save", { how: "link" });
      if (data.length > longest) return app.tell(say("tooLargeToShare"));
      history.replaceState(null, "", `#cells=${pack(data)}`);
      app.tell(say("shared"));
      navigator.clipboard?.writeText(location.href).catch(() => undefined);
    }),
  );
}
