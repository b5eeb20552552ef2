// Puts the page together. The parts talk through App, and all Life is in the Go core.

import { App } from "./app";
import { offerBrush } from "./brush";
import { Controls } from "./controls";
import { Editor } from "./editor";
import { Errands } from "./errands";
import { offerFiles } from "./files";
import { listenToKeys } from "./keyboard";
import { offerLessons } from "./learn";
import { followLink, linkedLanguage, offerLinks } from "./links";
import { Menu } from "./menu";
import { ModelPanel } from "./model";
import { Painter } from "./painter";
import { Pointers } from "./pointer";
import { offerQuestions } from "./questions";
import { showReadout } from "./readout";
import { Runner } from "./runner";
import { boardOf, defaults } from "./settings";
import { Sound } from "./sound";
import { offerSpace } from "./space";
import { browserLanguage, say, translatePage } from "./words";

/** Puts something alive on the visitor's board, or on the default one if their settings do not work. */
async function welcome(app: App): Promise<void> {
  for (const settings of [app.settings, defaults]) {
    const side = settings.edges === "plane" ? Number.POSITIVE_INFINITY : Math.min(settings.width, settings.height);
    const name = side >= 48 ? "gosper-glider-gun" : side >= 17 ? "pulsar" : "glider";
    const request = { how: "library", name, rule: settings.rule, board: boardOf(settings), first: true } as const;
    if (await app.core.ask("open", request).catch(() => null)) return;
  }
}

async function keepForOffline(app: App): Promise<void> {
  const workers = navigator.serviceWorker;
  let kept = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    // The first to take control is the version that is already showing.
    if (kept) app.tell(say("newVersion"));
    kept = true;
  });
  await workers.register("offline.js");
}

async function main(): Promise<void> {
  const app = new App();
  translatePage(linkedLanguage() ?? app.settings.language ?? browserLanguage());
  const welcomed = welcome(app);
  new Controls(app);
  new ModelPanel(app);
  new Painter(app);
  showReadout(app);
  const runner = new Runner(app, new Sound(app));
  const editor = new Editor(app);
  const errands = new Errands(app);
  new Pointers(app, editor);
  offerBrush(app, editor);
  offerSpace(app, editor);
  listenToKeys(app, runner, editor);
  offerFiles(app, editor, new Menu(app, editor), errands);
  offerQuestions(app, errands);
  offerLessons(app, runner);
  app.emit("settings");
  app.tell(say("loading"));
  await app.attempt(async () => {
    await welcomed;
    app.catalogue = (await app.core.ask("catalogue", {})).result;
    app.tell("");
    app.reveal();
    offerLinks(app, runner);
    // Where service workers are missing or blocked, the page still works online.
    keepForOffline(app).catch(() => undefined);
    await followLink(app, runner);
    await app.fit();
  });
  document.body.dataset.ready = "true";
}

void main();
