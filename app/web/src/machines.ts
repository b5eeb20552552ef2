// Machines made to order. Each is made in a worker of its own, and then opened as a file would be.

import { within } from "./camera";
import { byId, element, onClick } from "./dom";
import { runErrand } from "./errands";
import { failAs, failure } from "./failure";
import { fit } from "./frames";
import { openPattern } from "./opening";
import type { Bytes, MachineKind, Operations } from "./protocol";
import { attempt } from "./requests";
import { parseGeneration, start } from "./runner";
import { follow, set, state } from "./store";
import type { Box, Point } from "./tiling";
import { say } from "./words";

type Request = Operations["make"][0];

/** Returns the speeds at which there is something to see; see speed.ts. */
function speedsFor({ how, period = 0 }: Request): { far: number; near: number } {
  if (how === "meta") return { far: 16, near: 5 };
  if (how === "ticker") return { far: 8, near: 6 };
  const speed = period < 20 ? 2 : 6; // a short period would only flicker
  return { far: speed, near: speed };
}

async function make(request: Request, data?: Bytes): Promise<void> {
  let file: Bytes | undefined;
  await runErrand(async (worker) => {
    ({ data: file } = await worker.ask("make", request, data));
  });
  if (!file || !(await openPattern({ how: "file", name: request.how, board: "plane" }, file)).ok) return;
  set({ machine: { kind: request.how, ...speedsFor(request) }, ownSpeed: false });
  element("board").scrollIntoView({ block: "nearest" });
  const told = `${say(`made ${request.how}`)} ${state.message}`.trim();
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
  if (state.machine?.kind === "meta") return set({ message: say("alreadyMeta") });
  const response = await fetch("metapixel").catch(failAs("noMetapixel"));
  if (!response.ok) throw failure("noMetapixel");
  await make({ how: "meta" }, new Uint8Array(await response.arrayBuffer()));
}

/** Returns a place near a point where gliders fly at all times, whether its metacell is alive or dead. */
function glidersNear(point: Point, { x, y, width, height }: Box): Point {
  const [side, works] = [2048, { x: 2005, y: 1785 }];
  const along = (at: number, from: number, length: number, offset: number): number =>
    Math.floor(within(at, from + side / 2, from + length - side / 2) / side) * side + offset;
  return { x: along(point.x, x, width, works.x), y: along(point.y, y, height, works.y) };
}

/** Zooms in on the works of the metacell nearest the middle of the view, until the visitor moves that. */
async function dive(): Promise<void> {
  if (!state.bounds) return;
  const { middle, scale, width, height } = state.camera;
  const [closest, duration] = [Math.max(Math.min(width, height) / 90, 4), wantsLessMotion() ? 1 : 6000];
  const goal = glidersNear(middle, state.bounds);
  set({ ownSpeed: false, following: false, message: "" });
  if (!state.run && !wantsLessMotion()) void start();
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

/** A machine outlasts edits of its cells. Undo and Redo take it along, and then the view, since its size is so unlike. */
function followMachine(): void {
  const machines = new Map<number, typeof state.machine>();
  follow(["edition"], () => {
    const { machine, frame } = state;
    const known = machines.get(state.edition);
    const edited = frame?.status.provenance === "drawn" && state.bounds && !frame.status.lent;
    set({ machine: known === undefined && edited ? machine : (known ?? null) });
    if (known !== undefined && known !== machine) void fit();
  });
  follow(["edition", "machine"], () => machines.set(state.edition, state.machine));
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
  followMachine();
  follow(["machine"], () => element("dive").toggleAttribute("hidden", state.machine?.kind !== "meta"));
}
