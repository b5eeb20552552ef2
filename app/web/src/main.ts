// Puts the page together. The parts share one store, and all Life is in the Go core.

import { offerAbout } from "./about";
import { followAddress, offerAddress, takeLinkedLanguage } from "./address";
import { offerBrush } from "./brush";
import { showChart } from "./chart";
import { followEditions, welcome } from "./choices";
import { offerClipboard } from "./clipboard";
import { offerControls } from "./controls";
import { showCubes } from "./cubes";
import { isEmbedded, offerMarkup, showPlayer } from "./embed";
import { showAnswers } from "./errands";
import { offerFigures } from "./figures";
import { offerFiles } from "./files";
import { offerFind } from "./find";
import { fit, followFrames } from "./frames";
import { offerKeeping } from "./kept";
import { offerKeyList } from "./key-list";
import { listenToKeys } from "./keyboard";
import { offerLessons } from "./lessons/panel";
import { offerMachines } from "./machines";
import { offerMenu } from "./menu";
import { offerModel } from "./model";
import { showPage } from "./page";
import { showBoard } from "./painter";
import { offerPen } from "./pen";
import { offerPictures } from "./pictures";
import { offerPiece } from "./piece";
import { placeParts } from "./placement";
import { listenToPointers } from "./pointer";
import { offerProjector } from "./projector";
import { offerQuestions } from "./questions";
import { showReadout } from "./readout";
import { attempt, core } from "./requests";
import { offerRunning } from "./runner";
import { offerSelection } from "./selection";
import { defaults } from "./settings";
import { offerSound } from "./sound";
import { offerSpace } from "./space";
import { offerSpeed } from "./speed";
import { set, state } from "./store";
import { guardDoubleTaps } from "./taps";
import { offerTimeline } from "./timeline";
import { offerTools } from "./tools";
import { guardUnsaved } from "./unsaved";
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

/** What the bare player has too. */
function offerWatching(): void {
  showPage();
  followFrames();
  showBoard();
  showCubes();
  showReadout();
  offerRunning();
  offerTimeline();
  offerSpeed();
  offerSpace();
  listenToPointers();
}

function offerTheRest(): void {
  showChart();
  showAnswers();
  placeParts();
  followEditions();
  offerControls();
  offerModel();
  offerSound();
  offerProjector();
  offerTools();
  offerPen();
  offerBrush();
  offerSelection();
  offerPiece();
  offerClipboard();
  offerMenu();
  offerFiles();
  offerPictures();
  offerAbout();
  offerKeeping();
  offerMarkup();
  offerQuestions();
  offerFigures();
  offerFind();
  offerMachines();
  offerLessons();
  offerKeyList();
  listenToKeys();
  guardDoubleTaps();
  guardUnsaved();
}

async function main(): Promise<void> {
  // A player shows the same to everyone.
  if (isEmbedded()) set({ embedded: true, settings: defaults });
  const welcomed = welcome();
  takeLinkedLanguage();
  offerWatching();
  if (state.embedded) showPlayer();
  else offerTheRest();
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
