import { context2d, make } from "./dom";
import { stateColours } from "./inks";
import type { Listing, Preview } from "./protocol";
import { addPolygon, arrowIn, type Box, onSheet, tilings } from "./tiling";

function runsOf({ runs }: Preview): (Box & { state: number })[] {
  return Array.from({ length: runs.length / 4 }, (_, i) => {
    const [x = 0, y = 0, width = 0, state = 0] = runs.slice(4 * i, 4 * i + 4);
    return { x, y, width, height: 1, state };
  });
}

/** Draws a library pattern small, on its grid and in its rule's colours. */
export function thumbnail({ preview, grid, states }: Listing, ink: string): HTMLCanvasElement {
  const side = 144;
  const context = context2d(make("canvas", { width: side, height: side, ariaHidden: "true" }));
  const tiling = tilings[grid];
  const cells = runsOf(preview).flatMap((run) =>
    Array.from({ length: run.width }, (_, i) => ({ ...run, x: run.x + i })),
  );
  const colours = states ? stateColours(states) : [];
  if (states?.[0]?.light) {
    context.fillStyle = colours[0] ?? "";
    context.fillRect(0, 0, side, side);
  }
  const across = cells.map(({ x, y }) => onSheet(tiling, { x: x + 0.5, y: y + 0.5 }).x);
  const [left, right] = [
    across.reduce((a, b) => Math.min(a, b), Infinity),
    across.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  const height = preview.height * tiling.pitch;
  const scale = Math.min((side - 16) / Math.max(right - left + (grid === "triangular" ? 2 : 1), height), 22);
  const gap = scale >= 6 ? 0.06 : 0;
  context.translate((side - (left + right) * scale) / 2, (side - height * scale) / 2);
  context.scale(scale, scale);
  const paths = new Map<number, Path2D>();
  for (const cell of cells) {
    const path = paths.get(cell.state) ?? new Path2D();
    paths.set(cell.state, path);
    const arrow = gap > 0 && states?.[cell.state]?.arrow;
    if (arrow) addPolygon(path, arrowIn(cell, arrow));
    else if (grid === "square") path.roundRect(cell.x + gap, cell.y + gap, 1 - 2 * gap, 1 - 2 * gap, 3 * gap);
    else
      addPolygon(
        path,
        tiling.corners(cell).map((corner) => onSheet(tiling, corner)),
        2 * gap,
      );
  }
  for (const [state, path] of paths) {
    context.fillStyle = colours[state] ?? ink;
    context.fill(path);
  }
  return context.canvas;
}
