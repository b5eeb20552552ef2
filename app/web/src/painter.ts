import type { App, Frame } from "./app";
import { boxOf, grown, intersect } from "./camera";
import { byId, context2d, make } from "./dom";
import { type Colours, coloursOf, inks } from "./inks";
import type { Grid, Preview } from "./protocol";
import { runsOf } from "./thumbnail";
import { addPolygon, type Box, cornersOf, isEven, onSheet, type Point } from "./tiling";

/** Returns where the top left of a held pattern goes when the cursor is at its middle. No triangle is turned over. */
export function cornerOf(held: Preview, cursor: Point, grid: Grid): Point {
  const corner = { x: cursor.x - (held.width >> 1), y: cursor.y - (held.height >> 1) };
  return grid !== "triangular" || isEven(corner) ? corner : { x: corner.x + 1, y: corner.y };
}

/** Draws the board: only what is on screen, and never finer than a pixel. */
export class Painter {
  private readonly canvas = byId("board", HTMLCanvasElement);
  private readonly context = context2d(this.canvas);
  private readonly dots = context2d(make("canvas"));
  private readonly patch = context2d(make("canvas"));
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
    this.colours = coloursOf(this.app.traits.states);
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
    this.fill(seen);
    if (camera.scale >= 5 && camera.grid === "square") this.paintGrid(seen);
    else if (camera.scale >= 5) this.paintMesh(seen);
    this.paintCells(frame);
    if (board) {
      const joined = frame.status.edges !== "walls" && frame.status.edges !== "strip";
      context.setLineDash(joined ? [4, 4] : []);
      this.outline(board, joined ? `${this.colours.ink}55` : this.colours.ink, 1.5);
      context.setLineDash([]);
    }
    this.paintOverlay();
    // For links, outside checks and tests: the screen point of (0, 0), and the step along a row.
    const origin = camera.toScreen({ x: 0, y: 0 });
    Object.assign(canvas.dataset, { originX: origin.x, originY: origin.y, scale: camera.scale, grid: camera.grid });
  }

  private rect(box: Box): [number, number, number, number] {
    const { x, y } = this.app.camera.toScreen(box);
    return [x, y, box.width * this.app.camera.scale, box.height * this.app.camera.scale];
  }

  /** Makes the edge of a box the current path. Close up it follows the sides of whole cells. */
  private trace(box: Box): void {
    const { camera } = this.app;
    const near = intersect(box, grown(camera.visible(), Math.ceil(8 / camera.scale)));
    const corners = camera.scale >= 3 && Number.isInteger(box.x) ? camera.tiling.outline(near) : cornersOf(near);
    this.context.beginPath();
    if (near.width === 0 || near.height === 0) return;
    for (const { x, y } of corners.map((corner) => camera.toScreen(corner))) this.context.lineTo(x, y);
    this.context.closePath();
  }

  private fill(box: Box): void {
    if (this.app.camera.grid === "square") {
      this.context.fillRect(...this.rect(box));
    } else {
      this.trace(box);
      this.context.fill();
    }
  }

  private outline(box: Box, style: string, width: number): void {
    this.context.strokeStyle = style;
    this.context.lineWidth = width;
    this.trace(box);
    this.context.stroke();
  }

  private paintGrid(seen: Box): void {
    const [left, top, width, height] = this.rect(seen);
    const { scale } = this.app.camera;
    const sharp = (at: number): number => Math.round(at * devicePixelRatio) / devicePixelRatio;
    this.context.fillStyle = this.colours.grid;
    for (let x = 1; x < seen.width; x++) this.context.fillRect(sharp(left + x * scale - 0.5), top, 1, height);
    for (let y = 1; y < seen.height; y++) this.context.fillRect(left, sharp(top + y * scale - 0.5), width, 1);
  }

  /** Draws the lines between hexagons or triangles by repeating a patch of two columns and two rows. */
  private paintMesh(seen: Box): void {
    const { camera } = this.app;
    const [width, height] = [2, 2 * camera.tiling.pitch];
    const pixels = (length: number): number => Math.ceil(length * camera.scale * devicePixelRatio);
    const { canvas } = this.patch;
    Object.assign(canvas, { width: pixels(width), height: pixels(height) });
    this.patch.scale(canvas.width / width, canvas.height / height);
    for (let i = 0; i < 24; i++) {
      const corners = camera.tiling.corners({ x: (i % 6) - 2, y: Math.floor(i / 6) - 1 });
      addPolygon(
        this.patch,
        corners.map((corner) => onSheet(camera.tiling, corner)),
      );
    }
    Object.assign(this.patch, { strokeStyle: this.colours.grid, lineWidth: 1.25 / camera.scale });
    this.patch.stroke();
    const mesh = this.context.createPattern(canvas, "repeat");
    if (!mesh) return;
    const { x, y } = camera.toScreen({
      x: 2 * Math.round(camera.middle.x / 2),
      y: 2 * Math.round(camera.middle.y / 2),
    });
    mesh.setTransform({
      a: (width * camera.scale) / canvas.width,
      d: (height * camera.scale) / canvas.height,
      e: x,
      f: y,
    });
    Object.assign(this.context, { fillStyle: mesh, imageSmoothingEnabled: true });
    this.fill(seen);
  }

  private paintCells({ view, dots }: Frame): void {
    if (dots.length === 0) return;
    const mode = view.zoom > 0 ? "density" : this.app.age && this.app.traits.states.length === 2 ? "age" : "state";
    const table = this.tables.get(mode) ?? inks(this.colours, mode);
    this.tables.set(mode, table);
    const side = 2 ** view.zoom;
    const { camera } = this.app;
    const { scale, tiling, grid } = camera;
    const first = { x: Number(view.x), y: Number(view.y) };
    const { x: left, y: top } = camera.toScreen(first);
    const shaped =
      scale >= { square: 7, hexagonal: 6, triangular: 4 }[grid] && dots.length < (grid === "square" ? 40_000 : 120_000);
    if (shaped && view.zoom === 0) {
      const gap = Math.max(0.5, scale * 0.06);
      const paths = new Map<number, Path2D>();
      dots.forEach((dot, i) => {
        if (dot === 0) return;
        const path = paths.get(dot) ?? new Path2D();
        const [x, y] = [i % view.width, Math.floor(i / view.width)];
        if (grid === "square") {
          path.roundRect(left + x * scale + gap, top + y * scale + gap, scale - 2 * gap, scale - 2 * gap, scale * 0.2);
        } else {
          const corners = tiling.corners({ x: first.x + x, y: first.y + y });
          addPolygon(
            path,
            corners.map((corner) => camera.toScreen(corner)),
            0.1,
          );
        }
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
    this.context.save();
    this.context.transform(1, 0, -tiling.slide, tiling.pitch, left, top);
    this.context.drawImage(canvas, 0, 0, view.width * side * scale, view.height * side * scale);
    this.context.restore();
  }

  private paintOverlay(): void {
    const { context, colours } = this;
    const { cursor, selection, held, labels } = this.app.overlay;
    context.fillStyle = `${colours.mark}26`;
    if (selection) {
      this.fill(selection);
      this.outline(selection, colours.mark, 2);
    }
    if (cursor && held) {
      const corner = cornerOf(held, cursor, this.app.camera.grid);
      context.fillStyle = `${colours.mark}b0`;
      for (const run of runsOf(held)) this.fill({ ...run, x: corner.x + run.x, y: corner.y + run.y });
    } else if (cursor && this.app.tool !== "pan") {
      const cell = { ...cursor, width: 1, height: 1 };
      if (this.app.tool === "why") for (const box of this.app.overlay.neighbours) this.fill(box);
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
