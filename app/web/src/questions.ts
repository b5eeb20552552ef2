import type { App } from "./app";
import { areaOf, boxOf } from "./camera";
import type { Core } from "./core";
import { make, onClick } from "./dom";
import type { Errands } from "./errands";
import { titleOf } from "./menu";
import { numeral, say } from "./words";

/** "What is this?" and "Could this have evolved?". */
export function offerQuestions(app: App, errands: Errands): void {
  function called(name: string): string {
    const listing = app.catalogue.patterns.find((pattern) => pattern.name === name);
    return listing ? titleOf(listing) : name.slice(0, 24);
  }

  async function identify(core: Core): Promise<void> {
    const { result } = await core.ask("identify", {});
    app.overlay.labels = result.labels.map(({ name, area }) => ({ text: called(name), box: boxOf(area) }));
    const list = result.objects.slice(0, 30).map(({ name, count }) => make("li", {}, `${count} × ${called(name)}`));
    errands.answer(
      ...(result.name ? [make("strong", {}, called(result.name))] : []),
      say(`kind ${result.kind}`, numeral(result.since), numeral(result.period)),
      ...(result.moves ? [say("moves", ...result.moves)] : []),
      ...(list.length > 0 ? [make("ul", {}, ...list)] : []),
    );
  }

  async function trace(core: Core): Promise<void> {
    const { selection } = app.overlay;
    const part = selection ? { area: areaOf(selection) } : {};
    let { result } = await core.ask("eden", { ...part, how: "decide" });
    if (result.verdict === "Created") {
      errands.answerSoFar(say("created"), say("gardenOfEden"));
      ({ result } = await core.ask("eden", { ...part, how: "orphan" }));
    }
    app.overlay.evidence = result;
    errands.answer(say(result.verdict === "Created" ? "orphan" : "evolved"));
  }

  onClick("identify", () => errands.run(identify));
  onClick("eden", () => errands.run(trace));
}
