import { distance } from "./camera";

const [longestPause, furthest] = [500, 32];

/** Ignores the second half of a double tap whose first opened or closed a dialog, since it would hit whatever is there now. */
export function guardDoubleTaps(): void {
  let last = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, dialog: null as Element | null };
  let ignoring = false;
  const swallow = (event: Event): void => {
    if (!ignoring) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const press = (event: PointerEvent): void => {
    const now = {
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      dialog: document.querySelector("dialog[open]"),
    };
    ignoring = now.dialog !== last.dialog && now.time - last.time < longestPause && distance(now, last) < furthest;
    last = now;
    swallow(event);
  };
  addEventListener("pointerdown", press, true);
  // A click that a key or a script made has no detail.
  addEventListener("click", (event) => event.detail > 0 && swallow(event), true);
}
