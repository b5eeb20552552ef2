import { isBorrowed } from "./lessons/boards";
import { follow, set, state } from "./store";

/** The editions that are in a file, in a link or among the kept patterns. */
const saved = new Set<number>();
/** Whether a drawing that a model or a lesson has set aside was unsaved. */
let unsavedAside = false;

const isUnsaved = (): boolean =>
  state.described ||
  (state.frame?.status.provenance === "drawn" && state.frame.status.population !== "0" && !saved.has(state.edition));

export function markSaved(): void {
  saved.add(state.edition);
  set({ described: false });
  noteAside();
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
