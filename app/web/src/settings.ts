import { allEdges, type Edges } from "./protocol";

export type Language = "en" | "pl";
export type Theme = "auto" | "light" | "dark";

export interface Board {
  width: number;
  height: number;
  edges: Edges;
}

export interface Settings extends Board {
  /** See speed.ts. */
  speed: number;
  rule: string;
  /** The board that the rule came with, or null if it runs on the visitor's own. */
  ruleBoard: string | null;
  /** The place in the lessons: the name of one, or "" for their list, and a step of it. */
  lesson: string;
  step: number;
  /** The steps whose checks have been passed, as in "rules 2". */
  solved: string[];
  /** null follows the browser. */
  language: Language | null;
  theme: Theme;
}

export const browserLanguage: Language =
  navigator.languages.map((tag) => tag.slice(0, 2)).find((code): code is Language => code === "pl" || code === "en") ??
  "en";

const key = "petri.settings.v1";
/** A phone gets fewer cells, so that a finger can hit one. */
const usualSide = Math.min(screen.width, screen.height) < 600 ? 24 : 64;
export const defaults: Readonly<Settings> = {
  width: usualSide,
  height: usualSide,
  speed: 4,
  rule: "B3/S23",
  ruleBoard: null,
  lesson: "",
  step: 0,
  solved: [],
  edges: "torus",
  language: null,
  theme: "auto",
};
const fastest = 48;

const whole =
  (least: number, most: number) =>
  (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
const oneOf =
  (...allowed: unknown[]) =>
  (value: unknown): boolean =>
    allowed.includes(value);

const isText = (value: unknown): boolean => typeof value === "string";

const checks: Record<keyof Settings, (value: unknown) => boolean> = {
  width: whole(1, 4096),
  height: whole(1, 4096),
  speed: whole(0, fastest),
  rule: isText,
  ruleBoard: isText,
  lesson: isText,
  step: whole(0, 99),
  solved: (value) => Array.isArray(value) && value.every(isText),
  edges: oneOf(...allEdges),
  language: oneOf("en", "pl", null),
  theme: oneOf("auto", "light", "dark"),
};

/** Returns the stored settings, with the default for each that is missing or broken. */
export function loadSettings(): Settings {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "{}") as Record<string, unknown>;
    const valid = Object.entries(checks).filter(([name, check]) => check(stored[name]));
    return { ...defaults, ...Object.fromEntries(valid.map(([name]) => [name, stored[name]])) };
  } catch {
    return { ...defaults };
  }
}

/** Stores only what has changed, since another tab may have changed the rest. */
export function storeSettings(before: Settings, now: Settings): void {
  const changes = Object.entries(now).filter(([name, value]) => value !== before[name as keyof Settings]);
  try {
    localStorage.setItem(key, JSON.stringify({ ...loadSettings(), ...Object.fromEntries(changes) }));
  } catch {
    // Storage is blocked or full, so the settings last as long as the page.
  }
}

/** Returns the board as the core reads it. */
export function boardOf({ edges, width, height }: Board): string {
  if (edges === "plane") return edges;
  if (edges === "sphere") return `${edges}:${Math.max(width, height)}`;
  return `${edges}:${width}x${edges === "tube" || edges === "strip" ? 0 : height}`;
}
