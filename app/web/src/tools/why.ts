import { digits } from "../camera";
import { pointAt } from "../cursor";
import { core } from "../requests";
import { nameOf } from "../states";
import { set, state } from "../store";
import { runsOf } from "../thumbnail";
import { say } from "../words";
import type { Tool } from "./tool";

/** Says what will become of a cell, and tints its neighbours. */
export const why: Tool = {
  pointer: "help",
  flat: true,
  followsFinger: true,
  choose: () => set({ message: say("pointAtCell") }),
  press(at) {
    pointAt(state.camera.cellAt(at));
    return {};
  },
  async inspect({ x, y }) {
    const { result } = await core.ask("explain", { x: digits(x), y: digits(y) });
    const { states } = state.traits;
    return {
      neighbours: runsOf(result.around, { x: x - (result.around.width >> 1), y: y - (result.around.height >> 1) }),
      message:
        result.cause === "transition"
          ? say("becomes", nameOf(states, result.state), nameOf(states, result.next))
          : say(result.alive ? "alive" : "dead", result.neighbours, say(`cause ${result.cause}`)),
    };
  },
  mark(cursor, marker) {
    for (const box of state.neighbours) marker.tint(box, 0.15);
    marker.outline({ ...cursor, width: 1, height: 1 });
  },
};
