// Where the camera goes by itself.

import { type Aim, boxOf, Camera, grown, within } from "./camera";
import { rulerRoom } from "./rulers";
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

/** Keeps the latest row of a one-dimensional rule on the screen. */
export function keptUp(state: State, before: Box | null): Aim | null {
  const [{ camera }, row] = [state, latestRow(state)];
  if (state.traits.rows && !row && camera.fitted) {
    const whole = wholeView(state);
    return JSON.stringify(whole) === JSON.stringify(state.aim) ? null : whole;
  }
  if (!row || !before || row.y === before.y) return null;
  const seen = camera.visible();
  const isSeen = ({ y }: Box, margin: number): boolean => y >= seen.y && y < seen.y + seen.height - margin;
  return isSeen(row, rowMargin / camera.scale) || !(camera.fitted || isSeen(before, 0))
    ? null
    : scrolledTo(row, camera);
}

/** Keeps the live cells in the middle, and backs away as they spread. It gives null if the camera may stay. */
export function followed({ board, bounds, camera, size, traits }: Readonly<State>): Aim | null {
  // No cell can leave a view that has the whole board.
  if (!bounds || (board && camera.shows(board))) return null;
  const whole = new Camera(bounds, size, traits.grid);
  // The slack keeps the view from shaking with a spaceship's phases.
  const slack = Math.max(2, 4 / camera.scale);
  const toward = (at: number, goal: number): number => within(at, goal - slack, goal + slack);
  const middle = { x: toward(camera.middle.x, whole.middle.x), y: toward(camera.middle.y, whole.middle.y) };
  const scale = whole.scale < camera.scale ? whole.scale * 0.7 : camera.scale;
  return middle.x === camera.middle.x && middle.y === camera.middle.y && scale === camera.scale
    ? null
    : { middle, scale };
}

/** Returns room for the rows that grow down from a seed. It doubles whenever they outgrow it. */
function belowSeed(bounds: Box): Box {
  const length = 2 ** Math.ceil(Math.log2(Math.max(bounds.height + 2, bounds.width / 2 + 2, 32)));
  const middle = Math.round((bounds.x + bounds.width / 2) / length) * length;
  return { x: middle - length, y: bounds.y - 1, width: 2 * length, height: length };
}

/** Aims at the whole board, or along an infinite side at the pattern with room to move. */
export function wholeView(state: State): Aim {
  const row = latestRow(state);
  if (row) return scrolledTo(row, new Camera(row, state.size, state.traits.grid));
  const bounds = state.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
  const longer = Math.max(bounds.width, bounds.height);
  // A small screen shows fewer cells, so that each stays large enough to touch.
  const fewest = within(Math.min(state.size.width, state.size.height) / 15, 16, 48);
  const around = state.traits.rows
    ? belowSeed(bounds)
    : grown(bounds, Math.max(longer * 0.05, (fewest - longer) / 2, fewest / 8));
  if (state.board && state.lessonStep?.numbered) return grown(state.board, rulerRoom);
  const [across, down] = (state.frame?.status.sides ?? []).map((side) => (side > 0 && state.board) || around);
  return across && down ? { x: across.x, y: down.y, width: across.width, height: down.height } : around;
}
