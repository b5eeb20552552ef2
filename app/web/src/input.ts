// Keys, pointers and the wheel, as the board and the cubes both take them.

import { within } from "./camera";
import { element } from "./dom";
import { state } from "./store";
import type { Point } from "./tiling";

export const click = (id: string) => (): void => element(id).click();

type Keys = Record<string, (event: KeyboardEvent) => unknown>;

export const runKeys = {
  " ": click("start"),
  n: click("step"),
  b: click("back"),
};

export const fillKeys = { r: click("random"), c: click("clear") };

export const zoomKeys = { f: click("fit"), "+": click("zoom-in"), "=": click("zoom-in"), "-": click("zoom-out") };

export const arrowKeys = (act: (by: Point, event: KeyboardEvent) => void): Keys => ({
  arrowleft: (event) => act({ x: -1, y: 0 }, event),
  arrowright: (event) => act({ x: 1, y: 0 }, event),
  arrowup: (event) => act({ x: 0, y: -1 }, event),
  arrowdown: (event) => act({ x: 0, y: 1 }, event),
});

/** Gives an element keys, named in lower case, that work without Control or Alt. */
export function onKeys(target: HTMLElement, keys: Keys): void {
  target.addEventListener("keydown", (event) => {
    const action = keys[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    void action(event);
  });
}

export function placeOf(event: MouseEvent, target: HTMLElement): Point {
  const { left, top } = target.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** A pointer that is down comes with where it was, and where any other is. */
type Mover = (event: PointerEvent, to: Point, from?: Point, other?: Point) => void;

/** Reports each move of a pointer, and returns the pointers that are down. */
export function onMove(target: HTMLElement, act: Mover): ReadonlyMap<number, Point> {
  const down = new Map<number, Point>();
  target.addEventListener("pointerdown", (event) => {
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
    down.set(event.pointerId, placeOf(event, target));
  });
  target.addEventListener("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), placeOf(event, target)];
    if (from) down.set(event.pointerId, to);
    act(event, to, from, [...down].find(([id]) => id !== event.pointerId)?.[1]);
  });
  for (const end of ["pointerup", "pointercancel"] as const)
    target.addEventListener(end, (event) => down.delete(event.pointerId));
  return down;
}

/** Reports turns of the wheel, in pixels. */
export function onWheel(target: HTMLElement, act: (pixels: number, event: WheelEvent) => void): void {
  const listen = (event: WheelEvent): void => {
    if (state.embedded && !event.ctrlKey) return; // the page around it scrolls
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A touchpad's pinch comes as small turns with Control held.
    act(within(pixels * (event.ctrlKey ? 4 : 1), -400, 400), event);
  };
  target.addEventListener("wheel", listen, { passive: false });
}
