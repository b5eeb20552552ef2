// What a visitor reads when something goes wrong: one language, no flags, and no exception of the browser's.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { follow, numberAt, says, startLab } from "./harness.js";

let lab;
before(async () => {
  lab = await startLab();
});
after(() => lab.stop());

const polish = { locale: "pl-PL" };
const machinery = /--[a-z]|\bpetri [a-z]|Error|atob|fetch|Failed|undefined|\{\d\}/;
const english = /\b(the|is|of|and|not|has|try|cannot|with)\b/;

/** Waits for a message, and checks the whole of it. */
async function reads(page, expected, selector = "#message") {
  await says(page, selector, expected);
  const text = await page.textContent(selector);
  assert.doesNotMatch(text, machinery);
  if ((await page.getAttribute("html", "lang")) === "pl") assert.doesNotMatch(text, english);
}

const open = (page, name, content) =>
  page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });

const links = [
  ["pattern=glidr", "did you mean glider?", "czy chodzi o glider?"],
  ["pattern=zzzzzz", "choose a pattern from the list", "wybierz wzór z listy"],
  ["cells=***", "Copy the whole link again", "Skopiuj cały link jeszcze raz"],
  ["cells=H4sIAAAA", "cut off", "ucięte"],
  ["pattern=glider&generation=soon", "should be a number", "powinno być liczbą"],
  ["pattern=gosper-glider-gun&board=torus:20x12", "make the board 48x48", "ustaw planszę 48x48"],
  ["rule=Critters&board=torus:21x21", "make the board 22x22", "ustaw planszę 22x22"],
  ["rule=epidemic,vaccinated=2", "is a number from 0 to 1", "musi być liczbą od 0 do 1"],
  ["rule=absent.rule", "open it first", "najpierw go otwórz"],
  ["rule=Absent", "unknown rule", "nie ma reguły „Absent”"],
  ["rule=fire&board=torus:2000000000", "try a smaller board", "spróbuj z mniejszą planszą"],
];

for (const [column, options] of [{}, polish].entries()) {
  test(`a bad link names its cause in ${options.locale ? "Polish" : "English"}`, async (t) => {
    const page = await lab.visit(t, "pattern=glider", options);
    for (const [link, ...expected] of links) {
      await follow(page, link);
      await reads(page, expected[column]);
    }
    assert.equal(await numberAt(page, "population"), 5);
  });
}

test("a file's faults and warnings are in Polish, with their place", async (t) => {
  const page = await lab.visit(t, "pattern=glider", polish);
  await open(page, "zły.rle", "x = 3, y = 3\n3o$?!");
  await reads(page, "zły.rle, wiersz 2, kolumna 4: nieoczekiwany znak");
  await open(page, "ucięty.rle", "x = 3, y = 3\n3o");
  await reads(page, "ucięty.rle: na końcu brakuje znaku !");
  await open(page, "późny.rle", "#CXRLE Gen=100\nx = 3, y = 1\n3o!");
  await page.waitForSelector('#generation[data-value="100"]');
  await follow(page, "generation=5");
  await reads(page, "wzór narysowano w pokoleniu 100");
});

test("the browser's exceptions go to the console, not the screen", async (t) => {
  const page = await lab.visit(t, "pattern=glider", polish);
  await page.evaluate(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("the file has gone", "NotReadableError"));
  });
  await open(page, "a.rle", "o!");
  await reads(page, "nie można odczytać a.rle");

  await page.evaluate(() => Object.defineProperty(Blob.prototype, "size", { get: () => 2 ** 30 }));
  await open(page, "b.rle", "o!");
  await reads(page, "plik b.rle ma ponad 256 MiB");

  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {
      throw new TypeError("the port is shut");
    };
  });
  const logged = page.waitForEvent("console", (line) => line.text().includes("the port is shut"));
  await follow(page, "pattern=pulsar");
  await reads(page, "wystąpił nieoczekiwany błąd");
  await logged;
});

for (const file of ["core.bin", "worker.js"]) {
  test(`without ${file} the page says in Polish what to do`, async (t) => {
    const refuse = (page) => page.context().route(`**/${file}`, (route) => route.abort());
    const page = await lab.visit(t, "", { ...polish, before: refuse, serviceWorkers: "block" });
    await reads(page, "Sprawdź połączenie i odśwież stronę");
  });
}
