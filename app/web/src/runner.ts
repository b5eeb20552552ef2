import type { App } from "./app";
import { areaOf } from "./camera";
import { byId, element, onClick, setText } from "./dom";
import type { Sound } from "./sound";
import { numeral, say } from "./words";

/** The first speeds, in generations a second. Each one after them doubles the generations in a frame. */
const rates = [1, 2, 4, 8, 15, 30, 60];

export function describeSpeed(speed: number): string {
  const rate = rates[speed];
  return rate ? say("perSecond", rate) : say("perFrame", speed - rates.length + 1);
}

/** Reads 1000, 1e6 or 2^30. */
export function parseGeneration(text: string): bigint | null {
  const [, base, operator, exponent] = /^(\d{1,200})(?:([e^])(\d{1,3}))?$/i.exec(text.replace(/[\s,]/g, "")) ?? [];
  if (base === undefined) return null;
  const n = operator === "^" ? BigInt(base) ** BigInt(exponent ?? 0) : BigInt(base) * 10n ** BigInt(exponent ?? 0);
  return n < 2n ** 900n ? n : null;
}

const nextPaint = (): Promise<number> => new Promise(requestAnimationFrame);

/** Moves the pattern through time. The core works in slices, so stopping is not asking for another. */
export class Runner {
  /** Stands for the run in progress, which goes on for as long as it is this one. */
  private current: object | null = null;

  constructor(
    private readonly app: App,
    private readonly sound: Sound,
  ) {
    app.on("halt", () => this.pause());
    app.on("settings", () => this.label());
    onClick("start", () => this.toggle());
    onClick("step", () => this.step());
    onClick("back", () => this.goTo(BigInt(app.frame?.status.generation ?? 1) - 1n));
    onClick("random", () => this.scatter());
    onClick("clear", () => this.rewrite("clear"));
    for (const op of ["undo", "redo", "reset"] as const) onClick(op, () => this.rewrite(op));
    element("go-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      const generation = parseGeneration(byId("go-to", HTMLInputElement).value);
      if (generation === null) return app.tell(say("badGeneration"));
      await this.goTo(generation);
      if (app.camera.fitted) await app.fit();
    });
  }

  private label(): void {
    setText(element("start"), say(this.current ? "pause" : "start"));
    element("start").dataset.running = String(this.current !== null);
  }

  pause(): void {
    this.current = null;
    this.label();
  }

  toggle(): void {
    if (this.current) this.pause();
    else void this.own((going) => this.run(going));
  }

  /** Makes some work the run in progress. */
  private async own(work: (going: () => boolean) => Promise<void>): Promise<void> {
    const run = {};
    this.current = run;
    this.label();
    await this.app.change(() => work(() => this.current === run));
    if (this.current === run) this.pause();
  }

  private async run(going: () => boolean): Promise<void> {
    const longestLag = 250;
    let last = performance.now();
    for (let first = true, owed = 1; going(); ) {
      const { speed } = this.app.settings;
      const rate = rates[speed];
      const generations = rate ? BigInt(Math.floor(owed + 0.1)) : 2n ** BigInt(speed - rates.length + 1);
      const painted = nextPaint();
      if (generations > 0n) {
        await this.sound.announce(true);
        if (!going()) return;
        const { result } = await this.app.core.ask("advance", { generations: String(generations), first });
        await this.finish(result, () => going() && this.app.settings.speed === speed);
        first = false;
      }
      await painted;
      const now = performance.now();
      owed = rate ? owed - Number(generations) + (Math.min(now - last, longestLag) * rate) / 1000 : 0;
      last = now;
    }
  }

  /** Resumes until the core has arrived, and shows its progress without spending most of the time on that. */
  private async finish(arrived: boolean, going: () => boolean): Promise<void> {
    let showAt = performance.now() + 200;
    for (let done = arrived; !done && going(); done = (await this.app.core.ask("resume", {})).result) {
      const start = performance.now();
      if (start < showAt) continue;
      await this.app.refresh();
      showAt = performance.now() + Math.max(200, 4 * (performance.now() - start));
    }
    await this.app.refresh();
  }

  async step(): Promise<void> {
    this.pause();
    await this.app.change(async () => {
      const [, { result }] = await Promise.all([
        this.sound.announce(false),
        this.app.core.ask("advance", { generations: "1", first: true }),
      ]);
      await this.finish(result, () => true);
    });
  }

  goTo(generation: bigint): Promise<void> {
    return this.own(async (going) => {
      const { result } = await this.app.core.ask("goTo", { generations: String(generation) });
      const progress = `${say("goTo")} ${numeral(String(generation))}…`;
      if (!result) this.app.tell(progress);
      await this.finish(result, going);
      if (!result) this.app.tell("");
    });
  }

  async rewrite(op: "clear" | "undo" | "redo" | "reset"): Promise<void> {
    this.pause();
    await this.app.change(() => this.app.core.ask(op, {}));
  }

  async scatter(): Promise<void> {
    const density = byId("density", HTMLInputElement).valueAsNumber / 100;
    const seed = Math.floor(Math.random() * 2 ** 53);
    await this.app.change(() =>
      this.app.core.ask("scatter", { area: areaOf(this.app.camera.visible()), density, seed }),
    );
  }
}
