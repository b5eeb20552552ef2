// The piece that floats above the board. The core has it, and drops it before anything else is done.

import { areaOf, boxOf, cellOf, intersect } from "./camera";
import { cursorOrMiddle } from "./cursor";
import { byId, element, onClick } from "./dom";
import { change, changed } from "./frames";
import type { Bytes, Mode, Source, Turn } from "./protocol";
import { attempt, core } from "./requests";
import { follow, set, state } from "./store";
import type { Box, Point } from "./tiling";
import { say } from "./words";

const modes: Mode[] = ["or", "xor", "copy"];

/** The requests about the piece that the frame does not show yet. Keys come faster than frames. */
let underWay = 0;
let latestMode: Mode = "or";
/** The selection that the piece was lifted from, and the edition of the cells then. */
let origin: { box: Box; edition: number } | null = null;

function takeFromFrame(): void {
  if (underWay > 0) return;
  set({ floating: state.piece !== null });
  latestMode = state.piece?.mode ?? "or";
}

/** Does some work on the piece, after which one is expected to float or not. */
async function handle(floats: boolean, work: () => Promise<boolean>): Promise<boolean> {
  underWay++;
  set({ floating: floats, run: null });
  const done = await work();
  underWay--;
  takeFromFrame();
  return done;
}

const alter = (floats: boolean, work: () => Promise<unknown>): Promise<boolean> => handle(floats, () => change(work));

/** On a phone the buttons that float a piece are far below the board. */
const scrollToBoard = (): void => element("tools").scrollIntoView({ block: "nearest" });

/** Takes up a pattern, and returns the rule that it was made for if that is another, or null if it could not. */
export async function hold(source: Source, data?: Bytes): Promise<string | null> {
  let madeFor: string | null = null;
  origin = null;
  await alter(true, async () => {
    madeFor = (await core.ask("hold", { ...source, middle: cellOf(cursorOrMiddle()) }, data)).result;
    set({
      selection: null,
      message: [madeFor && say("madeFor", madeFor.slice(0, 40)), say("holding")].join(" ").trim(),
    });
    element("board").focus({ preventScroll: true });
    scrollToBoard();
  });
  return madeFor;
}

async function askToLift(box: Box): Promise<void> {
  origin = { box, edition: state.edition };
  await core.ask("lift", { area: areaOf(box) });
  set({ selection: null });
}

export const lift = (box: Box): Promise<boolean> => alter(true, () => askToLift(box));

/** Puts the piece's top left at a cell. What the page has said stays, since a pointer only passes by. */
export function moveTo(corner: Point, loose: boolean): void {
  if (!loose) set({ run: null, message: "" });
  // The piece may have gone meanwhile, which needs no message.
  void core.ask("moveHeld", { ...cellOf(corner), loose }).then(changed, () => undefined);
}

/** Moves the piece, or else the selection's cells. */
export function nudge({ x, y }: Point): void {
  const lifted = !state.floating && state.selection ? lift(state.selection) : true;
  void handle(true, async () => {
    const moved = core.ask("nudgeHeld", { dx: x, dy: y }).catch(() => undefined);
    await Promise.all([lifted, moved]);
    set({ message: (await lifted) ? "" : state.message });
    return attempt(changed);
  }).then(keepInView);
}

/** Brings the view to a piece that has left it. One beyond the board's edge shows at the other side, or nowhere. */
function keepInView(): void {
  if (!state.piece) return;
  const [box, { camera }] = [intersect(boxOf(state.piece.area), state.board), state];
  if (box.width > 0 && box.height > 0 && !camera.overlaps(box))
    set({ aim: { middle: { x: box.x + box.width / 2, y: box.y + box.height / 2 }, scale: camera.scale } });
}

export const turnPiece = (how: Turn): Promise<boolean> => alter(true, () => core.ask("turnHeld", { how }));

/** Steps the piece, or else the selection's cells, alone. Both requests go at once, so that no key comes between them. */
export async function stepPiece(): Promise<void> {
  const box = state.floating ? null : state.selection;
  if (state.floating || box) await alter(true, () => Promise.all([box && askToLift(box), core.ask("stepHeld", {})]));
}

function setMode(mode: Mode): Promise<boolean> {
  latestMode = mode;
  return alter(true, () => core.ask("setMode", { mode }));
}

export const nextMode = (): unknown => state.floating && setMode(modes[modes.indexOf(latestMode) + 1] ?? "or");

export const stampCopy = (): Promise<boolean> => alter(true, () => core.ask("stamp", {}));

/** With the Select tool the piece is then the selection, ready to be moved again. */
export const drop = (): Promise<boolean> =>
  alter(false, async () => {
    const { result } = await core.ask("drop", {});
    const box = result && intersect(boxOf(result.area), state.board);
    if (state.tool === "select" && box?.width && box.height) set({ selection: box });
  });

/** Lifted cells are selected again, even if no frame has shown them afloat. */
export async function cancelPiece(): Promise<boolean> {
  const from = origin;
  const done = await alter(false, () => core.ask("letGo", {}));
  if (from?.edition === state.edition && !state.floating && !state.selection) set({ selection: from.box });
  return done;
}

export const discardPiece = (): Promise<boolean> => alter(false, () => core.ask("discard", {}));

export function offerPiece(): void {
  const mode = byId("piece-mode", HTMLSelectElement);
  mode.addEventListener("change", () => {
    void setMode(mode.value as Mode);
    element("board").focus();
  });
  for (const how of ["rotate", "mirror", "flip"] as const) onClick(`piece-${how}`, () => turnPiece(how));
  for (const id of ["piece-step", "step-alone"]) onClick(id, stepPiece);
  onClick("step-alone", scrollToBoard);
  onClick("piece-stamp", stampCopy);
  onClick("piece-drop", drop);
  onClick("piece-cancel", cancelPiece);
  follow(["piece"], () => {
    takeFromFrame();
    mode.value = state.piece?.mode ?? "or";
  });
  follow(["floating"], () => {
    if (!state.floating && element("piece").contains(document.activeElement)) element("board").focus();
    element("piece").hidden = !state.floating;
  });
}
