import { element, onClick, setText } from "./dom";
import { follow, set, state } from "./store";
import { say } from "./words";

/** The view for a projector: large type, and no settings. It fills the screen if the browser lets it. */
export function offerProjector(): void {
  onClick("projector", () => {
    set({ projector: !state.projector });
    // An iPhone has no full screen for pages.
    const changed = state.projector ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    changed?.catch(() => undefined);
  });
  document.addEventListener("fullscreenchange", () => set({ projector: document.fullscreenElement !== null }));
  onClick("projector-chart", () => set({ largeChart: !state.largeChart }));
  follow(["largeChart"], () => element("projector-chart").setAttribute("aria-pressed", String(state.largeChart)));
  follow(["projector", "language"], () => {
    document.documentElement.toggleAttribute("data-projector", state.projector);
    setText(element("projector"), say(state.projector ? "leaveProjector" : "projector"));
  });
}
