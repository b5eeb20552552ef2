import { between, cellOf, distance, within } from "../camera";
import { onBoard } from "../cursor";
import { change } from "../frames";
import { core } from "../requests";
import { set, state } from "../store";
import type { Point } from "../tiling";
import { say } from "../words";
import { pan } from "./pan";
import type { Gesture, Tool } from "./tool";

/** How far a finger moves before it is surely not the first of a pinch. */
const slop = 8;
/** A stroke within both of these, in pixels and milliseconds, may still be the start of a pinch. */
const [shortStroke, quickStroke] = [40, 500];

/** Draws from one cell to another. The first stroke of a freehand drag decides between drawing and erasing. */
function stroke(from: Point, to: Point, first: boolean, redraw = false): void {
  const { brush, slice, shape, symmetry, centre } = state;
  const pen = { state: brush, slice, shape, symmetry, centre: cellOf(centre) };
  void change(() =>
    core.ask("stroke", { ...cellOf(from), dx: to.x - from.x, dy: to.y - from.y, first, redraw, ...pen }),
  );
}

/** The keys draw a shape by its two ends. */
function drawByKey(cell: Point): void {
  const { anchor, shape } = state;
  if (!onBoard(cell)) return;
  set({ anchor: shape && !anchor ? cell : null });
  if (!shape || anchor) stroke(anchor ?? cell, cell, true);
}

/** A finger draws nothing until it has moved or lifted, and a second finger takes back a slip of the first. */
function drawing(start: Point, byFinger: boolean): Gesture {
  const first = state.camera.cellAt(start);
  let last = first;
  let [begun, isShort] = [false, true];
  const startTime = performance.now();
  const begin = (): void => {
    // A shape is taken back and drawn anew as it is dragged, which a run would not survive.
    if (state.shape) set({ run: null });
    if (!begun) stroke(last, last, true);
    begun = true;
  };
  if (!byFinger) begin();
  return {
    move(to) {
      if (!begun && distance(start, to) < slop) return;
      begin();
      isShort &&= distance(start, to) < shortStroke;
      const cell = state.camera.cellAt(to);
      if (cell.x === last.x && cell.y === last.y) return;
      if (state.shape) stroke(first, cell, true, true);
      else stroke(last, cell, false);
      last = cell;
    },
    end: begin,
    abandon() {
      const isSlip = byFinger && isShort && performance.now() - startTime < quickStroke;
      if (begun && isSlip) void change(() => core.ask("retract", {}));
    },
  };
}

/** Where cells are too small to aim at, a drag moves the view and a tap comes closer. */
function approaching(start: Point, byFinger: boolean): Gesture {
  let moved = false;
  const panning = pan.press(start, byFinger);
  return {
    move(to) {
      moved ||= distance(start, to) >= slop;
      panning.move?.(to);
    },
    end: (at) =>
      moved || set({ aim: state.camera.zoomed(within(8 / state.camera.scale, 2, 32), at), message: say("zoomToDraw") }),
  };
}

/** Draws and erases. Off the board a drag moves the view. */
export const draw: Tool = {
  choose: () => set({ selection: null }),
  press(at, byFinger) {
    if (!onBoard(state.camera.cellAt(at))) return pan.press(at, byFinger);
    return state.camera.scale < 0.75 ? approaching(at, byFinger) : drawing(at, byFinger);
  },
  enter: drawByKey,
  mark: (cursor, marker) => marker.outline(between(state.anchor ?? cursor, cursor)),
};
