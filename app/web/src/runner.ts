// Moves the pattern through time. The core works in slices, so stopping is not asking for another.

import { areaOf } from "./camera";
import { byId, element, onClick, setText } from "./dom";
import { change, changed, fit } from "./frames";
import { core } from "./requests";
import { announce } from "./sound";
import { paceOf } from "./speed";
import { follow, set, state } from "./store";
import { numeral, say } from "./words";

/** Reads 1000, 1e6 or 2^30. */
export function parseGeneration(text: string): bigint | null {
  const [, base, operator, exponent] = /^(\d{1,200})(?:([e^])(\d{1,3}))?$/i.exec(text.replace(/[\s,]/g, "")) ?? [];
  if (base === undefined) return null;
  const n = operator === "^" ? BigInt(base) ** BigInt(exponent ?? 0) : BigInt(base) * 10n ** BigInt(exponent ?? 0);
  return n < 2n ** 900n ? n : null;
}

const nextPaint = (): Promise<number> => new Promise(requestAnimationFrame);

/** Makes some work the run in progress. */
async function own(work: (going: () => boolean) => Promise<void>): Promise<void> {
  const run = {};
  set({ run });
  await change(() => work(() => state.run === run));
  if (state.run === run) set({ run: null });
}

async function play(going: () => boolean): Promise<void> {
  const longestLag = 250;
  let last = performance.now();
  for (let first = true, owed = 1; going(); ) {
    const { speed } = state;
    const pace = paceOf(speed);
    const generations = "rate" in pace ? BigInt(Math.floor(owed + 0.1)) : 2n ** BigInt(pace.doublings);
    const painted = nextPaint();
    if (generations > 0n) {
      await announce(true);
      if (!going()) return;
      const { result } = await core.ask("advance", { generations: String(generations), first });
      await finish(result, () => going() && state.speed === speed);
      first = false;
    }
    await painted;
    const now = performance.now();
    owed = "rate" in pace ? owed - Number(generations) + (Math.min(now - last, longestLag) * pace.rate) / 1000 : 0;
    last = now;
  }
}

export const start = (): Promise<void> => own(play);

/** Resumes until the core has arrived, and shows its progress without spending most of the time on that. */
async function finish(arrived: boolean, going: () => boolean): Promise<void> {
  let showAt = performance.now() + 200;
  for (let done = arrived; !done && going(); done = (await core.ask("resume", {})).result) {
    const start = performance.now();
    if (start < showAt) continue;
    await changed();
    showAt = performance.now() + Math.max(200, 4 * (performance.now() - start));
  }
  await changed();
}

async function step(): Promise<void> {
  set({ run: null });
  await change(async () => {
    const [, { result }] = await Promise.all([announce(false), core.ask("advance", { generations: "1", first: true })]);
    await finish(result, () => true);
  });
}

/** Scrubbing says that it goes on from the last, and is undone with it. */
export function goTo(generation: bigint, scrubbing = false): Promise<void> {
  return own(async (going) => {
    const { result } = await core.ask("goTo", { generations: String(generation), scrubbing });
    const progress = `${say("goTo")} ${numeral(String(generation))}…`;
    if (!result) set({ message: progress });
    await finish(result, going);
    if (!result) set({ message: "" });
  });
}

export async function rewrite(op: "clear" | "undo" | "redo" | "reset"): Promise<void> {
  set({ run: null });
  await change(() => core.ask(op, {}));
  if (op === "reset" && state.camera.fitted && state.camera.scale < 4) await fit();
}

/** An empty board is there to be drawn on, so a view that is too far for that comes close. */
async function clear(): Promise<void> {
  await rewrite("clear");
  if (state.camera.scale < 2) set({ aim: { middle: { x: 0, y: 0 }, scale: 12 } });
}

async function scatter(): Promise<void> {
  const density = state.density / 100;
  const seed = Math.floor(Math.random() * 2 ** 53);
  const area = areaOf(state.camera.visible());
  if (await change(() => core.ask("scatter", { area, density, seed }))) set({ machine: null });
}

export function offerRunning(): void {
  onClick("start", () => (state.run ? set({ run: null }) : start()));
  onClick("step", step);
  onClick("back", () => goTo(BigInt(state.frame?.status.generation ?? 1) - 1n));
  onClick("random", scatter);
  onClick("clear", clear);
  for (const op of ["undo", "redo", "reset"] as const) onClick(op, () => rewrite(op));
  onClick("undo-here", () => rewrite("undo"));
  element("go-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const generation = parseGeneration(byId("go-to", HTMLInputElement).value);
    if (generation === null) return set({ message: say("badGeneration") });
    await goTo(generation);
    if (state.camera.fitted) await fit();
  });
  follow(["run", "language"], () => {
    setText(element("start"), say(state.run ? "pause" : "start"));
    element("start").dataset.running = String(state.run !== null);
  });
}
