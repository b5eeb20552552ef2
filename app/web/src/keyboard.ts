import type { App } from "./app";
import { element } from "./dom";
import type { Editor } from "./editor";
import type { Runner } from "./runner";
import type { Point } from "./tiling";

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Reports whether an event is meant for a field or a dialog, and not for the board. */
export const isElsewhere = ({ target }: Event): boolean =>
  target instanceof Element && target.closest("input:is([type=text], [type=search]), dialog") !== null;

/** Gives the board its keys, and the page its shortcuts with Control. */
export function listenToKeys(app: App, runner: Runner, editor: Editor): void {
  const { camera, overlay } = app;
  const cursor = (): Point => overlay.cursor ?? { x: Math.floor(camera.middle.x), y: Math.floor(camera.middle.y) };
  let anchor: Point | null = null;

  function moveCursor(by: Point, selecting: boolean): void {
    const stride = Math.max(1, Math.round(4 / camera.scale));
    const from = cursor();
    const along = { x: from.x + by.x * stride, y: from.y + by.y * stride };
    // Hexagons have no cell straight above them, so the cursor zigzags.
    const slid = (y: number): number => Math.ceil(y * camera.tiling.slide);
    const upright = { x: along.x + slid(along.y) - slid(from.y), y: along.y };
    const to = !selecting && editor.onBoard(upright) ? upright : along;
    if (app.tool === "pan" && !overlay.held) {
      camera.pan(-60 * by.x, -60 * by.y);
    } else if (editor.onBoard(to)) {
      anchor = selecting ? (anchor ?? from) : null;
      if (anchor) editor.select(anchor, to);
      editor.pointAt(to);
      if (!camera.shows(to)) camera.middle = to;
    }
    app.moved();
  }

  function act(): void {
    const cell = cursor();
    editor.pointAt(cell);
    if (overlay.held) editor.stamp(cell);
    else if (app.tool === "draw" && editor.onBoard(cell)) editor.stroke(cell, cell, true);
  }

  const click = (id: string) => (): void => element(id).click();
  const plain: Record<string, () => unknown> = {
    " ": () => runner.toggle(),
    n: () => runner.step(),
    r: () => runner.scatter(),
    c: () => runner.rewrite("clear"),
    b: click("back"),
    f: click("fit"),
    "+": click("zoom-in"),
    "=": click("zoom-in"),
    "-": click("zoom-out"),
    x: click("mirror"),
    y: click("flip"),
    t: click("rotate"),
    enter: act,
    escape: () => editor.letGo(),
    delete: () => overlay.selection && editor.erase(),
  };

  element("board").addEventListener("keydown", (event) => {
    const arrow = arrows[event.key];
    const action = arrow ? (): void => moveCursor(arrow, event.shiftKey) : plain[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    void action();
  });

  document.addEventListener("keydown", (event) => {
    const action = {
      z: () => runner.rewrite(event.shiftKey ? "redo" : "undo"),
      y: () => runner.rewrite("redo"),
      c: () => editor.copy(),
      x: async () => overlay.selection && (await editor.copy()) && editor.erase(),
    }[event.key.toLowerCase()];
    if (!action || !(event.ctrlKey || event.metaKey) || isElsewhere(event) || getSelection()?.toString()) return;
    event.preventDefault();
    void action();
  });
}
