import type { App } from "./app";
import { element, onClick } from "./dom";
import type { Editor } from "./editor";
import type { Point } from "./tiling";
import { say } from "./words";

/** What a drag does as it moves and when it ends. Points are on the screen. */
interface Gesture {
  move(to: Point): void;
  end?(at: Point): void;
  abandon?(): void;
}

/** How far a finger moves before it is surely not the first of a pinch. */
const slop = 8;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Mouse, touch and pen on the board. */
export class Pointers {
  private readonly board = element("board");
  private readonly down = new Map<number, Point>();
  private gesture: Gesture | null = null;

  constructor(
    private readonly app: App,
    private readonly editor: Editor,
  ) {
    const { board } = this;
    board.addEventListener("pointerdown", (event) => this.press(event));
    board.addEventListener("pointermove", (event) => this.move(event));
    board.addEventListener("pointerup", (event) => this.release(event));
    board.addEventListener("pointercancel", (event) => this.release(event));
    board.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && editor.pointAt(null));
    board.addEventListener("contextmenu", (event) => event.preventDefault());
    board.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    onClick("zoom-in", () => this.zoom(2));
    onClick("zoom-out", () => this.zoom(0.5));
    onClick("fit", () => app.fit());
  }

  private zoom(factor: number, around?: Point): void {
    this.app.camera.zoom(factor, around);
    this.app.moved();
  }

  private place(event: MouseEvent): Point {
    const { left, top } = this.board.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A touchpad's pinch comes as small turns with Control held.
    this.zoom(2 ** (-Math.max(-400, Math.min(pixels * (event.ctrlKey ? 4 : 1), 400)) / 300), this.place(event));
  }

  private press(event: PointerEvent): void {
    const at = this.place(event);
    if (event.isTrusted) this.board.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, at);
    this.gesture?.abandon?.();
    this.gesture = this.down.size === 1 ? this.begin(event, at) : null;
  }

  private move(event: PointerEvent): void {
    const at = this.place(event);
    const before = this.down.get(event.pointerId);
    const other = [...this.down].find(([id]) => id !== event.pointerId)?.[1];
    if (before) this.down.set(event.pointerId, at);
    if (before && other) {
      const [from, to] = [midpoint(before, other), midpoint(at, other)];
      this.app.camera.pan(to.x - from.x, to.y - from.y);
      this.zoom(Math.max(distance(at, other), 1) / Math.max(distance(before, other), 1), to);
      return;
    }
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) this.gesture?.move(this.place(sample));
    if (event.pointerType !== "touch" || this.app.tool === "why" || this.app.overlay.held)
      this.editor.pointAt(this.app.camera.cellAt(at));
  }

  private release(event: PointerEvent): void {
    this.down.delete(event.pointerId);
    if (event.type === "pointerup") this.gesture?.end?.(this.place(event));
    this.gesture = null;
  }

  private begin(event: PointerEvent, at: Point): Gesture | null {
    const { app, editor } = this;
    const cell = (point: Point): Point => app.camera.cellAt(point);
    if (event.button === 0 && app.overlay.held)
      return { move: () => undefined, end: (point) => editor.stamp(cell(point)) };
    if (event.button !== 0 || app.tool === "pan") return this.panning(at);
    if (app.tool === "select") {
      editor.letGo();
      const first = cell(at);
      return { move: (point) => editor.select(first, cell(point)) };
    }
    if (app.tool === "why") {
      editor.pointAt(cell(at));
      return null;
    }
    if (app.camera.scale < 0.75) app.tell(say("zoomToDraw"));
    return app.camera.scale < 0.75 || !editor.onBoard(cell(at))
      ? this.panning(at)
      : this.drawing(at, event.pointerType === "touch");
  }

  private panning(start: Point): Gesture {
    let last = start;
    return {
      move: (to) => {
        this.app.camera.pan(to.x - last.x, to.y - last.y);
        last = to;
        this.app.moved();
      },
    };
  }

  /** A finger draws nothing until it has moved or lifted, and a second finger takes back what it drew. */
  private drawing(start: Point, byFinger: boolean): Gesture {
    const { app, editor } = this;
    let last = app.camera.cellAt(start);
    let begun = false;
    const begin = (): void => {
      if (!begun) editor.stroke(last, last, true);
      begun = true;
    };
    if (!byFinger) begin();
    return {
      move: (to) => {
        if (!begun && distance(start, to) < slop) return;
        begin();
        const cell = app.camera.cellAt(to);
        if (cell.x !== last.x || cell.y !== last.y) editor.stroke(last, cell, false);
        last = cell;
      },
      end: begin,
      abandon: () => begun && byFinger && void app.change(() => app.core.ask("retract", {})),
    };
  }
}
