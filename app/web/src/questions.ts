import { areaOf, boxOf } from "./camera";
import type { Core } from "./core";
import { onClick } from "./dom";
import { runErrand } from "./errands";
import { titleOf } from "./menu";
import type { Identity } from "./protocol";
import { scope } from "./selection";
import { set, state } from "./store";
import { numeral, say } from "./words";

export function called(name: string): string {
  const listing = state.catalogue.patterns.find((pattern) => pattern.name === name);
  return listing ? titleOf(listing) : name.slice(0, 24);
}

export function fateOf({ kind, since, period, every, linear, quadratic }: Identity): string {
  const fate = say(`kind ${kind}`, numeral(since), numeral(period));
  if (kind === "puffer" && every) return `${fate} ${say("makesEvery", numeral(every))}`;
  return kind === "growing" && (linear || quadratic) ? `${fate} ${say(linear ? "linear" : "quadratic")}` : fate;
}

/** Says what the edges do to a pattern that would fare otherwise without them. */
function edgesOn(result: Identity, alone: Identity): string {
  const edges = state.frame?.status.edges;
  if (edges === "walls" || edges === "strip") return `${say("wallsChangeIt")} ${fateOf(result)}`;
  const goesRound = alone.kind === "spaceship" && result.kind === "oscillator" && result.since === alone.since;
  return goesRound ? say("goesRound", numeral(result.period)) : `${say("joinsChangeIt")} ${fateOf(result)}`;
}

async function identify(core: Core): Promise<void> {
  const { result } = await core.ask("identify", {});
  const alone = result.withoutEdges;
  const lines = alone ? [fateOf(alone), edgesOn(result, alone)] : [fateOf(result)];
  // An engine's sentence leads on to what it makes.
  const listed = ({ objects }: Identity): string[] =>
    objects.slice(0, 30).map(({ name, count }) => `${count} × ${called(name)}`);
  if (alone?.every) lines[0] += ` ${listed(alone).join(", ")}.`;
  set({
    labels: result.labels.map(({ name, area }) => ({ text: called(name), box: boxOf(area) })),
    answer: {
      title: called(alone?.name || result.name),
      lines: result.moves ? [...lines, say("moves", ...result.moves)] : lines,
      items: listed(result),
    },
  });
}

async function trace(core: Core): Promise<void> {
  const selection = scope();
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
  onClick("identify", () => runErrand(identify, scope()));
  onClick("eden", () => runErrand(trace));
}
