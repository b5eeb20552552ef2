package polish

// aboutWork has the messages about running, editing and questions.
var aboutWork = map[string]string{
	"a fault in Petri itself: %v":       "to błąd w samym programie Petri",
	"that works only in two dimensions": "to działa tylko w dwóch wymiarach",
	"the view is out of range":          "widok jest poza zakresem",

	// Memory and size
	"%s needs %s of memory, and %s is allowed":                          "potrzeba na to {1} pamięci, a limit wynosi {2}; spróbuj z mniejszą planszą lub mniejszym wzorem",
	"%s needs more than the %s of memory allowed":                       "potrzeba na to więcej pamięci, niż pozwala limit {1}; spróbuj z mniejszą planszą lub mniejszym wzorem",
	"the jump is too long for the memory allowed":                       "na tak długi skok brakuje pamięci",
	"the pattern would be over 2^%d cells wide":                         "wzór miałby ponad 2^{0} komórek szerokości",
	"the pattern would be over 2^58 cells across":                       "bok wzoru miałby ponad 2^58 komórek",
	"the pattern is too far out to make a tree of":                      "wzór leży za daleko od środka planszy",
	"the pattern is too wide or too far out to make a tree of":          "wzór jest za szeroki albo leży za daleko od środka planszy",
	"the pattern (%v) is too far out for this rule and board":           "wzór ({0}) leży za daleko od środka jak na tę regułę i planszę",
	"the pattern is over 2^%d cells across, too wide for the %s engine": "bok wzoru ma ponad 2^{0} komórek, a to za dużo dla tej reguły i planszy",

	// Running
	"the pattern was drawn at generation %v, and has no earlier one":            "wzór narysowano w pokoleniu {0}, więc wcześniejszych pokoleń nie ma",
	"cannot step a negative number of generations":                              "liczba pokoleń nie może być ujemna",
	"a generation cannot be negative":                                           "numer pokolenia nie może być ujemny",
	"a universe only runs forwards":                                             "czas biegnie tylko naprzód",
	"the pattern (%v) does not lie on %s":                                       "wzór ({0}) nie leży na planszy {1}",
	"the pattern has a cell in state %d, but the rule %.60v has only %d states": "wzór ma komórkę w stanie {0}, a liczba stanów reguły {1} to tylko {2}",
	"the %s engine %s":                     "silnik {0} nie obsługuje tej reguły na tej planszy",
	"unknown engine %.60q; choose from %s": "nie ma silnika {0}; do wyboru są: {1}",
	"the engine %s does not run three dimensions; choose auto, dense or naive": "silnik {0} nie działa w trzech wymiarach",

	// Editing
	"zoom in to draw":                                                             "przybliż planszę, aby rysować",
	"there is nothing to copy":                                                    "nie ma czego skopiować; zaznacz żywe komórki",
	"the selection has no live cells to move":                                     "w zaznaczeniu nie ma żywych komórek, które można przesunąć",
	"on its own it would die out":                                                 "ten fragment sam by wymarł",
	"under this rule a piece cannot run alone; drop it first":                     "przy tej regule fragment nie może działać osobno; najpierw go upuść",
	"the piece is too large to be stepped alone; drop it first":                   "fragment jest za duży, by wykonać na nim krok osobno; najpierw go upuść",
	"unknown mode %.60q":                                                          "nieznany tryb {0}",
	"a part of it lies beyond the board's edge; move it onto the board":           "część fragmentu wystaje poza krawędź; przesuń go na planszę",
	"it is %vx%v, which is larger than the board; choose a larger one":            "fragment ma rozmiar {0}x{1}, większy niż plansza; wybierz większą",
	"an area of at most %dx%d can be filled; select a smaller one":                "wypełnić można obszar najwyżej {0}x{1}; zaznacz mniejszy",
	"that text is a number or a word, and not a pattern":                          "ten tekst to liczba lub słowo, a nie wzór",
	"nothing has been copied":                                                     "niczego jeszcze nie skopiowano",
	"there are no live cells to stamp":                                            "ten wzór nie ma żywych komórek do wstawienia",
	"there is nothing to stamp; take up a pattern first":                          "nie ma czego wstawić; najpierw wybierz wzór",
	"the pattern is too large to turn":                                            "wzór jest za duży, by go obrócić",
	"turned, it would not lie on the board":                                       "po obróceniu wzór wystawałby poza planszę",
	"unknown turn %.60q; choose %s, %s or %s":                                     "nie ma przekształcenia {0}",
	"patterns combine by Or, Xor, And or Not":                                     "wzorów nie można połączyć w ten sposób",
	"it has cells in state %d, which the rule %.60v lacks; change the rule first": "wzór ma komórki w stanie {0}, którego nie ma w regule {1}; najpierw zmień regułę",

	// What is this? and Why?
	"the rule %.60v is never the same twice, so no repeat would last; follow it with petri plot":                   "w regule {0} działa przypadek, więc nic nie powtarza się na stałe; uruchom ją i obserwuj wykres",
	"the rule %.60v only adds a row in each generation, so there is no end to identify; draw it with petri render": "reguła {0} w każdym pokoleniu tylko dodaje wiersz, więc nie ma czego rozpoznawać; uruchom ją i obserwuj",
	"cannot locate objects: %w":                                                        "nie można wskazać obiektów: {0}",
	"the pattern is over 2^%d cells across":                                            "wzór ma bok dłuższy niż 2^{0} komórek",
	"only a still life, an oscillator or a spaceship has figures":                      "dane liczbowe ma tylko martwa natura, oscylator lub statek",
	"the pattern has %v cells in all its phases, and figures are taken for at most %d": "wzór ma we wszystkich fazach {0} komórek, a dane liczbowe oblicza się dla najwyżej {1}",
	"the rule's range is %d, and the most is %d":                                       "zasięg reguły to {0}, a może wynosić najwyżej {1}",
	"under the rule %.60v nothing repeats on its own in empty space":                   "w regule {0} nic nie powtarza się samo w pustej przestrzeni",
	"a period must be from 1 to 10^15":                                                 "okres musi wynosić od 1 do 10^15",
	"the cell (%v, %v) is not on the board (%v)":                                       "komórka ({0}, {1}) leży poza planszą",

	// Predecessors
	"predecessors are searched only under rules of two states on the 3x3 square, which %.60v is not":  "poprzedników można szukać tylko w regułach o dwóch stanach na kwadracie 3x3, a {0} taką nie jest",
	"predecessors are not searched on %s; try --board plane, torus or walls":                          "na planszy {0} nie można szukać poprzedników; wybierz połączone krawędzie, ściany lub planszę bez końca",
	"predecessors are not searched on %s; try the plane, a torus or walls":                            "na planszy {0} nie można szukać poprzedników; wybierz połączone krawędzie, ściany lub planszę bez końca",
	"the grid is %vx%v, and the largest that can be searched is %dx%d":                                "obszar ma rozmiar {0}x{1}, a przeszukać można najwyżej {2}x{3}; zaznacz mniejszy",
	"the grid is %dx%d and does not fit on %v; try --board %v":                                        "obszar ma rozmiar {0}x{1} i nie mieści się na planszy {2}; ustaw planszę {3} lub większą",
	"the grid is empty; give its rows, as in 010,101,010":                                             "nie ma o co pytać; narysuj komórki albo zaznacz obszar",
	"the grid has a predecessor, so no part of it is an orphan":                                       "ten układ ma poprzednika, więc żadna jego część nie jest sierotą",
	"a grid of %dx%d cannot have %d cells":                                                            "w obszarze {0}x{1} liczba komórek nie może wynosić {2}",
	"under %v empty space comes alive, so no grid can be isolated":                                    "w regule {0} pusta przestrzeń ożywa, więc układu nie da się odizolować",
	"a fault in Petri itself: the predecessor found is not one":                                       "to błąd w samym programie Petri: znaleziony układ nie jest poprzednikiem",
	"neither the generations back nor the margin can be negative":                                     "ani liczba pokoleń wstecz, ani margines nie mogą być ujemne",
	"nothing lies outside a board with edges, so a grid on a %v cannot be isolated":                   "poza skończoną planszą nic nie ma, więc układu nie da się na niej odizolować",
	"the search would cover over %d cells in all; go fewer generations back or take a smaller margin": "trzeba by przeszukać ponad {0} komórek; zaznacz mniejszy obszar",
}
