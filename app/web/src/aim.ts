// Where the camera goes by itself.

import { type Aim, boxOf, Camera, grown } from "./camera";
import type { State } from "./state";
import type { Box } from "./tiling";

/** The pixels kept clear beyond the first and the latest row of a one-dimensional model. */
const rowMargin = 16;

/** Returns the row that a one-dimensional model has just drawn, if its rows go on for ever. */
export function latestRow({ frame }: State): Box | null {
  return frame?.status.readings?.row && frame.status.sides[1] === 0 ? boxOf(frame.status.readings.row) : null;
}

/** Puts a row at the foot of the screen, or while there are few the first one at its head. */
function scrolledTo(row: Box, { height, scale, middle, fitted }: Camera): Aim {
  const half = (height / 2 - rowMargin) / scale;
  const y = Math.max(row.y + 1 - half, half);
  return fitted ? { ...row, y: y - 0.5 } : { middle: { x: middle.x, y }, scale };
}

/** Scrolls to the latest row if that has just left the screen. */
export function keptUp(state: State, before: Box | null): Aim | null {
  const [{ camera }, row] = [state, latestRow(state)];
  if (!row || !before || row.y === before.y) return null;
  const seen = camera.visible();
  const isSeen = ({ y }: Box, margin: number): boolean => y >= seen.y && y < seen.y + seen.height - margin;
  return isSeen(row, rowMargin / camera.scale) || !(camera.fitted || isSeen(before, 0))
    ? null
    : scrolledTo(row, camera);
}

/** Aims at the whole board, or along an infinite side at the pattern with room to move. */
export function wholeView(state: State): Aim {
  const row = latestRow(state);
  if (row) return scrolledTo(row, new Camera(row, state.size, state.traits.grid));
  const bounds = state.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
  const longer = Math.max(bounds.width, bounds.height);
  const around = grown(bounds, Math.max(longer * 0.05, (48 - longer) / 2, 6));
  const [across, down] = (state.frame?.status.sides ?? []).map((side) => (side > 0 && state.board) || around);
  return across && down ? { x: across.x, y: down.y, width: across.width, height: down.height } : around;
}
