import type { App } from "./app";
import { byId, make, onClick } from "./dom";
import type { Editor } from "./editor";
import type { Errands } from "./errands";
import { isDark } from "./inks";
import { isElsewhere } from "./keyboard";
import type { Menu } from "./menu";
import { openPattern } from "./opening";
import type { Bytes } from "./protocol";
import { say } from "./words";

/** Opening, dropping, pasting and saving. */
export function offerFiles(app: App, editor: Editor, menu: Menu, errands: Errands): void {
  async function open(name: string, content: Blob): Promise<void> {
    const largest = 256 << 20;
    await app.attempt(async () => {
      if (content.size > largest) throw new Error(`${name} > 256 MiB`);
      const { members } = await openPattern(app, { how: "file", name }, new Uint8Array(await content.arrayBuffer()));
      if (members.length > 0) menu.showArchive(members);
    });
  }

  /** Rule tables come first, since the patterns may name them. */
  async function openAll(files: File[]): Promise<void> {
    const isTable = ({ name }: File): number => Number(/\.rule$/i.test(name));
    for (const file of files.sort((a, b) => isTable(b) - isTable(a))) await open(file.name, file);
  }

  /** What was copied on this page is held for placing, and anything else is opened. */
  function receive(event: Event, transfer: DataTransfer | null): void {
    const file = transfer?.files[0];
    const text = transfer?.getData("text/plain") ?? "";
    if (!file && isElsewhere(event)) return;
    event.preventDefault();
    if (file) void openAll([...transfer.files]);
    else if (editor.copied && [editor.copied, ""].includes(text.replaceAll("\r", ""))) void editor.paste();
    else if (text) void open(say("paste"), new Blob([text]));
  }

  function download(data: Bytes, extension: string): void {
    const name = app.frame?.status.name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "pattern";
    const href = URL.createObjectURL(new Blob([data]));
    make("a", { href, download: `${name}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const chooser = byId("file", HTMLInputElement);
  onClick("open", () => chooser.click());
  chooser.addEventListener("change", async () => {
    await openAll([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));

  for (const how of ["rle", "rle3", "mc"] as const) {
    onClick(`save-${how}`, () => app.attempt(async () => download((await app.core.ask("save", { how })).data, how)));
  }
  for (const how of ["png", "gif"] as const) {
    onClick(`save-${how}`, () =>
      errands.run(async (core) => {
        download((await core.ask("picture", { ...app.angle, how, age: app.age, dark: isDark() })).data, how);
        errands.answer();
      }),
    );
  }
}
