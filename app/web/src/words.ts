import { phrases } from "./phrases";
import type { Language } from "./settings";

export type Phrase = keyof typeof phrases;

export const language = (): Language => (document.documentElement.lang === "pl" ? "pl" : "en");

export const browserLanguage = (): Language =>
  navigator.languages.map((tag) => tag.slice(0, 2)).find((code): code is Language => code === "pl" || code === "en") ??
  "en";

export const isPhrase = (key: string): key is Phrase => Object.hasOwn(phrases, key);

/** Returns a phrase in the page's language, with the values in place of {0}, {1} and so on. */
export function say(phrase: Phrase, ...values: (string | number)[]): string {
  return phrases[phrase][language() === "pl" ? 1 : 0].replace(/\{(\d)\}/g, (_, i: string) => String(values[Number(i)]));
}

/** Writes a whole number of any size for reading. */
export function numeral(digits: string | number): string {
  const text = String(digits);
  return text.length > 15
    ? `${text[0]}.${text.slice(1, 4)}e${text.length - 1}`
    : BigInt(text).toLocaleString(language());
}

/** Puts the page into a language: data-say gives an element its text, and data-name its name. */
export function translatePage(to: Language): void {
  document.documentElement.lang = to;
  document.title = say("title");
  for (const target of document.querySelectorAll<HTMLElement>("[data-say], [data-name]")) {
    const { say: text = "", name = "" } = target.dataset;
    if (isPhrase(text)) target.textContent = say(text);
    if (isPhrase(name)) target.ariaLabel = say(name);
    if (isPhrase(name) && target instanceof HTMLInputElement) target.placeholder = say(name);
  }
}
