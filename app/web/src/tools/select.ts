import { boxOf, cellOf, contains, distance } from "../camera";
import { deselect, selectBetween } from "../cursor";
import { lift } from "../piece";
import { attempt, core } from "../requests";
import { set, state } from "../store";
import type { Point } from "../tiling";
import { dragging } from "./place";
import type { Tool } from "./tool";

function selectObject(cell: Point): void {
  void attempt(async () => {
    const { result } = await core.ask("objectAt", cellOf(cell));
    set({ selection: result && boxOf(result) });
  });
}

/** A drag selects a box, or from within one moves its cells. A tap selects an object. */
export const select: Tool = {
  flat: true,
  press(at, byFinger) {
    const [{ selection }, first] = [state, state.camera.cellAt(at)];
    if (selection && contains(selection, first))
      return dragging(selection, at, byFinger, { begin: () => void lift(selection), tap: selectObject });
    deselect();
    let moved = false;
    return {
      move(to) {
        moved ||= distance(at, to) >= (byFinger ? 8 : 4);
        if (moved) selectBetween(first, state.camera.cellAt(to));
      },
      end: () => moved || selectObject(first),
    };
  },
  enter: selectObject,
};
