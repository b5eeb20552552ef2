import { distance } from "./camera";

const [longestPause, furthest] = [500, 32];

let last = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, dialog: null as Element | null, once: false };

/** Says that the last press did something that a second one in the same place must not follow. */
export function pressOnce(): void {
  last.once = true;
}

/**
 * Ignores the second half of a double tap whose first changed what lies under the finger:
 * it opened or closed a dialog, turned a lesson's page, or was marked by pressOnce.
 */
export function guardDoubleTaps(): void {
  let ignoring = false;
  const swallow = (event: Event): void => {
    if (!ignoring) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const press = (event: PointerEvent): void => {
    const { clientX: x, clientY: y, timeStamp: time, target, pointerType } = event;
    const once = pointerType === "touch" && target instanceof Element && target.closest("[data-once]") !== null;
    const now = { x, y, time, once, dialog: document.querySelector("dialog[open]") };
    ignoring =
      (last.once || now.dialog !== last.dialog) && time - last.time < longestPause && distance(now, last) < furthest;
    last = ignoring ? { ...now, once: false } : now;
    swallow(event);
  };
  addEventListener("pointerdown", press, true);
  // A click that a key or a script made has no detail.
  addEventListener("click", (event) => event.detail > 0 && swallow(event), true);
}
