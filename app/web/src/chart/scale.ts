import { state } from "../store";

/** An axis from one round number to another. */
export interface Scale {
  least: number;
  most: number;
  ticks: number[];
}

/** Returns an axis that covers a range with about so many ticks, each 1, 2 or 5 times a power of ten apart. */
export function scaleOf(from: number, to: number, wanted: number, finest: number): Scale {
  // Far from zero, doubles cannot tell close numbers apart.
  const rough = Math.max((to - from) / wanted, finest, to * 1e-12);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const [first, last] = [Math.floor(from / step), Math.ceil(to / step)];
  const ticks = Array.from({ length: Math.max(last - first, 1) + 1 }, (_, i) => (first + i) * step);
  return { least: first * step, most: ticks.at(-1) ?? step, ticks };
}

/** Returns an axis that ends at a number, and not at the tick after it. */
export const endingAt = (scale: Scale, most: number): Scale =>
  most > scale.least ? { ...scale, most, ticks: scale.ticks.filter((tick) => tick <= most) } : scale;

/** Returns how far along an axis a number is, from 0 to 1. */
export const along = ({ least, most }: Scale, value: number): number => (value - least) / (most - least);

/** Writes a number for an axis or a key: a count in full while it is short, and anything else to three digits. */
export function shortly(value: number, longest = 1e15): string {
  if (value >= longest) return value.toExponential(2).replace(/\.?0*e\+/, "e");
  return value.toLocaleString(state.language, Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 });
}
