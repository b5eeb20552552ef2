import { newest, paste } from "./clipboard";
import { byId, onClick } from "./dom";
import { download } from "./downloads";
import { failAs, failure } from "./failure";
import { isElsewhere } from "./keyboard";
import { openMenu } from "./menu";
import { openPattern } from "./opening";
import { attempt } from "./requests";
import { save } from "./unsaved";

/** Opening, dropping, pasting and saving. */
export function offerFiles(): void {
  async function open(name: string, content: Blob): Promise<void> {
    const largest = 256 << 20;
    await attempt(async () => {
      if (content.size > largest) throw failure("tooLarge", name, largest >> 20);
      const bytes = await content.arrayBuffer().catch(failAs("unreadable", name));
      const { members } = await openPattern({ how: "file", name }, new Uint8Array(bytes));
      if (members.length > 0) void openMenu(members.map((name) => ({ name, title: name, description: "" })));
    });
  }

  /** Rule tables come first, since the patterns may name them. */
  async function openAll(files: File[]): Promise<void> {
    const isTable = ({ name }: File): number => Number(/\.rule$/i.test(name));
    for (const file of files.sort((a, b) => isTable(b) - isTable(a))) await open(file.name, file);
  }

  /** A file is opened, and text is added to the board. */
  function receive(event: Event, transfer: DataTransfer | null): void {
    const files = [...(transfer?.files ?? [])];
    const text = transfer?.getData("text/plain") ?? "";
    if (files.length === 0 && isElsewhere(event)) return;
    event.preventDefault();
    if (files.length > 0) void openAll(files);
    else void paste(event.type === "paste" ? newest(text) : text);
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
    onClick(`save-${how}`, () => attempt(() => save(how, (data) => download(data, how))));
  }
}
