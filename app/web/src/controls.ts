import { byId, element, make, setText } from "./dom";
import { change, fit } from "./frames";
import type { Edges } from "./protocol";
import { core, messageOf } from "./requests";
import { describeSpeed } from "./runner";
import { boardOf, fastest, type Language, type Settings, type Theme } from "./settings";
import { configure, follow, set, state } from "./store";
import { either, say } from "./words";

export const sizes = [8, 16, 24, 32, 48, 64, 96, 128, 256, 512, 1024, 2048];

const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);
const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);

export const setBoard = (board: string): Promise<boolean> =>
  change(async () => {
    const { result: loss } = await core.ask("setRule", { board });
    if (loss) set({ message: say(loss) });
  });

/** A change includes those still on their way, or new edges would bring the old size back. */
async function changeBoard(changes: Partial<Settings>): Promise<void> {
  const nextBoard = { ...state.nextBoard, ...changes };
  set({ nextBoard });
  await setBoard(boardOf({ ...state.settings, ...nextBoard }));
  if (state.nextBoard === nextBoard) set({ nextBoard: null });
}

/** A model or a block rule from the menu brings its own start and board. */
function chooseRule(rule: string): Promise<void> {
  const { family } = state.catalogue.rules.find(({ notation }) => notation === rule) ?? {};
  return setRule(rule, family === "model" || family === "margolus");
}

async function setRule(rule: string, afresh = false): Promise<void> {
  const wasEmpty = !state.bounds;
  set({ changingRule: true });
  await change(() =>
    core.ask("setRule", { rule: rule.trim() || " ", ...(afresh && { how: "start" }) }).then(
      ({ result: loss }) => set({ message: loss && say(loss), ruleError: "" }),
      (error: unknown) => set({ ruleError: say("badRule", messageOf(error)) }),
    ),
  );
  set({ changingRule: false });
  if ((wasEmpty || afresh) && state.bounds) await fit();
}

/** Keeps the core's rule and board, which a file or Undo can change too, as the settings to come back to. */
function remember(): void {
  if (!state.frame || state.inSpace) return;
  const { rule, edges, sides } = state.frame.status;
  const [width, height] = sides;
  configure({ rule, edges, ...(width + height > 0 && { width: width || height, height: height || width }) });
}

function showEdgesAndSize(): void {
  const { width, height, edges } = { ...state.settings, ...state.nextBoard };
  select("edges").value = edges;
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
  const isPresent = ({ notation, family }: (typeof rules)[number]): boolean =>
    family === "model" ? notation.split(",")[0] === rule.split(",")[0] : notation === rule;
  select("rule").value = rules.find(isPresent)?.notation ?? "";
  if (!ruleError) input("notation").value = rule;
  input("notation").ariaInvalid = String(ruleError !== "");
  setText(element("rule-error"), ruleError);
}

function showSettings(): void {
  const { speed, theme } = state.settings;
  input("speed").valueAsNumber = speed;
  input("speed").ariaValueText = element("speed-value").textContent = describeSpeed(speed);
  input("density").valueAsNumber = state.density;
  element("density-value").textContent = `${state.density}%`;
  select("theme").value = theme;
  select("language").value = state.language;
  Object.assign(input("age"), { checked: state.age, disabled: state.traits.states.length > 2 });
}

export function offerControls(): void {
  const on = (id: string, event: string, act: () => unknown): void =>
    element(id).addEventListener(event, () => void act());
  input("speed").max = String(fastest);
  on("speed", "input", () => configure({ speed: input("speed").valueAsNumber }));
  on("density", "input", () => set({ density: input("density").valueAsNumber }));
  on("theme", "change", () => configure({ theme: select("theme").value as Theme }));
  on("language", "change", () => {
    set({ linkedLanguage: null });
    configure({ language: select("language").value as Language });
  });
  on("age", "change", () => set({ age: input("age").checked }));
  on("edges", "change", () => changeBoard({ edges: select("edges").value as Edges }));
  on("size", "change", () => {
    const [width = 1, height = width] = select("size").value.split("x").map(Number);
    return changeBoard({ width, height });
  });
  on("rule", "change", () => (select("rule").value ? chooseRule(select("rule").value) : input("notation").select()));
  on("notation", "change", () => setRule(input("notation").value));
  follow(["rule", "surface"], remember);
  follow(["settings", "nextBoard"], showEdgesAndSize);
  follow(["rule", "changingRule", "ruleError", "traits", "catalogue", "language"], showRule);
  follow(["settings", "density", "age", "traits", "language"], showSettings);
}
