import type { App, Tool } from "./app";
import { areaOf, between, boxOf, contains, digits, intersect } from "./camera";
import { element, onClick } from "./dom";
import { cornerOf } from "./painter";
import type { Bytes, Source, Turn } from "./protocol";
import { nameOf } from "./states";
import { runsOf } from "./thumbnail";
import type { Box, Point } from "./tiling";
import { say } from "./words";

const tools: Tool[] = ["draw", "pan", "select", "why"];

/** What the tools do to cells, whether by pointer or by keyboard. */
export class Editor {
  /** The RLE that was last copied. */
  copied = "";

  constructor(private readonly app: App) {
    for (const tool of tools) onClick(`tool-${tool}`, () => this.choose(tool));
    for (const how of ["rotate", "mirror", "flip"] as const) onClick(how, () => this.turn(how));
    onClick("copy", () => this.copy());
    onClick("paste", () => this.paste());
    onClick("erase", () => this.erase());
    app.on("frame", () => this.tool === "why" && void this.explain());
  }

  private get tool(): Tool {
    return this.app.tool;
  }

  /** The selection, or without one the whole pattern. */
  private get subject(): Box | null {
    return this.app.overlay.selection ?? this.app.bounds;
  }

  choose(tool: Tool): void {
    this.app.tool = tool;
    for (const other of tools) element(`tool-${other}`).ariaPressed = String(other === tool);
    element("board").dataset.tool = tool;
    this.app.overlay.held = null;
    if (tool === "draw") this.app.overlay.selection = null;
    this.app.tell(tool === "why" ? say("pointAtCell") : "");
    this.app.emit("paint");
  }

  letGo(): void {
    Object.assign(this.app.overlay, { held: null, selection: null, labels: [], evidence: null });
    this.app.tell("");
    this.app.emit("paint");
  }

  onBoard(cell: Point): boolean {
    return !this.app.board || contains(this.app.board, cell);
  }

  pointAt(cell: Point | null): void {
    this.app.overlay.cursor = cell && this.onBoard(cell) ? cell : null;
    if (this.tool === "why") void this.explain();
    this.app.emit("paint");
  }

  private async explain(): Promise<void> {
    const { cursor } = this.app.overlay;
    if (!cursor || !this.onBoard(cursor)) return;
    await this.app.attempt(async () => {
      const { result } = await this.app.core.ask("explain", { x: digits(cursor.x), y: digits(cursor.y) });
      if (this.tool !== "why") return;
      const { states } = this.app.traits;
      const [left, top] = [cursor.x - (result.around.width >> 1), cursor.y - (result.around.height >> 1)];
      this.app.overlay.neighbours = runsOf(result.around).map((run) => ({ ...run, x: left + run.x, y: top + run.y }));
      this.app.emit("paint");
      this.app.tell(
        result.cause === "transition"
          ? say("becomes", nameOf(states, result.state), nameOf(states, result.next))
          : say(result.alive ? "alive" : "dead", result.neighbours, say(`cause ${result.cause}`)),
      );
    });
  }

  /** Draws from one cell to another. The first stroke of a drag decides between drawing and erasing. */
  stroke(from: Point, to: Point, first: boolean): void {
    void this.app.change(() =>
      this.app.core.ask("stroke", {
        x: digits(from.x),
        y: digits(from.y),
        dx: to.x - from.x,
        dy: to.y - from.y,
        first,
        state: this.app.brush,
        slice: this.app.slice,
      }),
    );
  }

  select(from: Point, to: Point): void {
    if (this.app.inSpace) return;
    const box = intersect(between(from, to), this.app.board);
    this.app.overlay.selection = box.width > 0 && box.height > 0 ? box : null;
    this.app.emit("paint");
  }

  async hold(source: Source, data?: Bytes): Promise<void> {
    await this.app.attempt(async () => {
      const { overlay, camera } = this.app;
      overlay.held = (await this.app.core.ask("hold", source, data)).result;
      overlay.selection = null;
      this.app.tell(say("holding"));
      element("board").focus();
      this.pointAt(overlay.cursor ?? { x: Math.floor(camera.middle.x), y: Math.floor(camera.middle.y) });
    });
  }

  stamp(cell: Point): void {
    const { held } = this.app.overlay;
    if (!held || !this.onBoard(cell)) return;
    const { x, y } = cornerOf(held, cell, this.app.camera.grid);
    this.app.overlay.held = null;
    void this.app.change(() => this.app.core.ask("stamp", { x: digits(x), y: digits(y) }));
  }

  async turn(how: Turn): Promise<void> {
    const { overlay, core } = this.app;
    const { subject } = this;
    if (overlay.held) {
      const { result } = await core.ask("transform", { how });
      if ("runs" in result) overlay.held = result;
      this.app.emit("paint");
    } else if (subject) {
      await this.app.change(async () => {
        const { result } = await core.ask("transform", { how, area: areaOf(subject) });
        if ("x" in result && overlay.selection) overlay.selection = intersect(boxOf(result), this.app.board);
      });
    }
  }

  async copy(): Promise<boolean> {
    const { subject } = this;
    return this.app.attempt(async () => {
      if (!subject) return;
      this.copied = new TextDecoder().decode(
        (await this.app.core.ask("save", { how: "rle", area: areaOf(subject) })).data,
      );
      element("paste").toggleAttribute("disabled", false);
      this.app.tell(say("copied"));
      // Pasting within the page works without the system's clipboard, which may be refused.
      navigator.clipboard?.writeText(this.copied).catch(() => undefined);
    });
  }

  paste(): Promise<void> {
    return this.hold({ how: "file", name: say("paste") }, new TextEncoder().encode(this.copied));
  }

  async erase(): Promise<void> {
    const { subject } = this;
    if (subject) await this.app.change(() => this.app.core.ask("erase", { area: areaOf(subject) }));
  }
}
