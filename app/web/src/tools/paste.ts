import { digits } from "../camera";
import { cursorOrMiddle, onBoard, pointAt } from "../cursor";
import { element } from "../dom";
import { change } from "../frames";
import type { Bytes, Preview, Source } from "../protocol";
import { attempt, core } from "../requests";
import { set, state } from "../store";
import { runsOf } from "../thumbnail";
import { isEven, type Point } from "../tiling";
import { say } from "../words";
import type { Tool } from "./tool";

/** Takes up a pattern, to be placed by this tool. */
export const hold = (source: Source, data?: Bytes): Promise<boolean> =>
  attempt(async () => {
    set({ held: (await core.ask("hold", source, data)).result, selection: null, message: say("holding") });
    element("board").focus();
    pointAt(cursorOrMiddle());
  });

/** Returns where the top left of a held pattern goes when the cursor is at its middle. No triangle is turned over. */
function cornerOf(held: Preview, cursor: Point): Point {
  const corner = { x: cursor.x - (held.width >> 1), y: cursor.y - (held.height >> 1) };
  return state.traits.grid !== "triangular" || isEven(corner) ? corner : { x: corner.x + 1, y: corner.y };
}

function stamp(cell: Point): void {
  if (!state.held || !onBoard(cell)) return;
  const { x, y } = cornerOf(state.held, cell);
  set({ held: null });
  void change(() => core.ask("stamp", { x: digits(x), y: digits(y) }));
}

/** Places the held pattern. */
export const paste: Tool = {
  followsFinger: true,
  press: () => ({ end: (at) => stamp(state.camera.cellAt(at)) }),
  enter: stamp,
  async turn(how) {
    const { result } = await core.ask("transform", { how });
    if ("runs" in result) set({ held: result });
  },
  mark(cursor, marker) {
    if (state.held) for (const run of runsOf(state.held, cornerOf(state.held, cursor))) marker.tint(run, 0.69);
  },
};
