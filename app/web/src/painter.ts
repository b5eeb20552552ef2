import { boxOf, grown, intersect } from "./camera";
import { byId, context2d, make, onResize } from "./dom";
import { type Colours, channels, coloursOf, type Inking, inks } from "./inks";
import type { Bytes, View } from "./protocol";
import { paintRulers } from "./rulers";
import type { Frame, Neighbours } from "./state";
import { follow, set, state } from "./store";
import { addPolygon, arrowIn, type Box, cornersOf, middleOf, onSheet, type Point } from "./tiling";
import { activeTool } from "./tools";
import type { Marker } from "./tools/tool";

/** Draws the board: only what is on screen, and never finer than a pixel. */
export function showBoard(): void {
  const canvas = byId("board", HTMLCanvasElement);
  const context = context2d(canvas);
  const sheet = context2d(make("canvas"));
  const patch = context2d(make("canvas"));
  let colours = {} as Colours;
  let tables = new Map<string, Uint8ClampedArray>();

  function paint(): void {
    const { camera, frame, board } = state;
    const [width, height] = [Math.round(camera.width * devicePixelRatio), Math.round(camera.height * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(width / camera.width, 0, 0, height / camera.height, 0, 0);
    context.fillStyle = colours.ground;
    context.fillRect(0, 0, camera.width, camera.height);
    if (!frame) return;
    const seen = intersect(camera.visible(), board);
    context.fillStyle = colours.empty;
    fill(seen);
    if (camera.scale >= 5 && camera.grid === "square") paintGrid(seen);
    else if (camera.scale >= 5) paintMesh(seen);
    if (frame.status.hasStates) paintMixed(frame);
    else paintCells(frame.view, frame.dots, state.age && state.traits.states.length === 2 ? "age" : "state");
    paintPiece(frame);
    if (board) {
      const joined = frame.status.edges !== "walls" && frame.status.edges !== "strip";
      context.setLineDash(joined ? [4, 4] : []);
      outline(board, joined ? `${colours.ink}55` : colours.ink, 1.5);
      context.setLineDash([]);
    }
    paintOverlay();
    if (board && state.lessonStep?.numbered) paintRulers(context, camera, board, state.cursor, colours);
    // For links, outside checks and tests: the screen point of (0, 0), and the step along a row.
    const origin = camera.toScreen({ x: 0, y: 0 });
    Object.assign(canvas.dataset, { originX: origin.x, originY: origin.y, scale: camera.scale, grid: camera.grid });
  }

  function rect(box: Box): [number, number, number, number] {
    const { camera } = state;
    const { x, y } = camera.toScreen(box);
    return [x, y, box.width * camera.scale, box.height * camera.scale];
  }

  /** Makes the edge of a box the current path. Close up it follows the sides of whole cells. */
  function trace(box: Box): void {
    const { camera } = state;
    const near = intersect(box, grown(camera.visible(), Math.ceil(8 / camera.scale)));
    const corners = camera.scale >= 3 && Number.isInteger(box.x) ? camera.tiling.outline(near) : cornersOf(near);
    context.beginPath();
    if (near.width === 0 || near.height === 0) return;
    for (const { x, y } of corners.map((corner) => camera.toScreen(corner))) context.lineTo(x, y);
    context.closePath();
  }

  function fill(box: Box): void {
    if (state.traits.grid === "square") {
      context.fillRect(...rect(box));
    } else {
      trace(box);
      context.fill();
    }
  }

  function outline(box: Box, style: string, width: number): void {
    context.strokeStyle = style;
    context.lineWidth = width;
    trace(box);
    context.stroke();
  }

  function paintGrid(seen: Box): void {
    const [left, top, width, height] = rect(seen);
    const { scale } = state.camera;
    const sharp = (at: number): number => Math.round(at * devicePixelRatio) / devicePixelRatio;
    context.fillStyle = colours.grid;
    for (let x = 1; x < seen.width; x++) context.fillRect(sharp(left + x * scale - 0.5), top, 1, height);
    for (let y = 1; y < seen.height; y++) context.fillRect(left, sharp(top + y * scale - 0.5), width, 1);
  }

  /** Draws the lines between hexagons or triangles by repeating a patch of two columns and two rows. */
  function paintMesh(seen: Box): void {
    const { camera } = state;
    const [width, height] = [2, 2 * camera.tiling.pitch];
    const pixels = (length: number): number => Math.ceil(length * camera.scale * devicePixelRatio);
    const { canvas } = patch;
    Object.assign(canvas, { width: pixels(width), height: pixels(height) });
    patch.scale(canvas.width / width, canvas.height / height);
    for (let i = 0; i < 24; i++) {
      const corners = camera.tiling.corners({ x: (i % 6) - 2, y: Math.floor(i / 6) - 1 });
      addPolygon(
        patch,
        corners.map((corner) => onSheet(camera.tiling, corner)),
      );
    }
    Object.assign(patch, { strokeStyle: colours.grid, lineWidth: 1.25 / camera.scale });
    patch.stroke();
    const mesh = context.createPattern(canvas, "repeat");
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
    Object.assign(context, { fillStyle: mesh, imageSmoothingEnabled: true });
    fill(seen);
  }

  /** Reports whether a view's cells are large and few enough to draw each in its own shape. */
  function isShaped({ width, height, zoom }: View): boolean {
    const { scale, grid } = state.camera;
    const [least, most] = [{ square: 7, hexagonal: 6, triangular: 4 }[grid], grid === "square" ? 40_000 : 120_000];
    return zoom === 0 && scale >= least && width * height < most;
  }

  /** The piece's dots are the frame's last. In copy mode it hides what it would replace. */
  function paintPiece({ view, dots, status: { piece } }: Frame): void {
    if (!piece) return;
    Object.assign(
      context,
      piece.mode === "copy"
        ? { fillStyle: colours.empty, globalAlpha: 0.85 }
        : { fillStyle: colours.mark, globalAlpha: 0.1 },
    );
    fill(boxOf(piece.area));
    context.globalAlpha = 0.85;
    paintCells(view, dots.subarray(dots.length - view.width * view.height), "piece");
    context.globalAlpha = 1;
    context.setLineDash([6, 4]);
    outline(boxOf(piece.area), colours.mark, 2);
    context.setLineDash([]);
  }

  /** Draws the first dots of some, as many as a view has. */
  function paintCells(view: View, all: Bytes, closeUp: Inking): void {
    const dots = all.subarray(0, view.width * view.height);
    if (dots.length === 0) return;
    const mode = view.zoom === 0 ? closeUp : closeUp === "piece" ? "far piece" : "density";
    const table = tables.get(mode) ?? inks(colours, mode);
    tables.set(mode, table);
    const { camera } = state;
    const { scale, tiling, grid } = camera;
    const first = { x: Number(view.x), y: Number(view.y) };
    const { x: left, y: top } = camera.toScreen(first);
    if (isShaped(view)) {
      const gap = Math.max(0.5, scale * 0.06);
      const paths = new Map<number, Path2D>();
      dots.forEach((dot, i) => {
        if (dot === 0) return;
        const path = paths.get(dot) ?? new Path2D();
        const [x, y] = [i % view.width, Math.floor(i / view.width)];
        const arrow = state.traits.states[dot]?.arrow;
        if (arrow) {
          addPolygon(
            path,
            arrowIn({ x: first.x + x, y: first.y + y }, arrow).map((corner) => camera.toScreen(corner)),
          );
        } else if (grid === "square") {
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
        context.fillStyle = `rgb(${table.subarray(4 * dot, 4 * dot + 3).join(" ")})`;
        context.fill(path);
      }
      return;
    }
    const words = new Uint32Array(table.buffer);
    paintDots(view, (i) => words[dots[i] ?? 0] ?? 0);
  }

  /** Draws dots of many cells under a rule of many states. Their densities are followed by a state for each. */
  function paintMixed({ view, dots }: Frame): void {
    const [words, states] = [new Uint32Array(inks(colours, "state").buffer), dots.subarray(view.width * view.height)];
    const alpha = (density = 0): number => (density && 63 + 3 * density) << 24;
    paintDots(view, (i) => ((words[states[i] ?? 0] ?? 0) & 0xffffff) | alpha(dots[i]));
  }

  /** Draws a view as an image with a pixel for each dot, whose red is its lowest byte and alpha its highest. */
  function paintDots(view: View, pixelOf: (dot: number) => number): void {
    const { scale, tiling } = state.camera;
    const side = 2 ** view.zoom;
    const { x: left, y: top } = state.camera.toScreen({ x: Number(view.x), y: Number(view.y) });
    const image = new ImageData(view.width, view.height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) pixels[i] = pixelOf(i);
    if (sheet.canvas.width !== view.width || sheet.canvas.height !== view.height)
      Object.assign(sheet.canvas, { width: view.width, height: view.height });
    sheet.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = scale * side * devicePixelRatio < 1;
    context.save();
    context.transform(1, 0, -tiling.slide, tiling.pitch, left, top);
    context.drawImage(sheet.canvas, 0, 0, view.width * side * scale, view.height * side * scale);
    context.restore();
  }

  /** Tints a cell's neighbours, and writes their weights where those are not all 1 and there is room. */
  function paintNeighbours({ view, weights }: Neighbours): void {
    if (weights.length === 0) return;
    const { camera } = state;
    const cellOf = (i: number): Point => ({
      x: Number(view.x) + (i % view.width),
      y: Number(view.y) + Math.floor(i / view.width),
    });
    const cornersAt = (i: number): Point[] => camera.tiling.corners(cellOf(i)).map((corner) => camera.toScreen(corner));
    Object.assign(context, { fillStyle: colours.mark, globalAlpha: 0.25 });
    if (camera.grid !== "square" && isShaped(view)) {
      const path = new Path2D();
      weights.forEach((weight, i) => {
        if (weight !== 0) addPolygon(path, cornersAt(i));
      });
      context.fill(path);
    } else {
      const [mark = 0] = new Uint32Array(Uint8Array.of(...channels(colours.mark), 255).buffer);
      paintDots(view, (i) => (weights[i] === 0 ? 0 : mark));
    }
    context.globalAlpha = 1;
    if (camera.scale < 12 || weights.every((weight) => weight === 0 || weight === 1)) return;
    const longest = weights.reduce((most, weight) => Math.max(most, String(weight).length), 1);
    const size = Math.min(camera.scale * Math.min(0.7, 1.3 / longest), 24);
    if (size < 8) return;
    context.save();
    Object.assign(context, {
      font: `600 ${size}px system-ui, sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    Object.assign(context, { strokeStyle: colours.empty, lineWidth: 3, lineJoin: "round", fillStyle: colours.cell });
    weights.forEach((weight, i) => {
      if (weight === 0) return;
      const { x, y } = middleOf(cornersAt(i));
      context.strokeText(String(weight), x, y);
      context.fillText(String(weight), x, y);
    });
    context.restore();
  }

  /** Returns thin boxes that cross at the centre of the symmetry, or on other grids than squares its cell. */
  function axes(): Box[] {
    const { camera, centre, board } = state;
    if (camera.grid !== "square")
      return [{ x: Math.floor(centre.x / 2), y: Math.floor(centre.y / 2), width: 1, height: 1 }];
    const [seen, thin] = [intersect(camera.visible(), board), 1 / camera.scale];
    return [
      { ...seen, x: (centre.x - thin) / 2, width: thin },
      { ...seen, y: (centre.y - thin) / 2, height: thin },
    ];
  }

  function paintOverlay(): void {
    const { cursor, selection, labels } = state;
    const marker: Marker = {
      tint: (box, opacity) => {
        Object.assign(context, { fillStyle: colours.mark, globalAlpha: opacity });
        fill(box);
        context.globalAlpha = 1;
      },
      outline: (box) => outline(box, colours.mark, 2),
      weigh: paintNeighbours,
    };
    if (selection) {
      marker.tint(selection, 0.15);
      marker.outline(selection);
    }
    for (const box of state.rotor?.changing ?? []) marker.tint(box, 0.55);
    for (const box of state.rotor?.steady ?? []) outline(grown(box, -0.25), colours.empty, 1);
    for (const box of state.mistakes) marker.outline(box);
    if (state.symmetry && state.tool === "draw") for (const axis of axes()) marker.tint(axis, 0.6);
    const { mark } = activeTool();
    if (cursor && mark) mark(cursor, marker);
    else if (cursor) marker.outline({ ...cursor, width: 1, height: 1 });
    paintEvidence();
    context.font = "600 12px system-ui, sans-serif";
    context.textAlign = "center";
    context.lineJoin = "round";
    for (const { text, box } of labels) {
      const [x, y, width, height] = rect(grown(box, 0.3));
      // A name with no room above its object goes below.
      const baseline = y < 14 ? y + height + 13 : y - 4;
      outline(grown(box, 0.3), colours.mark, 1);
      if (state.camera.scale < 2) continue;
      Object.assign(context, { strokeStyle: colours.empty, lineWidth: 4, fillStyle: colours.ink });
      context.strokeText(text, x + width / 2, baseline);
      context.fillText(text, x + width / 2, baseline);
    }
  }

  /** Rings the live cells of a predecessor, or tints all the cells of an orphan. */
  function paintEvidence(): void {
    const { evidence } = state;
    if (!evidence?.area) return;
    const corner = boxOf(evidence.area);
    Object.assign(context, {
      fillStyle: `${colours.mark}70`,
      strokeStyle: colours.mark,
      lineWidth: Math.max(state.camera.scale / 7, 1),
    });
    evidence.rows.forEach((row, y) => {
      [...row].forEach((symbol, x) => {
        const [left, top, side] = rect({ x: corner.x + x, y: corner.y + y, width: 1, height: 1 });
        if (evidence.verdict === "Created" && symbol !== "?") context.fillRect(left, top, side, side);
        if (evidence.verdict === "Evolved" && symbol === "1") {
          context.beginPath();
          context.arc(left + side / 2, top + side / 2, side / 4, 0, 2 * Math.PI);
          context.stroke();
        }
      });
    });
  }

  onResize(canvas, (size) => set({ size }));
  follow(["traits", "dark"], () => {
    colours = coloursOf(state.traits.states);
    tables = new Map();
  });
  const overlay = [
    "tool",
    "cursor",
    "neighbours",
    "selection",
    "floating",
    "anchor",
    "symmetry",
    "centre",
    "labels",
    "evidence",
    "rotor",
    "mistakes",
    "lessonStep",
  ] as const;
  follow(["frame", "traits", "dark", "aim", "size", ...overlay], paint);
}
