// A choice may bring more with it than was asked for. The page then says what.

import { change } from "./frames";
import type { Effect, Status } from "./protocol";
import { set, state } from "./store";
import { either, say } from "./words";

/** Finds a rule among the named ones. A model keeps its name whatever its parameters are. */
export const isRule =
  (rule: string) =>
  ({ notation, family }: { notation: string; family: string }): boolean =>
    family === "model" ? notation.split(",")[0] === rule.split(",")[0] : notation === rule;

function ruleName(rule: string): string {
  const preset = state.catalogue.rules.find(isRule(rule));
  return preset ? either(preset.name, preset.polish) : rule.slice(0, 40);
}

function boardName({ edges, sides, depth }: Status): string {
  if (edges === "plane") return say("nowPlane");
  const size = [...sides, ...(depth ? [depth] : [])].map((side) => side || "∞").join(" × ");
  return say("nowBoard", size, say(edges).toLowerCase());
}

/** What goes without saying, because the visitor has just chosen it. */
export interface Asked {
  rule?: boolean;
  board?: boolean;
  cells?: boolean;
}

/** Like change, for work that says what became of the cells. */
export async function replacing(asked: Asked, work: () => Promise<Effect>): Promise<boolean> {
  const before = state.frame?.status;
  let effect = "" as Effect;
  const done = await change(async () => {
    effect = await work();
  });
  const after = state.frame?.status;
  if (!done || !before || !after) return done;
  const told = [
    state.message,
    effect && !asked.cells && say(effect),
    !asked.rule && ruleName(after.rule) !== ruleName(before.rule) && say("nowRule", ruleName(after.rule)),
    !asked.board && effect !== "restored" && after.surface !== before.surface && boardName(after),
  ];
  set({ message: told.filter(Boolean).join(" ") });
  return true;
}
