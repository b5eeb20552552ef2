import { byId, element, make, onClick } from "./dom";
import { either } from "./words";

/** The keys, and what they do in English and in Polish. */
const rows: [keys: string, english: string, polish: string][] = [
  ["Space, N, B", "Run or pause; one generation on; one back", "Start lub pauza; pokolenie naprzód; pokolenie wstecz"],
  ["R, C", "Fill the board at random; clear it", "Wylosuj planszę; wyczyść ją"],
  ["D, L, O", "Draw freehand; lines; rectangles", "Rysuj odręcznie; linie; prostokąty"],
  ["H, S, W", "Move; Select; Why?", "Przesuń; Zaznacz; Dlaczego?"],
  [
    "← ↑ → ↓",
    "Move the cursor, or else the selected or floating cells",
    "Przesuń kursor albo zaznaczone lub uniesione komórki",
  ],
  ["Shift ← ↑ → ↓", "Select; move a floating piece by 8", "Zaznacz; przesuń uniesiony fragment o 8"],
  ["Enter", "Use the tool at the cursor; drop the piece", "Użyj narzędzia pod kursorem; upuść fragment"],
  ["Shift Enter", "Drop a copy of the piece", "Upuść kopię fragmentu"],
  ["T, X, Y", "Rotate; flip ↔; flip ↕", "Obróć; odbij ↔; odbij ↕"],
  ["P, M", "Step the piece alone; choose or, xor or copy", "Zmień fazę fragmentu; wybierz or, xor lub copy"],
  [
    "Delete, Esc",
    "Delete the selection or the piece; let go of it",
    "Usuń zaznaczenie lub fragment; zrezygnuj z niego",
  ],
  ["Ctrl A, C, X, V", "Select all; copy; cut; paste", "Zaznacz wszystko; kopiuj; wytnij; wklej"],
  ["Ctrl Z, Y", "Undo; redo", "Cofnij; ponów"],
  ["0 … 9, [ ]", "Choose the state to draw", "Wybierz rysowany stan"],
  ["+ −, F, V", "Zoom; fit; follow the pattern", "Powiększenie; dopasuj; śledź wzór"],
  ["< >", "Another slice, in three dimensions", "Inna warstwa, w trzech wymiarach"],
  ["?", "This list", "Ta lista"],
];

export function offerKeyList(): void {
  onClick("keys", () => {
    const lines = rows.map(([keys, english, polish]) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, either(keys, keys.replace("Space", "Spacja"))),
        make("td", {}, either(english, polish)),
      ),
    );
    element("key-rows").replaceChildren(...lines);
    byId("key-list", HTMLDialogElement).showModal();
  });
}
