package polish

// aboutRules has the messages about rules and boards.
var aboutRules = map[string]string{
	"rule %.60q: %w":                       "reguła {0}: {1}",
	"unknown rule %.60q; did you mean %s?": "nie ma reguły {0}; czy chodzi o {1}?",
	"unknown rule %.60q; write one like B3/S23, a name like HighLife, or give its .rule file": "nie ma reguły {0}; wpisz regułę w postaci B3/S23 lub nazwę, np. HighLife, albo otwórz jej plik .rule",
	"not this family's notation": "to nie jest zapis reguły z tej rodziny",

	// Counts of neighbours
	"a cell has %d neighbours, so the count %c cannot occur":                                                    "komórka ma {0} sąsiadów, więc liczba {1} nie może wystąpić",
	"a cell has %d neighbours, so the count %d cannot occur":                                                    "komórka ma {0} sąsiadów, więc liczba {1} nie może wystąpić",
	"%q must follow a count, as in B2-a/S12":                                                                    "{0} musi stać po liczbie sąsiadów, jak w B2-a/S12",
	"the count %d has no letter %s, only %s":                                                                    "po liczbie {0} nie może stać litera {1}; dozwolone są: {2}",
	"the count %d takes no letters":                                                                             "po liczbie {0} nie stawia się liter",
	"letters go only with the eight neighbours of a square and the six of a hexagon; with %s give counts alone": "liter używa się tylko przy ośmiu sąsiadach kwadratu i sześciu sąsiadach sześciokąta; przy {0} podaj same liczby",

	// Families
	"a Generations rule has from 2 to 256 states":                                      "reguła typu Generations ma od 2 do 256 stanów",
	"a lifetime is from 1 to 255 generations":                                          "czas życia wynosi od 1 do 255 pokoleń",
	"a Margolus rule is 16 numbers from 0 to 15":                                       "reguła Margolusa to 16 liczb od 0 do 15",
	"the numbers of Wolfram's rules run from 0 to 255":                                 "reguły Wolframa mają numery od 0 do 255",
	"MAP takes 86 characters of base 64, or 22 for hexagons, or 6 for four neighbours": "po MAP musi stać 86 znaków base64, dla sześciokątów 22, a dla czterech sąsiadów 6",

	"only two rules can alternate":                                                               "na przemian mogą działać tylko dwie reguły",
	"a rule with B0 cannot alternate":                                                            "reguła z B0 nie może działać na przemian z inną",
	"rules that alternate need the same suffix":                                                  "reguły działające na przemian muszą mieć ten sam przyrostek",
	"models, block rules and Wolfram's rules cannot alternate":                                   "modele, reguły blokowe i reguły Wolframa nie mogą działać na przemian",
	"rules that alternate need the same states and the same neighbourhood, in the same notation": "reguły działające na przemian muszą mieć te same stany, to samo sąsiedztwo i ten sam sposób zapisu",

	"with %s, B0 needs survival with every neighbour alive":                                                   "z przyrostkiem {0} reguła z B0 musi pozwalać przeżyć komórce, której wszyscy sąsiedzi żyją",
	"the suffixes History, Super and Investigator do not go with triangles":                                   "przyrostki History, Super i Investigator nie działają na trójkątach",
	"the suffixes History, Super and Investigator go with two-state rules of the nearest squares or hexagons": "przyrostki History, Super i Investigator pasują tylko do reguł dwustanowych, w których liczą się najbliższe kwadraty lub sześciokąty",

	// Larger than Life
	"write Larger than Life like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45": "regułę o szerokim sąsiedztwie zapisz jak R5,C0,M1,S34..58,B34..45,NM lub R5,C2,S33-57,B34-45",
	"cannot read the counts %.20q; write them like 34..58 or 34-58":                  "nie można odczytać przedziału {0}; zapisz go jak 34..58 lub 34-58",
	"the counts %.20s are too high: the neighbourhood adds up to no more than %d":    "liczby {0} są za duże: suma w tym sąsiedztwie wynosi najwyżej {1}",
	"the counts %.20s must rise":                                                                            "w przedziale {0} mniejsza liczba musi być pierwsza",
	"there can be at most 256 states":                                                                       "stanów może być najwyżej 256",
	"the range is from 1 to %d, or with NL %d and with NG %d":                                               "zasięg wynosi od 1 do {0}, przy NL do {1}, a przy NG do {2}",
	"give a weight for each of the %d states, not %d":                                                       "podaj tyle wag, ile jest stanów: {0}, a nie {1}",
	"with range %d, N@ takes %d hexadecimal digits, not %d":                                                 "przy zasięgu {0} liczba cyfr szesnastkowych po N@ musi wynosić {1}, a nie {2}",
	"with range %d, NW takes %d or %d hexadecimal digits, not %d":                                           "przy zasięgu {0} liczba cyfr szesnastkowych po NW musi wynosić {1} lub {2}, a nie {3}",
	"the letter N is followed by one of M N C 2 B D + X * # H A 3 L G, or by @ or W and hexadecimal digits": "po literze N stoi jeden ze znaków M N C 2 B D + X * # H A 3 L G, albo @ lub W z cyframi szesnastkowymi",

	// Models
	"not the name of a model":                                   "to nie jest nazwa modelu",
	"the rule %.60v has no parameters":                          "reguła {0} nie ma parametrów",
	"%s has no parameter %.30q%s; it has %s":                    "model {0} nie ma parametru {1}{2}; jego parametry to: {3}",
	" (did you mean %s?)":                                       " (czy chodzi o {0}?)",
	" (write decimals with a point)":                            " (ułamki pisz z kropką, nie z przecinkiem)",
	"%s is a %s from %v to %v, as in %[1]s=%[5]s, not %.20[6]q": "{0} musi być {1} od {2} do {3}, np. {0}={4}, a nie {5}",
	"number":       "liczbą",
	"whole number": "liczbą całkowitą",
	"seed is a whole number from 0 to 2^64-1, not %.20q":                  "seed musi być liczbą całkowitą od 0 do 2^64-1, a nie {0}",
	"it cannot run backwards, since two different blocks become the same": "nie da się odwrócić czasu, bo dwa różne bloki zmieniają się w taki sam",

	// Three dimensions
	"unknown 3D rule %.60q; write one like 3D4,5/5, 3D0..6/1,3F or 4555":                            "nie ma trójwymiarowej reguły {0}; wpisz np. 3D4,5/5, 3D0..6/1,3F lub 4555",
	"rule %.60q: a 3D rule takes no suffix; give the board by itself, as in torus:30x30x30":         "reguła {0}: po regule trójwymiarowej nie pisze się planszy; jej rozmiar ustaw osobno",
	"the rule BusyBoxes is not one that Petri runs; in three dimensions it runs rules like 3D4,5/5": "Petri nie obsługuje reguły BusyBoxes; w trzech wymiarach działają reguły takie jak 3D4,5/5",
	"in three dimensions no cell is born without neighbours; leave out the 0":                       "w trzech wymiarach komórka nie może się urodzić bez sąsiadów; usuń 0",
	"the range from %d to %d runs backwards; put the lower count first":                             "przedział od {0} do {1} jest odwrócony; mniejszą liczbę wpisz jako pierwszą",
	"a cell has %d neighbours, so no count can be higher":                                           "komórka ma {0} sąsiadów, więc żadna liczba nie może być większa",
	"%.20q is neither a count nor a range such as 4..7":                                             "{0} nie jest ani liczbą sąsiadów, ani przedziałem takim jak 4..7",
	"unknown neighbourhood %.20q":                                                                   "nie ma sąsiedztwa {0}",

	// A rule on a board
	"the rule %.60v %w":                                                                     "reguła {0} {1}",
	"cannot run on %s; try a plain torus or walls":                                          "nie działa na planszy {0}; wybierz połączone krawędzie lub ściany",
	"needs a ring, a row whose ends are joined; try --board ring:101":                       "wymaga wiersza o połączonych końcach; wybierz połączone krawędzie",
	"needs a torus whose sides are even; try --board %v":                                    "wymaga przy połączonych krawędziach boków o parzystej długości; ustaw planszę {0}",
	"brings empty space to life, so it needs a board with edges; try --board torus:100x100": "ożywia pustą przestrzeń, więc wymaga skończonej planszy; wybierz połączone krawędzie lub ściany",
	"the start of %s fills a board with edges; leave --board out, or try --board %v":        "ten model wypełnia na starcie całą planszę, więc musi być ona skończona; ustaw np. {1}",
	"without a pattern the board needs a size, as in --board %v:101x50":                     "plansza bez wzoru musi mieć rozmiar; podaj szerokość i wysokość",
	"the rule has no start of its own, so it needs a pattern":                               "ta reguła nie ma własnego wzoru początkowego; narysuj lub wybierz wzór",

	// Boards
	"board %.60q: %w": "plansza {0}: {1}",
	"unknown %v":      "nie ma takiego rodzaju planszy",
	"unknown board %.60q; write plane, torus, walls, tube, strip, klein, cross or sphere, with a size as in torus:20x12": "nie ma planszy {0}; wpisz plane, torus, walls, tube, strip, klein, cross lub sphere oraz rozmiar, np. torus:20x12",
	"write :T20,12 for a torus, or P for walls, K for a Klein bottle, C for a cross-surface or S for a sphere":           "torus zapisz jak :T20,12; litera P oznacza ściany, K butelkę Kleina, C płaszczyznę rzutową, a S sferę",
	"three dimensions have no board %.60q; write torus or walls, or give a size as in torus:30x30x30":                    "w trzech wymiarach nie ma planszy {0}; wybierz połączone krawędzie lub ściany",

	"the plane has no size":                                "plansza bez końca nie ma rozmiaru",
	"the plane has no size; try walls:%s":                  "plansza bez końca nie ma rozmiaru; spróbuj walls:{0}",
	"give a size as in %s:20x12":                           "podaj rozmiar, np. {0}:20x12",
	"give its width, as in ring:101":                       "podaj szerokość, np. ring:101",
	"a %s is endless one way, as in %[1]s:20x0":            "taka plansza w jednym kierunku nie ma końca, np. {0}:20x0",
	"a side of 0 is endless, which makes a %s; write %v":   "bok 0 oznacza brak końca; taką planszę zapisz jako {0}:{1}",
	"a board's width and height must be from 1 to %d":      "szerokość i wysokość planszy muszą wynosić od 1 do {0}",
	"a board cannot be %v; its sides must be from 1 to %d": "plansza nie może mieć rozmiaru {0}; jej boki muszą wynosić od 1 do {1}",
	"a sphere's width and height must be equal":            "szerokość i wysokość sfery muszą być równe",
	"a shift is at most %d":                                "przesunięcie wynosi najwyżej {0}",

	"only a Klein bottle has a choice of edges to twist":                               "skręcone krawędzie można wybrać tylko w butelce Kleina",
	"only a torus or a Klein bottle can be shifted":                                    "przesunięcie może mieć tylko torus lub butelka Kleina",
	"a torus can be shifted along one pair of edges, not both":                         "torus można przesunąć wzdłuż jednej pary krawędzi, ale nie obu",
	"a Klein bottle can be shifted only by 1, along twisted edges of even length":      "butelkę Kleina można przesunąć tylko o 1, wzdłuż skręconych krawędzi o parzystej długości",
	"%.60q is not a size in three dimensions such as 20x12x8, with sides from 1 to %d": "{0} nie jest rozmiarem w trzech wymiarach, takim jak 20x12x8, o bokach od 1 do {1}",
	"a board of %v is too large to play with; take one up to 256x256x256":              "plansza {0} jest za duża; wybierz najwyżej 256x256x256",

	// Rule tables
	"line %d: %w":                                           "wiersz {0}: {1}",
	"the rule %.60s cannot run: %w":                         "reguły {0} nie da się uruchomić: {1}",
	"it has neither a @TABLE nor a @TREE":                   "brakuje części @TABLE lub @TREE",
	"a .rule file starts with @RULE and the rule's name":    "plik .rule musi zaczynać się od @RULE i nazwy reguły",
	"@RULE needs a name in UTF-8, without spaces or colons": "po @RULE musi stać nazwa w UTF-8, bez spacji i dwukropków",
	"a .rule file has at most %d lines":                     "plik .rule może mieć najwyżej {0} wierszy",
	"a line has at most %d bytes":                           "ten wiersz jest za długi (limit w bajtach: {0})",
	"give the number of states once, from 2 to 256":         "podaj liczbę stanów tylko raz, od 2 do 256",
	"a node is its height and %d branches":                  "węzeł składa się z wysokości i gałęzi, których ma być {0}",
	"a node of height %d cannot lead to %d":                 "węzeł o wysokości {0} nie może prowadzić do {1}",

	"a tree starts with num_states, num_neighbors (4 or 8) and num_nodes":                         "drzewo musi zaczynać się od num_states, num_neighbors (4 lub 8) i num_nodes",
	"the tree ends before its root, so the file may be cut short":                                 "drzewo kończy się przed korzeniem, więc plik może być ucięty",
	"a table starts with n_states, neighborhood and symmetries":                                   "tabela musi zaczynać się od n_states, neighborhood i symmetries",
	"%.30q is neither a variable nor a state from 0 to %d":                                        "{0} nie jest ani zmienną, ani stanem od 0 do {1}",
	"this neighbourhood has no symmetry %.30q; it has none, permute, %s":                          "to sąsiedztwo nie ma symetrii {0}; do wyboru są: none, permute, {1}",
	"Petri lacks the neighbourhood %.30q; it has Moore, vonNeumann, hexagonal and oneDimensional": "Petri nie zna sąsiedztwa {0}; do wyboru są: Moore, vonNeumann, hexagonal i oneDimensional",
	"cannot read this; a table has n_states, neighborhood, symmetries, var and transitions":       "nie można tego odczytać; tabela zawiera n_states, neighborhood, symmetries, var i przejścia",
	"a transition has %d parts, the cell, its neighbours and its next state, but this has %d":     "przejście to komórka, jej sąsiedzi i następny stan, więc pól powinno być {0}, a jest {1}",
	"the next state %.30q could be any of several; use a variable that is also on its left":       "następny stan {0} jest niejednoznaczny; użyj zmiennej, która występuje też po lewej stronie",
	"with its variables and symmetries the table has over %d transitions; make it a @TREE":        "po rozwinięciu zmiennych i symetrii tabela ma ponad {0} przejść; zapisz ją jako @TREE",
}
