import type { App } from "./app";
import { byId, element, make } from "./dom";
import type { Editor } from "./editor";
import { stateColours } from "./inks";
import { nameOf, swatch } from "./states";

/** More states than this are chosen from a list, and not each with a button. */
const mostButtons = 8;

/** The choice of the state to draw, for rules with more than two. */
export function offerBrush(app: App, editor: Editor): void {
  const list = byId("brush-list", HTMLSelectElement);
  let colours: string[] = [];

  function mark(): void {
    for (const button of element("brush-buttons").querySelectorAll("button"))
      button.ariaPressed = String(button.value === String(app.brush));
    list.value = String(app.brush);
    element("brush-colour").replaceChildren(swatch(colours[app.brush]));
  }

  function choose(state: number): void {
    app.brush = state;
    editor.choose("draw");
    mark();
  }

  function fill(): void {
    const { states } = app.traits;
    const listed = states.length > mostButtons;
    colours = stateColours(states);
    if (app.brush >= states.length || states.length === 2) app.brush = 1;
    element("brush").hidden = states.length === 2;
    list.hidden = element("brush-colour").hidden = !listed;
    const numbers = [...states.keys()];
    const named = (state: number): string => `${states[state]?.name ? `${state}: ` : ""}${nameOf(states, state)}`;
    list.replaceChildren(
      ...(listed ? numbers : []).map((state) => make("option", { value: String(state) }, named(state))),
    );
    element("brush-buttons").replaceChildren(
      ...(listed || states.length === 2 ? [] : numbers).map((state) =>
        make(
          "button",
          { value: String(state), onclick: () => choose(state) },
          swatch(colours[state]),
          nameOf(states, state),
        ),
      ),
    );
    mark();
  }

  list.addEventListener("change", () => choose(Number(list.value)));
  element("board").addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    const { length } = app.traits.states;
    const turn = { "[": length - 1, "]": 1 }[key];
    if (length === 2 || metaKey || ctrlKey !== altKey) return;
    if (turn) choose((app.brush + turn) % length);
    else if (/^\d$/.test(key) && Number(key) < length) choose(Number(key));
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", fill);
  app.on("settings", fill);
}
