// The fields of the settings. What a choice of rule or board does is in choices.ts.

import { changeBoard, changeRule } from "./choices";
import { byId, element, make, onClick, setText } from "./dom";
import type { Edges } from "./protocol";
import { isRule } from "./replacing";
import type { Language, Theme } from "./settings";
import { configure, follow, set, state } from "./store";
import { either, say } from "./words";

export const sizes = [8, 16, 24, 32, 48, 64, 96, 128, 256, 512, 1024, 2048];

const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);
const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);

function showEdgesAndSize(): void {
  const { width, height, edges } = { ...state.shownBoard, ...state.nextBoard };
  select("edges").value = edges;
  for (const option of select("edges").options)
    option.disabled = option.value !== edges && !state.traits.edges.includes(option.value as Edges);
  const endless = edges === "tube" || edges === "strip";
  const options = sizes.map((side) => make("option", { value: String(side) }, `${side} × ${endless ? "∞" : side}`));
  const isListed = width === height && sizes.includes(width);
  if (!isListed) options.push(make("option", { value: `${width}x${height}` }, `${width} × ${endless ? "∞" : height}`));
  select("size").replaceChildren(...options);
  select("size").value = isListed ? String(width) : `${width}x${height}`;
  select("size").disabled = edges === "plane";
}

function showRule(): void {
  if (state.changingRule) return;
  const { rule, ruleError } = state;
  const opened = { family: "opened", group: say("openedTables"), group_pl: say("openedTables") };
  const tables = state.traits.tables.map((name) => ({ name, polish: name, notation: name, ...opened }));
  const rules = [...state.catalogue.rules, ...tables];
  const labelOf = ({ group, group_pl }: (typeof rules)[number]): string => either(group, group_pl);
  const groups = [...new Set(rules.map(labelOf))].map((label) => {
    const options = rules
      .filter((listed) => labelOf(listed) === label)
      .map(({ name, polish, notation }) => make("option", { value: notation }, either(name, polish)));
    return make("optgroup", { label }, ...options);
  });
  select("rule").replaceChildren(...groups, make("option", { value: "" }, say("ownRule")));
  select("rule").value = rules.find(isRule(rule))?.notation ?? "";
  if (!ruleError?.typed) input("notation").value = rule;
  input("notation").ariaInvalid = String(ruleError?.typed ?? false);
  setText(element("rule-error"), ruleError ? say("failed", ruleError.text) : "");
}

function showSettings(): void {
  input("density").valueAsNumber = state.density;
  element("density-value").textContent = `${state.density}%`;
  select("theme").value = state.settings.theme;
  select("language").value = state.language;
  const hasAges = state.traits.states.length === 2 && !state.inSpace;
  Object.assign(input("age"), { checked: state.age, disabled: !hasAges });
  element("age-key").hidden = !(state.age && hasAges);
}

export function offerControls(): void {
  const on = (id: string, event: string, act: () => unknown): void =>
    element(id).addEventListener(event, () => void act());
  on("density", "input", () => set({ density: input("density").valueAsNumber }));
  on("theme", "change", () => configure({ theme: select("theme").value as Theme }));
  on("language", "change", () => {
    set({ linkedLanguage: null, message: "", ruleError: null, answer: null, labels: [] });
    configure({ language: select("language").value as Language });
  });
  on("age", "change", () => set({ age: input("age").checked }));
  on("edges", "change", () => changeBoard({ edges: select("edges").value as Edges }));
  on("size", "change", () => {
    const [width = 1, height = width] = select("size").value.split("x").map(Number);
    return changeBoard({ width, height });
  });
  on("rule", "change", () =>
    select("rule").value ? changeRule(select("rule").value, "choose") : input("notation").select(),
  );
  on("notation", "change", () => changeRule(input("notation").value));
  onClick("example", () => changeRule(state.rule, "show"));
  follow(["surface", "settings", "nextBoard", "traits"], showEdgesAndSize);
  follow(["rule", "changingRule", "ruleError", "traits", "catalogue", "language"], showRule);
  follow(["settings", "density", "age", "traits", "language"], showSettings);
  follow(["frame"], () =>
    element("example").toggleAttribute("hidden", (state.frame?.status.provenance ?? "example") === "example"),
  );
}
