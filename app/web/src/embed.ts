// The bare player for other people's pages, and the markup that shows it.

import { followed } from "./aim";
import { writeClipboard } from "./clipboard";
import { byId, element, make, onClick } from "./dom";
import { fit } from "./frames";
import { onKeys, runKeys, zoomKeys } from "./input";
import { rewrite } from "./runner";
import { follow, set, state } from "./store";
import { say } from "./words";

export const isEmbedded = (): boolean => new URLSearchParams(location.hash.slice(1)).get("embed") === "1";

export function showPlayer(): void {
  document.documentElement.toggleAttribute("data-embed", true);
  set({ tool: "pan" });
  onKeys(element("board"), { ...runKeys, ...zoomKeys });
  // The player has no Fit or Follow, so it goes after a pattern that a generation takes out of view.
  let generation: string | undefined;
  follow(["frame"], () => {
    const { frame, bounds, camera } = state;
    if (frame?.status.generation !== generation && bounds && !camera.overlaps(bounds))
      set({ following: true, aim: followed(state) ?? state.aim });
    generation = frame?.status.generation;
  });
  onClick("replay", async () => {
    await rewrite("reset");
    set({ following: false });
    await fit();
  });
  const whole = new URL(location.href);
  whole.hash = whole.hash.replace(/([#&])embed=1&?/, "$1").replace(/&$/, "");
  byId("whole-app", HTMLAnchorElement).href = whole.href;
}

export function offerMarkup(): void {
  const field = byId("markup", HTMLTextAreaElement);
  onClick("copy-markup", async () => {
    field.select();
    if (await writeClipboard(Promise.resolve(field.value))) set({ message: say("copied") });
  });
  follow(["sharedLink"], () => {
    element("sharing").hidden = !state.sharedLink;
    if (!state.sharedLink) return;
    // Made in a document that loads nothing.
    const frame = document.implementation.createHTMLDocument().adoptNode(make("iframe"));
    Object.assign(frame, {
      src: `${state.sharedLink}&embed=1`,
      width: "600",
      height: "480",
      title: state.frame?.status.name || "Petri",
    });
    field.value = frame.outerHTML;
  });
  follow(["edition"], () => set({ sharedLink: "" }));
}
