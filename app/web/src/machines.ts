// Machines made to order. Each is made in a worker of its own, and then opened as a file would be.

import { byId, element, onClick } from "./dom";
import { runErrand } from "./errands";
import { failAs, failure } from "./failure";
import { openPattern } from "./opening";
import type { Bytes, MachineKind, Operations } from "./protocol";
import { attempt } from "./requests";
import { parseGeneration, start } from "./runner";
import { follow, set, state } from "./store";
import { say } from "./words";

/** The speeds at which there is something to see; see speed.ts. */
const speeds: Record<MachineKind | "gliders", number> = { oscillator: 6, gun: 6, ticker: 8, meta: 16, gliders: 5 };

async function make(request: Operations["make"][0], data?: Bytes): Promise<void> {
  let file: Bytes | undefined;
  await runErrand(async (worker) => {
    ({ data: file } = await worker.ask("make", request, data));
  });
  if (!file || !(await openPattern({ how: "file", name: request.how, board: "plane" }, file)).ok) return;
  set({ machine: request.how, machineSpeed: speeds[request.how] });
  element("board").scrollIntoView({ block: "nearest" });
  const told = `${say(`made ${request.how}`)} ${state.message}`;
  if (!wantsLessMotion()) void start();
  set({ message: told });
}

const wantsLessMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

async function makePeriodic(how: MachineKind): Promise<void> {
  const period = parseGeneration(byId("machine-period", HTMLInputElement).value);
  if (period === null || period > 10n ** 15n) return set({ message: say("badPeriod") });
  await make({ how, period: Number(period) });
}

async function makeMeta(): Promise<void> {
  const response = await fetch("metapixel").catch(failAs("noMetapixel"));
  if (!response.ok) throw failure("noMetapixel");
  await make({ how: "meta" }, new Uint8Array(await response.arrayBuffer()));
}

/** Zooms in on the works of the metacell in the middle of the view, until the visitor moves that. */
async function dive(): Promise<void> {
  const [side, works, closest, duration] = [2048, { x: 600, y: 1960 }, 4, wantsLessMotion() ? 1 : 6000];
  const { middle, scale } = state.camera;
  const within = (at: number, offset: number): number => Math.floor(at / side) * side + offset;
  const goal = { x: within(middle.x, works.x), y: within(middle.y, works.y) };
  set({ machineSpeed: speeds.gliders });
  element("board").scrollIntoView({ block: "nearest" });
  for (let began = performance.now(), done = 0, { aim } = state; done < 1 && aim === state.aim; ) {
    done = Math.min((performance.now() - began) / duration, 1);
    const now = scale * (closest / scale) ** done;
    const left = ((1 - done) * scale) / now; // of the way to the goal, which drifts to the screen's middle
    aim = { scale: now, middle: { x: goal.x + (middle.x - goal.x) * left, y: goal.y + (middle.y - goal.y) * left } };
    set({ aim });
    await new Promise(requestAnimationFrame);
  }
}

function onSubmit(id: string, act: (button: HTMLElement | null) => Promise<void>): void {
  byId(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    void act(event.submitter);
  });
}

export function offerMachines(): void {
  onSubmit("ticker-form", () => make({ how: "ticker", text: byId("ticker-text", HTMLInputElement).value }));
  onSubmit("period-form", (button) => makePeriodic(button?.id === "make-gun" ? "gun" : "oscillator"));
  onClick("make-meta", () => attempt(makeMeta));
  onClick("dive", dive);
  follow(["machine"], () => element("dive").toggleAttribute("hidden", state.machine !== "meta"));
}
