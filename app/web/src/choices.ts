// The visitor's own choices of a rule and a board. Only these are saved, and never what a link,
// a lesson or a file brings.

import { fit } from "./frames";
import type { Beginning } from "./protocol";
import { replacing } from "./replacing";
import { core, messageOf } from "./requests";
import { type Board, boardOf, defaults, type Settings } from "./settings";
import { configure, follow, set, state } from "./store";

/** Opens an example of the visitor's rule on their board, or of Life if that does not work. */
export async function welcome(): Promise<void> {
  const { rule, ruleBoard } = state.settings;
  const show = (rule: string, board: string): Promise<unknown> =>
    core.ask("setRule", { rule, board, how: "show", first: true });
  // Life comes first in any case, so that leaving a model has something to return to.
  await show(defaults.rule, boardOf(state.settings)).catch(() => show(defaults.rule, boardOf(defaults)));
  if (rule === defaults.rule) return;
  const suits = async (): Promise<boolean> => {
    const { result } = await core.ask("frame", {
      x: "0",
      y: "0",
      width: 0,
      height: 0,
      zoom: 0,
      age: false,
      known: "",
      slice: 0,
    });
    return result.traits?.edges.includes(result.edges) ?? true;
  };
  const shown = await show(rule, ruleBoard ?? boardOf(state.settings)).then(suits, () => false);
  if (!shown) await show(rule, "").catch(() => undefined);
}

/** Saves the present rule, and its board if that is one that the rule came with. */
export function keepRule(): void {
  const status = state.frame?.status;
  if (!status || state.inSpace) return;
  const isRules = !status.likeLife || (status.provenance === "example" && status.surface !== boardOf(state.settings));
  configure({ rule: status.rule, ruleBoard: isRules ? status.surface : null });
}

/** Saves a choice of board: as the visitor's own, or under a model as that model's. */
export function keepBoard(chosen: Partial<Board>): void {
  if (state.frame?.status.likeLife) configure({ ...chosen, ruleBoard: null });
  else if (state.rule === state.settings.rule) keepRule();
}

export const setBoard = (board: string): Promise<boolean> =>
  replacing({ board: true }, async () => (await core.ask("setRule", { board })).result);

/** A change includes those still on their way, or new edges would bring the old size back. */
export async function changeBoard(chosen: Partial<Board>): Promise<void> {
  const nextBoard = { ...state.nextBoard, ...chosen };
  set({ nextBoard });
  if (await setBoard(boardOf({ ...state.shownBoard, ...nextBoard }))) keepBoard(chosen);
  if (state.nextBoard === nextBoard) set({ nextBoard: null });
}

/** Takes a rule that was typed, or with a beginning one from the menu. */
export async function changeRule(rule: string, how?: Beginning): Promise<void> {
  const hasBoard = rule.includes(":");
  let [refusal, effect] = ["", ""];
  set({ changingRule: true });
  await replacing({ rule: true, board: hasBoard }, async () => {
    try {
      const request = { rule: rule.trim() || " ", usual: boardOf(state.settings), ...(how && { how }) };
      const { result } = await core.ask("setRule", request);
      effect = result;
      return result;
    } catch (error) {
      refusal = messageOf(error);
      return "";
    }
  });
  set({ changingRule: false, ruleError: (refusal && { text: refusal, typed: !how }) || null });
  if (refusal) return;
  if (hasBoard) keepBoard(state.shownBoard);
  keepRule();
  if (effect === "restored" || (state.frame?.status.provenance === "example" && how)) await fit();
}

/** Lets Undo and Redo take the saved rule and board along with the cells. */
export function followEditions(): void {
  const saved = new Map<number, Partial<Settings>>();
  follow(["edition"], () => configure(saved.get(state.edition) ?? {}));
  follow(["edition", "settings"], () => {
    const { rule, ruleBoard, width, height, edges } = state.settings;
    saved.set(state.edition, { rule, ruleBoard, width, height, edges });
  });
}
