import { keepBoard, keepRule } from "./choices";
import { sizes } from "./controls";
import { byId, colour, element, make, onClick } from "./dom";
import { failAs } from "./failure";
import { bytesOf, exportAllKept, exportKept, type Kept, keptPatterns, removeKept } from "./kept";
import { openPattern } from "./opening";
import { hold } from "./piece";
import type { Bytes, Listing } from "./protocol";
import { attempt } from "./requests";
import { type Board, boardOf } from "./settings";
import { follow, set, state } from "./store";
import { thumbnail } from "./thumbnail";
import { either, say } from "./words";

const famous = [
  "block",
  "beehive",
  "blinker",
  "toad",
  "beacon",
  "pulsar",
  "pentadecathlon",
  "glider",
  "lwss",
  "gosper-glider-gun",
  "r-pentomino",
  "acorn",
  "diehard",
];

/** A pattern of a collection: one that petri serve has at a url, or a member of the open archive. */
export interface Collected {
  name: string;
  title: string;
  description: string;
  url?: string;
}

export const titleOf = (listing: Listing): string => either(listing.title, listing.title_pl);

/** Leaves of some text what a search compares. */
const plain = (text: string): string => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/ł/g, "l");

const dialog = (): HTMLDialogElement => byId("menu", HTMLDialogElement);

/** Opens the Pattern menu, with the members of the archive that was opened last. */
export async function openMenu(members = state.menu?.members ?? []): Promise<void> {
  set({ menu: { search: "", members }, tooLarge: null });
  dialog().showModal();
  element("choices").scrollTop = 0;
  if (state.served) return;
  // Offline there are none, and the library is still there.
  const served = fetch("collections.json").then((response) => response.json() as Promise<Collected[]>);
  set({ served: await served.catch(() => null) });
}

export function offerMenu(): void {
  const search = byId("search", HTMLInputElement);
  onClick("pattern", openMenu);
  search.addEventListener("input", () => set({ menu: state.menu && { ...state.menu, search: search.value } }));
  // These come late, and are added without disturbing the cards that are there.
  follow(["served"], () => element("choices").append(...collectionSection(state.served ?? [])));
  follow(["menu"], () => {
    if (!state.menu) return;
    if (search.value !== state.menu.search) search.value = state.menu.search;
    fill(state.menu.members);
  });
  follow(["tooLarge"], offerRoom);
}

function matches(...texts: string[]): boolean {
  const all = plain(texts.join(" "));
  return plain(state.menu?.search ?? "")
    .split(/\s+/)
    .every((word) => all.includes(word));
}

function fill(members: Collected[]): void {
  const ink = colour("cell");
  const found = state.catalogue.patterns.filter((p) =>
    matches(p.name, p.title, p.title_pl, p.description, p.description_pl, ...p.familyNames, ...(p.aliases ?? [])),
  );
  const groups = new Map<string, Listing[]>([
    [say("famous"), famous.flatMap((name) => found.filter((p) => p.name === name))],
  ]);
  for (const p of found.filter(({ name }) => !famous.includes(name))) {
    const heading = either(p.familyNames[0], p.familyNames[1]);
    groups.set(heading, [...(groups.get(heading) ?? []), p]);
  }
  const sections = [
    ...collectionSection(members),
    ...keptSection(),
    ...[...groups].flatMap(([heading, listings]) =>
      section(
        heading,
        listings.map((p) => card(p, ink)),
      ),
    ),
    ...collectionSection(state.served ?? []),
  ];
  element("choices").replaceChildren(...(sections.length > 0 ? sections : [make("p", {}, say("noMatch"))]));
}

function card(listing: Listing, ink: string): HTMLElement {
  const description = either(listing.description, listing.description_pl);
  const words = make("span", {}, make("strong", {}, titleOf(listing)), make("small", {}, description));
  const onclick = (): void => void choose(listing);
  const button = make("button", { className: "choice", onclick }, thumbnail(listing, ink), words);
  button.dataset.pattern = listing.name;
  const take = (): void => {
    dialog().close();
    void hold({ how: "library", name: listing.name });
  };
  const [hidden, ariaLabel] = [listing.family === "three-dimensions", `${say("stamp")}: ${titleOf(listing)}`];
  const stamp = make("button", { className: "stamp flat", hidden, ariaLabel, onclick: take }, say("stamp"));
  return make("li", {}, button, stamp);
}

/** A model's board is no place for a pattern, which then takes the visitor's own. */
const presentBoard = (): Board => (state.frame?.status.likeLife ? state.shownBoard : state.settings);

/** Loads a pattern on its own board or the present one, or offers one that is large enough. */
async function choose(listing: Listing, larger?: Partial<Board>): Promise<void> {
  const board = { ...presentBoard(), ...larger };
  const fits = listing.board || board.edges === "plane" || Math.min(board.width, board.height) >= listing.room;
  if (!fits) return set({ tooLarge: listing });
  dialog().close();
  const request = { how: "library", name: listing.name, board: listing.board || boardOf(board) } as const;
  if (!(await openPattern(request, undefined, { board: Boolean(larger) })).ok) return;
  if (larger) keepBoard(larger);
  keepRule();
}

function offerRoom(): void {
  const { tooLarge: listing } = state;
  element("offer").replaceChildren();
  if (!listing) return;
  const side = sizes.find((size) => size >= listing.room) ?? listing.room;
  const onclick = (): void => void choose(listing, { width: side, height: side });
  const accept = make("button", { id: "enlarge", className: "primary", onclick }, say("enlarge", side));
  element("offer").append(make("span", {}, say("needsRoom", titleOf(listing), listing.room)), accept);
  accept.focus();
}

function keptCard(kept: Kept): HTMLElement {
  const source = { how: "file", name: kept.name } as const;
  const leaving = (act: () => Promise<unknown>) => (): void => {
    dialog().close();
    void attempt(act);
  };
  const action = (phrase: "stamp" | "export" | "remove", onclick: () => unknown): HTMLElement =>
    make(
      "button",
      { className: phrase === "stamp" ? "flat" : "", ariaLabel: `${say(phrase)}: ${kept.name}`, onclick },
      say(phrase),
    );
  return make(
    "li",
    { className: "kept" },
    make(
      "button",
      { className: "choice", onclick: leaving(() => openPattern(source, bytesOf(kept))) },
      make("strong", {}, kept.name),
    ),
    make(
      "div",
      { className: "buttons" },
      action(
        "stamp",
        leaving(() => hold(source, bytesOf(kept))),
      ),
      action("export", () => exportKept(kept)),
      action("remove", () => removeKept(kept)),
    ),
  );
}

function keptSection(): HTMLElement[] {
  const cards = keptPatterns()
    .filter(({ name }) => matches(name))
    .map(keptCard);
  const all = make("button", { id: "export-kept", onclick: exportAllKept }, say("exportAll"));
  return cards.length > 0 ? [...section(say("myPatterns"), cards), all] : [];
}

function collectionSection(all: Collected[]): HTMLElement[] {
  const most = 60;
  const found = all.filter(({ name, title, description }) => matches(name, title, description));
  const cards = found.slice(0, most).map((item) => {
    const words = make("span", {}, make("strong", {}, item.title), make("small", {}, item.description));
    return make("li", {}, make("button", { className: "choice", onclick: () => void openCollected(item) }, words));
  });
  return [
    ...section(say("collection"), cards),
    ...(found.length > most ? [make("p", {}, say("more", found.length - most))] : []),
  ];
}

async function openCollected({ name, url }: Collected): Promise<void> {
  dialog().close();
  await attempt(async () => openPattern({ how: url ? "file" : "member", name }, url ? await download(url) : undefined));
}

async function download(url: string): Promise<Bytes> {
  const response = await fetch(url).catch(failAs("notFetched"));
  if (!response.ok) failAs("notServed")(await response.text());
  return new Uint8Array(await response.arrayBuffer());
}

const section = (heading: string, cards: HTMLElement[]): HTMLElement[] =>
  cards.length > 0 ? [make("h3", {}, heading), make("ul", {}, ...cards)] : [];
