import { make } from "./dom";
import type { State } from "./protocol";
import { either, say } from "./words";

export function nameOf(states: State[], state: number): string {
  const { name = "", polish = "" } = states[state] ?? {};
  return either(name, polish) || name || say(state === 0 ? "emptyState" : "numberedState", state);
}

export function swatch(colour = ""): HTMLElement {
  const chip = make("span", { className: "swatch" });
  chip.style.background = colour;
  return chip;
}
