import { element, setText } from "./dom";
import { storeSettings } from "./settings";
import { follow, set, state } from "./store";
import { translatePage } from "./words";

/** The theme, the language and the message. It comes first, since other parts read the theme's colours. */
export function showPage(): void {
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  set({ systemDark: scheme.matches });
  scheme.addEventListener("change", () => set({ systemDark: scheme.matches }));
  let stored = state.settings;
  follow(["settings"], () => {
    document.documentElement.dataset.theme = state.settings.theme;
    if (!state.embedded) storeSettings(stored, state.settings);
    stored = state.settings;
  });
  follow(["language"], translatePage);
  // The message keeps out of the half of the board that is pointed at.
  follow(["cursor", "message"], () => {
    const { cursor, camera, tool } = state;
    element("message").classList.toggle("above", tool === "why" && cursor !== null && cursor.y > camera.middle.y);
  });
  follow(["busy"], () => {
    element("busy").hidden = !state.busy;
    element("board").ariaBusy = String(state.busy);
  });
  follow(["message"], () => setText(element("message"), state.message));
}
