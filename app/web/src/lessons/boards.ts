// A lesson borrows the board, and the visitor can have their own back.

import { element, onClick } from "../dom";
import { change } from "../frames";
import { openLink } from "../links";
import { openPattern } from "../opening";
import { attempt, core } from "../requests";
import { follow, set, state } from "../store";
import { say } from "../words";

/** Whether the board holds what a lesson put there, or what was made of that while one was open. */
let borrowed = false;

/** Puts a lesson's link on the board. The chart keeps the last run only if that is worth comparing. */
export async function setUpBoard(link: string, comparable = true): Promise<void> {
  // For outside checks and tests.
  document.body.dataset.setUp = "false";
  const hasOwnWork = !borrowed && state.frame?.status.provenance !== "example" && state.bounds;
  if (!borrowed) {
    borrowed = true;
    await attempt(async () => set({ ownBoard: (await core.ask("save", { how: "link" })).data }));
  }
  set({ tool: "draw", hiddenLines: [], probe: null });
  await openLink(new URLSearchParams(link), { rule: true, board: true, cells: true });
  if (!comparable) await change(() => core.ask("forgetRun", {}));
  if (hasOwnWork) set({ message: say("boardBorrowed") });
  document.body.dataset.setUp = "true";
}

async function giveBack(): Promise<void> {
  const { ownBoard } = state;
  if (!ownBoard) return;
  borrowed = false;
  set({ ownBoard: null });
  await openPattern({ how: "file", name: "" }, ownBoard, { rule: true, board: true });
}

export function offerOwnBoard(): void {
  onClick("own-board", giveBack);
  follow(["ownBoard", "lessonStep"], () =>
    element("own-board").toggleAttribute("hidden", !state.ownBoard || Boolean(state.lessonStep)),
  );
  follow(["edition"], () => {
    borrowed &&= state.learning;
  });
}
