import { areaOf, boxOf } from "./camera";
import type { Core } from "./core";
import { onClick } from "./dom";
import { runErrand } from "./errands";
import { titleOf } from "./menu";
import { set, state } from "./store";
import { numeral, say } from "./words";

function called(name: string): string {
  const listing = state.catalogue.patterns.find((pattern) => pattern.name === name);
  return listing ? titleOf(listing) : name.slice(0, 24);
}

async function identify(core: Core): Promise<void> {
  const { result } = await core.ask("identify", {});
  const kind = say(`kind ${result.kind}`, numeral(result.since), numeral(result.period));
  set({
    labels: result.labels.map(({ name, area }) => ({ text: called(name), box: boxOf(area) })),
    answer: {
      title: called(result.name),
      lines: result.moves ? [kind, say("moves", ...result.moves)] : [kind],
      items: result.objects.slice(0, 30).map(({ name, count }) => `${count} × ${called(name)}`),
    },
  });
}

async function trace(core: Core): Promise<void> {
  const { selection } = state;
  const part = selection ? { area: areaOf(selection) } : {};
  let { result } = await core.ask("eden", { ...part, how: "decide" });
  if (result.verdict === "Created") {
    set({ answer: { lines: [say("created")], ifCancelled: say("gardenOfEden") } });
    ({ result } = await core.ask("eden", { ...part, how: "orphan" }));
  }
  const evolved = selection ? "selectionEvolved" : "evolved";
  set({ evidence: result, answer: { lines: [say(result.verdict === "Created" ? "orphan" : evolved)] } });
}

/** "What is this?" and "Could this have evolved?". */
export function offerQuestions(): void {
  onClick("identify", () => runErrand(identify));
  onClick("eden", () => runErrand(trace));
}
