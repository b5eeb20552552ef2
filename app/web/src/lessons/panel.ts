// The Learn panel, which stays open beside the board: the list of lessons, or a step of one.

import { element, make, onClick, setText } from "../dom";
import { configure, follow, set, state } from "../store";
import { either, say } from "../words";
import { keyOf, lessonNamed, topics } from "./all";
import { isBorrowed, offerOwnBoard, setUpBoard } from "./boards";
import type { Lesson } from "./lesson";
import { taskOf, textOf } from "./page";

/** Goes to a step and sets up its board, or with no such step goes to the list. */
async function turnTo(lesson: string, step: number): Promise<void> {
  const [left, wanted] = [state.lessonStep, lessonNamed(lesson)?.steps[step]];
  configure(wanted ? { lesson, step } : { lesson: "", step: 0 });
  set({ learning: true, verdict: null, mistakes: [] });
  if (wanted) await setUpBoard(wanted.board, wanted.board === left?.board);
}

const isSolved = ({ name }: Lesson, step: number): boolean => state.settings.solved.includes(keyOf(name, step));

/** Opens a lesson at its first task that is not done, or else at its start. */
export function openLesson(name: string): Promise<void> {
  const lesson = lessonNamed(name);
  const isBegun = lesson?.steps.some((_, i) => isSolved(lesson, i));
  const unsolved = lesson?.steps.findIndex(({ task }, i) => task && !isSolved(lesson, i)) ?? -1;
  return turnTo(name, isBegun ? Math.max(unsolved, 0) : 0);
}

function entryOf(lesson: Lesson): HTMLElement {
  const tasks = lesson.steps.filter(({ task }) => task).length;
  const done = lesson.steps.filter((_, i) => isSolved(lesson, i)).length;
  const progress = make("small", {}, done === tasks ? "✓ " : "", say("tasksDone", done, tasks));
  const button = make("button", { onclick: () => void openLesson(lesson.name) }, either(...lesson.title), progress);
  Object.assign(button.dataset, { lesson: lesson.name, once: "" });
  return make("li", {}, button);
}

const contents = (): HTMLElement[] =>
  (["life", "models"] as const).flatMap((topic) => [
    make("h3", {}, say(`topic ${topic}`)),
    make("ul", { className: "contents" }, ...topics[topic].map(entryOf)),
  ]);

function show(): void {
  const [step, lesson] = [state.lessonStep, lessonNamed(state.settings.lesson)];
  const hadFocus = element("lesson-page").contains(document.activeElement);
  element("lesson").hidden = !state.learning;
  element("learn").ariaExpanded = String(state.learning);
  document.body.toggleAttribute("data-learning", state.learning);
  if (!state.learning) return;
  setText(element("lesson-title"), step && lesson ? either(...lesson.title) : say("learn"));
  element("lesson-list").hidden = element("lesson-steps").hidden = !step;
  element("lesson-text").replaceChildren(...(step ? textOf(step) : contents()));
  element("lesson-task").replaceChildren(...(step ? taskOf(step) : []));
  element("lesson-page").scrollTop = 0;
  if (hadFocus) element("lesson-title").focus();
  if (!step || !lesson) return;
  const number = state.settings.step + 1;
  setText(element("lesson-place"), say("stepOf", number, lesson.steps.length));
  setText(element("lesson-next"), say(number === lesson.steps.length ? "finish" : "nextStep"));
}

function showVerdict(): void {
  const [shown, { verdict }] = [element("verdict"), state];
  setText(shown, verdict?.text ?? "");
  shown.dataset.right = String(verdict?.right ?? "");
  element("lesson-next").className = verdict?.right ? "primary" : "";
  if (verdict) shown.scrollIntoView({ block: "nearest" });
}

/** Opens the panel where it was left. The step's board is set up again unless it is still there. */
async function resume(): Promise<void> {
  if (isBorrowed()) set({ learning: true });
  else await turnTo(state.settings.lesson, state.settings.step);
}

function close(): void {
  set({ learning: false, mistakes: [] });
  element("learn").focus();
}

/** On a phone the task may lie below the edge of the sheet, and a button then leads to it. */
function pointToTask(): void {
  const task = element("lesson-task");
  const watch = ([entry]: IntersectionObserverEntry[]): void => {
    element("to-task").hidden = (entry?.intersectionRatio ?? 1) > 0.95;
  };
  new IntersectionObserver(watch, {
    root: element("lesson-page"),
    rootMargin: "1000px 0px 0px",
    threshold: 0.95,
  }).observe(task);
  onClick("to-task", () => {
    task.scrollIntoView({ block: "nearest" });
    task.querySelector("button")?.focus({ preventScroll: true });
  });
}

export function offerLessons(): void {
  const turnBy = (steps: number) => (): Promise<void> => turnTo(state.settings.lesson, state.settings.step + steps);
  onClick("learn", () => (state.learning ? close() : resume()));
  onClick("lesson-close", close);
  onClick("lesson-list", () => turnTo("", 0));
  onClick("lesson-back", turnBy(-1));
  onClick("lesson-next", turnBy(1));
  offerOwnBoard();
  pointToTask();
  follow(["learning", "lessonStep", "language"], show);
  follow(["language"], () => set({ verdict: null }));
  follow(["verdict"], showVerdict);
}
