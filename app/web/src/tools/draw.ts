import { digits, distance } from "../camera";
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

/** Draws from one cell to another. The first stroke of a drag decides between drawing and erasing. */
function stroke(from: Point, to: Point, first: boolean): void {
  const line = { x: digits(from.x), y: digits(from.y), dx: to.x - from.x, dy: to.y - from.y };
  void change(() => core.ask("stroke", { ...line, first, state: state.brush, slice: state.slice }));
}

/** A finger draws nothing until it has moved or lifted, and a second finger takes back what it drew. */
function drawing(start: Point, byFinger: boolean): Gesture {
  let last = state.camera.cellAt(start);
  let begun = false;
  const begin = (): void => {
    if (!begun) stroke(last, last, true);
    begun = true;
  };
  if (!byFinger) begin();
  return {
    move(to) {
      if (!begun && distance(start, to) < slop) return;
      begin();
      const cell = state.camera.cellAt(to);
      if (cell.x !== last.x || cell.y !== last.y) stroke(last, cell, false);
      last = cell;
    },
    end: begin,
    abandon: () => begun && byFinger && void change(() => core.ask("retract", {})),
  };
}

/** Draws and erases. Off the board, or where cells are too small to aim at, a drag moves the view. */
export const draw: Tool = {
  choose: () => set({ selection: null }),
  press(at, byFinger) {
    const tooSmall = state.camera.scale < 0.75;
    if (tooSmall) set({ message: say("zoomToDraw") });
    return tooSmall || !onBoard(state.camera.cellAt(at)) ? pan.press(at, byFinger) : drawing(at, byFinger);
  },
  enter: (cell) => onBoard(cell) && stroke(cell, cell, true),
};
