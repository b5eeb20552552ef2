import type { App } from "./app";
import { Core } from "./core";
import { element, make, onClick } from "./dom";
import { say } from "./words";

/** Runs long work on a copy of the pattern in a worker of its own, which Cancel simply ends. */
export class Errands {
  private core: Core | null = null;
  /** What is known already, should the rest be cancelled. */
  private settled = "";

  constructor(private readonly app: App) {
    onClick("cancel", () => this.cancel());
    app.on("change", () => {
      this.cancel();
      this.answer();
      Object.assign(app.overlay, { labels: [], evidence: null });
    });
  }

  /** Shows an answer in place of the last. */
  answer(...content: (Node | string)[]): void {
    element("answer").replaceChildren(
      ...content.map((part) => (typeof part === "string" ? make("p", {}, part) : part)),
    );
    if (content.length > 0) element("answer").scrollIntoView({ block: "nearest" });
  }

  /** Shows an answer for now, and sets the one to show if the work is cancelled. */
  answerSoFar(text: string, ifCancelled: string): void {
    this.answer(text);
    this.settled = ifCancelled;
  }

  private cancel(): void {
    if (!this.core) return;
    this.core.end();
    this.core = null;
    element("cancel").hidden = true;
    this.answer(...(this.settled ? [this.settled] : []));
  }

  async run(work: (core: Core) => Promise<void>): Promise<void> {
    const { app } = this;
    app.emit("halt");
    app.emit("change");
    const core = new Core();
    this.core = core;
    element("cancel").hidden = false;
    this.answerSoFar(say("working"), "");
    const done = await app.attempt(async () => {
      const { data } = await app.core.ask("save", { how: "link" });
      if (this.core !== core) return;
      await core.ask("open", { how: "file", name: "" }, data);
      await work(core);
    });
    if (this.core !== core) return;
    if (!done) this.cancel();
    core.end();
    this.core = null;
    element("cancel").hidden = true;
    app.emit("paint");
  }
}
