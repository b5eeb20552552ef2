import type { App } from "./app";
import { byId, element, make, onClick, setText } from "./dom";
import { stateColours } from "./inks";
import type { Parameter } from "./protocol";
import { nameOf, swatch } from "./states";
import { language, numeral } from "./words";

/** The stops of a logarithmic slider: nothing, then 1, 2 and 5 in each power of ten up to one. */
const stops = [0, ...[6, 5, 4, 3, 2, 1].flatMap((power) => [1, 2, 5].map((digit) => Number(`${digit}e-${power}`))), 1];

const nearestStop = (value: number): number =>
  value === 0 ? 0 : stops.findIndex((stop, i) => i > 0 && value * value <= stop * (stops[i + 1] ?? stop));

const decimal = (value: number, digits: number): string =>
  value.toLocaleString(language(), { maximumSignificantDigits: digits });

const isSwitch = ({ whole, least, most }: Parameter): boolean => whole && least === 0 && most === 1;

/** A model's parameters, its seed and its readings. */
export class ModelPanel {
  private readonly seed = byId("seed", HTMLInputElement);
  /** Which controls there are. They are kept while only values differ, so as to keep the focus and a drag. */
  private built = "";
  private counts: HTMLElement[] = [];
  /** A drag moves faster than the core, so only each parameter's latest value waits. */
  private readonly waiting = new Map<string, string>();
  private busy = false;
  private dragging = "";

  constructor(private readonly app: App) {
    this.seed.addEventListener("change", () => this.adjust("seed", this.seed.value.trim()));
    onClick("again", () => this.busy || this.adjust("seed", this.seed.value.trim()));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.show());
    app.on("settings", () => this.show());
    app.on("frame", () => this.showReadings());
  }

  private async adjust(name: string, value: string): Promise<void> {
    this.waiting.set(name, value);
    if (this.busy) return;
    this.busy = true;
    for (const [name, value] of this.waiting) {
      this.waiting.delete(name);
      const first = this.dragging !== name || name === "seed";
      this.dragging = name;
      await this.app.change(() => this.app.core.ask("adjust", { name, value, first }));
    }
    this.busy = false;
    this.showValues();
  }

  private control(parameter: Parameter): HTMLElement {
    const { name, least, most, whole, logarithmic } = parameter;
    const input = make("input", { id: `parameter-${name}`, type: isSwitch(parameter) ? "checkbox" : "range" });
    const text = `${language() === "pl" ? parameter.polish : parameter.label}${parameter.restarts ? " ↺" : ""}`;
    const label = make("label", { htmlFor: input.id }, text);
    if (parameter.restarts) input.setAttribute("aria-describedby", "restarts");
    for (const event of ["pointerdown", "keydown", "change"])
      input.addEventListener(event, () => {
        if (event !== "change" || this.waiting.size === 0) this.dragging = "";
      });
    if (isSwitch(parameter)) {
      input.role = "switch";
      input.addEventListener("input", () => this.adjust(name, input.checked ? "1" : "0"));
      return make("div", { className: "check" }, input, label);
    }
    const range = { min: least, max: most, step: whole ? 1 : 0.01 };
    Object.assign(input, logarithmic ? { min: 0, max: stops.length - 1 } : range);
    input.addEventListener("input", () =>
      this.adjust(name, logarithmic ? String(stops[input.valueAsNumber]) : input.value),
    );
    return make("div", { className: "slider" }, label, make("span", { id: `${input.id}-value` }), input);
  }

  private show(): void {
    const { model, states } = this.app.traits;
    element("model").hidden = !model;
    element("density-slider").hidden = Boolean(model?.seed);
    if (!model) return;
    element("seed-field").hidden = element("restarts").hidden = !model.seed;
    const controls = JSON.stringify([language(), model.parameters.map(({ label }) => label)]);
    if (controls !== this.built) element("parameters").replaceChildren(...model.parameters.map((p) => this.control(p)));
    this.built = controls;

    const colours = stateColours(states);
    const terms = states.map((_, state) => make("dt", {}, swatch(colours[state]), nameOf(states, state)));
    this.counts = states.map((_, state) => make("dd", { id: `count-${state}` }));
    const rows = terms.map((term, state) => make("div", {}, term, this.counts[state] ?? ""));
    const measure = model.measure?.[language() === "pl" ? 1 : 0];
    if (measure) rows.unshift(make("div", {}, make("dt", {}, measure), make("dd", { id: "measure" })));
    element("readings").replaceChildren(...rows);
    this.showValues();
    this.showReadings();
  }

  private showValues(): void {
    const { model } = this.app.traits;
    if (!model) return;
    if (!this.busy) this.seed.value = model.seed;
    for (const parameter of model.parameters) {
      const { name, value, logarithmic } = parameter;
      const input = byId(`parameter-${name}`, HTMLInputElement);
      if (isSwitch(parameter)) {
        if (!this.busy) input.checked = value === 1;
        continue;
      }
      if (!this.busy) input.valueAsNumber = logarithmic ? nearestStop(value) : value;
      input.ariaValueText = element(`${input.id}-value`).textContent = decimal(value, 6);
    }
  }

  private showReadings(): void {
    const readings = this.app.frame?.status.readings;
    if (!readings) return;
    for (const [state, shown] of this.counts.entries()) {
      const count = readings.counts[state] ?? "";
      shown.dataset.value = count;
      setText(shown, count ? numeral(count) : "∞");
    }
    if (this.app.traits.model?.measure) setText(element("measure"), decimal(readings.measure, 3));
  }
}
