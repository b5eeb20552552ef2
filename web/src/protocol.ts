// What the page and the Go core say to each other; internal/bridge has the same types.
// Numbers that may be of any size cross as strings.

export interface Area {
  x: string;
  y: string;
  width: string;
  height: string;
}
export type Edges = "torus" | "walls" | "plane";
export type Kind =
  "extinct" | "still-life" | "oscillator" | "spaceship" | "ash" | "gun" | "puffer" | "growing" | "unknown";
export type Cause = "birth" | "barren" | "survival" | "loneliness" | "overcrowding" | "mismatch";
export type Turn = "rotate" | "mirror" | "flip";

export interface Status {
  generation: string;
  population: string;
  name: string;
  rule: string;
  edges: Edges;
  board: Area | null;
  bounds: Area | null;
  ending: "" | "extinct" | "still-life" | "oscillator" | "spaceship";
  period: number;
  canUndo: boolean;
  canRedo: boolean;
  canGoBack: boolean;
}

/** Dots of 2^zoom cells a side, from the cell (x, y). */
export interface View {
  x: string;
  y: string;
  width: number;
  height: number;
  zoom: number;
}

/** The x, y and length of each run of live cells in turn. */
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
  room: number;
}

export interface Catalogue {
  patterns: Listing[];
  rules: { name: string; polish: string; notation: string }[];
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
}

export interface Evidence {
  verdict: "Created" | "Evolved" | "Unknown";
  rows: string[];
  area: Area | null;
}

type Nothing = Record<string, never>;
interface Cell {
  x: string;
  y: string;
}

/** Each operation's request and result. A run answers whether it has arrived. */
export interface Operations {
  frame: [View & { age: boolean }, Status];
  advance: [{ generations: string; first: boolean }, boolean];
  goTo: [{ generations: string }, boolean];
  resume: [Nothing, boolean];
  undo: [Nothing, null];
  redo: [Nothing, null];
  retract: [Nothing, null];
  reset: [Nothing, null];
  clear: [Nothing, null];
  stroke: [Cell & { dx: number; dy: number; first: boolean }, null];
  scatter: [{ area: Area; density: number; seed: number }, null];
  setRule: [{ rule?: string; board?: string }, boolean];
  erase: [{ area: Area }, null];
  transform: [{ how: Turn; area?: Area }, Area | Preview];
  hold: [Source, Preview];
  stamp: [Cell, null];
  open: [
    Source & { rule?: string; board?: string; first?: boolean },
    { warnings: string[] | null; members: string[] | null },
  ];
  save: [{ how: "rle" | "mc" | "link"; area?: Area }, null];
  picture: [{ how: "png" | "gif"; age: boolean; dark: boolean }, null];
  catalogue: [Nothing, Catalogue];
  explain: [Cell, { alive: boolean; neighbours: number; cause: Cause }];
  identify: [Nothing, Identity];
  eden: [{ area: Area; how: "decide" | "orphan" }, Evidence];
}

export type Bytes = Uint8Array<ArrayBuffer>;
export interface Envelope {
  json: string;
  data: Bytes;
}
