import { set, state } from "../store";
import type { Tool } from "./tool";

const pixelsPerKey = 60;

/** Moves the view. */
export const pan: Tool = {
  pointer: "grab",
  press(start) {
    let last = start;
    return {
      move(to) {
        set({ aim: state.camera.panned(to.x - last.x, to.y - last.y) });
        last = to;
      },
    };
  },
  arrow: ({ x, y }) => set({ aim: state.camera.panned(-pixelsPerKey * x, -pixelsPerKey * y) }),
  mark: () => undefined,
};
