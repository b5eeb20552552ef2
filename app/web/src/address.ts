// The address's fragment can hold a link; see links.ts. It never leaves the browser, and it is
// cleared once the board is no longer what it says. Three keys are only for the address:
//
//   lang    en or pl
//   embed   1, for the bare player
//   lesson  the name of one to open

import { pack } from "./base64";
import { writeClipboard } from "./clipboard";
import { onClick } from "./dom";
import { isEmbedded } from "./embed";
import { failure } from "./failure";
import { changed } from "./frames";
import { openLesson } from "./lessons/panel";
import { openLink } from "./links";
import { attempt, core } from "./requests";
import { follow, set, state } from "./store";
import { save } from "./unsaved";
import { say } from "./words";

const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The fragment, and the edition of the board that it stands for. */
let linked: { hash: string; edition: number } | null = null;

export function takeLinkedLanguage(): void {
  const lang = fragment().get("lang");
  if (lang === "en" || lang === "pl") set({ linkedLanguage: lang });
}

/** Puts the page in the state that the address holds. On arrival that replaces nothing of the visitor's, and is not undone. */
export async function followAddress(arriving: boolean): Promise<void> {
  const [link, { hash }] = [fragment(), location];
  const opened = (): void => {
    linked = { hash, edition: state.edition };
    if (arriving && hash) void attempt(() => core.ask("forgetPast", {}).then(changed));
  };
  takeLinkedLanguage();
  const lesson = link.get("lesson");
  if (lesson === null) return openLink(link, { rule: arriving, board: arriving, cells: arriving }, opened);
  await openLesson(lesson);
  opened();
}

function setFragment(link: URLSearchParams): void {
  const address = new URL(location.href);
  address.hash = String(link);
  history.replaceState(null, "", address);
}

/** Returns the link, which is in the address by then. */
function makeLink(): Promise<string> {
  const longest = 400_000;
  return save("link", (data, { edition }) => {
    if (data.length > longest) throw failure("tooLargeToShare");
    setFragment(new URLSearchParams({ cells: pack(data) }));
    linked = { hash: location.hash, edition };
    return location.href;
  });
}

async function share(): Promise<void> {
  const link = makeLink();
  const written = writeClipboard(link);
  set({ sharedLink: await link, message: say("shared") });
  if (await written) set({ message: say("sharedAndCopied") });
}

export function offerAddress(): void {
  addEventListener("hashchange", () =>
    isEmbedded() === state.embedded ? void followAddress(state.embedded) : location.reload(),
  );
  onClick("share", () => attempt(share));
  follow(["edition"], () => {
    if (state.embedded || linked?.hash !== location.hash || linked.edition === state.edition) return;
    setFragment(new URLSearchParams([...fragment()].filter(([key]) => key === "lang")));
    linked = null;
  });
  follow(["linkedLanguage"], () => {
    if (state.linkedLanguage || !fragment().has("lang")) return;
    const wasLinked = linked?.hash === location.hash;
    setFragment(new URLSearchParams([...fragment()].filter(([key]) => key !== "lang")));
    if (linked && wasLinked) linked.hash = location.hash;
  });
}
