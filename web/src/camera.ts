import type { Area, View } from "./protocol";

export interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}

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

const closest = 96;
const furthest = 2 ** -900;

/** Relates the plane to the board's element. Screen points are CSS pixels from its top left. */
export class Camera {
  middle: Point = { x: 0, y: 0 };
  /** Pixels a side of a cell. */
  scale = 10;
  width = 1;
  height = 1;
  /** The box that it was last fitted to, until it is moved by hand. */
  fitted: Box | null = null;

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.middle.x) * this.scale + this.width / 2,
      y: (y - this.middle.y) * this.scale + this.height / 2,
    };
  }

  toPlane({ x, y }: Point): Point {
    return {
      x: (x - this.width / 2) / this.scale + this.middle.x,
      y: (y - this.height / 2) / this.scale + this.middle.y,
    };
  }

  cellAt(screen: Point): Point {
    const { x, y } = this.toPlane(screen);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  visible(): Box {
    return between(this.cellAt({ x: 0, y: 0 }), this.cellAt({ x: this.width, y: this.height }));
  }

  pan(dx: number, dy: number): void {
    this.middle = { x: this.middle.x - dx / this.scale, y: this.middle.y - dy / this.scale };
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
    this.scale = Math.max(
      Math.min((this.width - padding) / box.width, (this.height - padding) / box.height, closest),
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
