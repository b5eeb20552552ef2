// The patterns that the visitor has asked to keep in the browser. Each has a key of its own in
// localStorage, made of a prefix and its name. The value is a format, a space, and the gzipped
// file in URL-safe base64.

import { pack, unpack } from "./base64";
import { element, onClick } from "./dom";
import { download, fileName } from "./downloads";
import { failAs } from "./failure";
import type { Bytes } from "./protocol";
import { attempt, core } from "./requests";
import { set, state } from "./store";
import { save } from "./unsaved";
import { say } from "./words";

const prefix = "petri.pattern.v1 ";

export interface Kept {
  name: string;
  format: string;
  packed: string;
}

export function keptPatterns(): Kept[] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, value]) => {
        const [format = "", packed = ""] = value.split(" ");
        return { name: key.slice(prefix.length), format, packed };
      })
      .sort((a, b) => a.name.localeCompare(b.name));
  } catch {
    return []; // storage is blocked
  }
}

export const bytesOf = (kept: Kept): Bytes => unpack(kept.packed);

async function keep(): Promise<void> {
  const name = (await core.ask("about", {})).result.name;
  if (!name) {
    element("about-name").focus();
    return set({ message: say("nameFirst") });
  }
  if (keptPatterns().some((kept) => kept.name === name) && !confirm(say("replaceKept", name))) return;
  await save("packed", (data, { format }) => {
    try {
      localStorage.setItem(prefix + name, `${format} ${pack(data)}`);
    } catch (exception) {
      failAs("notKept")(exception);
    }
  });
  set({ message: say("kept", name) });
}

export function removeKept({ name }: Kept): void {
  if (!confirm(say("removeKept", name))) return;
  localStorage.removeItem(prefix + name);
  set({ menu: state.menu && { ...state.menu } });
}

export const exportKept = (kept: Kept): Promise<boolean> =>
  attempt(async () => {
    const text = new Blob([bytesOf(kept)]).stream().pipeThrough(new DecompressionStream("gzip"));
    download(await new Response(text).blob(), kept.format, fileName(kept.name));
  });

export const exportAllKept = (): Promise<boolean> =>
  attempt(async () => {
    const all = keptPatterns();
    const names = all.map(({ name }) => fileName(name));
    const files = all.map(({ format, packed }, i) => {
      const isFirst = names.indexOf(names[i] ?? "") === i;
      return { name: `${names[i]}${isFirst ? "" : `_${i + 1}`}.${format}.gz`, content: packed };
    });
    download((await core.ask("zip", { files })).data, "zip", "petri-patterns");
  });

export const offerKeeping = (): void => onClick("keep", () => attempt(keep));
