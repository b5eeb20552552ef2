import type { Area, Cell, Grid, View } from "./protocol";
import { type Box, cornersOf, onSheet, type Point, type Tiling, tilings } from "./tiling";

/** Writes a whole number in full, however large. */
export const digits = (n: number): string => BigInt(n).toString();

export const boxOf = (area: Area): Box => ({
  x: Number(area.x),
  y: Number(area.y),
  width: Number(area.width),
  height: Number(area.height),
});
export const cellOf = ({ x, y }: Point): Cell => ({ x: digits(x), y: digits(y) });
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

export const within = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** Returns how far apart two points of the screen are, and at least a pixel. */
export const distance = (a: Point, b: Point): number => Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);

export type Size = Pick<Box, "width" | "height">;

/** Where the camera looks: at a box that fills the screen whatever its size, or where it was moved by hand. */
export type Aim = Box | { middle: Point; scale: number };

const closest = 96;
const furthest = 2 ** -900;

/** Relates the plane to the board's element. Screen points are CSS pixels from its top left. */
export class Camera {
  readonly middle: Point;
  /** Pixels from one cell of a row to the next. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly fitted: boolean;
  readonly tiling: Tiling;

  constructor(
    aim: Aim,
    size: Size,
    readonly grid: Grid,
  ) {
    ({ width: this.width, height: this.height } = size);
    this.tiling = tilings[grid];
    this.fitted = !("scale" in aim);
    ({ middle: this.middle, scale: this.scale } = "scale" in aim ? aim : this.fitting(aim));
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

  /** Reports whether all of a cell, or of a box, is on the screen. */
  shows(cells: Point | Box): boolean {
    const screen = { x: 0, y: 0, width: this.width, height: this.height };
    return cornersOf({ width: 1, height: 1, ...cells }).every((corner) => contains(screen, this.toScreen(corner)));
  }

  /** Reports whether any of a box is in view. */
  overlaps(box: Box): boolean {
    const { width, height } = intersect(box, this.visible());
    return width > 0 && height > 0;
  }

  panned(dx: number, dy: number): Aim {
    return { middle: this.toPlane({ x: this.width / 2 - dx, y: this.height / 2 - dy }), scale: this.scale };
  }

  /** Zooms so that what is under a screen point stays there. */
  zoomed(factor: number, around: Point = { x: this.width / 2, y: this.height / 2 }): Aim {
    const scale = within(this.scale * factor, furthest, closest);
    const closer = new Camera({ middle: this.middle, scale }, this, this.grid);
    const moved = closer.toScreen(this.toPlane(around));
    return closer.panned(around.x - moved.x, around.y - moved.y);
  }

  private fitting(box: Box): { middle: Point; scale: number } {
    const padding = 16;
    const { slide, pitch } = this.tiling;
    const points = this.grid === "square" ? 0 : 1;
    const [width, height] = [box.width + slide * box.height + points, box.height * pitch + slide];
    const scale = within(Math.min((this.width - padding) / width, (this.height - padding) / height), furthest, closest);
    return { middle: { x: box.x + box.width / 2, y: box.y + box.height / 2 }, scale };
  }

  /** Returns the dots to ask the core for: about one a pixel at most, on a grid that panning does not shift. */
  view(board: Box | null): View {
    const zoom = Math.max(0, Math.ceil(Math.log2(0.75 / this.scale)));
    const side = 2 ** zoom;
    const seen = intersect(this.visible(), board);
    const x = Math.floor(seen.x / side) * side;
    const y = Math.floor(seen.y / side) * side;
    const dots = (cells: number): number => within(Math.ceil(cells / side), 0, 8192);
    return {
      x: digits(x),
      y: digits(y),
      width: dots(seen.x + seen.width - x),
      height: dots(seen.y + seen.height - y),
      zoom,
    };
  }
}
