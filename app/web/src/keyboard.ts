import { copy, cut } from "./clipboard";
import { cursorOrMiddle, deselect, onBoard, pointAt, selectBetween } from "./cursor";
import { element } from "./dom";
import { arrowKeys, click, fillKeys, onKeys, runKeys, zoomKeys } from "./input";
import { chooseShape } from "./pen";
import { cancelPiece, nextMode, nudge, stampCopy, stepPiece } from "./piece";
import { rewrite } from "./runner";
import { erase, selectAll } from "./selection";
import { set, state } from "./store";
import type { Point } from "./tiling";
import { activeTool } from "./tools";

/** Reports whether an event is meant for a field or a dialog, and not for the board. */
export const isElsewhere = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.closest("input:not([type=checkbox], [type=radio], [type=range], [type=file]), textarea, dialog") !== null;

/** Returns what a key does wherever the focus is, outside the fields. */
function shortcutFor({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
  const remove = (): unknown => (state.selection || state.floating) && erase();
  const copiesText = document.activeElement !== element("board") && getSelection()?.toString();
  if (!(ctrlKey || metaKey) || altKey)
    return {
      Escape: () => (state.floating ? cancelPiece() : deselect()),
      Delete: remove,
      Backspace: remove,
      "?": click("keys"),
    }[key];
  return {
    z: () => rewrite(shiftKey ? "redo" : "undo"),
    y: () => rewrite("redo"),
    a: () => {
      element("board").focus();
      return selectAll();
    },
    c: copiesText ? undefined : copy,
    x: cut,
  }[key.toLowerCase()];
}

/** Gives the board its keys, and the page its shortcuts with Control. */
export function listenToKeys(): void {
  let anchor: Point | null = null;

  function moveCursor(by: Point, selecting: boolean): void {
    const { camera } = state;
    const stride = Math.max(1, Math.round(4 / camera.scale));
    const from = cursorOrMiddle();
    const along = { x: from.x + by.x * stride, y: from.y + by.y * stride };
    // Hexagons have no cell straight above them, so the cursor zigzags.
    const slid = (y: number): number => Math.ceil(y * camera.tiling.slide);
    const upright = { x: along.x + slid(along.y) - slid(from.y), y: along.y };
    const to = !selecting && onBoard(upright) ? upright : along;
    if (!onBoard(to)) return;
    anchor = selecting ? ((state.selection && anchor) ?? from) : null;
    if (anchor) selectBetween(anchor, to);
    pointAt(to);
    if (!camera.shows(to)) set({ aim: { middle: to, scale: camera.scale } });
  }

  function pressArrow(by: Point, { shiftKey }: KeyboardEvent): void {
    const { arrow } = activeTool();
    if (arrow) arrow(by, shiftKey);
    else if (state.selection && !shiftKey) nudge(by);
    else moveCursor(by, shiftKey);
  }

  function pressEnter({ shiftKey }: KeyboardEvent): void {
    const cell = cursorOrMiddle();
    pointAt(cell);
    if (state.floating && shiftKey) void stampCopy();
    else activeTool().enter?.(cell);
  }

  const flatOnly = (act: () => unknown) => (): unknown => state.inSpace || act();
  onKeys(element("board"), {
    ...arrowKeys(pressArrow),
    ...runKeys,
    ...fillKeys,
    ...zoomKeys,
    enter: pressEnter,
    v: click("follow"),
    d: () => chooseShape(""),
    l: () => chooseShape("line"),
    o: () => chooseShape("rectangle"),
    h: click("tool-pan"),
    s: flatOnly(click("tool-select")),
    w: flatOnly(click("tool-why")),
    x: flatOnly(click("mirror")),
    y: flatOnly(click("flip")),
    t: flatOnly(click("rotate")),
    p: stepPiece,
    m: nextMode,
  });

  document.addEventListener("keydown", (event) => {
    const action = shortcutFor(event);
    if (!action || isElsewhere(event)) return;
    event.preventDefault();
    void action();
  });
  // After a click on a button that edits or runs, the keys go on working. A key's own click has no detail, and keeps its focus.
  document.addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target instanceof Element && target.closest("[data-editing] button:not(#keys, #pattern)"))
      element("board").focus({ preventScroll: true });
  });
}
