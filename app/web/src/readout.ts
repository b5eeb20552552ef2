import type { App } from "./app";
import { byId, colour, context2d, element, setText } from "./dom";
import { stateColours } from "./inks";
import type { Status } from "./protocol";
import { numeral, say } from "./words";

const mostSamples = 240;

/** The numbers at the top, the notice of how the run has ended, and the chart of the population or of a model's readings. */
export function showReadout(app: App): void {
  const chart = context2d(byId("chart", HTMLCanvasElement));
  let samples: { generation: bigint; values: number[] }[] = [];
  /** A colour for each line. */
  let inks: string[] = [];

  function drawChart(): void {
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
    return app.traits.model?.measure ? [readings.measure] : readings.counts.slice(1).map(Number);
  }

  function show(): void {
    if (!app.frame) return;
    const { status } = app.frame;
    for (const id of ["generation", "population"] as const) {
      element(id).dataset.value = status[id];
      setText(element(id), numeral(status[id]));
    }
    setText(element("notice"), status.ending && say(`ending ${status.ending}`, status.period));
    element("background").hidden = !status.liveBackground;
    element("undo").toggleAttribute("disabled", !status.canUndo);
    element("redo").toggleAttribute("disabled", !status.canRedo);
    element("back").toggleAttribute("disabled", !status.canGoBack);
    const generation = BigInt(status.generation);
    samples = [
      ...samples.filter((sample) => sample.generation < generation).slice(1 - mostSamples),
      { generation, values: charted(status) },
    ];
    drawChart();
  }

  function restyle(): void {
    const { model, states } = app.traits;
    inks = model && !model.measure ? stateColours(states).slice(1) : [colour("cell")];
    element("chart-frame").ariaLabel = say(model ? "modelChart" : "chart");
    show();
  }

  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
  app.on("settings", restyle);
  app.on("frame", show);
}
