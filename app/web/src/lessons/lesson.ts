// What a lesson is made of. Every figure that one states is checked in test/lessons.test.js.

import type { Kind } from "../protocol";
import type { State } from "../state";

/** Some words in English and in Polish. */
export type Text = readonly [english: string, polish: string];

export interface Lesson {
  /** As a link gives it. */
  name: string;
  title: Text;
  steps: readonly Step[];
}

export interface Step {
  text: readonly Text[];
  list?: readonly Text[];
  figures?: readonly Figure[];
  /** A link for the board that the step begins with; see links.ts. */
  board: string;
  /** Whether the board's rows and columns are numbered. */
  numbered?: true;
  buttons?: readonly Button[];
  /** The parameters of the model that the step holds. */
  sliders?: readonly string[];
  chart?: true;
  task?: Task;
}

export interface Figure {
  caption: Text;
  /** Rows with spaces between them. A cell is . or O, ? or n to mark it, or a letter that lessons.css colours. */
  rows: string;
  /** Digits to show in the same cells. */
  numbers?: string;
}

/** One of the page's own buttons by its id, a generation to go to, or another board to try. */
export type Button = "tool-why" | "identify" | "eden" | "reset" | "random" | number | { label: Text; board: string };

export interface Task {
  ask: Text;
  /** The cells in which the drawing must differ from the step's board. */
  changes?: number;
  check: Check;
  /** What is said once it is done. */
  moral?: Text;
}

export type Check =
  | { choices: readonly Text[]; right: number }
  | { number: number; within?: number }
  /** The pupil redraws the step's board as it is so many generations on. */
  | { predict: number }
  | { draw: Drawing }
  | { reach: (state: Readonly<State>) => boolean };

/** What a drawing must be and do under Life. */
export interface Drawing {
  kind: Kind;
  /** The generations that it takes to become that, at least and at most. */
  after: readonly [number, number];
  period?: number;
  cells?: number;
}

/** Returns the link for some cells, in RLE, on a board. */
export const drawn = (cells: string, board: string, about = ""): string =>
  String(new URLSearchParams({ rle: `${about}x = 0, y = 0, rule = B3/S23\n${cells}!`, board }));
