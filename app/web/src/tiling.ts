// The geometry of the three grids. On the plane, cell (x, y) has its middle at (x + ½, y + ½). A tiling lays the
// plane on a sheet whose unit is the step from one cell of a row to the next.

import type { Grid } from "./protocol";

export interface Point {
  x: number;
  y: number;
}
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Tiling {
  /** How far each row slides to the left of the one above. */
  slide: number;
  /** How far apart the rows are. */
  pitch: number;
  /** Returns the cell that covers a point of the plane. */
  cellAt(point: Point): Point;
  /** Returns a cell's corners on the plane, clockwise. */
  corners(cell: Point): Point[];
  /** Returns the outline of a box of cells, corner by corner. */
  outline(box: Box): Point[];
}

const floor = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
const count = (length: number): number[] => Array.from({ length }, (_, i) => i);
export const isEven = ({ x, y }: Point): boolean => (x + y) % 2 === 0;

export const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

const square: Tiling = {
  slide: 0,
  pitch: 1,
  cellAt: floor,
  corners: (cell) => cornersOf({ ...cell, width: 1, height: 1 }),
  outline: cornersOf,
};

/** From a hexagon's middle to its corners, the top one first, in thirds of a cell. */
const spokes = [
  [-1, -2],
  [1, -1],
  [2, 1],
  [1, 2],
  [-1, 1],
  [-2, -1],
] as const;

const hexagonal: Tiling = {
  slide: 0.5,
  pitch: Math.sqrt(3) / 2,
  cellAt(point) {
    // A hexagon is the points that are nearest to its middle.
    const distance = ({ x, y }: Point): number => {
      const [dx, dy] = [point.x - x - 0.5, point.y - y - 0.5];
      return dx * dx - dx * dy + dy * dy;
    };
    const around = square.corners(floor({ x: point.x - 0.5, y: point.y - 0.5 }));
    return around.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
  },
  corners: ({ x, y }) => spokes.map(([dx, dy]) => ({ x: x + 0.5 + dx / 3, y: y + 0.5 + dy / 3 })),
  outline({ x, y, width, height }) {
    const two = (cell: Point, first: number): Point[] => {
      const corners = hexagonal.corners(cell);
      return [...corners, ...corners].slice(first, first + 2);
    };
    const [right, bottom] = [x + width - 1, y + height - 1];
    return [
      ...count(width).flatMap((i) => two({ x: x + i, y }, 0)),
      ...count(height).flatMap((i) => two({ x: right, y: y + i }, 2)),
      ...count(width).flatMap((i) => two({ x: right - i, y: bottom }, 3)),
      ...count(height).flatMap((i) => two({ x, y: bottom - i }, 5)),
    ];
  },
};

/** A cell with x + y even points down. */
const triangular: Tiling = {
  slide: 0,
  pitch: Math.sqrt(3),
  cellAt({ x, y }) {
    const left = floor({ x: x - 0.5, y });
    const [across, down] = [x - 0.5 - left.x, y - left.y];
    return across > (isEven(left) ? 1 - down : down) ? { x: left.x + 1, y: left.y } : left;
  },
  corners({ x, y }) {
    const [base, apex, side] = isEven({ x, y }) ? [y, y + 1, 1] : [y + 1, y, -1];
    return [
      { x: x + 0.5 - side, y: base },
      { x: x + 0.5 + side, y: base },
      { x: x + 0.5, y: apex },
    ];
  },
  outline({ x, y, width, height }) {
    const edge = (column: number, outward: number): Point[] =>
      count(height + 1).map((i) => ({ x: column + 0.5 + (isEven({ x: column, y: y + i }) ? outward : 0), y: y + i }));
    return [...edge(x + width - 1, 1), ...edge(x, -1).reverse()];
  },
};

export const tilings: Record<Grid, Tiling> = { square, hexagonal, triangular };

/** Returns where a point of the plane, or a step across it, is on the sheet. */
export const onSheet = ({ slide, pitch }: Tiling, { x, y }: Point): Point => ({ x: x - slide * y, y: y * pitch });

export function middleOf(corners: Point[]): Point {
  const mean = (axis: keyof Point): number => corners.reduce((sum, at) => sum + at[axis], 0) / corners.length;
  return { x: mean("x"), y: mean("y") };
}

/** Adds a polygon to a path, drawn in toward its middle by a share of its size. */
export function addPolygon(path: CanvasPath, corners: Point[], inset = 0): void {
  const middle = inset ? middleOf(corners) : { x: 0, y: 0 };
  // Going round to the second corner again closes it: closePath takes time in proportion to the whole path.
  [...corners, ...corners.slice(0, 2)].forEach(({ x, y }, i) => {
    path[i === 0 ? "moveTo" : "lineTo"](x + (middle.x - x) * inset, y + (middle.y - y) * inset);
  });
}

/** An arrow that points east, around the middle of a square. */
const eastward = [
  [-0.5, -0.14],
  [0, -0.14],
  [0, -0.44],
  [0.5, 0],
  [0, 0.44],
  [0, 0.14],
  [-0.5, 0.14],
] as const;

/** Returns the corners of an arrow that fills a square cell and points to a neighbour. */
export const arrowIn = ({ x, y }: Point, [dx, dy]: [number, number]): Point[] =>
  eastward.map(([along, aside]) => ({ x: x + 0.5 + along * dx - aside * dy, y: y + 0.5 + along * dy + aside * dx }));
