import { byId, colour, context2d, element, setText } from "./dom";
import { stateColours } from "./inks";
import type { Status } from "./protocol";
import { follow, set, state } from "./store";
import { numeral, say } from "./words";

const mostSamples = 240;

/** The numbers at the top, the notice of how the run has ended, and the chart of the population or of a model's readings. */
export function showReadout(): void {
  const chart = context2d(byId("chart", HTMLCanvasElement));

  function drawChart(): void {
    const { samples, traits } = state;
    const inks = traits.model && !traits.model.measure ? stateColours(traits.states).slice(1) : [colour("cell")];
    element("chart-frame").ariaLabel = say(traits.model ? "modelChart" : traits.marked ? "markedChart" : "chart");
    const { width, height } = chart.canvas;
    const most = Math.max(...samples.flatMap(({ values }) => values)) || 1;
    chart.clearRect(0, 0, width, height);
    const first = samples[0]?.generation ?? 0n;
    const span = Math.max(Number((samples.at(-1)?.generation ?? 0n) - first), 40);
    for (const [line, ink] of inks.entries()) {
      chart.beginPath();
      for (const { generation, values } of samples)
        chart.lineTo(
          (Number(generation - first) * width) / span,
          height - 3 - ((height - 6) * (values[line] ?? 0)) / most,
        );
      Object.assign(chart, { strokeStyle: ink, lineWidth: 3, lineJoin: "round" });
      chart.stroke();
    }
    chart.canvas.dataset.samples = String(samples.length);
  }

  function charted({ population, readings }: Status): number[] {
    if (!readings) return [Number(population)];
    return state.traits.model?.measure ? [readings.measure] : readings.counts.slice(1).map(Number);
  }

  function show(): void {
    if (!state.frame) return;
    const { status } = state.frame;
    for (const id of ["generation", "population"] as const) {
      element(id).dataset.value = status[id];
      setText(element(id), numeral(status[id]));
    }
    setText(element("notice"), status.ending && say(`ending ${status.ending}`, status.period));
    element("background").hidden = !status.liveBackground;
    element("undo").toggleAttribute("disabled", !status.canUndo);
    element("redo").toggleAttribute("disabled", !status.canRedo);
    element("back").toggleAttribute("disabled", !status.canGoBack);
  }

  function showLabel(): void {
    const [label, phrase] = [
      element("population-label"),
      state.traits.marked ? "markedPopulation" : "population",
    ] as const;
    label.dataset.say = phrase;
    setText(label, say(phrase));
  }

  function sample(): void {
    if (!state.frame) return;
    const generation = BigInt(state.frame.status.generation);
    const earlier = state.samples.filter((sample) => sample.generation < generation).slice(1 - mostSamples);
    set({ samples: [...earlier, { generation, values: charted(state.frame.status) }] });
  }

  follow(["frame", "language"], show);
  follow(["traits"], showLabel);
  follow(["frame"], sample);
  follow(["samples", "dark", "language"], drawChart);
}
