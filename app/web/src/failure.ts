// What the page says when something goes wrong outside the core, which words its own errors.

import type { Wording } from "./protocol";

/** An error that a visitor may read, in each language. */
export class Failure extends Error {
  constructor(readonly wording: Wording) {
    super(wording.en);
  }
}

const phrases = {
  unexpected: [
    "something unexpected went wrong. Try again, or reload the page.",
    "wystąpił nieoczekiwany błąd. Spróbuj jeszcze raz lub odśwież stronę.",
  ],
  notLoaded: [
    "Petri could not start. Check the connection and reload the page, or try a newer browser.",
    "nie można uruchomić Petri. Sprawdź połączenie i odśwież stronę albo użyj nowszej przeglądarki.",
  ],
  stopped: [
    "Petri has stopped, perhaps for lack of memory. Reload the page.",
    "program Petri przestał działać, być może z braku pamięci. Odśwież stronę.",
  ],
  garbled: [
    "a part of it is missing or changed. Copy the whole link again.",
    "jego część zaginęła lub została zmieniona. Skopiuj cały link jeszcze raz.",
  ],
  badGeneration: [
    "its generation should be a number such as 1000, 1e6 or 2^30.",
    "pokolenie powinno być liczbą, np. 1000, 1e6 lub 2^30.",
  ],
  tooLarge: [
    "{0} is over {1} MiB, which is more than the page can open.",
    "plik {0} ma ponad {1} MiB, a tak dużych strona nie otwiera.",
  ],
  tooLargeToShare: [
    "this pattern is too large for a link. Save it as a file.",
    "ten wzór nie zmieści się w linku. Zapisz go do pliku.",
  ],
  notKept: [
    "the browser has no room for this pattern, or keeps nothing. Save it as a file.",
    "przeglądarka nie ma miejsca na ten wzór albo niczego nie przechowuje. Zapisz go do pliku.",
  ],
  unreadable: [
    "{0} cannot be read. Choose a pattern file, not a folder.",
    "nie można odczytać {0}. Wybierz plik ze wzorem, a nie folder.",
  ],
  notFetched: [
    "the pattern could not be fetched. Check the connection, and try again.",
    "nie można pobrać wzoru. Sprawdź połączenie i spróbuj jeszcze raz.",
  ],
  noMetapixel: [
    "this needs Petri on your own computer, with LifeWiki's patterns. Run “petri library get lifewiki”, then “petri serve”.",
    "potrzebne jest Petri na własnym komputerze ze wzorami z LifeWiki. Uruchom „petri library get lifewiki”, a potem „petri serve”.",
  ],
  notServed: [
    "this pattern's file is missing or cannot be read. Choose another.",
    "plik tego wzoru zniknął lub nie da się go odczytać. Wybierz inny wzór.",
  ],
} as const;

export type Cause = keyof typeof phrases;

/** Returns a failure with the values in place of {0}, {1} and so on. */
export function failure(cause: Cause, ...values: (string | number)[]): Failure {
  const fill = (text: string): string => text.replace(/\{(\d)\}/g, (_, i: string) => String(values[Number(i)]));
  const [english, polish] = phrases[cause];
  return new Failure({ en: fill(english), pl: fill(polish) });
}

/** Returns a handler that throws a failure in place of the browser's exception, which only the console gets. */
export const failAs =
  (cause: Cause, ...values: (string | number)[]) =>
  (exception: unknown): never => {
    console.error(exception);
    throw failure(cause, ...values);
  };
