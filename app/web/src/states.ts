import { make } from "./dom";
import type { State } from "./protocol";
import { either, say } from "./words";

export function nameOf(states: State[], state: number): string {
  const { name = "", polish = "" } = states[state] ?? {};
  return either(name, polish) || name || say(state === 0 ? "emptyState" : "numberedState", state);
}

const arrows: Record<string, string> = { "1,0": "→", "0,-1": "↑", "-1,0": "←", "0,1": "↓" };

/** Returns the character for where a state points, or "" if it does not. */
export const arrowOf = (state?: State): string => arrows[String(state?.arrow)] ?? "";

export function swatch(colour = "", arrow = ""): HTMLElement {
  const chip = make("span", { className: "swatch", ariaHidden: "true" }, arrow);
  chip.style.background = colour;
  return chip;
}
