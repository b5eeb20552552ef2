// A lesson for each model.

import type { State } from "../state";
import type { Lesson } from "./lesson";

const forest = (density: number): string => `rule=fire,growth=0,lightning=0,density=${density}`;

const countOf = ({ frame }: Readonly<State>, state: number): number => Number(frame?.status.readings?.counts[state]);
const parameterOf = ({ traits }: Readonly<State>, name: string): number =>
  traits.model?.parameters.find((parameter) => parameter.name === name)?.value ?? Number.NaN;

const fire: Lesson = {
  name: "fire",
  title: ["Forest fire", "Pożar lasu"],
  steps: [
    {
      text: [
        [
          "A burning tree lights the four beside it, and is gone. The left edge of this forest is alight. Press Start, and then try a thicker forest.",
          "Płonące drzewo podpala cztery sąsiednie i znika. W tym lesie pali się lewy brzeg. Naciśnij Start, a potem wypróbuj gęstszy las.",
        ],
      ],
      figures: [
        { caption: ["Now", "Teraz"], rows: "tt.t. .tftt t.t.." },
        { caption: ["Next", "Potem"], rows: "tt.t. .f.ft t.f.." },
      ],
      board: forest(0.55),
      sliders: ["density"],
      buttons: ["random", 1000],
      chart: true,
      task: {
        ask: [
          "From about what share of trees does the fire get across?",
          "Od jakiego mniej więcej udziału drzew ogień przechodzi na drugą stronę?",
        ],
        check: { number: 0.593, within: 0.02 },
        moral: [
          "In a very large forest it is 0.593: the percolation threshold.",
          "W bardzo dużym lesie jest to 0,593: próg perkolacji.",
        ],
      },
    },
    {
      text: [
        [
          "Now trees grow back, and lightning strikes. Run it, make lightning rarer, and watch the fires.",
          "Teraz drzewa odrastają, a w las biją pioruny. Uruchom model, zmniejsz szansę uderzenia pioruna i obserwuj pożary.",
        ],
      ],
      board: "rule=fire,lightning=0.001",
      sliders: ["lightning"],
      chart: true,
      task: {
        ask: ["What does rarer lightning do to each fire?", "Jak rzadsze pioruny wpływają na pojedynczy pożar?"],
        check: {
          choices: [
            ["It is smaller", "Jest mniejszy"],
            ["It is larger", "Jest większy"],
          ],
          right: 1,
        },
        moral: [
          "The forest has time to grow thick, and then burns far.",
          "Las ma czas zgęstnieć, więc ogień sięga daleko.",
        ],
      },
    },
  ],
};

const [susceptible, infected, recovered] = [1, 2, 3];

const epidemic: Lesson = {
  name: "epidemic",
  title: ["Epidemic", "Epidemia"],
  steps: [
    {
      text: [
        [
          "The ill infect their eight neighbours by chance, and recover for good. With nobody vaccinated, nearly all 40,000 fall ill. The red line is the epidemic curve.",
          "Chorzy z pewną szansą zarażają ośmiu sąsiadów, a po wyzdrowieniu są odporni. Bez szczepień chorują prawie wszyscy z 40\u00a0000. Czerwona linia to krzywa epidemii.",
        ],
      ],
      figures: [
        { caption: ["One is ill…", "Jedna osoba choruje…"], rows: "sssss ssiss sssss" },
        { caption: ["…and later", "…a później"], rows: "ssiss sirss sssis" },
      ],
      board: "rule=epidemic",
      buttons: [200],
      chart: true,
      task: {
        ask: ["About how many are ill at once at the peak?", "Ile mniej więcej osób choruje jednocześnie w szczycie?"],
        check: { number: 8164, within: 600 },
      },
    },
    {
      text: [
        [
          "The vaccinated can neither catch the disease nor pass it on. The dashed lines are the run before.",
          "Zaszczepieni nie chorują ani nie zarażają. Linie przerywane to poprzedni przebieg.",
        ],
      ],
      figures: [{ caption: ["No way through", "Nie ma przejścia"], rows: "svvvs svivs svvvs" }],
      board: "rule=epidemic",
      sliders: ["vaccinated"],
      buttons: [200, 700],
      chart: true,
      task: {
        ask: [
          "Vaccinate at most 60%, so that nine in ten of the others stay well. Run it to the end.",
          "Zaszczep najwyżej 60% osób tak, aby dziewięć na dziesięć pozostałych nie zachorowało. Doprowadź epidemię do końca.",
        ],
        check: {
          reach: (state) =>
            parameterOf(state, "vaccinated") <= 0.6 &&
            countOf(state, infected) === 0 &&
            countOf(state, recovered) > 0 &&
            countOf(state, susceptible) >= 9 * countOf(state, recovered),
        },
        moral: [
          "The disease finds no path to them. This is herd immunity, and here about half is enough.",
          "Choroba nie znajduje do nich drogi. To odporność zbiorowiskowa; tutaj wystarcza około połowy.",
        ],
      },
    },
  ],
};

const road = "rule=traffic,density=0.15";

const traffic: Lesson = {
  name: "traffic",
  title: ["Traffic", "Ruch drogowy"],
  steps: [
    {
      text: [
        [
          "Each row is the same ring road a moment later. Cars go right: they speed up, brake for the one ahead, and sometimes dawdle. The red bands are jams, though nothing blocks the road.",
          "Każdy wiersz to ta sama zamknięta droga chwilę później. Auta jadą w prawo: przyspieszają, hamują przed autem z przodu, a czasem zwalniają bez powodu. Czerwone pasma to korki, choć nic nie blokuje drogi.",
        ],
      ],
      figures: [{ caption: ["A car speeds up", "Auto przyspiesza"], rows: "i...... .f..... ...f... ......s" }],
      board: road,
      buttons: [250],
      task: {
        ask: ["Which way does a jam move?", "W którą stronę przesuwa się korek?"],
        check: {
          choices: [
            ["With the cars", "Razem z autami"],
            ["It stays put", "Stoi w miejscu"],
            ["Backwards", "Do tyłu"],
          ],
          right: 2,
        },
        moral: [
          "Cars leave it at the front, and join it at the back.",
          "Auta opuszczają go z przodu, a dojeżdżają do niego z tyłu.",
        ],
      },
    },
    {
      text: [
        [
          "The flow is how many cars pass a point in a generation.",
          "Przepływ to liczba aut, które mijają jeden punkt w ciągu pokolenia.",
        ],
      ],
      board: `${road}&generation=100`,
      sliders: ["slowdown"],
      chart: true,
      task: {
        ask: [
          "Press Start and melt the jams, so that the flow passes 0.7.",
          "Naciśnij Start i rozładuj korki tak, aby przepływ przekroczył 0,7.",
        ],
        check: {
          reach: (state) => parameterOf(state, "slowdown") >= 0 && (state.frame?.status.readings?.measure ?? 0) > 0.7,
        },
        moral: [
          "If nobody dawdles, all drive at top speed and the flow is 0.75.",
          "Gdy nikt nie zwalnia, wszyscy jadą z pełną prędkością, a przepływ wynosi 0,75.",
        ],
      },
    },
  ],
};

const sand: Lesson = {
  name: "sand",
  title: ["Sand", "Piasek"],
  steps: [
    {
      text: [
        [
          "The board is cut into blocks of 2×2, which shift by a cell in every generation. Within a block a grain falls, or topples off another. Press Start, and draw a wall under the funnel.",
          "Plansza jest podzielona na bloki 2×2, które w każdym pokoleniu przesuwają się o jedno pole. W bloku ziarenko spada albo zsuwa się z innego. Naciśnij Start i narysuj ścianę pod lejkiem.",
        ],
      ],
      figures: [
        { caption: ["Now", "Teraz"], rows: "y. y." },
        { caption: ["Next", "Potem"], rows: ".. yy" },
      ],
      board: "rule=sand",
      chart: true,
      task: {
        ask: ["What happens to the number of grains as they fall?", "Co dzieje się z liczbą ziarenek, gdy spadają?"],
        check: {
          choices: [
            ["It shrinks", "Maleje"],
            ["It stays the same", "Nie zmienia się"],
            ["It grows", "Rośnie"],
          ],
          right: 1,
        },
        moral: [
          "A block only rearranges its grains. That is a conservation law.",
          "Blok tylko przestawia swoje ziarenka. To zasada zachowania.",
        ],
      },
    },
  ],
};

const gas: Lesson = {
  name: "gas",
  title: ["Gas and the arrow of time", "Gaz i strzałka czasu"],
  steps: [
    {
      text: [
        [
          "Particles fly diagonally and bounce off each other. Press Start: the gas spreads into the empty room, and does not go back.",
          "Cząstki lecą po skosie i odbijają się od siebie. Naciśnij Start: gaz wypełnia pustą komorę i już do swojej nie wraca.",
        ],
      ],
      figures: [
        { caption: ["Two meet…", "Dwie się zderzają…"], rows: "s. .s" },
        { caption: ["…and part", "…i rozchodzą"], rows: ".s s." },
      ],
      board: "rule=gas",
    },
    {
      text: [
        [
          "This is generation 300. It looks mixed, yet nothing has been forgotten. First turn on Run backwards, and then go on.",
          "To pokolenie 300. Gaz wygląda na wymieszany, a jednak żadna informacja nie zginęła. Najpierw włącz „Odwróć czas”, a potem idź dalej.",
        ],
      ],
      board: "rule=gas&generation=300",
      sliders: ["reverse"],
      buttons: [450, 600, 750],
      task: {
        ask: [
          "If time is turned back at 300, in which generation is every particle where it began?",
          "Jeśli odwrócić czas w pokoleniu 300, to w którym każda cząstka wróci na miejsce początkowe?",
        ],
        check: { number: 600 },
        moral: [
          "Set up the board again, and draw one more particle before you turn back. That spoils the return, and is why we never see one.",
          "Ustaw planszę od nowa i przed odwróceniem czasu dorysuj jedną cząstkę. To psuje powrót, dlatego nigdy go nie obserwujemy.",
        ],
      },
    },
  ],
};

const heat: Lesson = {
  name: "heat",
  title: ["Heat", "Ciepło"],
  steps: [
    {
      text: [
        [
          "Each particle of heat walks at random, yet the spot spreads by a law: diffusion. Its variance is the mean square of the distance from its middle.",
          "Każda cząstka ciepła błądzi losowo, a mimo to plama rozszerza się zgodnie z prawem dyfuzji. Jej wariancja to średni kwadrat odległości od środka.",
        ],
      ],
      figures: [
        { caption: ["Now", "Teraz"], rows: "..... ..f.. .fff. ..f.. ....." },
        { caption: ["Later", "Później"], rows: ".f... ....f ..f.. f.... ...f." },
      ],
      board: "rule=heat,radius=12",
      buttons: [100, 400],
      chart: true,
      task: {
        ask: [
          "By about how much does the variance grow in one generation?",
          "O ile mniej więcej rośnie wariancja w jednym pokoleniu?",
        ],
        check: { number: 2, within: 0.3 },
        moral: [
          "So to spread twice as far, heat needs four times as long.",
          "Aby więc dotrzeć dwa razy dalej, ciepło potrzebuje cztery razy więcej czasu.",
        ],
      },
    },
  ],
};

const flock: Lesson = {
  name: "flock",
  title: ["Flock", "Stado"],
  steps: [
    {
      text: [
        [
          "A bird's colour is its heading. There is no leader: each only tends to follow its neighbours. The order is near 0 in a crowd, and would be 1 if every bird flew one way.",
          "Kolor ptaka oznacza kierunek lotu. Nie ma tu przywódcy: każdy ptak jest tylko skłonny naśladować sąsiadów. Porządek jest bliski 0 w bezładnej chmarze, a wynosiłby 1, gdyby wszystkie ptaki leciały w tę samą stronę.",
        ],
      ],
      figures: [
        { caption: ["A crowd", "Chmara"], rows: "s.f.t .t.i. f.s.i" },
        { caption: ["A flock", "Stado"], rows: "s.s.s .s.s. s.f.s" },
      ],
      board: "rule=flock,alignment=0.1",
      sliders: ["alignment"],
      buttons: [1500],
      chart: true,
      task: {
        ask: [
          "Raise the tendency, and run it until the order passes 0.5.",
          "Zwiększ tę skłonność i prowadź symulację, aż porządek przekroczy 0,5.",
        ],
        check: {
          reach: (state) => parameterOf(state, "alignment") > 0 && (state.frame?.status.readings?.measure ?? 0) > 0.5,
        },
        moral: [
          "At 0.6 it reaches about 0.7 in 1500 generations. It stays short of 1, since a cell holds only one bird of each heading.",
          "Przy 0,6 porządek dochodzi po 1500 pokoleniach do około 0,7. Nie osiąga 1, bo w komórce mieści się tylko jeden ptak lecący w daną stronę.",
        ],
      },
    },
  ],
};

export const modelLessons: readonly Lesson[] = [fire, epidemic, traffic, sand, gas, heat, flock];
