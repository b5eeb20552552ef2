import { letGo, selectBetween } from "../cursor";
import { state } from "../store";
import type { Tool } from "./tool";

/** Selects a box of cells. */
export const select: Tool = {
  flat: true,
  press(at) {
    letGo();
    const first = state.camera.cellAt(at);
    return { move: (to) => selectBetween(first, state.camera.cellAt(to)) };
  },
};
