// Shows one step of a lesson.

import { element, make } from "../dom";
import { fit } from "../frames";
import { attempt } from "../requests";
import { goTo } from "../runner";
import { configure, set, state } from "../store";
import { either, numeral, say } from "../words";
import { keyOf } from "./all";
import { setUpBoard } from "./boards";
import { judge } from "./judge";
import type { Button, Figure, Step, Task } from "./lesson";

function figureOf({ caption, rows, numbers }: Figure): HTMLElement {
  const digits = numbers?.split(" ");
  const lines = rows.split(" ").map((row, y) => {
    const cells = [...row].map((symbol, x) => {
      const cell = make("span", {}, symbol === "?" ? symbol : (digits?.[y]?.[x] ?? ""));
      cell.dataset.cell = symbol;
      return cell;
    });
    return make("div", {}, ...cells);
  });
  return make(
    "figure",
    {},
    make("div", { role: "img", ariaLabel: either(...caption) }, ...lines),
    make("figcaption", {}, either(...caption)),
  );
}

async function reach(generation: number): Promise<void> {
  await goTo(BigInt(generation));
  if (state.camera.fitted) await fit();
}

function buttonOf(button: Button): HTMLElement {
  const made = (text: string, act: () => unknown): HTMLElement => make("button", { onclick: () => void act() }, text);
  if (typeof button === "number") return made(say("goToStep", numeral(button)), () => reach(button));
  if (typeof button === "string") return made(element(button).textContent, () => element(button).click());
  return made(either(...button.label), () => setUpBoard(button.board));
}

export function textOf(step: Step): HTMLElement[] {
  const again = make("button", { id: "lesson-set-up", onclick: () => void setUpBoard(step.board) }, say("setUp"));
  return [
    ...step.text.map((paragraph) => make("p", {}, either(...paragraph))),
    ...(step.list ? [make("ol", {}, ...step.list.map((item) => make("li", {}, either(...item))))] : []),
    ...(step.figures ? [make("div", { className: "figures" }, ...step.figures.map(figureOf))] : []),
    make("div", { className: "buttons" }, ...(step.buttons ?? []).map(buttonOf), again),
  ];
}

async function submit(step: Step, task: Task, answer: string): Promise<void> {
  set({ verdict: null });
  const objection = await judge(step, task, answer);
  if (state.lessonStep !== step) return;
  const right = objection === null;
  const words = right ? [say("right"), task.moral && either(...task.moral)] : [say("notYet"), objection];
  set({ verdict: { right, text: words.filter(Boolean).join(" ") } });
  const { solved, lesson, step: number } = state.settings;
  if (right) configure({ solved: [...new Set([...solved, keyOf(lesson, number)])] });
}

export function taskOf(step: Step): HTMLElement[] {
  const { task } = step;
  if (!task) return [];
  const answer = (text: string): void => void attempt(() => submit(step, task, text));
  const question = make("p", { id: "question" }, either(...task.ask));
  if ("choices" in task.check) {
    const choices = task.check.choices.map((choice, i) =>
      make("button", { onclick: () => answer(String(i)) }, either(...choice)),
    );
    return [question, make("div", { className: "choices" }, ...choices)];
  }
  const field = make("input", {
    id: "lesson-answer",
    type: "text",
    inputMode: "decimal",
    autocomplete: "off",
    ariaLabel: say("yourAnswer"),
    placeholder: say("yourAnswer"),
  });
  field.setAttribute("aria-describedby", question.id);
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    answer(field.value);
  };
  const check = make("button", { id: "lesson-check", className: "primary" }, say("check"));
  return [question, make("form", { onsubmit }, ...("number" in task.check ? [field] : []), check)];
}
