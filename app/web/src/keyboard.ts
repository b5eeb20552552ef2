import { cursorOrMiddle, letGo, onBoard, pointAt, selectBetween } from "./cursor";
import { element } from "./dom";
import { copy, erase } from "./editor";
import { arrowKeys, click, onKeys, runKeys } from "./input";
import { rewrite } from "./runner";
import { set, state } from "./store";
import type { Point } from "./tiling";
import { activeTool } from "./tools";

/** Reports whether an event is meant for a field or a dialog, and not for the board. */
export const isElsewhere = ({ target }: Event): boolean =>
  target instanceof Element && target.closest("input:is([type=text], [type=search]), dialog") !== null;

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
    anchor = selecting ? (anchor ?? from) : null;
    if (anchor) selectBetween(anchor, to);
    pointAt(to);
    if (!camera.shows(to)) set({ aim: { middle: to, scale: camera.scale } });
  }

  function act(): void {
    const cell = cursorOrMiddle();
    pointAt(cell);
    activeTool().enter?.(cell);
  }

  onKeys(element("board"), {
    ...arrowKeys((by, { shiftKey }) => (activeTool().arrow ?? moveCursor)(by, shiftKey)),
    ...runKeys,
    f: click("fit"),
    "+": click("zoom-in"),
    "=": click("zoom-in"),
    "-": click("zoom-out"),
    x: click("mirror"),
    y: click("flip"),
    t: click("rotate"),
    enter: act,
    escape: letGo,
    delete: () => state.selection && erase(),
  });

  document.addEventListener("keydown", (event) => {
    const action = {
      z: () => rewrite(event.shiftKey ? "redo" : "undo"),
      y: () => rewrite("redo"),
      c: copy,
      x: async () => state.selection && (await copy()) && erase(),
    }[event.key.toLowerCase()];
    if (!action || !(event.ctrlKey || event.metaKey) || isElsewhere(event) || getSelection()?.toString()) return;
    event.preventDefault();
    void action();
  });
}
