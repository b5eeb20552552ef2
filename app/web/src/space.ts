import { within } from "./camera";
import { setBoard } from "./choices";
import { sizes } from "./controls";
import { byId, element, make, onClick } from "./dom";
import { follow, set, state } from "./store";
import { say } from "./words";

const sides = sizes.filter((side) => side <= 128).map((side) => `${side}x${side}x${side}`);

function slices(): [min: number, max: number] {
  const depth = state.frame?.status.depth ?? 0;
  return [-(depth >> 1), (depth - 1) >> 1];
}

const chooseSlice = (z: number): void => set({ slice: within(z, ...slices()) });

function turnPage(event: KeyboardEvent): void {
  const by = { "<": -1, ",": -1, PageDown: -1, ">": 1, ".": 1, PageUp: 1 }[event.key];
  if (!by || !state.inSpace || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  chooseSlice(state.slice + by);
}

/** Three dimensions. The usual board shows one slice, beside the cubes; space.css swaps the controls. */
export function offerSpace(): void {
  const slider = byId("slice", HTMLInputElement);
  const [size, edges] = [byId("space-size", HTMLSelectElement), byId("space-edges", HTMLSelectElement)];

  slider.addEventListener("input", () => chooseSlice(slider.valueAsNumber));
  onClick("slice-nearer", () => chooseSlice(state.slice - 1));
  onClick("slice-further", () => chooseSlice(state.slice + 1));
  for (const id of ["board", "cubes"]) element(id).addEventListener("keydown", turnPage);
  for (const select of [size, edges])
    select.addEventListener("change", () => void setBoard(`${edges.value}:${size.value}`));

  follow(["inSpace", "language"], () => {
    document.body.toggleAttribute("data-space", state.inSpace);
    element("board").ariaLabel = say(state.inSpace ? "sliceBoard" : "board");
  });
  follow(["surface"], () => {
    if (!state.inSpace) return;
    const [joins = "", present = ""] = state.surface.split(":");
    const all = [...new Set([...sides, present])].sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
    size.replaceChildren(...all.map((value) => make("option", { value }, value.replaceAll("x", "×"))));
    [edges.value, size.value] = [joins, present];
    chooseSlice(state.slice);
  });
  follow(["slice", "surface"], () => {
    const [min, max] = slices();
    Object.assign(slider, { min, max, valueAsNumber: state.slice });
    slider.ariaValueText = element("slice-value").textContent = `z = ${state.slice}`;
  });
}
