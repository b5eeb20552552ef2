import { phrases } from "./phrases";
import { state } from "./store";

export type Phrase = keyof typeof phrases;

const isPhrase = (key: string): key is Phrase => Object.hasOwn(phrases, key);

export const either = (english: string, polish: string): string => (state.language === "pl" ? polish : english);

/** Returns a phrase in the page's language, with the values in place of {0}, {1} and so on. */
export function say(phrase: Phrase, ...values: (string | number)[]): string {
  const [english, polish] = phrases[phrase];
  return either(english, polish).replace(/\{(\d)\}/g, (_, i: string) => String(values[Number(i)]));
}

/** Returns a phrase that the core names, or other text if the page has no such phrase. */
export const sayOr = (key: string, otherwise: string): string => (isPhrase(key) ? say(key) : otherwise);

/** Writes a whole number of any size for reading. */
export function numeral(digits: string | number): string {
  const text = String(digits);
  return text.length > 15
    ? `${text[0]}.${text.slice(1, 4)}e${text.length - 1}`
    : BigInt(text).toLocaleString(state.language);
}

/** Puts the page into its language: data-say gives an element its text, and data-name its name. */
export function translatePage(): void {
  document.documentElement.lang = state.language;
  document.title = say("title");
  for (const target of document.querySelectorAll<HTMLElement>("[data-say], [data-name]")) {
    const { say: text = "", name = "" } = target.dataset;
    if (isPhrase(text)) target.textContent = say(text);
    if (isPhrase(name)) target.ariaLabel = say(name);
    if (isPhrase(name) && target instanceof HTMLButtonElement) target.title = say(name);
    if (isPhrase(name) && target instanceof HTMLInputElement) target.placeholder = say(name);
  }
}
