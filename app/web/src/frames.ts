// Keeps the store's frame up to date with the view and with the core's cells.

import { followed, keptUp, latestRow, wholeView } from "./aim";
import { attempt, core, oneAtATime } from "./requests";
import { type State, usualCubes } from "./state";
import { follow, set, state } from "./store";

/** Fetches a frame into a draft of the state, and another if the first moves the camera. */
async function fetchInto(draft: State): Promise<void> {
  const { age, slice, revision, traits: known } = draft;
  const view = draft.camera.view(draft.board);
  const request = JSON.stringify([view, age, slice, revision]);
  if (request === draft.frame?.request) return;
  const { result, data: dots } = await core.ask("frame", { ...view, age, slice, known: known.key });
  const { traits = known, ...status } = result;
  const { rule, surface, inSpace, frame } = draft;
  const rowBefore = latestRow(draft);
  Object.assign(draft, { frame: { request, view, dots, status }, traits });
  const otherGrid = traits.grid !== known.grid;
  const otherBoard = otherGrid || JSON.stringify(status.board) !== JSON.stringify(frame?.status.board);
  if (otherBoard) draft.selection = null;
  if (draft.inSpace && !inSpace) Object.assign(draft, usualCubes, { tool: "draw", selection: null, slice: 0 });
  if (rule !== status.rule || surface !== status.surface) draft.ruleError = null;
  if (JSON.stringify(traits.states) !== JSON.stringify(known.states)) draft.brush = traits.brush;
  const follows = draft.following && status.generation !== frame?.status.generation;
  const aim = otherBoard ? wholeView(draft) : follows ? followed(draft) : keptUp(draft, rowBefore);
  if (!aim) return;
  draft.aim = aim;
  await fetchInto(draft);
}

/** Waits until the frame is that of the present state. */
const caughtUp = oneAtATime(async () => {
  if (!state.loaded) return;
  // The draft reads through to the store and keeps its own changes, so that a frame shows together with its camera.
  const draft: State = Object.create(state);
  await fetchInto(draft);
  set({ ...draft });
});

export const followFrames = (): unknown => follow(["loaded", "revision", "aim", "size", "age", "slice"], caughtUp);

/** Records that the core's cells have changed, and waits for their frame. */
export async function changed(): Promise<void> {
  set({ revision: state.revision + 1 });
  await caughtUp();
}

/** Drops what has been said, or is being worked out, about the cells as they are. */
export const dropAnswer = (): void =>
  set({ errand: null, answer: null, labels: [], evidence: null, rotor: null, mistakes: [] });

/** Does some work that changes the cells, and reports whether it went well. */
export async function change(work: () => Promise<unknown>): Promise<boolean> {
  set({ message: "", pasted: null, changes: state.changes + 1 });
  dropAnswer();
  const done = await attempt(work);
  await changed();
  set({ changes: state.changes - 1 });
  return done;
}

export async function fit(): Promise<void> {
  await caughtUp();
  set({ aim: wholeView(state) });
  await caughtUp();
}
