/** Some words in English and in Polish. */
export type Text = readonly [english: string, polish: string];

export type Block =
  | { paragraph: Text }
  | { list: readonly Text[] }
  /** Grids side by side. A row is a string of . and O, with an optional row of digits to show in the same cells. */
  | { figures: readonly { caption: Text; rows: readonly string[]; numbers?: readonly string[] }[] }
  /** A button that loads a link's fragment; see links.ts. */
  | { experiment: Text; link: string };

export interface Lesson {
  title: Text;
  blocks: readonly Block[];
}

export const p = (english: string, polish: string): Block => ({ paragraph: [english, polish] });
const list = (...items: Text[]): Block => ({ list: items });
export const experiment = (english: string, polish: string, link: string): Block => ({
  experiment: [english, polish],
  link,
});
const drawn = (rle: string): string => `rle=${encodeURIComponent(`x = 0, y = 0\n${rle}`)}&board=plane`;

export const lessons: readonly Lesson[] = [
  {
    title: ["The four rules", "Cztery zasady"],
    blocks: [
      p(
        "Life is played on a grid of cells, each alive or dead. A cell has eight neighbours: four at its sides and four at its corners. You draw the beginning, and four rules do the rest.",
        "Gra w życie toczy się na siatce komórek, z których każda jest żywa albo martwa. Komórka ma ośmiu sąsiadów: czterech po bokach i czterech na ukos. Ty rysujesz początek, a resztę robią cztery zasady.",
      ),
      list(
        [
          "A live cell with fewer than two live neighbours dies of loneliness.",
          "Żywa komórka, która ma mniej niż dwóch żywych sąsiadów, umiera z samotności.",
        ],
        ["A live cell with two or three survives.", "Żywa komórka, która ma ich dwóch lub trzech, przeżywa."],
        [
          "A live cell with more than three dies of overcrowding.",
          "Żywa komórka, która ma ich więcej niż trzech, umiera z przeludnienia.",
        ],
        ["A dead cell with exactly three comes to life.", "Martwa komórka, która ma ich dokładnie trzech, ożywa."],
      ),
      p(
        "All the cells change at once, and each such step is a generation. The short way to write this is B3/S23: Born with 3 neighbours, Survives with 2 or 3. Other digits make other worlds.",
        "Wszystkie komórki zmieniają się jednocześnie, a każdy taki krok to pokolenie. W skrócie zapisuje się to B3/S23: narodziny (ang. birth) przy 3 sąsiadach, przeżycie (survival) przy 2 lub 3. Inne cyfry dają inne światy.",
      ),
    ],
  },
  {
    title: ["The blinker, by hand", "Migacz krok po kroku"],
    blocks: [
      p(
        "Draw three cells in a row. Before changing anything, write in every square how many live neighbours it has.",
        "Narysuj trzy komórki w rzędzie. Zanim cokolwiek zmienisz, wpisz w każde pole liczbę jego żywych sąsiadów.",
      ),
      {
        figures: [
          {
            caption: ["Generation 0", "Pokolenie 0"],
            rows: [".....", ".....", ".OOO.", ".....", "....."],
            numbers: ["00000", "12321", "11211", "12321", "00000"],
          },
          {
            caption: ["Generation 1", "Pokolenie 1"],
            rows: [".....", "..O..", "..O..", "..O..", "....."],
            numbers: ["01110", "02120", "03230", "02120", "01110"],
          },
        ],
      },
      p(
        "The two ends have one neighbour each, so they die. The middle has two and survives. The squares above and below it have three, so they are born. The row has become a column, and the same reasoning turns it back: its period is 2.",
        "Oba końce mają po jednym sąsiedzie, więc umierają. Środek ma dwóch i przeżywa. Pola nad nim i pod nim mają po trzech, więc ożywają. Rząd stał się kolumną, a w następnym kroku tak samo wróci do poziomu: jego okres wynosi 2.",
      ),
      experiment(
        "Load the blinker, and check it with Why?",
        "Wczytaj migacz i sprawdź go narzędziem Dlaczego?",
        "pattern=blinker",
      ),
    ],
  },
  {
    title: ["Where it came from", "Skąd się wzięła"],
    blocks: [
      p(
        "John Horton Conway, a mathematician at Cambridge, tried out rules with counters on a Go board until he found one that was simple to state and hard to predict. Martin Gardner described it in his Mathematical Games column in Scientific American in October 1970.",
        "John Horton Conway, matematyk z Cambridge, wypróbowywał reguły kamieniami na planszy do go, aż znalazł taką, którą łatwo opisać, a trudno przewidzieć. Martin Gardner przedstawił ją w październiku 1970 roku w swojej rubryce Mathematical Games w „Scientific American”.",
      ),
      p(
        "Conway offered 50 dollars for settling whether a pattern can grow for ever. Bill Gosper's group at MIT won it that November, with a gun that fires gliders.",
        "Conway obiecał 50 dolarów za rozstrzygnięcie, czy wzór może rosnąć bez końca. Już w listopadzie nagrodę zdobył zespół Billa Gospera z MIT, budując działo strzelające szybowcami.",
      ),
      p(
        "Streams of gliders can carry bits, and their collisions can act as logic gates. Life is Turing complete: given room and time, it can compute whatever any computer can. For that reason no method can foretell the fate of every pattern.",
        "Strumienie szybowców mogą przenosić bity, a ich zderzenia działać jak bramki logiczne. Gra w życie jest zupełna w sensie Turinga: mając dość miejsca i czasu, obliczy to samo co dowolny komputer. Dlatego żadna metoda nie przewidzi losu każdego wzoru.",
      ),
    ],
  },
  {
    title: ["Families of patterns", "Rodziny wzorów"],
    blocks: [
      {
        figures: [
          { caption: ["Beehive", "Ul"], rows: ["......", "..OO..", ".O..O.", "..OO..", "......"] },
          { caption: ["Glider", "Szybowiec"], rows: [".....", "..O..", "...O.", ".OOO.", "....."] },
          { caption: ["R-pentomino", "Pentomino R"], rows: [".....", "..OO.", ".OO..", "..O..", "....."] },
        ],
      },
      list(
        [
          "Still lifes, such as the block and the beehive, never change.",
          "Martwe natury, takie jak blok i ul, nigdy się nie zmieniają.",
        ],
        [
          "Oscillators repeat: the blinker every 2 generations, the pulsar every 3, the pentadecathlon every 15.",
          "Oscylatory powtarzają się: migacz co 2 pokolenia, pulsar co 3, a pentadekatlon co 15.",
        ],
        [
          "Spaceships, such as the glider, get their shape back in a new place.",
          "Statki kosmiczne, takie jak szybowiec, odzyskują swój kształt w nowym miejscu.",
        ],
        [
          "Guns stay put and fire spaceships. Puffers travel and leave a trail.",
          "Działa stoją w miejscu i wystrzeliwują statki. Lokomotywy wędrują i zostawiają za sobą ślad.",
        ],
        [
          "Methuselahs start small and take long to settle: the acorn's seven cells need 5206 generations. Diehard vanishes after 130.",
          "Matuzalemy są małe, ale długo się nie uspokajają: siedem komórek żołędzia potrzebuje na to 5206 pokoleń. Twardziel znika po 130.",
        ],
        [
          "Gardens of Eden can be drawn, but no pattern turns into them.",
          "Rajskie ogrody można narysować, ale nie powstają z żadnego innego wzoru.",
        ],
      ),
    ],
  },
  {
    title: ["What a finite board changes", "Co zmienia skończona plansza"],
    blocks: [
      p(
        "Conway's grid has no end. With joined edges, whatever leaves on one side comes back on the other, so a gun can be hit by its own gliders. With walls, everything outside stays dead, and a glider is wrecked when it gets there.",
        "Siatka Conwaya nie ma końca. Gdy krawędzie są połączone, to, co wychodzi z jednej strony, wraca z drugiej, więc działo może zostać trafione własnymi szybowcami. Za ścianami wszystko pozostaje martwe, a szybowiec się o nie rozbija.",
      ),
      p(
        "A finite board has only so many arrangements, so sooner or later one comes round again: every pattern dies out, stands still or enters a cycle. Endless growth needs the infinite plane.",
        "Na skończonej planszy liczba układów jest ograniczona, więc prędzej czy później któryś się powtórzy: każdy wzór wymiera, zastyga albo wpada w cykl. Wzrost bez końca wymaga nieskończonej płaszczyzny.",
      ),
    ],
  },
  {
    title: ["Common questions", "Częste pytania"],
    blocks: [
      p(
        "How do I win? You don't: there are no players. The fun is in choosing a beginning and seeing what comes of it.",
        "Jak wygrać? Nie da się, bo nie ma tu graczy. Zabawa polega na tym, by wybrać początek i zobaczyć, co z niego wyniknie.",
      ),
      p(
        "Is it random? No. The same beginning, rule and board always give the same future. Random only chooses the beginning.",
        "Czy to jest losowe? Nie. Ten sam początek, reguła i plansza zawsze dają tę samą przyszłość. Przycisk Losowo wybiera tylko początek.",
      ),
      p(
        "Why did my drawing vanish? Scattered cells die of loneliness, and the inside of a solid shape of overcrowding. Try five to ten cells close together.",
        "Dlaczego mój rysunek zniknął? Rozproszone komórki umierają z samotności, a wnętrze pełnej plamy z przeludnienia. Narysuj od pięciu do dziesięciu komórek blisko siebie.",
      ),
      p(
        "Can it run backwards? Not by the rules: a pattern may have many pasts, or none. Step back works because Petri remembers how your run began.",
        "Czy grę można puścić wstecz? Same zasady na to nie pozwalają: wzór może mieć wielu poprzedników albo żadnego. Krok wstecz działa, bo Petri pamięta, od czego się zaczęło.",
      ),
    ],
  },
  {
    title: ["Experiments", "Doświadczenia"],
    blocks: [
      p(
        "Press One generation until the glider has its first shape again. How far has it moved? It should take 4 generations to go one cell diagonally.",
        "Naciskaj Jedno pokolenie, aż szybowiec odzyska początkowy kształt. O ile się przesunął? Na jedno pole po skosie powinien potrzebować 4 pokoleń.",
      ),
      experiment("Time a glider", "Zmierz prędkość szybowca", "pattern=glider"),
      p(
        "These two gliders meet head on and leave a block at generation 14. Move one of them a cell sideways and try again.",
        "Te dwa szybowce zderzają się czołowo i w pokoleniu 14 zostaje po nich blok. Przesuń jeden z nich o pole w bok i spróbuj ponownie.",
      ),
      experiment("Collide two gliders", "Zderz dwa szybowce", drawn("bo$2bo$3o5$7b3o$7bo$8bo!")),
      p(
        "The gun starts with 36 cells. Note the count at generations 30 and 60: every period adds one glider of 5 cells.",
        "Działo ma na początku 36 komórek. Zanotuj ich liczbę w pokoleniach 30 i 60: każdy okres dodaje jeden szybowiec, czyli 5 komórek.",
      ),
      experiment("Time the gun", "Zmierz okres działa", "pattern=gosper-glider-gun"),
      p(
        "On the plane the R-pentomino settles at generation 1103 with 116 cells, six escaping gliders among them. Does it end the same way on a small board?",
        "Na płaszczyźnie pentomino R uspokaja się w pokoleniu 1103 i ma wtedy 116 komórek, w tym sześć uciekających szybowców. Czy na małej planszy skończy tak samo?",
      ),
      experiment("R-pentomino without edges", "Pentomino R bez krawędzi", "pattern=r-pentomino"),
      experiment(
        "R-pentomino with joined edges",
        "Pentomino R z połączonymi krawędziami",
        "pattern=r-pentomino&board=torus:32x32",
      ),
      experiment("R-pentomino between walls", "Pentomino R między ścianami", "pattern=r-pentomino&board=walls:32x32"),
      p(
        "Now keep those five cells and change the rule. In HighLife (B36/S23) they are gone after 9 generations, and in Maze (B3/S12345) they grow into corridors.",
        "Teraz zostaw te same pięć komórek, a zmień regułę. W HighLife (B36/S23) znikają po 9 pokoleniach, a w Labiryncie (B3/S12345) rozrastają się w korytarze.",
      ),
      experiment("The same drawing in HighLife", "Ten sam rysunek w HighLife", "pattern=r-pentomino&rule=B36/S23"),
      experiment("The same drawing in Maze", "Ten sam rysunek w Labiryncie", "pattern=r-pentomino&rule=B3/S12345"),
    ],
  },
];
