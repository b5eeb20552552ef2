import { element, setText } from "./dom";
import { storeSettings } from "./settings";
import { follow, set, state } from "./store";
import { translatePage } from "./words";

/** The theme, the language and the message. It comes first, since other parts read the theme's colours. */
export function showPage(): void {
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  set({ systemDark: scheme.matches });
  scheme.addEventListener("change", () => set({ systemDark: scheme.matches }));
  follow(["settings"], () => {
    document.documentElement.dataset.theme = state.settings.theme;
    storeSettings(state.settings);
  });
  follow(["language"], translatePage);
  follow(["message"], () => setText(element("message"), state.message));
}
