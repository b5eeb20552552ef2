import { type App, usualAngle } from "./app";
import { byId, context2d, element, onClick } from "./dom";
import { isDark } from "./inks";
import type { Point } from "./tiling";

const degreesPerPixel = 0.4;
const degreesPerKey = 10;
/** The core paints every pixel, so a dense screen gets fewer than it has. */
const mostPixels = 1_000_000;

const within = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
const distance = (a: Point, b: Point): number => Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);

/** The board as cubes, which the core paints, and the ways to turn and zoom it. */
export class CubeView {
  private readonly canvas = byId("cubes", HTMLCanvasElement);
  private readonly context = context2d(this.canvas);
  private readonly down = new Map<number, Point>();
  private magnify = 1;
  private painting = false;
  private stale = false;

  constructor(private readonly app: App) {
    const { canvas } = this;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
      this.down.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    canvas.addEventListener("pointermove", (event) => this.drag(event));
    for (const end of ["pointerup", "pointercancel"] as const)
      canvas.addEventListener(end, (event) => this.down.delete(event.pointerId));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.press(event));
    onClick("cubes-in", () => this.zoom(Math.SQRT2));
    onClick("cubes-out", () => this.zoom(Math.SQRT1_2));
    onClick("cubes-home", () => this.home());
    new ResizeObserver(() => this.draw()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
    app.on("settings", () => this.draw());
  }

  home(): void {
    this.app.angle = usualAngle;
    this.magnify = 1;
    this.draw();
  }

  /** Turns the board as if its near side were pulled so many degrees right and down. */
  private turn(right: number, down: number): void {
    const { yaw, pitch } = this.app.angle;
    this.app.angle = { yaw: (yaw - right) % 360, pitch: within(pitch + down, -90, 90) };
    this.draw();
  }

  private zoom(factor: number): void {
    this.magnify = within(this.magnify * factor, 0.5, 32);
    this.draw();
  }

  private drag(event: PointerEvent): void {
    const [from, to] = [this.down.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!from) return;
    const other = [...this.down].find(([id]) => id !== event.pointerId)?.[1];
    this.down.set(event.pointerId, to);
    if (other) this.zoom(distance(to, other) / distance(from, other));
    else this.turn((to.x - from.x) * degreesPerPixel, (to.y - from.y) * degreesPerPixel);
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.zoom(2 ** (-within(pixels * (event.ctrlKey ? 4 : 1), -400, 400) / 400));
  }

  private press(event: KeyboardEvent): void {
    const click = (id: string) => (): void => element(id).click();
    const action = {
      arrowleft: () => this.turn(-degreesPerKey, 0),
      arrowright: () => this.turn(degreesPerKey, 0),
      arrowup: () => this.turn(0, -degreesPerKey),
      arrowdown: () => this.turn(0, degreesPerKey),
      "+": click("cubes-in"),
      "=": click("cubes-in"),
      "-": click("cubes-out"),
      f: click("cubes-home"),
      " ": click("start"),
      n: click("step"),
      b: click("back"),
      r: click("random"),
      c: click("clear"),
    }[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  /** Shows the present state. Calls that come while a picture is on its way share the next. */
  draw(): void {
    this.stale = true;
    if (this.painting) return;
    this.painting = true;
    void this.app.attempt(async () => {
      try {
        while (this.stale) await this.paint();
      } finally {
        this.painting = false;
      }
    });
  }

  private async paint(): Promise<void> {
    const { app, canvas, magnify } = this;
    this.stale = false;
    if (!app.inSpace) return;
    const box = canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (box.width * box.height)));
    const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
    if (width === 0 || height === 0) return;
    const view = { ...app.angle, magnify, slice: app.slice };
    const { data } = await app.core.ask("cubes", { ...view, width, height, dark: isDark() });
    if (data.length === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.context.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width, height), 0, 0);
    // For outside checks and tests.
    Object.assign(canvas.dataset, view);
  }
}
