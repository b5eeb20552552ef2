import { cellOf } from "../camera";
import { pointAt } from "../cursor";
import { core } from "../requests";
import { nameOf } from "../states";
import { set, state } from "../store";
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
  async inspect(cell) {
    const view = state.frame?.view;
    const { result, data } = await core.ask("explain", { ...cellOf(cell), ...(view && { view }) });
    const { states } = state.traits;
    const counted = result.withItself ? "sumWithItself" : result.weighted ? "weightedSum" : "liveNeighbours";
    const count = say(counted, result.neighbours);
    const becomes = say("becomes", nameOf(states, result.state), nameOf(states, result.next));
    const fate =
      result.cause !== "transition"
        ? say(result.alive ? "alive" : "dead", count, say(`cause ${result.cause}`))
        : result.weighted
          ? `${count} ${becomes}`
          : becomes;
    return {
      neighbours: { view: result.around, weights: new Int32Array(data.slice().buffer) },
      message: result.ruleInTurn ? `${fate} ${say("ruleInTurn", result.ruleInTurn)}` : fate,
    };
  },
  mark(cursor, marker) {
    if (state.neighbours) marker.weigh(state.neighbours);
    marker.outline({ ...cursor, width: 1, height: 1 });
  },
};
