// The edits of the selection, or without one of the whole pattern.

import { areaOf, boxOf, intersect } from "./camera";
import { element, onClick, setText } from "./dom";
import { change } from "./frames";
import { discardPiece, turnPiece } from "./piece";
import type { Area, Turn } from "./protocol";
import { core } from "./requests";
import { follow, set, state } from "./store";
import { pressOnce } from "./taps";
import type { Box } from "./tiling";
import { chooseTool } from "./tools";
import { numeral, say } from "./words";

/** Returns the selection for a request. Without one the core takes the whole pattern, as a run has left it by then. */
export const part = (): { area?: Area } => (state.selection ? { area: areaOf(state.selection) } : {});

/** Returns the box that a question or a picture is about, or null for the whole pattern. */
export const scope = (): Box | null =>
  state.inSpace ? null : (state.selection ?? (state.onlyView ? intersect(state.camera.visible(), state.board) : null));

async function edit(work: (area: Area) => Promise<unknown>): Promise<void> {
  const { area } = part();
  if (area) await change(() => work(area));
}

/** A turn waits for the last, since that has moved the selection. */
let turning: Promise<unknown> = Promise.resolve();

function turn(how: Turn): void {
  const turnArea = async (): Promise<void> => {
    const { result } = await core.ask("transform", { how, ...part() });
    if (state.selection && result) set({ selection: intersect(boxOf(result), state.board) });
  };
  if (state.floating) void turnPiece(how);
  else turning = turning.then(() => change(turnArea));
}

export const erase = (): Promise<unknown> =>
  state.floating ? discardPiece() : change(() => core.ask("erase", part()));

export async function selectAll(): Promise<void> {
  if (state.inSpace) return;
  const landing = chooseTool("select");
  if (landing && !(await landing)) return;
  set({ selection: state.bounds ?? state.board });
}

/** Undo and Redo bring back the selection that went with the cells. */
function rememberSelections(): void {
  const selections = new Map<number, Box | null>();
  let settled = state.edition;
  follow(["selection", "edition", "changes"], () => {
    if (state.changes > 0) return;
    if (state.edition !== settled && selections.has(state.edition))
      set({ selection: selections.get(state.edition) ?? null });
    settled = state.edition;
    selections.set(settled, state.selection);
  });
}

const signed = (n: number): string => (n < 0 ? `−${numeral(String(BigInt(-n)))}` : numeral(String(BigInt(n))));

function showPlace(): void {
  const box = state.piece ? boxOf(state.piece.area) : state.selection;
  const cell = box ?? state.cursor;
  const corner = cell && `x ${signed(cell.x)}  y ${signed(cell.y)}`;
  setText(element("place"), (box ? `${signed(box.width)} × ${signed(box.height)}  ${corner}` : corner) ?? "");
}

export function offerSelection(): void {
  const onlyView = element("only-view");
  for (const how of ["rotate", "mirror", "flip"] as const) onClick(how, () => turn(how));
  onClick("erase", () => {
    if (state.floating) pressOnce(); // a second click would find no piece, and take the whole pattern
    return erase();
  });
  onClick("select-all", selectAll);
  onClick("erase-outside", () => edit((area) => core.ask("eraseOutside", { area })));
  onClick("invert", () => edit((area) => core.ask("invert", { area, state: state.brush })));
  onClick("fill", () => {
    const soup = { state: state.brush, density: state.density / 100, seed: Math.floor(Math.random() * 2 ** 53) };
    return edit((area) => core.ask("fill", { area, ...soup }));
  });
  onClick("only-view", () => set({ onlyView: !state.onlyView }));
  rememberSelections();
  follow(["selection", "piece", "cursor", "language"], showPlace);
  follow(["selection", "floating", "language"], () => {
    for (const id of ["erase-outside", "invert", "fill"]) element(id).toggleAttribute("disabled", !state.selection);
    for (const id of ["cut", "step-alone"])
      element(id).toggleAttribute("disabled", !state.selection && !state.floating);
    onlyView.toggleAttribute("disabled", state.selection !== null);
    setText(element("scope"), say(state.selection ? "onlySelection" : "onlyView"));
  });
  follow(["selection", "onlyView"], () =>
    Object.assign(onlyView, { checked: state.onlyView || state.selection !== null }),
  );
}
