package handout

// words are what handouts say in one language. In a paragraph, ~ is a space at which no line ends.
type words struct {
	generation, state string

	title, name, class, date, board string
	rules                           []string
	example, file                   string
	neighbours, population, repeat  string
	answer, liveCells               string

	key, keyNote, fileColumn, pupil, liveNeighbours, page string
}

func wordsIn(polish bool) *words {
	if polish {
		return &inPolish
	}
	return &inEnglish
}

var inEnglish = words{
	generation: "Generation", state: "state %d",

	title: "The Game of Life", name: "Name", class: "Class", date: "Date", board: "Board %d",
	rules: []string{
		"Each cell of the board is alive (black) or dead (white), and has eight neighbours: those that touch it at a side or a corner. " +
			"The edges are joined, so the first and last columns are next to each other, as are the first and last rows.",
		"From one generation to the next, all cells change at once. A live cell stays alive if it has two or three live neighbours. " +
			"A dead cell comes alive if it has exactly three. Every other cell is dead in the next generation.",
	},
	example:    "An example, on a small board:",
	file:       "Your board is generation~1. The file %s holds it, one row to a line, with X for a live cell and a dot for a dead one. Write a program that answers the questions.",
	neighbours: "In generation %v, how many live neighbours does the cell in row~%d, column~%d have?",
	population: "How many cells are alive in generation %v?",
	repeat:     "Which is the first generation that is the same as the one before it, and how many live cells does it have? Look no further than generation~%v.",
	answer:     "Answer", liveCells: "Live cells",

	key:        "The Game of Life: answer key",
	keyNote:    "Each file is generation~1. The boards come from seed~%d.",
	fileColumn: "File", pupil: "Pupil", liveNeighbours: "Neighbours", page: "Page %d of %d",
}

var inPolish = words{
	generation: "Pokolenie", state: "stan %d",

	title: "Gra w życie", name: "Imię i nazwisko", class: "Klasa", date: "Data", board: "Plansza %d",
	rules: []string{
		"Każda komórka planszy jest żywa (czarna) albo martwa (biała) i~ma ośmiu sąsiadów: komórki, które stykają się z~nią bokiem lub rogiem. " +
			"Brzegi planszy są sklejone, więc pierwsza kolumna sąsiaduje z~ostatnią, a~pierwszy wiersz z~ostatnim.",
		"Z~pokolenia na pokolenie wszystkie komórki zmieniają się jednocześnie. Żywa komórka przeżywa, jeśli ma dwóch lub trzech żywych sąsiadów. " +
			"Martwa ożywa, jeśli ma ich dokładnie trzech. Każda inna komórka jest w~następnym pokoleniu martwa.",
	},
	example:    "Przykład na małej planszy:",
	file:       "Twoja plansza to pokolenie~1. Zapisano ją wiersz po wierszu w~pliku %s, w~którym X oznacza komórkę żywą, a~kropka martwą. Napisz program, który znajdzie odpowiedzi na pytania.",
	neighbours: "Ilu żywych sąsiadów ma w~pokoleniu %v komórka w~wierszu~%d i~kolumnie~%d?",
	population: "Ile komórek jest żywych w~pokoleniu %v?",
	repeat:     "Które pokolenie jako pierwsze jest takie samo jak poprzednie i~ile ma żywych komórek? Szukaj najdalej do pokolenia~%v.",
	answer:     "Odpowiedź", liveCells: "Żywe komórki",

	key:        "Gra w życie: klucz odpowiedzi",
	keyNote:    "Każdy plik to pokolenie~1. Plansze wylosowano z~ziarna~%d.",
	fileColumn: "Plik", pupil: "Uczeń", liveNeighbours: "Sąsiedzi", page: "Strona %d z %d",
}
