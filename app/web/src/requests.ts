import { Cancelled, Core } from "./core";
import { set } from "./store";
import { say } from "./words";

/** The worker that has the pattern. */
export const core = new Core();

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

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
