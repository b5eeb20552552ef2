// Puts the page together. The parts share one store, and all Life is in the Go core.

import { offerBrush } from "./brush";
import { offerControls } from "./controls";
import { showCubes } from "./cubes";
import { offerEdits } from "./editor";
import { showAnswers } from "./errands";
import { offerFiles } from "./files";
import { fit, followFrames } from "./frames";
import { listenToKeys } from "./keyboard";
import { offerLessons } from "./learn";
import { followLink, offerLinks, takeLinkedLanguage } from "./links";
import { offerMenu } from "./menu";
import { offerModel } from "./model";
import { showPage } from "./page";
import { showBoard } from "./painter";
import { listenToPointers } from "./pointer";
import { offerQuestions } from "./questions";
import { showReadout } from "./readout";
import { attempt, core } from "./requests";
import { offerRunning } from "./runner";
import { boardOf, defaults } from "./settings";
import { offerSound } from "./sound";
import { offerSpace } from "./space";
import { set, state } from "./store";
import { offerTools } from "./tools";
import { say } from "./words";

/** Puts something alive on the visitor's board, or on the default one if their settings do not work. */
async function welcome(): Promise<void> {
  for (const settings of [state.settings, defaults]) {
    const side = settings.edges === "plane" ? Number.POSITIVE_INFINITY : Math.min(settings.width, settings.height);
    const name = side >= 48 ? "gosper-glider-gun" : side >= 17 ? "pulsar" : "glider";
    const request = { how: "library", name, rule: settings.rule, board: boardOf(settings), first: true } as const;
    if (await core.ask("open", request).catch(() => null)) return;
  }
}

async function keepForOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  let kept = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    // The first to take control is the version that is already showing.
    if (kept) set({ message: say("newVersion") });
    kept = true;
  });
  await workers.register("offline.js");
}

async function main(): Promise<void> {
  const welcomed = welcome();
  takeLinkedLanguage();
  showPage();
  followFrames();
  showBoard();
  showCubes();
  showReadout();
  showAnswers();
  offerControls();
  offerModel();
  offerSound();
  offerRunning();
  offerTools();
  offerEdits();
  offerBrush();
  offerSpace();
  offerMenu();
  offerFiles();
  offerQuestions();
  offerLessons();
  listenToPointers();
  listenToKeys();
  set({ message: say("loading") });
  await attempt(async () => {
    await welcomed;
    set({ catalogue: (await core.ask("catalogue", {})).result, message: "", loaded: true });
    offerLinks();
    // Where service workers are missing or blocked, the page still works online.
    keepForOffline().catch(() => undefined);
    await followLink();
    await fit();
  });
  document.body.dataset.ready = "true";
}

void main();
