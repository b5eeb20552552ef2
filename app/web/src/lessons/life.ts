// The first lessons: the rules, the kinds of pattern, and the board.

import { drawn, type Lesson } from "./lesson";

const small = "torus:10x10";
const empty = drawn("", "torus:12x12");

const rules: Lesson = {
  name: "rules",
  title: ["The four rules", "Cztery zasady"],
  steps: [
    {
      text: [
        [
          "Life is played on a grid of cells, each alive or dead. A cell has eight neighbours: four at its sides and four at its corners.",
          "Gra w życie toczy się na siatce komórek, z których każda jest żywa albo martwa. Komórka ma ośmiu sąsiadów: czterech po bokach i czterech na ukos.",
        ],
      ],
      figures: [
        { caption: ["Eight neighbours", "Ośmiu sąsiadów"], rows: "..... .nnn. .n?n. .nnn. ....." },
        { caption: ["How many are alive?", "Ilu jest żywych?"], rows: "..O.. .O... ..?O. .O..O ....." },
      ],
      board: drawn("2bo$bo$3bo$bo2bo", small, "#CXRLE Pos=-2,-2\n"),
      task: {
        ask: [
          "How many live neighbours has the cell with the question mark?",
          "Ilu żywych sąsiadów ma komórka ze znakiem zapytania?",
        ],
        check: { number: 3 },
        moral: ["The other two live cells do not touch it.", "Pozostałe dwie żywe komórki jej nie dotykają."],
      },
    },
    {
      text: [
        ["You draw the beginning, and four rules do the rest.", "Ty rysujesz początek, a resztę robią cztery zasady."],
      ],
      list: [
        [
          "A live cell with fewer than two live neighbours dies of loneliness.",
          "Żywa komórka, która ma mniej niż dwóch żywych sąsiadów, umiera z samotności.",
        ],
        ["With two or three it survives.", "Gdy ma ich dwóch lub trzech, przeżywa."],
        ["With more than three it dies of overcrowding.", "Gdy ma ich więcej niż trzech, umiera z przeludnienia."],
        ["A dead cell with exactly three comes to life.", "Martwa komórka, która ma ich dokładnie trzech, ożywa."],
      ],
      board: drawn("bo$3o$bo", small),
      buttons: ["tool-why"],
      task: {
        ask: [
          "What happens to the middle of the cross on the board? Guess, then press Why? and point at it.",
          "Co stanie się ze środkiem krzyżyka na planszy? Zgadnij, a potem naciśnij „Dlaczego?” i wskaż tę komórkę.",
        ],
        check: {
          choices: [
            ["It survives", "Przeżyje"],
            ["It dies of loneliness", "Umrze z samotności"],
            ["It dies of overcrowding", "Umrze z przeludnienia"],
          ],
          right: 2,
        },
        moral: [
          "The short way to write the rules is B3/S23: Born with 3, Survives with 2 or 3.",
          "W skrócie zasady zapisuje się B3/S23: narodziny (ang. birth) przy 3, przeżycie (survival) przy 2 lub 3.",
        ],
      },
    },
    {
      text: [
        [
          "All the cells change at once, and each such step is a generation. So count first, and change afterwards. In this row the ends have one neighbour each and die. The squares above and below the middle have three, and are born.",
          "Wszystkie komórki zmieniają się jednocześnie, a każdy taki krok to pokolenie. Najpierw więc licz, a dopiero potem zmieniaj. W tym rzędzie końce mają po jednym sąsiedzie i umierają. Pola nad środkiem i pod nim mają po trzech, więc ożywają.",
        ],
      ],
      figures: [
        {
          caption: ["Generation 0", "Pokolenie 0"],
          rows: "..... ..... .OOO. ..... .....",
          numbers: "00000 12321 11211 12321 00000",
        },
        {
          caption: ["Generation 1", "Pokolenie 1"],
          rows: "..... ..O.. ..O.. ..O.. .....",
          numbers: "01110 02120 03230 02120 01110",
        },
      ],
      board: drawn("3o", small),
      task: {
        ask: [
          "Press One generation. In which generation is it first a row again?",
          "Naciskaj „Jedno pokolenie”. W którym pokoleniu wzór znów jest poziomym rzędem?",
        ],
        check: { number: 2 },
        moral: ["This is the blinker, and its period is 2.", "To migacz, a jego okres wynosi 2."],
      },
    },
    {
      text: [
        [
          "Now you be the computer. Tap a cell to make it alive or dead.",
          "Teraz ty bądź komputerem. Dotknij komórki, aby ją ożywić lub uśmiercić.",
        ],
      ],
      figures: [{ caption: ["Generation 0", "Pokolenie 0"], rows: ".... .OO. .O.. ...." }],
      board: drawn("2o$o", small),
      task: {
        ask: [
          "Predict the next generation: change the board into it by hand.",
          "Przewidź następne pokolenie: narysuj je samodzielnie na planszy.",
        ],
        check: { predict: 1 },
        moral: [
          "Each cell has two neighbours, and the gap has three.",
          "Każda komórka ma dwóch sąsiadów, a luka trzech.",
        ],
      },
    },
    {
      text: [
        [
          "This one is harder. Count from the picture, since the board changes as you draw.",
          "To jest trudniejsze. Licz według obrazka, bo plansza zmienia się, gdy rysujesz.",
        ],
      ],
      figures: [{ caption: ["Generation 0", "Pokolenie 0"], rows: "...... ...... .OOOO. ...... ......" }],
      board: drawn("4o", small),
      task: {
        ask: ["Predict the next generation.", "Przewidź następne pokolenie."],
        check: { predict: 1 },
        moral: [
          "Press One generation once more, and it becomes a beehive.",
          "Naciśnij jeszcze „Jedno pokolenie”, a powstanie ul.",
        ],
      },
    },
  ],
};

const families: Lesson = {
  name: "families",
  title: ["Families of patterns", "Rodziny wzorów"],
  steps: [
    {
      text: [
        [
          "A still life never changes: each live cell has two or three neighbours, and no dead one has three.",
          "Martwa natura nigdy się nie zmienia: każda żywa komórka ma dwóch lub trzech sąsiadów, a żadna martwa nie ma trzech.",
        ],
      ],
      figures: [
        { caption: ["Block", "Blok"], rows: ".... .OO. .OO. ...." },
        { caption: ["Boat", "Łódka"], rows: "..... .OO.. .O.O. ..O.. ....." },
      ],
      board: empty,
      buttons: ["reset"],
      task: {
        ask: ["Make a still life of 6 cells.", "Narysuj martwą naturę z 6 komórek."],
        check: { draw: { kind: "still-life", after: [0, 0], cells: 6 } },
        moral: [
          "There are five: the beehive, the ship, the barge, the snake and the aircraft carrier.",
          "Jest ich pięć: ul, statek, barka, wąż i lotniskowiec.",
        ],
      },
    },
    {
      text: [
        [
          "An oscillator returns to its shape and its place. The generations that this takes are its period.",
          "Oscylator wraca do swojego kształtu i miejsca. Liczba pokoleń, których na to potrzebuje, to jego okres.",
        ],
      ],
      figures: [
        { caption: ["The toad…", "Ropucha…"], rows: "...... ...... ..OOO. .OOO.. ...... ......" },
        { caption: ["…and its other phase", "…i jej druga faza"], rows: "...... ...O.. .O..O. .O..O. ..O... ......" },
      ],
      board: empty,
      buttons: ["reset"],
      task: {
        ask: [
          "Make an oscillator of 8 cells with period 2. Try two blocks that touch at a corner.",
          "Narysuj oscylator z 8 komórek o okresie 2. Wypróbuj dwa bloki stykające się rogami.",
        ],
        check: { draw: { kind: "oscillator", after: [0, 0], period: 2, cells: 8 } },
      },
    },
    {
      text: [
        [
          "A spaceship gets its shape back in a new place. The smallest is the glider.",
          "Statek kosmiczny odzyskuje swój kształt w nowym miejscu. Najmniejszy to szybowiec.",
        ],
      ],
      figures: [{ caption: ["Glider", "Szybowiec"], rows: "..... ..O.. ...O. .OOO. ....." }],
      board: "pattern=glider&board=torus:12x12",
      task: {
        ask: [
          "Press One generation. In which generation does it first look like the picture again?",
          "Naciskaj „Jedno pokolenie”. W którym pokoleniu szybowiec znów wygląda jak na obrazku?",
        ],
        check: { number: 4 },
        moral: ["By then it has moved one cell diagonally.", "W tym czasie przesunął się o jedno pole po skosie."],
      },
    },
    {
      text: [
        [
          "Gliders can build things. These two meet head on.",
          "Szybowce potrafią budować. Te dwa zderzają się czołowo.",
        ],
      ],
      board: drawn("bo$2bo$3o5$7b3o$7bo$8bo", "plane"),
      buttons: [14, "reset"],
      task: {
        ask: ["How many cells are left in generation 14?", "Ile komórek zostaje w pokoleniu 14?"],
        check: { number: 4 },
        moral: [
          "They made a block. Redraw one glider a cell to the side, and try again.",
          "Powstał blok. Przerysuj jeden szybowiec o pole w bok i spróbuj ponownie.",
        ],
      },
    },
    {
      text: [
        [
          "Can a pattern grow for ever? John Conway, who invented the game, offered 50 dollars for the answer in 1970. Bill Gosper's group won them with this gun.",
          "Czy wzór może rosnąć bez końca? John Conway, twórca gry, obiecał w 1970 roku 50 dolarów za odpowiedź. Zespół Billa Gospera zdobył je tym działem.",
        ],
      ],
      board: "pattern=gosper-glider-gun",
      buttons: [30, 60],
      chart: true,
      task: {
        ask: ["How many cells does it gain in every 30 generations?", "Ile komórek przybywa co 30 pokoleń?"],
        check: { number: 5 },
        moral: [
          "That is one glider. Streams of gliders can carry bits, and whole computers have been built from them.",
          "To jeden szybowiec. Strumienie szybowców mogą przenosić bity; zbudowano z nich całe komputery.",
        ],
      },
    },
    {
      text: [
        [
          "A methuselah starts small and takes long to settle. These five cells need 1103 generations, and end as 116.",
          "Matuzalem jest mały, ale długo się nie uspokaja. Tych pięć komórek potrzebuje na to 1103 pokoleń i zostaje z nich 116 komórek.",
        ],
      ],
      figures: [{ caption: ["R-pentomino", "Pentomino R"], rows: "..... ..OO. .OO.. ..O.. ....." }],
      board: "pattern=r-pentomino",
      buttons: [1103, "identify"],
      chart: true,
      task: {
        ask: [
          "Point at the chart. About how many cells are there at the peak?",
          "Wskaż miejsce na wykresie. Ile mniej więcej komórek żyje w szczytowym momencie?",
        ],
        check: { number: 319, within: 25 },
        moral: ["The peak is 319, in generation 821.", "Szczyt to 319 komórek w pokoleniu 821."],
      },
    },
  ],
};

const edges: Lesson = {
  name: "edges",
  title: ["Other edges, other rules", "Inne krawędzie, inne reguły"],
  steps: [
    {
      text: [
        [
          "Conway's grid has no end, but a screen has. With joined edges, whatever leaves on one side comes back on the other.",
          "Siatka Conwaya nie ma końca, ale ekran ma. Gdy krawędzie są połączone, to, co wychodzi z jednej strony, wraca z drugiej.",
        ],
      ],
      figures: [
        { caption: ["A corner cell's neighbours", "Sąsiedzi komórki w rogu"], rows: "?n..n nn..n ..... ..... nn..n" },
      ],
      board: "pattern=glider&board=torus:12x12",
      buttons: ["identify"],
      task: {
        ask: [
          "A glider takes 4 generations for each step, and this board is 12 cells wide. After how many generations is it back?",
          "Szybowiec potrzebuje 4 pokoleń na każdy krok, a plansza ma 12 pól szerokości. Po ilu pokoleniach wróci na swoje miejsce?",
        ],
        check: { number: 48 },
      },
    },
    {
      text: [["Behind walls everything stays dead.", "Za ścianami wszystko pozostaje martwe."]],
      board: "pattern=glider&board=walls:12x12",
      task: {
        ask: ["Press Start. What becomes of the glider?", "Naciśnij Start. Co stanie się z szybowcem?"],
        check: {
          choices: [
            ["It bounces back", "Odbije się"],
            ["It becomes a block", "Zmieni się w blok"],
            ["It vanishes", "Zniknie"],
          ],
          right: 1,
        },
      },
    },
    {
      text: [
        [
          "Run the same five cells on each board. The chart keeps the run before, as a dashed line.",
          "Uruchom te same pięć komórek na każdej planszy. Wykres pokazuje poprzedni przebieg linią przerywaną.",
        ],
      ],
      board: "pattern=r-pentomino&board=torus:32x32",
      buttons: [
        { label: ["Joined edges", "Połączone krawędzie"], board: "pattern=r-pentomino&board=torus:32x32" },
        { label: ["Walls", "Ściany"], board: "pattern=r-pentomino&board=walls:32x32" },
        { label: ["No edges", "Bez krawędzi"], board: "pattern=r-pentomino" },
        500,
      ],
      chart: true,
      task: {
        ask: [
          "Can a pattern on a finite board change for ever without repeating?",
          "Czy wzór na skończonej planszy może zmieniać się bez końca i nigdy się nie powtórzyć?",
        ],
        check: {
          choices: [
            ["Yes", "Tak"],
            ["No", "Nie"],
          ],
          right: 1,
        },
        moral: [
          "A finite board has only so many arrangements, so sooner or later one comes round again.",
          "Na skończonej planszy liczba układów jest ograniczona, więc prędzej czy później któryś się powtórzy.",
        ],
      },
    },
    {
      text: [
        [
          "Other digits make other worlds. In HighLife, B36/S23, a cell is also born with six neighbours. In Maze, B3/S12345, the same five cells grow into corridors.",
          "Inne cyfry dają inne światy. W HighLife, B36/S23, komórka rodzi się też przy sześciu sąsiadach. W Labiryncie, B3/S12345, tych samych pięć komórek rozrasta się w korytarze.",
        ],
      ],
      board: "pattern=r-pentomino&rule=B36/S23",
      buttons: [
        { label: ["HighLife", "HighLife"], board: "pattern=r-pentomino&rule=B36/S23" },
        { label: ["Maze", "Labirynt"], board: "pattern=r-pentomino&rule=B3/S12345&board=torus:64x64" },
      ],
      task: {
        ask: [
          "In which generation has the last cell died in HighLife?",
          "W którym pokoleniu w HighLife nie ma już żadnej komórki?",
        ],
        check: { number: 9 },
      },
    },
  ],
};

export const lifeLessons: readonly Lesson[] = [rules, families, edges];
