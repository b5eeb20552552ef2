import { boxOf, contains, distance } from "../camera";
import { onBoard } from "../cursor";
import { drop, moveTo, nudge } from "../piece";
import { state } from "../store";
import { pressOnce } from "../taps";
import type { Box, Point } from "../tiling";
import type { Gesture, Tool } from "./tool";

/** Drags a box's cells with the pointer, wherever that took hold. A press that never moves is a tap. */
export function dragging(
  box: Box,
  start: Point,
  byFinger: boolean,
  acts: { begin?(): void; tap(cell: Point): void },
): Gesture {
  const from = state.camera.cellAt(start);
  let last: Point | null = null;
  return {
    move(to) {
      const cell = state.camera.cellAt(to);
      const { x, y } = last ?? from;
      if ((cell.x === x && cell.y === y) || (!last && distance(start, to) < (byFinger ? 8 : 4))) return;
      if (!last) acts.begin?.();
      last = cell;
      moveTo({ x: box.x + cell.x - from.x, y: box.y + cell.y - from.y }, false);
    },
    end: () => last || acts.tap(from),
  };
}

const around = ({ width, height }: Box, middle: Point): Box => ({
  x: middle.x - Math.floor(width / 2),
  y: middle.y - Math.floor(height / 2),
  width,
  height,
});

/** Takes over while a piece floats. A loose one follows the mouse, and a tap drops it there. Any other a tap beside it drops. */
export const place: Tool = {
  hover(cell) {
    if (state.piece?.loose && onBoard(cell)) moveTo(around(boxOf(state.piece.area), cell), true);
  },
  press(at, byFinger) {
    const { piece } = state;
    if (!piece) return {};
    const shown = boxOf(piece.area);
    const box = piece.loose && !byFinger ? around(shown, state.camera.cellAt(at)) : shown;
    const tap = (cell: Point): void => {
      if (piece.loose ? !onBoard(cell) : contains(box, cell)) return;
      if (piece.loose) moveTo(around(box, cell), true);
      pressOnce();
      void drop();
    };
    return dragging(box, at, byFinger, { tap });
  },
  arrow: (by, far) => nudge(far ? { x: 8 * by.x, y: 8 * by.y } : by),
  enter: () => void drop(),
  mark: () => undefined,
};
