// The numbers of the present run and of the one before, which the core records.

import type { Line } from "../protocol";
import { core, oneAtATime } from "../requests";
import { follow, set, state } from "../store";

/** A generation, and then a value for each line. */
export type Sample = Float64Array;

export interface Runs {
  lines: Line[];
  present: Sample[];
  previous: Sample[];
}

export const generationOf = (sample?: Sample): number => sample?.[0] ?? 0;
export const heightOf = (sample: Sample, line: number): number => sample[line + 1] ?? 0;

/** Returns the sample that is nearest to a generation. */
export const nearest = (run: Sample[], generation: number): Sample | undefined =>
  run.reduce<Sample | undefined>(
    (best, sample) =>
      best && Math.abs(generationOf(best) - generation) <= Math.abs(generationOf(sample) - generation) ? best : sample,
    undefined,
  );

/** Keeps the store's runs up to date, in a tenth of the time at most. */
export function followRuns(): void {
  const fetchRuns = oneAtATime(async () => {
    if (!state.loaded) return;
    const start = performance.now();
    const { result, data } = await core.ask("chart", {});
    const [numbers, size] = [new Float64Array(data.slice().buffer), result.lines.length + 1];
    const samples = Array.from({ length: numbers.length / size }, (_, i) => numbers.subarray(i * size, (i + 1) * size));
    if (JSON.stringify(result.lines) !== JSON.stringify(state.runs.lines)) set({ hiddenLines: [] });
    set({
      runs: { lines: result.lines, present: samples.slice(0, result.present), previous: samples.slice(result.present) },
    });
    if (state.run)
      await new Promise((resolve) => setTimeout(resolve, Math.min(80 + 9 * (performance.now() - start), 1000)));
  });
  follow(["loaded", "revision"], fetchRuns);
}
