// Some parts of the page exist once, and move to wherever they are needed.

import { element } from "./dom";
import { follow, state } from "./store";

function place(id: string, parent: string): void {
  if (element(id).parentElement?.id !== parent) element(parent).append(element(id));
}

export function placeParts(): void {
  follow(["lessonStep", "largeChart"], () => {
    const step = state.lessonStep;
    const hadFocus = document.activeElement;
    place("chart-panel", state.largeChart ? "chart-stage" : step?.chart ? "lesson-chart" : "chart-home");
    place("model", step?.sliders ? "lesson-model" : "model-home");
    place("reply", step ? "lesson-reply" : "reply-home");
    if (hadFocus instanceof HTMLElement && hadFocus !== document.activeElement) hadFocus.focus();
  });
}
