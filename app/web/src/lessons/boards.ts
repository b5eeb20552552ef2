// A lesson borrows the board, and the visitor can have their own back.

import { element, onClick } from "../dom";
import { change, fit } from "../frames";
import { openLink } from "../links";
import { core } from "../requests";
import { follow, set, state } from "../store";
import { say } from "../words";

/** Whether the board holds what a lesson put there, or what was made of that while a step was open. */
let borrowed = false;

export const isBorrowed = (): boolean => borrowed;

/** Puts a lesson's link on the board. The chart keeps the last run only if that is worth comparing. */
export async function setUpBoard(link: string, comparable = true): Promise<void> {
  // For outside checks and tests.
  document.body.dataset.setUp = "false";
  const hasOwnWork = !borrowed && state.frame?.status.provenance !== "example" && state.bounds;
  if (!borrowed) void change(() => core.ask("lend", {}));
  borrowed = true;
  set({ tool: "draw", hiddenLines: [], probe: null });
  await openLink(new URLSearchParams(link), { rule: true, board: true, cells: true });
  if (!comparable) await change(() => core.ask("forgetRun", {}));
  if (hasOwnWork) set({ message: say("boardBorrowed") });
  document.body.dataset.setUp = "true";
}

async function giveBack(): Promise<void> {
  set({ run: null });
  await change(() => core.ask("takeBack", {}));
  await fit();
}

export function offerOwnBoard(): void {
  onClick("own-board", giveBack);
  follow(["frame", "lessonStep"], () =>
    element("own-board").toggleAttribute("hidden", !state.frame?.status.lent || Boolean(state.lessonStep)),
  );
  follow(["edition"], () => {
    borrowed &&= Boolean(state.lessonStep);
  });
}
