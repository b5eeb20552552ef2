import { keepRule } from "./choices";
import { byId, element, make, onClick, setText } from "./dom";
import { stateColours } from "./inks";
import type { Parameter } from "./protocol";
import { replacing } from "./replacing";
import { core } from "./requests";
import { nameOf, swatch } from "./states";
import { follow, set, state } from "./store";
import { either, numeral } from "./words";

/** The stops of a logarithmic slider: nothing, then 1, 2 and 5 in each power of ten up to one. */
const stops = [0, ...[6, 5, 4, 3, 2, 1].flatMap((power) => [1, 2, 5].map((digit) => Number(`${digit}e-${power}`))), 1];

const nearestStop = (value: number): number =>
  value === 0 ? 0 : stops.findIndex((stop, i) => i > 0 && value * value <= stop * (stops[i + 1] ?? stop));

const decimal = (value: number, digits: number): string =>
  value.toLocaleString(state.language, { maximumSignificantDigits: digits });

const isSwitch = ({ whole, least, most }: Parameter): boolean => whole && least === 0 && most === 1;

/** A model's parameters, its seed and its readings. */
export function offerModel(): void {
  const seed = byId("seed", HTMLInputElement);
  /** Which controls there are. They are kept while only values differ, so as to keep the focus and a drag. */
  let built = "";
  /** A drag moves faster than the core, so only each parameter's latest value waits. */
  const waiting = new Map<string, string>();
  let dragging = "";

  async function adjust(name: string, value: string): Promise<void> {
    waiting.set(name, value);
    if (state.adjustingModel) return;
    set({ adjustingModel: true });
    for (const [name, value] of waiting) {
      waiting.delete(name);
      const first = dragging !== name || name === "seed";
      dragging = name;
      const isSaved = state.rule === state.settings.rule;
      await replacing({}, () => core.ask("adjust", { name, value, first }).then(() => ""));
      if (isSaved) keepRule();
    }
    set({ adjustingModel: false });
  }

  function control(parameter: Parameter): HTMLElement {
    const { name, least, most, whole, logarithmic } = parameter;
    const input = make("input", { id: `parameter-${name}`, type: isSwitch(parameter) ? "checkbox" : "range" });
    const text = `${either(parameter.label, parameter.polish)}${parameter.restarts ? " ↺" : ""}`;
    const label = make("label", { htmlFor: input.id }, text);
    if (parameter.restarts) input.setAttribute("aria-describedby", "restarts");
    for (const event of ["pointerdown", "keydown", "change"])
      input.addEventListener(event, () => {
        if (event !== "change" || waiting.size === 0) dragging = "";
      });
    if (isSwitch(parameter)) {
      input.role = "switch";
      input.addEventListener("input", () => adjust(name, input.checked ? "1" : "0"));
      return make("div", { className: "check" }, input, label);
    }
    const range = { min: least, max: most, step: whole ? 1 : 0.01 };
    Object.assign(input, logarithmic ? { min: 0, max: stops.length - 1 } : range);
    input.addEventListener("input", () => adjust(name, logarithmic ? String(stops[input.valueAsNumber]) : input.value));
    return make("div", { className: "slider" }, label, make("span", { id: `${input.id}-value` }), input);
  }

  function show(): void {
    const { model, states } = state.traits;
    element("model").hidden = !model;
    element("density-slider").hidden = Boolean(model?.seed);
    if (!model) return;
    element("seed-field").hidden = element("restarts").hidden = !model.seed;
    const controls = JSON.stringify([state.language, model.parameters.map(({ label }) => label)]);
    if (controls !== built) element("parameters").replaceChildren(...model.parameters.map((p) => control(p)));
    built = controls;
    const wanted = state.lessonStep?.sliders;
    for (const { name } of model.parameters)
      element(`parameter-${name}`).parentElement?.toggleAttribute("hidden", wanted?.includes(name) === false);

    const colours = stateColours(states);
    const row = (id: string, ...term: (Node | string)[]): Node =>
      make("div", {}, make("dt", {}, ...term), make("dd", { id }));
    const rows = states.map((_, n) => row(`count-${n}`, swatch(colours[n]), nameOf(states, n)));
    if (model.measure) rows.unshift(row("measure", either(...model.measure)));
    element("readings").replaceChildren(...rows);
  }

  function showValues(): void {
    const { model } = state.traits;
    if (!model) return;
    if (!state.adjustingModel) seed.value = model.seed;
    for (const parameter of model.parameters) {
      const { name, value, logarithmic } = parameter;
      const input = byId(`parameter-${name}`, HTMLInputElement);
      if (isSwitch(parameter)) {
        if (!state.adjustingModel) input.checked = value === 1;
        continue;
      }
      if (!state.adjustingModel) input.valueAsNumber = logarithmic ? nearestStop(value) : value;
      input.ariaValueText = element(`${input.id}-value`).textContent = decimal(value, 6);
    }
  }

  function showReadings(): void {
    const readings = state.frame?.status.readings;
    if (!readings || !state.traits.model) return;
    for (const n of state.traits.states.keys()) {
      const [shown, count] = [element(`count-${n}`), readings.counts[n] ?? ""];
      shown.dataset.value = count;
      setText(shown, count ? numeral(count) : "∞");
    }
    if (state.traits.model.measure) setText(element("measure"), decimal(readings.measure, 3));
  }

  seed.addEventListener("change", () => adjust("seed", seed.value.trim()));
  onClick("again", () => state.adjustingModel || adjust("seed", seed.value.trim()));
  follow(["traits", "language", "dark", "lessonStep"], show);
  follow(["traits", "language", "adjustingModel"], showValues);
  follow(["traits", "language", "dark", "lessonStep", "frame"], showReadings);
}
