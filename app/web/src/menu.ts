import type { App } from "./app";
import { sizes } from "./controls";
import { byId, colour, element, make, onClick } from "./dom";
import type { Editor } from "./editor";
import { openPattern } from "./opening";
import type { Bytes, Listing, Source } from "./protocol";
import { boardOf } from "./settings";
import { thumbnail } from "./thumbnail";
import { isPhrase, language, say } from "./words";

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
interface Collected {
  name: string;
  title: string;
  description: string;
  url?: string;
}

export const titleOf = (listing: Listing): string => (language() === "pl" ? listing.title_pl : listing.title);

/** Leaves of some text what a search compares. */
const plain = (text: string): string => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/ł/g, "l");

/** The Pattern menu. */
export class Menu {
  private readonly dialog = byId("menu", HTMLDialogElement);
  private readonly search = byId("search", HTMLInputElement);
  private served: Collected[] | null = null;
  private members: Collected[] = [];

  constructor(
    private readonly app: App,
    private readonly editor: Editor,
  ) {
    onClick("pattern", () => this.open());
    this.search.addEventListener("input", () => this.fill());
  }

  showArchive(members: string[]): void {
    this.members = members.map((name) => ({ name, title: name, description: "" }));
    void this.open();
  }

  private async open(): Promise<void> {
    this.search.value = "";
    element("offer").replaceChildren();
    this.fill();
    this.dialog.showModal();
    if (this.served) return;
    // Offline there are none, and the library is still there.
    this.served = await fetch("collections.json")
      .then((response) => response.json() as Promise<Collected[]>)
      .catch(() => null);
    element("choices").append(...this.collectionSection(this.served ?? []));
  }

  private matches(...texts: string[]): boolean {
    const all = plain(texts.join(" "));
    return plain(this.search.value)
      .split(/\s+/)
      .every((word) => all.includes(word));
  }

  private fill(): void {
    const ink = colour("cell");
    const found = this.app.catalogue.patterns.filter((p) =>
      this.matches(p.name, p.title, p.title_pl, p.description, p.description_pl, ...(p.aliases ?? [])),
    );
    const groups = new Map<string, Listing[]>([
      ["famous", famous.flatMap((name) => found.filter((p) => p.name === name))],
    ]);
    for (const p of found.filter(({ name }) => !famous.includes(name)))
      groups.set(`family ${p.family}`, [...(groups.get(`family ${p.family}`) ?? []), p]);
    const sections = [
      ...this.collectionSection(this.members),
      ...[...groups].flatMap(([key, listings]) =>
        section(
          isPhrase(key) ? say(key) : key,
          listings.map((p) => this.card(p, ink)),
        ),
      ),
      ...this.collectionSection(this.served ?? []),
    ];
    element("choices").replaceChildren(...(sections.length > 0 ? sections : [make("p", {}, say("noMatch"))]));
  }

  private card(listing: Listing, ink: string): HTMLElement {
    const source: Source = { how: "library", name: listing.name };
    const description = language() === "pl" ? listing.description_pl : listing.description;
    const words = make("span", {}, make("strong", {}, titleOf(listing)), make("small", {}, description));
    const choose = make(
      "button",
      { className: "choice", onclick: () => void this.choose(listing) },
      thumbnail(listing, ink),
      words,
    );
    choose.dataset.pattern = listing.name;
    const hold = (): void => {
      this.dialog.close();
      void this.editor.hold(source);
    };
    return make(
      "li",
      {},
      choose,
      make(
        "button",
        {
          className: "stamp flat",
          hidden: listing.family === "three-dimensions",
          ariaLabel: `${say("stamp")}: ${titleOf(listing)}`,
          onclick: hold,
        },
        say("stamp"),
      ),
    );
  }

  /** Loads a pattern on its own board or the present one, or offers one that is large enough. */
  private async choose(listing: Listing, board = this.app.settings): Promise<void> {
    if (listing.board || board.edges === "plane" || Math.min(board.width, board.height) >= listing.room) {
      this.dialog.close();
      await openPattern(this.app, { how: "library", name: listing.name, board: listing.board || boardOf(board) });
      return;
    }
    const side = sizes.find((size) => size >= listing.room) ?? listing.room;
    const accept = make(
      "button",
      {
        id: "enlarge",
        className: "primary",
        onclick: () => void this.choose(listing, { ...board, width: side, height: side }),
      },
      say("enlarge", side),
    );
    element("offer").replaceChildren(make("span", {}, say("needsRoom", titleOf(listing), listing.room)), accept);
    accept.focus();
  }

  private collectionSection(all: Collected[]): HTMLElement[] {
    const most = 60;
    const found = all.filter(({ name, title, description }) => this.matches(name, title, description));
    const cards = found.slice(0, most).map((item) => {
      const words = make("span", {}, make("strong", {}, item.title), make("small", {}, item.description));
      return make(
        "li",
        {},
        make("button", { className: "choice", onclick: () => void this.openCollected(item) }, words),
      );
    });
    return [
      ...section(say("collection"), cards),
      ...(found.length > most ? [make("p", {}, say("more", found.length - most))] : []),
    ];
  }

  private async openCollected({ name, url }: Collected): Promise<void> {
    this.dialog.close();
    await this.app.attempt(async () =>
      openPattern(this.app, { how: url ? "file" : "member", name }, url ? await download(url) : undefined),
    );
  }
}

async function download(url: string): Promise<Bytes> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(await response.text());
  return new Uint8Array(await response.arrayBuffer());
}

const section = (heading: string, cards: HTMLElement[]): HTMLElement[] =>
  cards.length > 0 ? [make("h3", {}, heading), make("ul", {}, ...cards)] : [];
