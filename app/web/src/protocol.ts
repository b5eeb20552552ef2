// What the page and the Go core say to each other; app/internal/bridge has the same types.
// Numbers that may be of any size cross as strings.

export interface Area {
  x: string;
  y: string;
  width: string;
  height: string;
}
export const allEdges = ["torus", "walls", "plane", "tube", "strip", "klein", "cross", "sphere"] as const;
export type Edges = (typeof allEdges)[number];
export type Grid = "square" | "hexagonal" | "triangular";
export type Kind =
  "extinct" | "still-life" | "oscillator" | "spaceship" | "ash" | "gun" | "puffer" | "growing" | "unknown";
export type Cause = "birth" | "barren" | "survival" | "loneliness" | "overcrowding" | "mismatch" | "transition";
/** Why a change of rule or board lost cells, if it did. */
export type Loss = "" | "cropped" | "dropped";
export type Turn = "rotate" | "mirror" | "flip";

/** A state's names, and its colour in each theme. Any may be "", which leaves it to the page. */
export interface State {
  name: string;
  polish: string;
  light: string;
  dark: string;
}

export interface Parameter {
  name: string;
  label: string;
  polish: string;
  least: number;
  most: number;
  value: number;
  whole: boolean;
  logarithmic: boolean;
  restarts: boolean;
}

export interface Model {
  parameters: Parameter[];
  /** "" if it has none. */
  seed: string;
  measure?: [english: string, polish: string];
}

export interface Readings {
  /** Of each state. "" is infinitely many. */
  counts: string[];
  measure: number;
  /** The latest, in one dimension. */
  row: Area | null;
}

/** What the page needs to know of the rule. The key differs whenever any of it may. */
export interface Traits {
  key: string;
  grid: Grid;
  states: State[];
  /** The rule tables that have been opened. */
  tables: string[];
  model?: Model;
}

export interface Status {
  generation: string;
  population: string;
  name: string;
  rule: string;
  /** Left out if the page has them already. */
  traits?: Traits;
  liveBackground: boolean;
  edges: Edges;
  /** The board as the core reads it, and its sides, of which an infinite one is 0. */
  surface: string;
  sides: [number, number];
  /** In three dimensions the number of slices, of which board and bounds describe one. Otherwise 0. */
  depth: number;
  board: Area | null;
  bounds: Area | null;
  ending: "" | "extinct" | "still-life" | "oscillator" | "spaceship";
  period: number;
  canUndo: boolean;
  canRedo: boolean;
  canGoBack: boolean;
  readings?: Readings;
}

/** Dots of 2^zoom cells a side, from the cell (x, y). */
export interface View {
  x: string;
  y: string;
  width: number;
  height: number;
  zoom: number;
}

/** The x, y, length and state of each run of live cells in turn. */
export interface Preview {
  width: number;
  height: number;
  runs: number[];
}

export interface Listing {
  name: string;
  title: string;
  title_pl: string;
  description: string;
  description_pl: string;
  aliases?: string[];
  family: string;
  preview: Preview;
  grid: Grid;
  states?: State[];
  room: number;
  /** The board that it must have, or "". */
  board: string;
}

export interface Catalogue {
  patterns: Listing[];
  rules: { name: string; polish: string; notation: string; family: string }[];
  scales: string[];
}

/** A pattern by its library name, as a member of the open archive, or in the bytes sent along. */
export interface Source {
  how: "library" | "member" | "file";
  name: string;
}

export interface Identity {
  kind: Kind;
  since: string;
  period: number;
  name: string;
  objects: { name: string; count: number }[];
  labels: { name: string; area: Area }[];
  /** The x, y and z that a spaceship in three dimensions goes in a period. */
  moves?: number[];
}

export interface Evidence {
  verdict: "Created" | "Evolved" | "Unknown";
  rows: string[];
  area: Area | null;
}

/** The degrees that the eye has moved right and then up, round a board of three dimensions. */
export interface Angle {
  yaw: number;
  pitch: number;
}

type Nothing = Record<string, never>;
interface Cell {
  x: string;
  y: string;
}

/** Each operation's request and result. A run answers whether it has arrived. */
export interface Operations {
  frame: [View & { age: boolean; known: string; slice: number }, Status];
  cubes: [Angle & { width: number; height: number; magnify: number; slice: number; dark: boolean }, null];
  advance: [{ generations: string; first: boolean }, boolean];
  goTo: [{ generations: string }, boolean];
  resume: [Nothing, boolean];
  undo: [Nothing, null];
  redo: [Nothing, null];
  retract: [Nothing, null];
  reset: [Nothing, null];
  clear: [Nothing, null];
  stroke: [Cell & { dx: number; dy: number; first: boolean; state: number; slice: number }, null];
  scatter: [{ area: Area; density: number; seed: number }, null];
  setRule: [{ rule?: string; board?: string; how?: "start" }, Loss];
  adjust: [{ name: string; value: string; first: boolean }, null];
  /** The bytes are a pitch and a velocity for each note of the next generation. */
  chord: [{ how: string }, null];
  erase: [{ area: Area }, null];
  transform: [{ how: Turn; area?: Area }, Area | Preview];
  hold: [Source, Preview];
  stamp: [Cell, null];
  open: [
    Source & { rule?: string; board?: string; first?: boolean },
    { warnings: string[] | null; members: string[] | null; loss: Loss | null },
  ];
  addTable: [Nothing, null];
  save: [{ how: "rle" | "rle3" | "mc" | "link"; area?: Area }, null];
  picture: [Angle & { how: "png" | "gif"; age: boolean; dark: boolean }, null];
  catalogue: [Nothing, Catalogue];
  explain: [Cell, { alive: boolean; neighbours: number; cause: Cause; state: number; next: number; around: Preview }];
  identify: [Nothing, Identity];
  eden: [{ area?: Area; how: "decide" | "orphan" }, Evidence];
}

export type Bytes = Uint8Array<ArrayBuffer>;
export interface Envelope {
  json: string;
  data: Bytes;
}
