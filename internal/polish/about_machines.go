package polish

var aboutMachines = map[string]string{
	"no oscillator of period %d can be made; choose %s, or from %d to 10^15":        "nie da się zbudować oscylatora o okresie {0}; wybierz {1} albo od {2} do 10^15",
	"no oscillator of period %d can be made; choose from %d to 10^15":               "nie da się zbudować oscylatora o okresie {0}; wybierz od {1} do 10^15",
	"no gun of period %d can be made; choose %s, or from %d to 10^15":               "nie da się zbudować działa o okresie {0}; wybierz {1} albo od {2} do 10^15",
	"the machine did not work when it was tried, which is a fault in Petri":         "maszyna nie zadziałała podczas próby; to błąd programu Petri",
	"there is no letter %q; use English and Polish letters, digits and punctuation": "nie ma litery {0}; użyj liter polskich i angielskich, cyfr i znaków przestankowych",
	"the text has %d characters, and a ticker takes at most %d":                     "liczba znaków tekstu to {0}, a maszyna drukuje najwyżej {1}",
	"there is nothing to print; give a text such as HELLO":                          "nie ma czego drukować; wpisz tekst, na przykład CZEŚĆ",

	"the pattern that should hold the OTCA metapixel does not":                                          "wzór, który powinien zawierać metapiksel OTCA, nie zawiera go",
	"metacells are flat, and this pattern has three dimensions":                                         "metakomórki są płaskie, a ten wzór ma trzy wymiary",
	"the margin must be from 0 to %d metacells":                                                         "margines musi mieć od 0 do {0} metakomórek",
	"the pattern is empty; draw something first":                                                        "wzór jest pusty; najpierw coś narysuj",
	"metacells cannot join a board's edges; use the plane or a board with walls":                        "metakomórki nie łączą krawędzi planszy; wybierz płaszczyznę albo ściany",
	"a metacell cannot follow %.60v; it takes two states and counts of eight neighbours, as in B36/S23": "metakomórka nie obsługuje reguły {0}; zna dwa stany i liczbę ośmiu sąsiadów, jak w B36/S23",
	"the pattern and its margin may be at most %d cells a side, within 2^40 of the middle":              "bok wzoru z marginesem może mieć najwyżej {0} komórek, nie dalej niż 2^40 od środka",
}
