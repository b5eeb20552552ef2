// How the Draw tool draws: its shape and its symmetry.

import { byId } from "./dom";
import type { Shape, Symmetry } from "./protocol";
import { follow, set, state } from "./store";
import type { Point } from "./tiling";
import { chooseTool } from "./tools";

export function chooseShape(shape: Shape): void {
  set({ shape });
  void chooseTool("draw");
}

/** Returns the middle of a board's finite sides, and along the others that of the cell in the middle of the view. */
function centreInHalves(): Point {
  const [{ board, camera }, [width, height] = []] = [state, state.frame?.status.sides];
  const x = board && width ? 2 * board.x + width : 2 * Math.floor(camera.middle.x) + 1;
  const y = board && height ? 2 * board.y + height : 2 * Math.floor(camera.middle.y) + 1;
  // A quarter turn takes cells to cells only about a cell's middle or its corner.
  const isTurned = state.symmetry === "rotations" || state.symmetry === "all";
  return { x, y: isTurned && (x + y) % 2 !== 0 ? y + 1 : y };
}

export function offerPen(): void {
  const [shape, symmetry] = [byId("shape", HTMLSelectElement), byId("symmetry", HTMLSelectElement)];
  shape.addEventListener("change", () => chooseShape(shape.value as Shape));
  symmetry.addEventListener("change", () => {
    set({ symmetry: symmetry.value as Symmetry });
    void chooseTool("draw");
  });
  follow(["symmetry", "surface"], () => set({ centre: centreInHalves() }));
  follow(["shape", "symmetry"], () => {
    [shape.value, symmetry.value] = [state.shape, state.symmetry];
  });
}
