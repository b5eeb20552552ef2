// The task of the Polish matura of 2016, in our own words, on the board of examples/exam-board.txt.

import { drawn, type Lesson } from "./lesson";

const fromOne = "#CXRLE Pos=-10,-6 Gen=1\n";
const sheet = { board: drawn("3$12b2o$13b3obo$13b3o$15bo$12b2o", "torus:20x12", fromOne), numbered: true } as const;

export const examLesson: Lesson = {
  name: "exam",
  title: ["The exam task", "Zadanie maturalne"],
  steps: [
    {
      text: [
        [
          "The Polish matura of 2016 set Life on a board of 12 rows and 20 columns with joined edges. Rows, columns and generations all count from 1. The usual slip is to forget the neighbours across an edge.",
          "Na maturze z informatyki w 2016 roku gra w życie toczyła się na planszy o 12 wierszach i 20 kolumnach z połączonymi krawędziami. Wiersze, kolumny i pokolenia liczy się od 1. Częsty błąd to pominięcie sąsiadów zza krawędzi.",
        ],
      ],
      figures: [
        { caption: ["A corner cell's neighbours", "Sąsiedzi komórki w rogu"], rows: "?n..n nn..n ..... ..... nn..n" },
      ],
      board: drawn("bo17bo$2bo10$o17b2o", "torus:20x12", fromOne),
      numbered: true,
      buttons: ["tool-why"],
      task: {
        ask: [
          "How many live neighbours has the cell in row 1, column 1?",
          "Ilu żywych sąsiadów ma komórka w wierszu 1 i kolumnie 1?",
        ],
        check: { number: 4 },
      },
    },
    {
      text: [
        [
          "Here is a practice board. It is generation 1, so generation 37 is 36 steps away.",
          "Oto plansza do ćwiczeń. To pokolenie 1, więc do pokolenia 37 jest 36 kroków.",
        ],
      ],
      ...sheet,
      buttons: [37, "tool-why"],
      task: {
        ask: [
          "5.1. How many live neighbours has the cell in row 2, column 19, in generation 37?",
          "5.1. Ilu żywych sąsiadów ma komórka w wierszu 2 i kolumnie 19 w pokoleniu 37?",
        ],
        check: { number: 2 },
      },
    },
    {
      text: [["Work this one out on paper first.", "To zadanie rozwiąż najpierw na kartce."]],
      ...sheet,
      buttons: [2],
      task: {
        ask: ["5.2. How many cells are alive in generation 2?", "5.2. Ile komórek żyje w pokoleniu 2?"],
        check: { number: 7 },
      },
    },
    {
      text: [
        [
          "In the end this board stands still. Find the place on the chart where its line goes flat, and then compare the cells: equal counts do not prove equal boards.",
          "W końcu ta plansza zastyga. Znajdź na wykresie miejsce, od którego linia jest pozioma, a potem porównaj komórki: równe liczby nie dowodzą, że plansze są takie same.",
        ],
      ],
      ...sheet,
      buttons: [80, 100],
      chart: true,
      task: {
        ask: [
          "5.3. Which is the first generation that equals the one before?",
          "5.3. Które pokolenie jako pierwsze jest takie samo jak poprzednie?",
        ],
        check: { number: 83 },
        moral: ["It has 8 live cells.", "Żyje w nim 8 komórek."],
      },
    },
    {
      text: [["In the exam you write the program yourself.", "Na maturze program piszesz samodzielnie."]],
      list: [
        ["Read the board into an array.", "Wczytaj planszę do tablicy."],
        [
          "Count a cell's neighbours. With indices from 0, the row above r is (r + 11) mod 12.",
          "Policz sąsiadów komórki. Przy indeksach od 0 wiersz nad wierszem r to (r + 11) mod 12.",
        ],
        ["Write each new state in a second array.", "Każdy nowy stan zapisz w drugiej tablicy."],
        ["Compare the arrays, swap them, and repeat.", "Porównaj tablice, zamień je rolami i powtórz."],
      ],
      ...sheet,
      task: {
        ask: ["Why a second array?", "Po co druga tablica?"],
        check: {
          choices: [
            ["It is faster", "Tak jest szybciej"],
            ["Neighbours must be counted in the old generation", "Sąsiadów trzeba liczyć w starym pokoleniu"],
            ["It joins the edges", "Łączy krawędzie"],
          ],
          right: 1,
        },
      },
    },
  ],
};
