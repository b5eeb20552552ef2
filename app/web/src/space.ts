import type { App } from "./app";
import { sizes } from "./controls";
import { CubeView } from "./cubes";
import { byId, element, make, onClick } from "./dom";
import type { Editor } from "./editor";
import { say } from "./words";

const sides = sizes.filter((side) => side <= 128).map((side) => `${side}x${side}x${side}`);

/** Three dimensions. The usual board shows one slice, beside the cubes; space.css swaps the controls. */
export function offerSpace(app: App, editor: Editor): void {
  const cubes = new CubeView(app);
  const slider = byId("slice", HTMLInputElement);
  const [size, edges] = [byId("space-size", HTMLSelectElement), byId("space-edges", HTMLSelectElement)];
  /** The board that the controls show, or "" in two dimensions. */
  let shown = "";

  function chooseSlice(z: number): void {
    app.slice = slider.valueAsNumber = Math.min(Math.max(z, Number(slider.min)), Number(slider.max));
    slider.ariaValueText = element("slice-value").textContent = `z = ${app.slice}`;
    void app.refresh();
  }

  function follow(): void {
    const { depth = 0, surface = "" } = app.frame?.status ?? {};
    if (shown === (depth > 0 ? surface : "")) return;
    const entering = shown === "";
    shown = depth > 0 ? surface : "";
    document.body.toggleAttribute("data-space", depth > 0);
    const board = element("board");
    board.dataset.name = depth > 0 ? "sliceBoard" : "board";
    board.ariaLabel = say(depth > 0 ? "sliceBoard" : "board");
    if (depth === 0) return;
    if (entering) {
      if (app.tool !== "draw") editor.choose("draw");
      Object.assign(app.overlay, { held: null, selection: null });
      cubes.home();
    }
    const [joins = "", present = ""] = surface.split(":");
    const all = [...new Set([...sides, present])].sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
    size.replaceChildren(...all.map((value) => make("option", { value }, value.replaceAll("x", " × "))));
    [edges.value, size.value] = [joins, present];
    Object.assign(slider, { min: -(depth >> 1), max: (depth - 1) >> 1 });
    chooseSlice(entering ? 0 : app.slice);
  }

  async function setBoard(): Promise<void> {
    await app.change(async () => {
      const { result: loss } = await app.core.ask("setRule", { board: `${edges.value}:${size.value}` });
      if (loss) app.tell(say(loss));
    });
  }

  function turnPage(event: KeyboardEvent): void {
    const by = { "<": -1, ",": -1, PageDown: -1, ">": 1, ".": 1, PageUp: 1 }[event.key];
    if (!by || !app.inSpace || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    chooseSlice(app.slice + by);
  }

  slider.addEventListener("input", () => chooseSlice(slider.valueAsNumber));
  onClick("slice-nearer", () => chooseSlice(app.slice - 1));
  onClick("slice-further", () => chooseSlice(app.slice + 1));
  for (const id of ["board", "cubes"]) element(id).addEventListener("keydown", turnPage);
  for (const select of [size, edges]) select.addEventListener("change", () => void setBoard());
  app.on("frame", follow);
  app.on("frame", () => cubes.draw());
}
