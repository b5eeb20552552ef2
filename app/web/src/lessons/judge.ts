// Decides whether a task is done. The core supplies the facts about a drawing.

import { boxOf } from "../camera";
import type { Differences } from "../protocol";
import { core } from "../requests";
import { set, state } from "../store";
import { numeral, say } from "../words";
import type { Drawing, Step, Task } from "./lesson";

/** Why a task is not done, which may be "", or null if it is. */
type Objection = string | null;

async function differencesFrom({ board }: Step, generations: number): Promise<Differences> {
  const link = new URLSearchParams(board);
  const name = link.get("pattern");
  const source = { how: name ? "library" : "file", name: name ?? "lesson" } as const;
  const request = { ...source, board: link.get("board") ?? "plane", generations: String(generations) };
  return (await core.ask("compare", request, new TextEncoder().encode(link.get("rle") ?? ""))).result;
}

async function judgePrediction(step: Step, generations: number): Promise<Objection> {
  const { count, areas } = await differencesFrom(step, generations);
  set({ mistakes: areas.map(boxOf) });
  return count === "0" ? null : say("wrongCells", numeral(count));
}

async function judgeDrawing(wanted: Drawing): Promise<Objection> {
  const { kind, after, period, cells } = (await core.ask("fate", {})).result;
  if (wanted.cells !== undefined && Number(cells) !== wanted.cells)
    return say("cellsDrawn", numeral(cells), wanted.cells);
  const [soonest, latest] = wanted.after;
  const isRight =
    kind === wanted.kind && period === (wanted.period ?? period) && Number(after) >= soonest && Number(after) <= latest;
  return isRight ? null : say(`kind ${kind}`, numeral(after), numeral(period));
}

/** Returns the numbers that some typing may mean, since a comma or a point may mark decimals or thousands. */
function readings(typed: string): number[] {
  const text = typed.replace(/\s/g, "");
  const [, digits = ""] = /^([\d.,]*\d)%?$/.exec(text) ?? [];
  const grouped = /^[1-9]\d{0,2}([.,]\d{3})+$/.test(digits) ? [digits.replace(/\D/g, "")] : [];
  const numbers = [digits.replace(",", "."), ...grouped].filter(Boolean).map(Number);
  return numbers.filter(Number.isFinite);
}

/** Takes the pupil's answer, where the check has one: a number as it was typed, or that of a choice. */
export async function judge(step: Step, { check, changes }: Task, answer: string): Promise<Objection> {
  if (changes !== undefined) {
    const { count } = await differencesFrom(step, 0);
    if (Number(count) !== changes) return say("cellsChanged", numeral(count), changes);
  }
  if ("choices" in check) return Number(answer) === check.right ? null : "";
  if ("reach" in check) {
    if (check.reach(state)) return null;
    return state.traits.model && state.frame?.status.generation === "0" ? say("runFirst") : "";
  }
  if ("number" in check) {
    if (readings(answer).length === 0) return say("writeNumber");
    // A share may be given in per cent.
    const meant = readings(answer).flatMap((number) => (check.number < 1 ? [number, number / 100] : [number]));
    return meant.some((number) => Math.abs(number - check.number) <= (check.within ?? 0)) ? null : "";
  }
  if (state.rule !== "B3/S23") return say("needsLife");
  return "predict" in check ? judgePrediction(step, check.predict) : judgeDrawing(check.draw);
}
