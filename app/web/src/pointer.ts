import { distance } from "./camera";
import { pointAt } from "./cursor";
import { element, onClick } from "./dom";
import { fit } from "./frames";
import { onMove, onWheel, placeOf } from "./input";
import { follow, set, state } from "./store";
import type { Point } from "./tiling";
import { activeTool } from "./tools";
import { pan } from "./tools/pan";
import type { Gesture } from "./tools/tool";

const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const zoom = (factor: number, around?: Point): void => set({ aim: state.camera.zoomed(factor, around) });

/** Mouse, touch and pen on the board. One pointer goes to the tool, and two move and zoom the view. */
export function listenToPointers(): void {
  const board = element("board");
  let gesture: Gesture = {};

  const down = onMove(board, (event, at, before, other) => {
    if (before && other) {
      const [from, to] = [midpoint(before, other), midpoint(at, other)];
      set({ aim: state.camera.panned(to.x - from.x, to.y - from.y) });
      return zoom(distance(at, other) / distance(before, other), to);
    }
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) gesture.move?.(placeOf(sample, board));
    if (event.pointerType !== "touch" || activeTool().followsFinger) pointAt(state.camera.cellAt(at));
    if (!before && event.pointerType !== "touch") activeTool().hover?.(state.camera.cellAt(at));
  });
  board.addEventListener("pointerdown", (event) => {
    gesture.abandon?.();
    getSelection()?.removeAllRanges();
    const tool = event.button === 0 ? activeTool() : pan;
    gesture = down.size === 1 ? tool.press(placeOf(event, board), event.pointerType === "touch") : {};
  });
  for (const end of ["pointerup", "pointercancel"] as const)
    board.addEventListener(end, (event) => {
      if (end === "pointerup") gesture.end?.(placeOf(event, board));
      gesture = {};
    });
  // A finger cannot leave the board as a mouse does, so its cursor goes when no tool needs one.
  let byFinger = false;
  const dropCursor = (): unknown => byFinger && !activeTool().followsFinger && pointAt(null);
  const noteDevice = (event: Event): void => {
    byFinger = event instanceof PointerEvent && event.pointerType === "touch";
    dropCursor();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteDevice, true);
  follow(["tool", "floating"], dropCursor);
  board.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && pointAt(null));
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  onWheel(board, (pixels, event) => zoom(2 ** (-pixels / 300), placeOf(event, board)));
  onClick("zoom-in", () => zoom(2));
  onClick("zoom-out", () => zoom(0.5));
  onClick("fit", fit);
}
