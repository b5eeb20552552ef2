import type { Size } from "./camera";

/** Returns the element with an id, which the page must have. */
export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

export const element = (id: string): HTMLElement => byId(id, HTMLElement);

/** Makes an element. Strings among its children are always text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function onClick(id: string, act: () => unknown): void {
  element(id).addEventListener("click", () => void act());
}

export const onResize = (target: HTMLElement, act: (size: Size) => void): void =>
  new ResizeObserver(() => act(target.getBoundingClientRect())).observe(target);

/** Changes an element's text only if it differs, so that a live region speaks once. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Returns a colour of the current theme. */
export const colour = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw");
  return context;
}
