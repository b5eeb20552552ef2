// Draws runs in an SVG, in pixels, so that its text is the size of the page's.

import type { Size } from "../camera";
import { generationOf, heightOf, type Sample } from "./runs";
import { along, endingAt, type Scale, scaleOf, shortly } from "./scale";

export interface Plot {
  size: Size;
  /** The font's size, in pixels. */
  em: number;
  present: Sample[];
  previous: Sample[];
  /** The colour of each line that is shown, by its number. */
  inks: Map<number, string>;
  isCount: boolean;
  timeLabel: string;
}

/** What is needed to point into a drawn plot. */
export interface Drawn {
  shapes: SVGElement[];
  generationAt(x: number): number;
  probe(sample: Sample): SVGElement[];
}

function shape(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

function scalesOf({ size, em, present, previous, inks, isCount }: Plot): [time: Scale, values: Scale] {
  const shortestRun = 20;
  const runs = [present, previous].filter((run) => run.length > 0);
  const first = Math.min(...runs.map((run) => generationOf(run[0])));
  const last = Math.max(first + shortestRun, ...runs.map((run) => generationOf(run.at(-1))));
  let most = 0;
  for (const sample of runs.flat()) for (const line of inks.keys()) most = Math.max(most, heightOf(sample, line));
  return [
    endingAt(scaleOf(first, last, Math.max(size.width / (4.2 * em), 2), 1), last),
    scaleOf(0, most || 1, Math.max(size.height / (3 * em), 2), isCount ? 1 : 0),
  ];
}

export function draw(plot: Plot): Drawn {
  const { size, em, inks } = plot;
  const [time, values] = scalesOf(plot);
  const tick = (value: number): string => shortly(value, 1e7);
  const widest = (scale: Scale): number => Math.max(...scale.ticks.map((value) => tick(value).length)) * 0.62 * em;
  const [left, right] = [widest(values) + 0.6 * em, size.width - widest(time) / 2 - 2];
  const [top, bottom] = [0.7 * em, size.height - 2.7 * em];
  const x = (generation: number): number => left + along(time, generation) * (right - left);
  const y = (value: number): number => bottom - along(values, value) * (bottom - top);

  /** Samples that are far apart are dots, since what lay between them is unknown. */
  function pathOf(run: Sample[], line: number): string {
    const widestJoin = Math.max((time.most - time.least) / 50, 1);
    const steps = run.map((sample, i) => {
      const point = `${x(generationOf(sample)).toFixed(1)} ${y(heightOf(sample, line)).toFixed(1)}`;
      return i > 0 && generationOf(sample) - generationOf(run[i - 1]) <= widestJoin ? `L${point}` : `M${point}h0`;
    });
    return steps.join("");
  }

  const linesOf = (name: "present" | "previous"): SVGElement[] =>
    plot[name].length === 0
      ? []
      : [...inks].map(([line, stroke]) => shape("path", { class: name, stroke, d: pathOf(plot[name], line) }));
  const dotsOf = (sample: Sample | undefined): SVGElement[] =>
    sample
      ? [...inks].map(([line, fill]) =>
          shape("circle", { cx: x(generationOf(sample)), cy: y(heightOf(sample, line)), r: em / 4, fill }),
        )
      : [];

  return {
    shapes: [
      ...values.ticks.flatMap((value) => [
        shape("line", { class: value === 0 ? "axis" : "grid", x1: left, x2: right, y1: y(value), y2: y(value) }),
        shape("text", { class: "value", x: left - 0.4 * em, y: y(value) + 0.35 * em }, tick(value)),
      ]),
      ...time.ticks.flatMap((generation) => [
        shape("line", {
          class: "axis",
          x1: x(generation),
          x2: x(generation),
          y1: generation === time.least ? top : bottom,
          y2: bottom + 0.3 * em,
        }),
        shape("text", { class: "time", x: x(generation), y: bottom + 1.3 * em }, tick(generation)),
      ]),
      shape("text", { class: "title", x: (left + right) / 2, y: bottom + 2.45 * em }, plot.timeLabel),
      ...linesOf("previous"),
      ...linesOf("present"),
      ...dotsOf(plot.present.at(-1)),
    ],
    generationAt: (at) => time.least + ((at - left) / (right - left)) * (time.most - time.least),
    probe(sample) {
      const at = x(generationOf(sample));
      return [shape("line", { class: "probe", x1: at, x2: at, y1: top, y2: bottom }), ...dotsOf(sample)];
    },
  };
}
