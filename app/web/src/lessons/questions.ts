// Lessons on cause and effect: what one cell changes, and what came before.

import { drawn, type Lesson } from "./lesson";

const oneCell: Lesson = {
  name: "one-cell",
  title: ["What one cell changes", "Co zmienia jedna komórka"],
  steps: [
    {
      text: [["Left alone, the beehive lasts for ever.", "Zostawiony w spokoju ul trwa bez końca."]],
      figures: [{ caption: ["Beehive", "Ul"], rows: "...... ..OO.. .O..O. ..OO.. ......" }],
      board: "pattern=beehive",
      task: {
        ask: ["Change one cell so that everything dies.", "Zmień jedną komórkę tak, aby wszystko wymarło."],
        changes: 1,
        check: { draw: { kind: "extinct", after: [0, 2000] } },
        moral: [
          "Taking away any of the six does it, in 3 generations.",
          "Wystarczy usunąć dowolną z sześciu: po 3 pokoleniach nie ma nic.",
        ],
      },
    },
    {
      text: [
        [
          "One cell more can do the opposite. Try a few places around the hive, and set up the board again between them.",
          "Jedna komórka więcej może dać odwrotny skutek. Wypróbuj kilka miejsc wokół ula, za każdym razem ustawiając planszę od nowa.",
        ],
      ],
      board: "pattern=beehive",
      buttons: [1200],
      chart: true,
      task: {
        ask: [
          "Add one cell so that it takes over 1000 generations to settle.",
          "Dodaj jedną komórkę tak, aby wzór nie uspokoił się przez ponad 1000 pokoleń.",
        ],
        changes: 1,
        check: { draw: { kind: "ash", after: [1001, 2000] } },
        moral: [
          "One cell further from the middle, all would be quiet within 20 generations.",
          "Z komórką o pole dalej od środka byłby spokój po niecałych 20 pokoleniach.",
        ],
      },
    },
    {
      text: [
        [
          "Run the R-pentomino to generation 200. Then press Reset, change one cell, and run it again. The chart shows both runs.",
          "Przejdź z pentominem R do pokolenia 200. Potem naciśnij „Od początku”, zmień jedną komórkę i uruchom je znowu. Wykres pokaże oba przebiegi.",
        ],
      ],
      figures: [{ caption: ["R-pentomino", "Pentomino R"], rows: "..... ..OO. .OO.. ..O.. ....." }],
      board: "pattern=r-pentomino",
      buttons: [200, "reset"],
      chart: true,
      task: {
        ask: ["Change one cell so that it dies out.", "Zmień jedną komórkę tak, aby wzór wymarł."],
        changes: 1,
        check: { draw: { kind: "extinct", after: [0, 2000] } },
      },
    },
    {
      text: [
        [
          "Tiny changes have huge effects, as they do in the weather. Run this twice, and compare the lines.",
          "Drobne zmiany mają ogromne skutki, jak w pogodzie. Uruchom ten wzór dwa razy i porównaj linie.",
        ],
      ],
      board: "pattern=acorn",
      buttons: [500, "reset"],
      chart: true,
      task: {
        ask: ["Is there any chance in Life?", "Czy w grze w życie jest miejsce na przypadek?"],
        check: {
          choices: [
            ["Yes: no two runs are alike", "Tak: każdy przebieg jest inny"],
            ["No: the same start gives the same future", "Nie: ten sam początek daje tę samą przyszłość"],
          ],
          right: 1,
        },
        moral: [
          "It is fixed, and yet often the only way to know the future is to run it.",
          "Przyszłość jest przesądzona, a mimo to często da się ją poznać tylko przez symulację.",
        ],
      },
    },
  ],
};

const garden = "pattern=eden-10x10";

const eden: Lesson = {
  name: "eden",
  title: ["Gardens of Eden", "Rajskie ogrody"],
  steps: [
    {
      text: [
        [
          "A pattern has one future, but it may have many pasts. Both of these become a block.",
          "Wzór ma jedną przyszłość, ale może mieć wiele przeszłości. Z obu tych wzorów powstaje blok.",
        ],
      ],
      figures: [
        { caption: ["One past", "Jedna przeszłość"], rows: "..... .OO.. .O... ..... ....." },
        { caption: ["Another", "Inna"], rows: "..... .OO.. .OO.. ..... ....O" },
      ],
      board: drawn("", "torus:12x12"),
      buttons: ["reset"],
      task: {
        ask: [
          "Draw 6 cells that are no still life, but become one in a single generation.",
          "Narysuj 6 komórek, które nie są martwą naturą, ale stają się nią po jednym pokoleniu.",
        ],
        check: { draw: { kind: "still-life", after: [1, 1], cells: 6 } },
        moral: [
          "So the rules cannot be run backwards: they forget.",
          "Dlatego zasad nie da się odwrócić: gubią informację.",
        ],
      },
    },
    {
      text: [
        [
          "Petri can search for a past. It marks one with rings.",
          "Petri potrafi szukać przeszłości. Znalezioną zaznacza kółkami.",
        ],
      ],
      board: drawn("obobobo$obobo$3obobo$obobobo$obobobo", "plane"),
      buttons: ["eden"],
      task: {
        ask: [
          "Ask whether this could have evolved, and then press Check.",
          "Zapytaj, czy to mogło wyewoluować, a potem naciśnij „Sprawdź”.",
        ],
        check: { reach: ({ evidence }) => evidence?.verdict === "Evolved" },
        moral: [
          "Almost any small drawing has a past. Try your initials.",
          "Prawie każdy mały rysunek ma przeszłość. Spróbuj ze swoimi inicjałami.",
        ],
      },
    },
    {
      text: [
        [
          "If many patterns share one future, there are too few futures to go round. Some pattern is then the future of nothing: a Garden of Eden. It can only be drawn.",
          "Skoro wiele wzorów ma tę samą przyszłość, to dla niektórych zabraknie poprzednika. Wzór, który nie powstaje z żadnego innego, to rajski ogród. Można go tylko narysować.",
        ],
      ],
      board: garden,
      buttons: ["eden"],
      task: {
        ask: [
          "Could a Garden of Eden appear in generation 5 of a run?",
          "Czy rajski ogród może pojawić się w 5. pokoleniu?",
        ],
        check: {
          choices: [
            ["Yes", "Tak"],
            ["No", "Nie"],
          ],
          right: 1,
        },
        moral: ["Generation 4 would be its past.", "Pokolenie 4 byłoby jego poprzednikiem."],
      },
    },
    {
      text: [["Gardens are rare, and fragile.", "Rajskie ogrody są rzadkie i kruche."]],
      board: garden,
      buttons: ["eden"],
      task: {
        ask: [
          "Change one cell so that it has a past. Ask, and then press Check.",
          "Zmień jedną komórkę tak, aby wzór miał poprzednika. Zapytaj, a potem naciśnij „Sprawdź”.",
        ],
        changes: 1,
        check: {
          reach: ({ evidence, frame, selection }) =>
            evidence?.verdict === "Evolved" && !selection && frame?.status.generation === "0",
        },
      },
    },
  ],
};

export const questionLessons: readonly Lesson[] = [oneCell, eden];
