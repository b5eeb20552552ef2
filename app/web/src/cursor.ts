// The cursor and the selection, which the pointer, the keys and the tools all move.

import { between, contains, intersect } from "./camera";
import { set, state } from "./store";
import type { Point } from "./tiling";

export const onBoard = (cell: Point): boolean => !state.board || contains(state.board, cell);

export const pointAt = (cell: Point | null): void => set({ cursor: cell && onBoard(cell) ? cell : null });

export function cursorOrMiddle(): Point {
  const { cursor, camera, board } = state;
  const middle = { x: Math.floor(camera.middle.x), y: Math.floor(camera.middle.y) };
  return cursor ?? (onBoard(middle) || !board ? middle : { x: 0, y: 0 });
}

export function selectBetween(from: Point, to: Point): void {
  const box = intersect(between(from, to), state.board);
  if (!state.inSpace) set({ selection: box.width > 0 && box.height > 0 ? box : null });
}

export const deselect = (): void =>
  set({ anchor: null, pasted: null, selection: null, labels: [], evidence: null, message: "" });
