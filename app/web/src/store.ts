// The one store. Handlers change it with set, and whatever is on the page shows it with follow.

import { State } from "./state";

/** Its values are replaced and never edited, so that a follower can tell by identity which have changed. */
export const state: Readonly<State> = new State();

const followers = new EventTarget();
let due = false;

function announce(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    followers.dispatchEvent(new Event("change"));
  });
}

/** Changes the state at once. Followers run after the present handler, in the order in which they began to follow. */
export function set(changes: Partial<State>): void {
  Object.assign(state, changes);
  announce();
}

/** Calls show at first, and then whenever one of the named values has changed. It returns a way to stop. */
export function follow(keys: (keyof State)[], show: () => unknown): () => void {
  let seen: unknown[] | undefined;
  const check = (): void => {
    if (seen && keys.every((key, i) => state[key] === seen?.[i])) return;
    seen = keys.map((key) => state[key]);
    void show();
  };
  followers.addEventListener("change", check);
  announce();
  return () => followers.removeEventListener("change", check);
}

export const configure = (changes: Partial<State["settings"]>): void =>
  set({ settings: { ...state.settings, ...changes } });
