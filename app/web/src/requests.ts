import { Cancelled, Core } from "./core";
import { Failure, failure } from "./failure";
import { set, state } from "./store";
import { say } from "./words";

/** The worker that has the pattern. */
export const core = new Core((busy) => busy !== state.busy && set({ busy }));

/** Words an error in the page's language. The text of any exception but a Failure goes only to the console. */
export function messageOf(error: unknown): string {
  if (error instanceof Failure) return error.wording[state.language];
  console.error(error);
  return messageOf(failure("unexpected"));
}

/** Does some work, and reports whether it went well. A failure becomes a message. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) set({ message: say("failed", messageOf(error)) });
    return false;
  }
}

/** Returns a function that attempts the work. Calls that come while it is under way share the next attempt. */
export function oneAtATime(work: () => Promise<void>): () => Promise<unknown> {
  let present: Promise<unknown> = Promise.resolve();
  let next: Promise<unknown> | null = null;
  return () => {
    next ??= present.then(() => {
      next = null;
      present = attempt(work);
      return present;
    });
    return next;
  };
}
