import { areaOf } from "./camera";
import { Core } from "./core";
import { element, make, onClick } from "./dom";
import { changed, dropAnswer } from "./frames";
import { attempt, core } from "./requests";
import { follow, set, state } from "./store";
import type { Box } from "./tiling";
import { say } from "./words";

function cancel(): void {
  const known = state.answer?.ifCancelled;
  set({ errand: null, answer: known ? { lines: [known] } : null });
}

/** Gives a worker a copy of the pattern, or of a box of it. */
export async function lendCells(worker: Core, box: Box | null = null): Promise<void> {
  const { data } = await core.ask("save", { how: "link", ...(box && { area: areaOf(box) }) });
  if (state.floating) await changed();
  await worker.ask("open", { how: "file", name: "" }, data);
}

/** Runs long work on a copy of the pattern in a worker of its own, which ends once it is not the store's errand. */
export async function runErrand(work: (worker: Core) => Promise<void>, box: Box | null = null): Promise<void> {
  const errand = new Core();
  dropAnswer();
  set({ run: null, errand, message: "", answer: { lines: [say("working")] } });
  const stop = follow(["errand"], () => {
    if (state.errand === errand) return;
    errand.end();
    stop();
  });
  const done = await attempt(async () => {
    await lendCells(errand, box);
    await work(errand);
  });
  if (state.errand !== errand) return;
  if (done) set({ errand: null });
  else cancel();
}

export function showAnswers(): void {
  onClick("cancel", cancel);
  follow(["errand"], () => element("cancel").toggleAttribute("hidden", !state.errand));
  follow(["answer"], () => {
    const { title, lines = [], items = [] } = state.answer ?? {};
    element("answer").replaceChildren(
      ...(title ? [make("strong", {}, title)] : []),
      ...lines.map((line) => make("p", {}, line)),
      ...(items.length > 0 ? [make("ul", {}, ...items.map((item) => make("li", {}, item)))] : []),
    );
    if (state.answer) element("answer").scrollIntoView({ block: "nearest" });
  });
}
