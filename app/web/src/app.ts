import { boxOf, Camera } from "./camera";
import { Cancelled, Core } from "./core";
import { element, setText } from "./dom";
import type { Angle, Bytes, Catalogue, Evidence, Preview, Status, Traits, View } from "./protocol";
import { loadSettings, type Settings, storeSettings } from "./settings";
import type { Box, Point } from "./tiling";
import { say } from "./words";

export type Tool = "draw" | "pan" | "select" | "why";

export interface Frame {
  view: View;
  dots: Bytes;
  status: Status;
}

/** What is drawn over the cells. */
export interface Overlay {
  /** The cell under the pointer or the keyboard's cursor. */
  cursor: Point | null;
  /** Those of the cell that is being explained. */
  neighbours: Box[];
  selection: Box | null;
  held: Preview | null;
  labels: { text: string; box: Box }[];
  evidence: Evidence | null;
}

/**
 * frame: new cells or status have come. paint: only the overlay or camera differs.
 * change: the cells are about to change. halt: a run should stop. settings: one of them, or the rule's traits, differ.
 */
type Signal = "frame" | "paint" | "change" | "halt" | "settings";

export const usualAngle: Angle = { yaw: 30, pitch: 25 };

/** The pixels kept clear beyond the first and the latest row of a one-dimensional model. */
const rowMargin = 16;

const plain = { name: "", polish: "", light: "", dark: "" };

/** The state that the parts of the page share, and the signals between them. */
export class App {
  readonly core = new Core();
  readonly camera = new Camera();
  readonly settings = loadSettings();
  readonly overlay: Overlay = { cursor: null, neighbours: [], selection: null, held: null, labels: [], evidence: null };
  catalogue: Catalogue = { patterns: [], rules: [], scales: [] };
  frame: Frame | null = null;
  tool: Tool = "draw";
  age = false;
  /** The state that is drawn. */
  brush = 1;
  /** In three dimensions, the z that the board shows, and where the cubes are seen from. */
  slice = 0;
  angle = usualAngle;
  traits: Traits = { key: "", grid: "square", states: [plain, plain], tables: [] };

  private readonly signals = new EventTarget();
  private fetching: Promise<void> = Promise.resolve();
  private revealed = false;
  private queued: Promise<void> | null = null;

  on(signal: Signal, listen: () => void): void {
    this.signals.addEventListener(signal, listen);
  }

  emit(signal: Signal): void {
    this.signals.dispatchEvent(new Event(signal));
  }

  get board(): Box | null {
    return this.frame?.status.board ? boxOf(this.frame.status.board) : null;
  }

  get inSpace(): boolean {
    return Boolean(this.frame?.status.depth);
  }

  get bounds(): Box | null {
    return this.frame?.status.bounds ? boxOf(this.frame.status.bounds) : null;
  }

  configure(changes: Partial<Settings>): void {
    storeSettings(Object.assign(this.settings, changes));
    this.emit("settings");
  }

  /** Shows the present state. Calls that come while a frame is on its way share the next. */
  refresh(): Promise<void> {
    this.queued ??= this.fetching.then(() => {
      this.queued = null;
      this.fetching = this.attempt(() => this.fetchFrame()).then();
      return this.fetching;
    });
    return this.queued;
  }

  /** Lets frames be shown, once the core has a pattern to show. */
  reveal(): void {
    this.revealed = true;
  }

  private async fetchFrame(): Promise<void> {
    if (!this.revealed) return;
    const view = this.camera.view(this.board);
    const { result: status, data: dots } = await this.core.ask("frame", {
      ...view,
      age: this.age,
      slice: this.slice,
      known: this.traits.key,
    });
    const otherBoard = JSON.stringify(status.board) !== JSON.stringify(this.frame?.status.board);
    const otherGrid = status.traits && status.traits.grid !== this.camera.grid;
    const rowBefore = this.latestRow;
    this.frame = { view, dots, status };
    if (status.traits) {
      this.traits = status.traits;
      this.camera.grid = status.traits.grid;
      this.emit("settings");
    }
    if (otherGrid) this.overlay.held = null;
    if (otherBoard || otherGrid) {
      this.overlay.selection = null;
      this.aim();
      return this.fetchFrame();
    }
    if (this.keepUp(rowBefore)) return this.fetchFrame();
    this.emit("frame");
  }

  /** The row that a one-dimensional model has just drawn, if its rows go on for ever. */
  private get latestRow(): Box | null {
    const status = this.frame?.status;
    return status?.readings?.row && status.sides[1] === 0 ? boxOf(status.readings.row) : null;
  }

  /** Scrolls to the latest row if that has just left the screen, and reports whether it did. */
  private keepUp(before: Box | null): boolean {
    const { camera, latestRow: row } = this;
    if (!row || !before || row.y === before.y) return false;
    const seen = camera.visible();
    const isSeen = ({ y }: Box, margin: number): boolean => y >= seen.y && y < seen.y + seen.height - margin;
    if (isSeen(row, rowMargin / camera.scale) || !(camera.fitted || isSeen(before, 0))) return false;
    this.scrollTo(row);
    return true;
  }

  /** Puts a row at the foot of the screen, or while there are few the first one at its head. */
  private scrollTo(row: Box): void {
    const { camera } = this;
    const half = (camera.height / 2 - rowMargin) / camera.scale;
    camera.middle.y = Math.max(row.y + 1 - half, half);
    if (camera.fitted) camera.fitted = { ...row, y: camera.middle.y - 0.5 };
  }

  /** Points the camera at the whole board, or along an infinite side at the pattern with room to move. */
  private aim(): void {
    const row = this.latestRow;
    if (row) {
      this.camera.fit(row);
      this.scrollTo(row);
      return;
    }
    const { x, y, width, height } = this.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
    const margin = Math.max(width * 0.05, height * 0.05, (48 - Math.max(width, height)) / 2, 6);
    const around = { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
    const [across, down] = (this.frame?.status.sides ?? []).map((side) => (side > 0 && this.board) || around);
    this.camera.fit(across && down ? { x: across.x, y: down.y, width: across.width, height: down.height } : around);
  }

  async fit(): Promise<void> {
    await this.refresh();
    this.aim();
    await this.refresh();
  }

  /** Follows a move of the camera at once, with the cells that are at hand. */
  moved(): void {
    this.emit("paint");
    void this.refresh();
  }

  /** Does some work, and reports whether it went well. A failure becomes a message. */
  async attempt(work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof Cancelled)) this.tell(say("failed", messageOf(error)));
      return false;
    }
  }

  /** Changes the cells, and shows the result. */
  async change(work: () => Promise<unknown>): Promise<boolean> {
    this.tell("");
    this.emit("change");
    const done = await this.attempt(work);
    await this.refresh();
    return done;
  }

  /** Shows a message over the board, or with "" none. */
  tell(message: string): void {
    setText(element("message"), message);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
