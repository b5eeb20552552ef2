import { type Aim, boxOf, Camera, type Size } from "./camera";
import type { Runs } from "./chart/runs";
import type { Core } from "./core";
import { stepAt } from "./lessons/all";
import type { Step } from "./lessons/lesson";
import type { Collected } from "./menu";
import {
  type Angle,
  allEdges,
  type Bytes,
  type Catalogue,
  type Evidence,
  type Listing,
  type MachineKind,
  type Piece,
  type Shape,
  type Status,
  type Symmetry,
  type Traits,
  type View,
} from "./protocol";
import { type Board, browserLanguage, type Language, loadSettings } from "./settings";
import type { Box, Point } from "./tiling";
import type { ToolName } from "./tools";

/** The neighbours of a cell: a weight for each dot of a view, which is 0 where there is none. */
export interface Neighbours {
  view: View;
  weights: Int32Array;
}

/** The core's report on the cells in view. */
export interface Frame {
  /** The request that it answers, as text. */
  request: string;
  view: View;
  dots: Bytes;
  status: Status;
}

export const usualCubes = { angle: { yaw: 30, pitch: 25 }, magnify: 1 };
const plain = { name: "", polish: "", light: "", dark: "" };

/** All that the page shows. What can be worked out from the rest is a getter. */
export class State {
  // From the core.
  loaded = false;
  catalogue: Catalogue = { patterns: [], rules: [], scales: [] };
  /** Counts the changes of the core's cells, each of which makes the frame out of date. */
  revision = 0;
  frame: Frame | null = null;
  traits: Traits = {
    key: "",
    grid: "square",
    states: [plain, plain],
    marked: false,
    tables: [],
    brush: 1,
    edges: [...allEdges],
    rows: false,
  };
  runs: Runs = { lines: [], present: [], previous: [] };

  // The view.
  aim: Aim = { middle: { x: 0, y: 0 }, scale: 10 };
  size: Size = { width: 1, height: 1 };
  /** In three dimensions, the z that the board shows. */
  slice = 0;
  angle: Angle = usualCubes.angle;
  magnify = usualCubes.magnify;
  cubesSize: Size = { width: 0, height: 0 };
  projector = false;
  embedded = false;
  following = false;
  /** Whether questions and pictures leave out what is not in view. */
  onlyView = false;

  // The chart.
  chartSize: Size = { width: 0, height: 0 };
  largeChart = false;
  hiddenLines: number[] = [];
  /** The generation that is pointed at. */
  probe: number | null = null;

  // The lessons, whose place is among the settings.
  learning = false;
  verdict: { right: boolean; text: string } | null = null;
  /** The cells that a prediction has wrong. */
  mistakes: Box[] = [];

  // Editing.
  tool: ToolName = "draw";
  /** The state that is drawn. */
  brush = 1;
  /** The cell under the pointer or the keyboard's cursor. */
  cursor: Point | null = null;
  /** Those of the cell that is being explained. */
  neighbours: Neighbours | null = null;
  selection: Box | null = null;
  shape: Shape = "";
  symmetry: Symmetry = "";
  /** Of the symmetry, in half cells. */
  centre: Point = { x: 1, y: 1 };
  /** The first end of a shape that the keys draw. */
  anchor: Point | null = null;
  /** Whether a piece floats, or will once the core has answered. */
  floating = false;
  /** Pasted text that might rather be opened. */
  pasted: Bytes | null = null;
  /** Stands for the last typing about the pattern that is not saved, and says whether comments are among it. */
  described: { comments: boolean } | null = null;

  // Settings, of which only the first are stored.
  settings = loadSettings();
  linkedLanguage: Language | null = null;
  systemDark = false;
  age = false;
  /** In per cent. */
  density = 30;
  sound = false;
  /** An index of the catalogue's scales. */
  scale = 0;

  // Work in progress.
  /** Stands for the run, which goes on for as long as it is this one. */
  run: object | null = null;
  /** The machine on the board, with the speeds that suit it from afar and where its cells can be told apart. */
  machine: { kind: MachineKind; far: number; near: number } | null = null;
  /** Whether the visitor has overruled those. */
  ownSpeed = false;
  /** The worker that answers a question, and those that make pictures. */
  errand: Core | null = null;
  painters: Core[] = [];
  /** How many changes of the cells are under way, and whether the core is slow to answer. */
  changes = 0;
  busy = false;
  /** The edges and size that the core has been asked for. */
  nextBoard: Partial<Board> | null = null;
  changingRule = false;
  adjustingModel = false;

  // What the page says.
  message = "";
  sharedLink = "";
  /** Why a rule was refused, and whether it is the one in the Notation field. */
  ruleError: { text: string; typed: boolean } | null = null;
  answer: { title?: string; lines: string[]; items?: string[]; ifCancelled?: string } | null = null;
  labels: { text: string; box: Box }[] = [];
  evidence: Evidence | null = null;
  rotor: { changing: Box[]; steady: Box[] } | null = null;

  // The Pattern menu.
  menu: { search: string; members: Collected[] } | null = null;
  served: Collected[] | null = null;
  /** The chosen pattern, if it needs a larger board. */
  tooLarge: Listing | null = null;

  get camera(): Camera {
    return new Camera(this.aim, this.size, this.traits.grid);
  }

  get board(): Box | null {
    return this.frame?.status.board ? boxOf(this.frame.status.board) : null;
  }

  get bounds(): Box | null {
    return this.frame?.status.bounds ? boxOf(this.frame.status.bounds) : null;
  }

  get rule(): string {
    return this.frame?.status.rule ?? this.settings.rule;
  }

  get surface(): string {
    return this.frame?.status.surface ?? "";
  }

  /** The edges and size on show. A side that the board lacks is the other one, or else the visitor's. */
  get shownBoard(): Board {
    const { edges, width, height } = this.settings;
    const [across = 0, down = 0] = this.frame?.status.sides ?? [];
    return {
      edges: this.frame?.status.edges ?? edges,
      width: across || down || width,
      height: down || across || height,
    };
  }

  get piece(): Piece | null {
    return this.frame?.status.piece ?? null;
  }

  get edition(): number {
    return this.frame?.status.edition ?? 0;
  }

  get lessonStep(): Step | undefined {
    return this.learning ? stepAt(this.settings) : undefined;
  }

  get inSpace(): boolean {
    return Boolean(this.frame?.status.depth);
  }

  get language(): Language {
    return this.linkedLanguage ?? this.settings.language ?? browserLanguage;
  }

  get speed(): number {
    if (!this.machine || this.ownSpeed) return this.settings.speed;
    return this.camera.scale < 1 ? this.machine.far : this.machine.near;
  }

  get dark(): boolean {
    return this.settings.theme === "auto" ? this.systemDark : this.settings.theme === "dark";
  }
}
