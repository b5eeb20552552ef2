import { byId, element, make } from "./dom";
import { stateColours } from "./inks";
import { arrowOf, nameOf, swatch } from "./states";
import { follow, set, state } from "./store";
import { chooseTool } from "./tools";

/** More states than this are chosen from a list, and not each with a button. */
const mostButtons = 8;

function choose(brush: number): void {
  set({ brush });
  chooseTool("draw");
}

/** The choice of the state to draw, for rules with more than two. */
export function offerBrush(): void {
  const list = byId("brush-list", HTMLSelectElement);

  function mark(): void {
    for (const button of element("brush-buttons").querySelectorAll("button"))
      button.ariaPressed = String(button.value === String(state.brush));
    list.value = String(state.brush);
    const { states } = state.traits;
    element("brush-colour").replaceChildren(swatch(stateColours(states)[state.brush], arrowOf(states[state.brush])));
  }

  function fill(): void {
    const { states } = state.traits;
    const listed = states.length > mostButtons;
    const colours = stateColours(states);
    element("brush").hidden = states.length === 2;
    list.hidden = element("brush-colour").hidden = !listed;
    const numbers = [...states.keys()];
    const named = (n: number): string =>
      [states[n]?.name && `${n}:`, arrowOf(states[n]), nameOf(states, n)].filter(Boolean).join(" ");
    list.replaceChildren(...(listed ? numbers : []).map((n) => make("option", { value: String(n) }, named(n))));
    element("brush-buttons").replaceChildren(
      ...(listed || states.length === 2 ? [] : numbers).map((n) =>
        make("button", { value: String(n), onclick: () => choose(n) }, swatch(colours[n]), nameOf(states, n)),
      ),
    );
  }

  list.addEventListener("change", () => choose(Number(list.value)));
  element("board").addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    const { length } = state.traits.states;
    const turn = { "[": length - 1, "]": 1 }[key];
    if (length === 2 || metaKey || ctrlKey !== altKey) return;
    if (turn) choose((state.brush + turn) % length);
    else if (/^\d$/.test(key) && Number(key) < length) choose(Number(key));
  });
  follow(["traits", "dark", "language"], fill);
  follow(["traits", "dark", "language", "brush"], mark);
}
