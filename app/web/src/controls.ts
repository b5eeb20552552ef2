import { type App, messageOf } from "./app";
import { byId, element, make, setText } from "./dom";
import type { Edges } from "./protocol";
import { describeSpeed } from "./runner";
import { boardOf, fastest, type Language, type Settings, type Theme } from "./settings";
import { isPhrase, language, say, translatePage } from "./words";

export const sizes = [8, 16, 24, 32, 48, 64, 96, 128, 256, 512, 1024, 2048];

const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);
const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);

/** The settings. The rule and the board show what the core has, which a file or Undo can change too. */
export class Controls {
  private shown = "";
  private boardChanges = Promise.resolve();

  constructor(private readonly app: App) {
    const on = (id: string, event: string, act: () => unknown): void =>
      element(id).addEventListener(event, () => void act());
    input("speed").max = String(fastest);
    on("speed", "input", () => app.configure({ speed: input("speed").valueAsNumber }));
    on("density", "input", () => app.emit("settings"));
    on("theme", "change", () => app.configure({ theme: select("theme").value as Theme }));
    on("language", "change", () => {
      translatePage(select("language").value as Language);
      app.configure({ language: language() });
    });
    on("age", "change", () => {
      app.age = input("age").checked;
      return app.refresh();
    });
    on("edges", "change", () => this.setBoard({ edges: select("edges").value as Edges }));
    on("size", "change", () => {
      const [width = 1, height = 1] = select("size").value.split("x").map(Number);
      this.setBoard({ width, height: select("size").value.includes("x") ? height : width });
    });
    on("rule", "change", () =>
      select("rule").value ? this.chooseRule(select("rule").value) : input("notation").select(),
    );
    on("notation", "change", () => this.setRule(input("notation").value));
    app.on("settings", () => this.show());
    app.on("frame", () => this.follow());
  }

  /** Each change waits for the one before, or new edges would bring the old size back. */
  private setBoard(changes: Partial<Settings>): void {
    this.boardChanges = this.boardChanges.then(() => this.changeBoard(changes));
  }

  private async changeBoard(changes: Partial<Settings>): Promise<void> {
    const { app } = this;
    await app.change(async () => {
      const { result: loss } = await app.core.ask("setRule", { board: boardOf({ ...app.settings, ...changes }) });
      if (loss) app.tell(say(loss));
    });
    this.show();
  }

  /** A model or a block rule from the menu brings its own start and board. */
  private chooseRule(rule: string): Promise<void> {
    const { family } = this.app.catalogue.rules.find(({ notation }) => notation === rule) ?? {};
    return this.setRule(rule, family === "model" || family === "margolus");
  }

  private async setRule(rule: string, afresh = false): Promise<void> {
    const wasEmpty = !this.app.bounds;
    await this.app.change(() =>
      this.app.core.ask("setRule", { rule: rule.trim() || " ", ...(afresh && { how: "start" }) }).then(
        ({ result: loss }) => {
          if (loss) this.app.tell(say(loss));
          this.show();
        },
        (error: unknown) => this.showRuleError(say("badRule", messageOf(error))),
      ),
    );
    if ((wasEmpty || afresh) && this.app.bounds) await this.app.fit();
  }

  private showRuleError(message: string): void {
    setText(element("rule-error"), message);
    input("notation").ariaInvalid = String(message !== "");
  }

  /** Takes over the core's rule and board as the settings, when they differ from those last seen. */
  private follow(): void {
    const { frame } = this.app;
    const state = JSON.stringify([frame?.status.rule, frame?.status.surface]);
    if (!frame || state === this.shown) return;
    this.shown = state;
    // Three dimensions are a visit: the settings stay those to come back to.
    if (this.app.inSpace) {
      this.show();
      return;
    }
    const [width, height] = frame.status.sides;
    this.app.configure({
      rule: frame.status.rule,
      edges: frame.status.edges,
      ...(width + height > 0 && { width: width || height, height: height || width }),
    });
  }

  private show(): void {
    const { width, height, speed, rule, edges, theme } = this.app.settings;
    document.documentElement.dataset.theme = theme;
    input("speed").valueAsNumber = speed;
    input("speed").ariaValueText = element("speed-value").textContent = describeSpeed(speed);
    element("density-value").textContent = `${input("density").value}%`;
    select("theme").value = theme;
    select("language").value = language();
    select("edges").value = edges;

    const endless = edges === "tube" || edges === "strip";
    const options = sizes.map((side) => make("option", { value: String(side) }, `${side} × ${endless ? "∞" : side}`));
    const isListed = width === height && sizes.includes(width);
    if (!isListed)
      options.push(make("option", { value: `${width}x${height}` }, `${width} × ${endless ? "∞" : height}`));
    select("size").replaceChildren(...options);
    select("size").value = isListed ? String(width) : `${width}x${height}`;
    select("size").disabled = edges === "plane";

    input("age").disabled = this.app.traits.states.length > 2;
    this.showRules((this.app.inSpace && this.app.frame?.status.rule) || rule);
  }

  private showRules(rule: string): void {
    const tables = this.app.traits.tables.map((name) => ({ name, polish: name, notation: name, family: "opened" }));
    const rules = [...this.app.catalogue.rules, ...tables];
    const groups = [...new Set(rules.map(({ family }) => family))].map((group) => {
      const phrase = `rules ${group}`;
      const options = rules
        .filter(({ family }) => family === group)
        .map(({ name, polish, notation }) => make("option", { value: notation }, language() === "pl" ? polish : name));
      return make("optgroup", { label: isPhrase(phrase) ? say(phrase) : group }, ...options);
    });
    select("rule").replaceChildren(...groups, make("option", { value: "" }, say("ownRule")));
    const isPresent = ({ notation, family }: (typeof rules)[number]): boolean =>
      family === "model" ? notation.split(",")[0] === rule.split(",")[0] : notation === rule;
    select("rule").value = rules.find(isPresent)?.notation ?? "";
    input("notation").value = rule;
    this.showRuleError("");
  }
}
