import type { Neighbours, State } from "../state";
import type { Box, Point } from "../tiling";

/** What a drag does as it moves and when it ends. Points are on the screen. */
export interface Gesture {
  move?(to: Point): void;
  end?(at: Point): void;
  abandon?(): void;
}

/** Draws over the cells in the theme's marking colour. */
export interface Marker {
  tint(box: Box, opacity: number): void;
  outline(box: Box): void;
  weigh(neighbours: Neighbours): void;
}

/** A way to use the pointer and the keys on the board. */
export interface Tool {
  /** The CSS cursor, if not the board's usual one. */
  pointer?: string;
  /** It has no button in three dimensions. */
  flat?: boolean;
  /** A finger moves the cursor, as a mouse does. */
  followsFinger?: boolean;
  choose?(): void;
  /** Begins a drag at a point of the screen. */
  press(at: Point, byFinger: boolean): Gesture;
  enter?(cell: Point): void;
  /** Hears of each cell that a mouse passes with no button down. */
  hover?(cell: Point): void;
  /** Takes the arrow keys, which otherwise move the cursor or the selection. */
  arrow?(by: Point, withShift: boolean): void;
  /** Returns what to show about the cursor's cell, each time that it or the cells change. */
  inspect?(cell: Point): Promise<Partial<State>>;
  /** Marks the cursor, which otherwise gets an outline. */
  mark?(cursor: Point, marker: Marker): void;
}
