import { distance, within } from "./camera";
import { byId, context2d, onClick, onResize } from "./dom";
import { arrowKeys, click, fillKeys, onKeys, onMove, onWheel, runKeys } from "./input";
import { core, oneAtATime } from "./requests";
import { usualCubes } from "./state";
import { follow, set, state } from "./store";

const degreesPerPixel = 0.4;
const degreesPerKey = 10;
/** The core paints every pixel, so a dense screen gets fewer than it has. */
const mostPixels = 1_000_000;

/** Turns the board as if its near side were pulled so many degrees right and down. */
function turn(right: number, down: number): void {
  const { yaw, pitch } = state.angle;
  set({ angle: { yaw: (yaw - right) % 360, pitch: within(pitch + down, -90, 90) } });
}

const zoom = (factor: number): void => set({ magnify: within(state.magnify * factor, 0.5, 32) });

/** The board as cubes, which the core paints, and the ways to turn and zoom it. */
export function showCubes(): void {
  const canvas = byId("cubes", HTMLCanvasElement);
  const context = context2d(canvas);

  async function paint(): Promise<void> {
    const { cubesSize: box, magnify } = state;
    if (!state.inSpace) return;
    const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (box.width * box.height)));
    const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
    if (width === 0 || height === 0) return;
    const view = { ...state.angle, magnify, ...(!state.embedded && { slice: state.slice }) };
    const { data } = await core.ask("cubes", { ...view, width, height, dark: state.dark });
    if (data.length === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width, height), 0, 0);
    // For outside checks and tests.
    Object.assign(canvas.dataset, view);
  }

  onMove(canvas, (_, to, from, other) => {
    if (from && other) zoom(distance(to, other) / distance(from, other));
    else if (from) turn((to.x - from.x) * degreesPerPixel, (to.y - from.y) * degreesPerPixel);
  });
  onKeys(canvas, {
    ...runKeys,
    ...(!state.embedded && fillKeys),
    ...arrowKeys(({ x, y }) => turn(x * degreesPerKey, y * degreesPerKey)),
    "+": click("cubes-in"),
    "=": click("cubes-in"),
    "-": click("cubes-out"),
    f: click("cubes-home"),
  });
  onWheel(canvas, (pixels) => zoom(2 ** (-pixels / 400)));
  onClick("cubes-in", () => zoom(Math.SQRT2));
  onClick("cubes-out", () => zoom(Math.SQRT1_2));
  onClick("cubes-home", () => set(usualCubes));
  onResize(canvas, (cubesSize) => set({ cubesSize }));
  follow(["frame", "angle", "magnify", "cubesSize", "dark"], oneAtATime(paint));
}
