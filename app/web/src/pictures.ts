// Each picture is made in a worker of its own, from the cells as they were, whatever happens meanwhile.

import { areaOf } from "./camera";
import { Core } from "./core";
import { element, onClick } from "./dom";
import { download, fileName } from "./downloads";
import { lendCells } from "./errands";
import type { PictureFormat } from "./protocol";
import { attempt } from "./requests";
import { scope } from "./selection";
import { follow, set, state } from "./store";

async function makePicture(how: PictureFormat): Promise<void> {
  const [worker, box, name] = [new Core(), scope(), fileName()];
  const request = { ...state.angle, how, age: state.age, dark: state.dark, ...(box && { area: areaOf(box) }) };
  set({ painters: [...state.painters, worker] });
  await attempt(async () => {
    await lendCells(worker);
    download((await worker.ask("picture", request)).data, how, name);
  });
  worker.end();
  set({ painters: state.painters.filter((other) => other !== worker) });
}

export function offerPictures(): void {
  for (const how of ["png", "gif"] as const) onClick(`save-${how}`, () => makePicture(how));
  onClick("cancel-pictures", () => state.painters.map((worker) => worker.end()));
  follow(["painters"], () => element("making").toggleAttribute("hidden", state.painters.length === 0));
}
