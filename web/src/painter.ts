import type { App, Frame } from "./app";
import { type Box, boxOf, intersect, type Point } from "./camera";
import { byId, colour, context2d, make } from "./dom";
import type { Preview } from "./protocol";

const names = ["ground", "dish", "cell", "grid", "ink", "mark", "age-0", "age-1", "age-2", "age-3"] as const;
type Colours = Record<(typeof names)[number], string>;

const channels = (hex: string): number[] => {
  const full = hex.length < 7 ? hex.replace(/[0-9a-f]/gi, "$&$&") : hex;
  return [1, 3, 5].map((i) => Number.parseInt(full.slice(i, i + 2), 16));
};

/** Returns a colour for each value of a dot, as red, green, blue and alpha. */
function inks(colours: Colours, mode: "plain" | "age" | "density"): Uint8ClampedArray {
  const table = new Uint8ClampedArray(4 * 256);
  for (let dot = 1; dot <= 64; dot++) {
    const at = Math.min((3 * Math.log(dot)) / Math.log(63), 2.999);
    const stop = (i: number): number[] => channels(colours[`age-${i}` as keyof Colours]);
    const [from, to] = [stop(Math.floor(at)), stop(Math.floor(at) + 1)];
    const aged = from.map((channel, i) => channel + ((to[i] ?? 0) - channel) * (at % 1));
    const alpha = mode === "density" ? 255 * (0.4 + 0.9 * Math.sqrt((dot - 1) / 63)) : 255;
    table.set([...(mode === "age" ? aged : channels(colours.cell)), alpha], 4 * dot);
  }
  return table;
}

/** Returns where the top left of a held pattern goes when the cursor is at its middle. */
export const cornerOf = (held: Preview, cursor: Point): Point => ({
  x: cursor.x - (held.width >> 1),
  y: cursor.y - (held.height >> 1),
});

/** Draws the board: only what is on screen, and never finer than a pixel. */
export class Painter {
  private readonly canvas = byId("board", HTMLCanvasElement);
  private readonly context = context2d(this.canvas);
  private readonly dots = context2d(make("canvas"));
  private colours = {} as Colours;
  private tables = new Map<string, Uint8ClampedArray>();

  constructor(private readonly app: App) {
    new ResizeObserver(() => this.resize()).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.restyle());
    app.on("settings", () => this.restyle());
    app.on("frame", () => this.paint());
    app.on("paint", () => this.paint());
    this.restyle();
  }

  private restyle(): void {
    this.colours = Object.fromEntries(names.map((name) => [name, colour(name)])) as Colours;
    this.tables = new Map();
    this.paint();
  }

  private resize(): void {
    const { camera } = this.app;
    ({ width: camera.width, height: camera.height } = this.canvas.getBoundingClientRect());
    if (camera.fitted) camera.fit(camera.fitted);
    this.app.moved();
  }

  private paint(): void {
    const { camera, frame, board } = this.app;
    const { context, canvas } = this;
    const [width, height] = [Math.round(camera.width * devicePixelRatio), Math.round(camera.height * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(width / camera.width, 0, 0, height / camera.height, 0, 0);
    context.fillStyle = this.colours.ground;
    context.fillRect(0, 0, camera.width, camera.height);
    if (!frame) return;
    const seen = intersect(camera.visible(), board);
    context.fillStyle = this.colours.dish;
    context.fillRect(...this.rect(seen));
    if (camera.scale >= 5) this.paintGrid(seen);
    this.paintCells(frame);
    if (board) {
      context.setLineDash(frame.status.edges === "torus" ? [4, 4] : []);
      this.outline(
        intersect(board, grown(camera.visible(), 8 / camera.scale)),
        frame.status.edges === "torus" ? `${this.colours.ink}55` : this.colours.ink,
        1.5,
      );
      context.setLineDash([]);
    }
    this.paintOverlay();
    // For links, outside checks and tests: the screen point of (0, 0), and a cell's side.
    const origin = camera.toScreen({ x: 0, y: 0 });
    Object.assign(canvas.dataset, { originX: origin.x, originY: origin.y, scale: camera.scale });
  }

  private rect(box: Box): [number, number, number, number] {
    const { x, y } = this.app.camera.toScreen(box);
    return [x, y, box.width * this.app.camera.scale, box.height * this.app.camera.scale];
  }

  private outline(box: Box, style: string, width: number): void {
    this.context.strokeStyle = style;
    this.context.lineWidth = width;
    this.context.strokeRect(...this.rect(box));
  }

  private paintGrid(seen: Box): void {
    const [left, top, width, height] = this.rect(seen);
    const { scale } = this.app.camera;
    const sharp = (at: number): number => Math.round(at * devicePixelRatio) / devicePixelRatio;
    this.context.fillStyle = this.colours.grid;
    for (let x = 1; x < seen.width; x++) this.context.fillRect(sharp(left + x * scale - 0.5), top, 1, height);
    for (let y = 1; y < seen.height; y++) this.context.fillRect(left, sharp(top + y * scale - 0.5), width, 1);
  }

  private paintCells({ view, dots }: Frame): void {
    if (dots.length === 0) return;
    const mode = view.zoom > 0 ? "density" : this.app.age ? "age" : "plain";
    const table = this.tables.get(mode) ?? inks(this.colours, mode);
    this.tables.set(mode, table);
    const side = 2 ** view.zoom;
    const [left, top, width, height] = this.rect({
      x: Number(view.x),
      y: Number(view.y),
      width: view.width * side,
      height: view.height * side,
    });
    const { scale } = this.app.camera;
    if (scale >= 7 && dots.length < 40_000 && view.zoom === 0) {
      const gap = Math.max(0.5, scale * 0.06);
      const paths = new Map<number, Path2D>();
      dots.forEach((dot, i) => {
        if (dot === 0) return;
        const path = paths.get(dot) ?? new Path2D();
        path.roundRect(
          left + (i % view.width) * scale + gap,
          top + Math.floor(i / view.width) * scale + gap,
          scale - 2 * gap,
          scale - 2 * gap,
          scale * 0.2,
        );
        paths.set(dot, path);
      });
      for (const [dot, path] of paths) {
        this.context.fillStyle = `rgb(${table.subarray(4 * dot, 4 * dot + 3).join(" ")})`;
        this.context.fill(path);
      }
      return;
    }
    const image = new ImageData(view.width, view.height);
    const [pixels, words] = [new Uint32Array(image.data.buffer), new Uint32Array(table.buffer)];
    for (let i = 0; i < dots.length; i++) pixels[i] = words[dots[i] ?? 0] ?? 0;
    const { canvas } = this.dots;
    if (canvas.width !== view.width || canvas.height !== view.height)
      Object.assign(canvas, { width: view.width, height: view.height });
    this.dots.putImageData(image, 0, 0);
    this.context.imageSmoothingEnabled = scale * side * devicePixelRatio < 1;
    this.context.drawImage(canvas, left, top, width, height);
  }

  private paintOverlay(): void {
    const { context, colours } = this;
    const { cursor, selection, held, labels } = this.app.overlay;
    context.fillStyle = `${colours.mark}26`;
    if (selection) {
      context.fillRect(...this.rect(selection));
      this.outline(selection, colours.mark, 2);
    }
    if (cursor && held) {
      const corner = cornerOf(held, cursor);
      context.fillStyle = `${colours.mark}b0`;
      for (let i = 0; i < held.runs.length; i += 3) {
        const [x = 0, y = 0, width = 0] = held.runs.slice(i, i + 3);
        context.fillRect(...this.rect({ x: corner.x + x, y: corner.y + y, width, height: 1 }));
      }
    } else if (cursor && this.app.tool !== "pan") {
      const cell = { ...cursor, width: 1, height: 1 };
      if (this.app.tool === "why") {
        context.fillRect(...this.rect(grown(cell, 1)));
        this.outline(grown(cell, 1), colours.mark, 1);
      }
      this.outline(cell, colours.mark, 2);
    }
    this.paintEvidence();
    context.font = "600 12px system-ui, sans-serif";
    context.textAlign = "center";
    context.lineJoin = "round";
    for (const { text, box } of labels) {
      const [x, y, width] = this.rect(grown(box, 0.3));
      this.outline(grown(box, 0.3), colours.mark, 1);
      if (this.app.camera.scale < 2) continue;
      Object.assign(context, { strokeStyle: colours.dish, lineWidth: 4, fillStyle: colours.ink });
      context.strokeText(text, x + width / 2, y - 4);
      context.fillText(text, x + width / 2, y - 4);
    }
  }

  /** Rings the live cells of a predecessor, or tints all the cells of an orphan. */
  private paintEvidence(): void {
    const { evidence } = this.app.overlay;
    if (!evidence?.area) return;
    const corner = boxOf(evidence.area);
    Object.assign(this.context, {
      fillStyle: `${this.colours.mark}70`,
      strokeStyle: this.colours.mark,
      lineWidth: Math.max(this.app.camera.scale / 7, 1),
    });
    evidence.rows.forEach((row, y) => {
      [...row].forEach((symbol, x) => {
        const [left, top, side] = this.rect({ x: corner.x + x, y: corner.y + y, width: 1, height: 1 });
        if (evidence.verdict === "Created" && symbol !== "?") this.context.fillRect(left, top, side, side);
        if (evidence.verdict === "Evolved" && symbol === "1") {
          this.context.beginPath();
          this.context.arc(left + side / 2, top + side / 2, side / 4, 0, 2 * Math.PI);
          this.context.stroke();
        }
      });
    });
  }
}

const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
