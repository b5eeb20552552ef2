import type { Area, Grid, View } from "./protocol";
import { type Box, cornersOf, onSheet, type Point, type Tiling, tilings } from "./tiling";

/** Writes a whole number in full, however large. */
export const digits = (n: number): string => BigInt(n).toString();

export const boxOf = (area: Area): Box => ({
  x: Number(area.x),
  y: Number(area.y),
  width: Number(area.width),
  height: Number(area.height),
});
export const areaOf = (box: Box): Area => ({
  x: digits(box.x),
  y: digits(box.y),
  width: digits(box.width),
  height: digits(box.height),
});

export const contains = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** Returns the box that has two cells at opposite corners. */
export const between = (a: Point, b: Point): Box => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x) + 1,
  height: Math.abs(a.y - b.y) + 1,
});

export function intersect(a: Box, b: Box | null): Box {
  if (!b) return a;
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(Math.min(a.x + a.width, b.x + b.width) - x, 0),
    height: Math.max(Math.min(a.y + a.height, b.y + b.height) - y, 0),
  };
}

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

const closest = 96;
const furthest = 2 ** -900;

/** Relates the plane to the board's element. Screen points are CSS pixels from its top left. */
export class Camera {
  middle: Point = { x: 0, y: 0 };
  grid: Grid = "square";
  /** Pixels from one cell of a row to the next. */
  scale = 10;
  width = 1;
  height = 1;
  /** The box that it was last fitted to, until it is moved by hand. */
  fitted: Box | null = null;

  get tiling(): Tiling {
    return tilings[this.grid];
  }

  toScreen({ x, y }: Point): Point {
    const away = onSheet(this.tiling, { x: x - this.middle.x, y: y - this.middle.y });
    return { x: away.x * this.scale + this.width / 2, y: away.y * this.scale + this.height / 2 };
  }

  toPlane({ x, y }: Point): Point {
    const down = (y - this.height / 2) / this.scale / this.tiling.pitch;
    return {
      x: (x - this.width / 2) / this.scale + this.tiling.slide * down + this.middle.x,
      y: down + this.middle.y,
    };
  }

  cellAt(screen: Point): Point {
    return this.tiling.cellAt(this.toPlane(screen));
  }

  /** Returns a box that has every cell on the screen. */
  visible(): Box {
    const box = between(this.cellAt({ x: 0, y: 0 }), this.cellAt({ x: this.width, y: this.height }));
    return this.grid === "square" ? box : grown(box, 1);
  }

  /** Reports whether all of a cell is on the screen. */
  shows(cell: Point): boolean {
    const screen = { x: 0, y: 0, width: this.width, height: this.height };
    return cornersOf({ ...cell, width: 1, height: 1 }).every((corner) => contains(screen, this.toScreen(corner)));
  }

  pan(dx: number, dy: number): void {
    this.middle = this.toPlane({ x: this.width / 2 - dx, y: this.height / 2 - dy });
    this.fitted = null;
  }

  /** Zooms so that what is under a screen point stays there. */
  zoom(factor: number, around: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const held = this.toPlane(around);
    this.scale = Math.min(Math.max(this.scale * factor, furthest), closest);
    const moved = this.toScreen(held);
    this.pan(around.x - moved.x, around.y - moved.y);
  }

  fit(box: Box): void {
    const padding = 16;
    this.middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const { slide, pitch } = this.tiling;
    const points = this.grid === "square" ? 0 : 1;
    const [width, height] = [box.width + slide * box.height + points, box.height * pitch + slide];
    this.scale = Math.max(
      Math.min((this.width - padding) / width, (this.height - padding) / height, closest),
      furthest,
    );
    this.fitted = box;
  }

  /** Returns the dots to ask the core for: about one a pixel at most, on a grid that panning does not shift. */
  view(board: Box | null): View {
    const zoom = Math.max(0, Math.ceil(Math.log2(0.75 / this.scale)));
    const side = 2 ** zoom;
    const seen = intersect(this.visible(), board);
    const x = Math.floor(seen.x / side) * side;
    const y = Math.floor(seen.y / side) * side;
    const dots = (cells: number): number => Math.min(Math.max(Math.ceil(cells / side), 0), 8192);
    return {
      x: digits(x),
      y: digits(y),
      width: dots(seen.x + seen.width - x),
      height: dots(seen.y + seen.height - y),
      zoom,
    };
  }
}
