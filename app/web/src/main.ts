// Puts the page together. The parts share one store, and all Life is in the Go core.

import { followAddress, offerAddress, takeLinkedLanguage } from "./address";
import { offerBrush } from "./brush";
import { showChart } from "./chart";
import { followEditions, welcome } from "./choices";
import { offerControls } from "./controls";
import { showCubes } from "./cubes";
import { offerEdits } from "./editor";
import { showAnswers } from "./errands";
import { offerFiles } from "./files";
import { fit, followFrames } from "./frames";
import { listenToKeys } from "./keyboard";
import { offerLessons } from "./lessons/panel";
import { offerMenu } from "./menu";
import { offerModel } from "./model";
import { showPage } from "./page";
import { showBoard } from "./painter";
import { placeParts } from "./placement";
import { listenToPointers } from "./pointer";
import { offerProjector } from "./projector";
import { offerQuestions } from "./questions";
import { showReadout } from "./readout";
import { attempt, core } from "./requests";
import { offerRunning } from "./runner";
import { offerSound } from "./sound";
import { offerSpace } from "./space";
import { offerSpeed } from "./speed";
import { set } from "./store";
import { guardDoubleTaps } from "./taps";
import { offerTools } from "./tools";
import { say } from "./words";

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
  showChart();
  showAnswers();
  placeParts();
  followEditions();
  offerControls();
  offerModel();
  offerSound();
  offerRunning();
  offerSpeed();
  offerProjector();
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
  guardDoubleTaps();
  set({ message: say("loading") });
  await attempt(async () => {
    await welcomed;
    set({ catalogue: (await core.ask("catalogue", {})).result, message: "", loaded: true });
    await fit();
    offerAddress();
    // Where service workers are missing or blocked, the page still works online.
    keepForOffline().catch(() => undefined);
    await followAddress(true);
    await fit();
  });
  document.body.dataset.ready = "true";
}

void main();
