import { element, setText } from "./dom";
import { follow, state } from "./store";
import { numeral, say } from "./words";

/** The numbers at the top, and the notices of how the run has ended and what the background does. */
export function showReadout(): void {
  follow(["frame", "language"], () => {
    if (!state.frame) return;
    const { status } = state.frame;
    for (const id of ["generation", "population"] as const) {
      element(id).dataset.value = status[id];
      setText(element(id), numeral(status[id]));
    }
    setText(element("notice"), status.ending && say(`ending ${status.ending}`, status.period));
    element("background").hidden = status.background === "dead";
    if (status.background !== "dead") setText(element("background"), say(`background ${status.background}`));
    for (const id of ["undo", "undo-here"]) element(id).toggleAttribute("disabled", !status.canUndo);
    element("redo").toggleAttribute("disabled", !status.canRedo);
    element("back").toggleAttribute("disabled", !status.canGoBack);
  });
  follow(["traits", "language"], () =>
    setText(
      element("population-label"),
      say(state.traits.marked ? "markedPopulation" : state.traits.rows ? "rowsPopulation" : "population"),
    ),
  );
}
