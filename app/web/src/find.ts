// Searches for a pattern that fills the selection.

import { areaOf } from "./camera";
import { byId, element } from "./dom";
import { runErrand } from "./errands";
import { change } from "./frames";
import type { Bytes } from "./protocol";
import { called } from "./questions";
import { core } from "./requests";
import { set, state } from "./store";
import { say } from "./words";

const input = (id: string): HTMLInputElement => byId(`find-${id}`, HTMLInputElement);
const wholeNumber = (id: string): number => input(id).valueAsNumber || 0;

async function find(): Promise<void> {
  if (!state.selection) return set({ answer: { lines: [say("selectFirst")] } });
  const question = {
    area: areaOf(state.selection),
    period: wholeNumber("period"),
    dx: wholeNumber("dx"),
    dy: wholeNumber("dy"),
    symmetry: byId("find-symmetry", HTMLSelectElement).value,
    keep: input("keep").checked,
    fewest: input("fewest").checked,
  };
  let found: { name: string; rows: Bytes } | undefined;
  await runErrand(async (worker) => {
    const { result, data } = await worker.ask("find", question);
    if (result) found = { name: result.name, rows: data };
    else set({ answer: { lines: [say("noneExists")] } });
  });
  if (found && (await change(() => core.ask("overwrite", { area: question.area }, found?.rows))))
    set({ answer: { title: called(found.name), lines: [say("found")] } });
}

export function offerFind(): void {
  element("find-form").addEventListener("submit", (event) => {
    event.preventDefault();
    void find();
  });
}
