import { experiment, type Lesson, p } from "./lessons";

const forest = (density: number): string => `rule=fire,growth=0,lightning=0,density=${density}`;

export const modelLessons: readonly Lesson[] = [
  {
    title: ["Forest fire", "Pożar lasu"],
    blocks: [
      p(
        "A burning tree lights the four beside it, and is gone. The left edge of these forests is alight. Below a share of trees of about 0.593 the fire dies out, and above it the fire gets across: this is the percolation threshold. Look for it with the slider, and press Random for another forest.",
        "Płonące drzewo podpala cztery sąsiednie i znika. W tych lasach pali się lewy brzeg. Gdy udział drzew jest mniejszy niż około 0,593, ogień gaśnie, a gdy większy, przechodzi na drugą stronę: to próg perkolacji. Poszukaj go suwakiem, a przyciskiem Losowo posadź inny las.",
      ),
      experiment("A thin forest: 0.55", "Rzadki las: 0,55", forest(0.55)),
      experiment("A thick forest: 0.63", "Gęsty las: 0,63", forest(0.63)),
      p(
        "Now trees grow back and lightning strikes. Make lightning rarer. Are the fires smaller, or larger?",
        "Teraz drzewa odrastają, a w las biją pioruny. Zmniejsz szansę uderzenia pioruna. Czy pożary są mniejsze, czy większe?",
      ),
      experiment("A forest that grows back", "Las, który odrasta", "rule=fire"),
    ],
  },
  {
    title: ["Epidemic", "Epidemia"],
    blocks: [
      p(
        "The ill infect their eight neighbours by chance, and recover for good. The red line in the chart at the top is the epidemic curve. With nobody vaccinated, nearly everyone falls ill. Vaccinate 60% and most of the others stay well too, since the disease finds no path to them: this is herd immunity. How small a share is enough?",
        "Chorzy z pewną szansą zarażają ośmiu sąsiadów, a po wyzdrowieniu są odporni. Czerwona linia na wykresie u góry to krzywa epidemii. Bez szczepień chorują prawie wszyscy. Zaszczep 60%, a większość pozostałych też nie zachoruje, bo choroba nie znajdzie do nich drogi: to odporność zbiorowiskowa. Jaki najmniejszy udział wystarczy?",
      ),
      experiment("Nobody vaccinated", "Nikt nie jest zaszczepiony", "rule=epidemic"),
      experiment("60% vaccinated", "60% zaszczepionych", "rule=epidemic,vaccinated=0.6"),
    ],
  },
  {
    title: ["Traffic", "Ruch drogowy"],
    blocks: [
      p(
        "Each row is the same ring road a moment later. Cars go right: they speed up, brake for the one ahead, and sometimes dawdle. That is enough for phantom jams, the red bands that have no obstacle and creep backwards. Set dawdling to 0 and watch them melt. Then draw a stopped car. Which share of cars gives the greatest flow?",
        "Każdy wiersz to ta sama zamknięta droga chwilę później. Auta jadą w prawo: przyspieszają, hamują przed poprzednikiem, a czasem zwalniają bez powodu. To wystarczy, by powstały korki widma: czerwone pasma, które tworzą się bez żadnej przeszkody i pełzną do tyłu. Ustaw szansę zwolnienia na 0 i patrz, jak znikają. Potem dorysuj stojące auto. Przy jakim zagęszczeniu przepływ jest największy?",
      ),
      experiment("Jams from nowhere", "Korki znikąd", "rule=traffic,density=0.15"),
    ],
  },
  {
    title: ["Sand", "Piasek"],
    blocks: [
      p(
        "The board is cut into blocks of 2×2, which shift by a cell in every generation. Within a block a grain falls, or topples off another. No grain is ever made or lost: watch the count. Draw a wall under the funnel. Does the slope of a heap depend on its size?",
        "Plansza jest podzielona na bloki 2×2, które w każdym pokoleniu przesuwają się o jedno pole. W bloku ziarenko spada albo zsuwa się z innego. Żadne nie powstaje ani nie ginie: spójrz na licznik. Narysuj ścianę pod lejkiem. Czy nachylenie zbocza zależy od wielkości kopca?",
      ),
      experiment("Pour the sand", "Przesyp piasek", "rule=sand"),
    ],
  },
  {
    title: ["Gas and the arrow of time", "Gaz i strzałka czasu"],
    blocks: [
      p(
        "Particles fly diagonally and bounce off each other, and the gas spreads into the empty room. Yet nothing is forgotten. At generation 300 turn on Run backwards, and go to generation 600: every particle is back in its place. Try again, but draw one more particle before you turn back.",
        "Cząstki lecą po skosie i odbijają się od siebie, a gaz wypełnia pustą komorę. Żadna informacja jednak nie ginie. W pokoleniu 300 włącz Odwróć czas i przejdź do pokolenia 600: każda cząstka wróci na swoje miejsce. Spróbuj jeszcze raz, ale przed odwróceniem czasu dorysuj jedną cząstkę.",
      ),
      experiment("Open the door", "Otwórz drzwi", "rule=gas"),
      experiment("The gas at generation 300", "Gaz w pokoleniu 300", "rule=gas&generation=300"),
    ],
  },
  {
    title: ["Heat", "Ciepło"],
    blocks: [
      p(
        "Each particle of heat walks at random, yet the spot spreads by a law: diffusion. Its variance, the mean square of the distance from its middle, grows by about 2 in a generation. Note it at generations 0, 100 and 400. To spread twice as far, heat needs four times as long.",
        "Każda cząstka ciepła błądzi losowo, a mimo to plama rozszerza się zgodnie z prawem dyfuzji. Jej wariancja, czyli średni kwadrat odległości od środka, rośnie o około 2 na pokolenie. Zanotuj ją w pokoleniach 0, 100 i 400. Aby dotrzeć dwa razy dalej, ciepło potrzebuje cztery razy więcej czasu.",
      ),
      experiment("A hot spot", "Gorąca plama", "rule=heat,radius=12"),
    ],
  },
  {
    title: ["Flock", "Stado"],
    blocks: [
      p(
        "A bird's colour is its heading. There is no leader: each only tends to follow its neighbours. The order is near 0 in a crowd, and 1 if all fly one way. Raise the tendency slowly while it runs. At first nothing happens, and then flocks form. They need about a thousand generations to agree on one heading.",
        "Kolor ptaka oznacza kierunek lotu. Nie ma tu przywódcy: każdy ptak jest tylko skłonny naśladować sąsiadów. Porządek jest bliski 0 w bezładnej chmarze, a równy 1, gdy wszystkie lecą w tę samą stronę. W trakcie symulacji powoli zwiększaj tę skłonność. Z początku nic się nie dzieje, a potem powstają stada. Zanim uzgodnią wspólny kierunek, minie około tysiąca pokoleń.",
      ),
      experiment("A crowd", "Bezładna chmara", "rule=flock,alignment=0.1"),
      experiment("A flock", "Zgodne stado", "rule=flock,alignment=0.6"),
    ],
  },
];
