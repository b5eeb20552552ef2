import { changed } from "./frames";
import { isBorrowed } from "./lessons/boards";
import type { Bytes, Saved, SaveFormat } from "./protocol";
import { core } from "./requests";
import { follow, set, state } from "./store";

/** The editions that are in a file, in a link or among the kept patterns. */
const saved = new Set<number>();
/** Whether a drawing that a model or a lesson has set aside was unsaved. */
let unsavedAside = false;

const isUnsaved = (): boolean =>
  state.described !== null ||
  (state.frame?.status.provenance === "drawn" && state.frame.status.population !== "0" && !saved.has(state.edition));

/**
 * Has the core write the pattern, and hands the bytes to store. Unless that throws, what is in
 * them counts as saved: nothing that was drawn or typed meanwhile, and for a link no comments.
 */
export async function save<T>(how: SaveFormat, store: (data: Bytes, about: Saved) => T): Promise<T> {
  const { described } = state;
  const { result, data } = await core.ask("save", { how });
  await changed();
  const stored = store(data, result);
  saved.add(result.edition);
  if (state.described === described && !(how === "link" && described?.comments)) set({ described: null });
  noteAside();
  return stored;
}

function noteAside(): void {
  if (state.frame?.status.likeLife && !state.frame.status.lent) unsavedAside = isUnsaved();
}

/** Has the browser ask before the page is left with work that is nowhere else. */
export function guardUnsaved(): void {
  follow(["edition", "described"], noteAside);
  addEventListener("beforeunload", (event) => {
    if (unsavedAside || state.piece?.loose === false || (isUnsaved() && !isBorrowed())) event.preventDefault();
  });
}
