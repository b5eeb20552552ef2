import { colour } from "./dom";
import type { State } from "./protocol";
import { state as page } from "./store";

const names = ["ground", "empty", "cell", "grid", "ink", "mark", "age-0", "age-1", "age-2", "age-3"] as const;
export type Colours = Record<(typeof names)[number], string> & { states: string[] };

/** Returns the colour of each of a rule's states in the current theme. */
export function stateColours(states: State[]): string[] {
  const theme = page.dark ? "dark" : "light";
  return states.map((state, i) => state[theme] || colour(i === 0 ? "empty" : "cell"));
}

/** Returns the theme's colours, with a rule's own in their place. */
export function coloursOf(states: State[]): Colours {
  const theme = Object.fromEntries(names.map((name) => [name, colour(name)])) as Record<(typeof names)[number], string>;
  const all = stateColours(states);
  const [empty = theme.empty, cell = theme.cell] = all;
  return { ...theme, empty, cell, states: all, ...(empty !== theme.empty && { grid: "#80808040" }) };
}

export const channels = (hex: string): number[] => {
  const full = hex.length < 7 ? hex.replace(/[0-9a-f]/gi, "$&$&") : hex;
  return [1, 3, 5].map((i) => Number.parseInt(full.slice(i, i + 2), 16));
};

/** What a dot's value stands for. A floating piece is in the marking colour, unless it has states to tell apart. */
export type Inking = "state" | "age" | "density" | "piece" | "far piece";

/** Returns a colour for each value of a dot, as red, green, blue and alpha. */
export function inks(colours: Colours, mode: Inking): Uint8ClampedArray {
  if (mode === "far piece") return inks({ ...colours, cell: colours.mark }, "density");
  if (mode === "piece")
    return inks(colours.states.length > 2 ? colours : { ...colours, states: ["", colours.mark] }, "state");
  const table = new Uint8ClampedArray(4 * 256);
  if (mode === "state") {
    for (const [state, hex] of colours.states.entries()) if (state > 0) table.set([...channels(hex), 255], 4 * state);
    return table;
  }
  for (let dot = 1; dot <= 64; dot++) {
    const at = Math.min((3 * Math.log(dot)) / Math.log(63), 2.999);
    const stop = (i: number): number[] => channels(colours[`age-${i}` as "age-0"]);
    const [from, to] = [stop(Math.floor(at)), stop(Math.floor(at) + 1)];
    const aged = from.map((channel, i) => channel + ((to[i] ?? 0) - channel) * (at % 1));
    const alpha = mode === "density" ? 255 * (0.4 + 0.9 * Math.sqrt((dot - 1) / 63)) : 255;
    table.set([...(mode === "age" ? aged : channels(colours.cell)), alpha], 4 * dot);
  }
  return table;
}
