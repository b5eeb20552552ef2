// The chart of the run, with its key, the values under the pointer, the large view and the CSV.

import { within } from "../camera";
import { colour, element, make, onClick, onResize, setText } from "../dom";
import { download } from "../downloads";
import { stateColours } from "../inks";
import { arrowKeys, onKeys, placeOf } from "../input";
import type { Line } from "../protocol";
import { attempt, core } from "../requests";
import { nameOf, swatch } from "../states";
import { follow, set, state } from "../store";
import { either, say } from "../words";
import { type Drawn, draw } from "./plot";
import { followRuns, generationOf, heightOf, nearest, type Sample } from "./runs";
import { shortly } from "./scale";

/** What stands for the previous run among the hidden lines. */
const previousRun = -1;

function labelOf({ measure, state: counted }: Line): string {
  if (measure) return either(...measure);
  return counted ? nameOf(state.traits.states, counted) : say(state.traits.marked ? "markedPopulation" : "population");
}

const inkOf = (line: Line): string => (line.state && stateColours(state.traits.states)[line.state]) || colour("cell");
const isShown = (line: number): boolean => !state.hiddenLines.includes(line);
const comparedRun = (): Sample[] => (isShown(previousRun) ? state.runs.previous : []);

/** Returns each run's sample at the generation that is pointed at, or else the present one. */
function probed(): { generation: number; now?: Sample | undefined; before?: Sample | undefined } {
  const { present } = state.runs;
  const at = state.probe === null ? present.at(-1) : nearest([...present, ...comparedRun()], state.probe);
  const generation = generationOf(at);
  const [now, before] = [present, comparedRun()].map((run) =>
    run.find((sample) => generationOf(sample) === generation),
  );
  return { generation, now, before };
}

/** The buttons stay while only values change, so that they keep the focus. */
function showKey(): void {
  const { lines, previous } = state.runs;
  const entry = (line: number, ...label: (Node | string)[]): HTMLElement => {
    const onclick = (): void =>
      set({
        hiddenLines: isShown(line) ? [...state.hiddenLines, line] : state.hiddenLines.filter((other) => other !== line),
      });
    return make("button", { value: String(line), onclick }, ...label);
  };
  const entries = lines.map((line, i) => entry(i, swatch(inkOf(line)), labelOf(line), make("b")));
  if (previous.length > 0) entries.push(entry(previousRun, make("span", { className: "dashes" }), say("previousRun")));
  const [key, signature] = [element("chart-key"), entries.map(({ innerHTML }) => innerHTML).join()];
  if (key.dataset.signature !== signature) key.replaceChildren(...entries);
  key.dataset.signature = signature;

  const { generation, now, before } = probed();
  setText(element("chart-generation"), `${say("generation")} ${shortly(generation)}`);
  for (const button of key.querySelectorAll("button")) {
    const [line, shown] = [Number(button.value), button.querySelector("b")];
    button.ariaPressed = String(isShown(line));
    const values = [now && shortly(heightOf(now, line)), before && `(${shortly(heightOf(before, line))})`];
    if (shown) setText(shown, values.filter(Boolean).join(" "));
  }
}

export function showChart(): void {
  const frame = element("chart");
  const [plot, marks] = frame.querySelectorAll("g");
  let drawn: Drawn | null = null;

  function showPlot(): void {
    const { runs, chartSize: size } = state;
    frame.dataset.samples = String(runs.present.length);
    if (size.width === 0 || runs.present.length === 0) return;
    drawn = draw({
      size,
      em: Number.parseFloat(getComputedStyle(frame).fontSize),
      present: runs.present,
      previous: comparedRun(),
      inks: new Map(runs.lines.flatMap((line, i) => (isShown(i) ? [[i, inkOf(line)]] : []))),
      isCount: !runs.lines[0]?.measure,
      timeLabel: say("generation"),
    });
    plot?.replaceChildren(...drawn.shapes);
  }

  function showProbe(): void {
    const { now, before } = probed();
    marks?.replaceChildren(
      ...(state.probe === null ? [] : [before, now].flatMap((sample) => (sample && drawn?.probe(sample)) || [])),
    );
  }

  function moveProbe(by: number): void {
    const { present } = state.runs;
    const { generation } = probed();
    const from = present.filter((sample) => generationOf(sample) < generation).length;
    set({ probe: generationOf(present[within(from + by, 0, present.length - 1)]) });
  }

  for (const type of ["pointerdown", "pointermove"] as const)
    frame.addEventListener(type, (event) => set({ probe: drawn?.generationAt(placeOf(event, frame).x) ?? null }));
  frame.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && set({ probe: null }));
  frame.addEventListener("blur", () => set({ probe: null }));
  onKeys(
    frame,
    arrowKeys(({ x, y }) => moveProbe(x - 20 * y)),
  );
  onResize(frame, (chartSize) => set({ chartSize }));
  onClick("chart-large", () => set({ largeChart: !state.largeChart }));
  onClick("chart-csv", () => attempt(async () => download((await core.ask("chartTable", {})).data, "csv")));

  followRuns();
  const looks = ["runs", "hiddenLines", "traits", "dark", "language"] as const;
  follow([...looks, "chartSize"], showPlot);
  follow([...looks, "chartSize", "probe"], showProbe);
  follow([...looks, "probe"], showKey);
  follow(["largeChart", "language"], () => {
    document.body.toggleAttribute("data-large-chart", state.largeChart);
    setText(element("chart-large"), say(state.largeChart ? "smallChart" : "largeChart"));
  });
}
