package handout

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"math/big"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/exam"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func strip(t *testing.T, cells string, running universe.Options, o Options, last int64) *Strip {
	t.Helper()
	u, err := universe.New(patterntest.Picture(cells), running)
	if err != nil {
		t.Fatal(err)
	}
	var steps []*big.Int
	for step := range last + 1 {
		steps = append(steps, big.NewInt(step))
	}
	s, err := Steps(t.Context(), u, steps, o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func written(t *testing.T, write func(io.Writer) error) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return &file
}

func poppler(t *testing.T, file io.Reader, program string, args ...string) []byte {
	t.Helper()
	command := exec.Command(patterntest.Program(t, program), args...)
	command.Stdin = file
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return output
}

// readGrids finds the closed frames in a picture, as an eye would, and returns their cells.
func readGrids(t *testing.T, file io.Reader, columns, rows int) (grids []string) {
	t.Helper()
	img, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	dark := func(at image.Point) bool {
		return at.In(img.Bounds()) && color.GrayModel.Convert(img.At(at.X, at.Y)).(color.Gray).Y < 0x60
	}
	reach := func(from, by image.Point) (length int) {
		for ; dark(from); from = from.Add(by) {
			length++
		}
		return length
	}
	var frames []image.Rectangle
	for i := range img.Bounds().Dx() * img.Bounds().Dy() {
		at := image.Pt(i%img.Bounds().Dx(), i/img.Bounds().Dx())
		size := image.Pt(reach(at, image.Pt(1, 0)), reach(at, image.Pt(0, 1)))
		if min(size.X, size.Y) < 40 || slices.ContainsFunc(frames, func(r image.Rectangle) bool { return at.In(r.Inset(-4)) }) {
			continue
		}
		if far := at.Add(size).Sub(image.Pt(3, 3)); reach(far.Add(image.Pt(0, 1)), image.Pt(-1, 0)) < size.X-4 || reach(far.Add(image.Pt(1, 0)), image.Pt(0, -1)) < size.Y-4 {
			t.Errorf("the frame at %v is open", at)
		}
		frames = append(frames, image.Rectangle{at, at.Add(size)})
		cells := ""
		for cell := range columns * rows {
			middle := image.Pt(size.X*(2*(cell%columns)+1)/(2*columns), size.Y*(2*(cell/columns)+1)/(2*rows))
			if cells += map[bool]string{false: ".", true: "O"}[dark(at.Add(middle))]; (cell+1)%columns == 0 {
				cells += " "
			}
		}
		grids = append(grids, strings.TrimSpace(cells))
	}
	return grids
}

var lined = Options{Options: render.Options{Grid: true}, Labels: true}

func TestAGliderCrossesTheSameCellsInEveryGrid(t *testing.T) {
	want := []string{".O.. ..O. OOO. ....", ".... O.O. .OO. .O..", ".... ..O. O.O. .OO.", ".... .O.. ..OO .OO.", ".... ..O. ...O .OOO"}
	s := strip(t, ".O. ..O OOO", universe.Options{}, lined, 4)
	if got := readGrids(t, written(t, s.WritePNG), 4, 4); !slices.Equal(got, want) {
		t.Errorf("the PNG has %q", got)
	}
	printed := poppler(t, written(t, s.WritePDF), "pdftoppm", "-png", "-r", "150")
	if got := readGrids(t, bytes.NewReader(printed), 4, 4); !slices.Equal(got, want) {
		t.Errorf("the PDF has %q", got)
	}
}

func TestALiveBackgroundIsDrawnAlive(t *testing.T) {
	o := lined
	o.Region = pattern.NewRect(-2, -2, 5, 5)
	s := strip(t, "O", universe.Options{Rule: rule.MustParse("B0/S")}, o, 1)
	want := []string{"..... ..... ..O.. ..... .....", "OOOOO O...O O...O O...O OOOOO"}
	if got := readGrids(t, written(t, s.WritePNG), 5, 5); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestARegionOfABoardKeepsTheBoardsNumbers(t *testing.T) {
	o := lined
	o.Region, o.Polish = pattern.NewRect(7, -1, 9, 2), true // the board's columns are -10 to 9, and its rows -6 to 5
	s := strip(t, "O", universe.Options{Board: exam.Torus(), Generation: big.NewInt(9)}, o, 0)
	var got []string
	for _, match := range regexp.MustCompile(`>([^<]*)</text>`).FindAllStringSubmatch(written(t, s.WriteSVG).String(), -1) {
		got = append(got, match[1])
	}
	if !slices.Equal(got, []string{"Pokolenie 9", "18", "19", "20", "6", "7"}) {
		t.Errorf("got %q", got)
	}
}

func TestHexagonsAndTrianglesHaveOneFrameAndEachEdgeOnce(t *testing.T) {
	// 3x2 hexagons have 36 sides, of which 9 pairs are shared; as many triangles have 18, and 5 pairs.
	for notation, want := range map[string][2]int{"B2/S34H": {9, 18}, "B4/S34L": {5, 8}} {
		between, around := edgesOf(strip(t, "OOO OOO", universe.Options{Rule: rule.MustParse(notation)}, lined, 0).panels[0])
		if len(around) != 1 || [2]int{len(between), len(around[0])} != want {
			t.Errorf("%s has %d edges between its cells, and around them %v", notation, len(between), around)
		}
	}
}

func TestAnyTitleCanBePrinted(t *testing.T) {
	o := lined
	o.Title = `Żółć (a\b) 😀` + "\xff"
	if got := poppler(t, written(t, strip(t, "O", universe.Options{}, o, 0).WritePDF), "pdftotext", "-", "-"); !bytes.Contains(got, []byte(`Żółć (a\b) ??`)) {
		t.Errorf("got %q", got)
	}
}

func TestEachPupilHasAPageAndTheTeacherEveryAnswer(t *testing.T) {
	set, err := exam.Original().Make(t.Context(), 33, 7, universe.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	table := strings.Fields(written(t, set.WriteCSV).String())
	for polish, phrases := range map[bool][]string{
		false: {"The Game of Life", "generation 37", "row 2, column 19", "generation 100", "gra_33.txt"},
		true:  {"Gra w życie", "Imię", "Żywa komórka", "sąsiadów", "ośmiu", "biała", "Odpowiedź", "pokoleniu 37", "wierszu 2 i kolumnie 19", "gra_33.txt"},
	} {
		sheets := written(t, func(w io.Writer) error { return WriteSheets(t.Context(), w, set, polish) })
		pages := strings.Split(string(poppler(t, sheets, "pdftotext", "-layout", "-", "-")), "\f")
		if len(pages) != 33+1 {
			t.Fatalf("there are %d pages", len(pages)-1)
		}
		last := strings.Join(strings.Fields(pages[32]), " ")
		for _, phrase := range append(phrases, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 1 2 3 4 5 6 7 8 9 10 11 12") {
			if !strings.Contains(last, phrase) {
				t.Errorf("%q is missing from %q", phrase, last)
			}
		}
		key := poppler(t, written(t, func(w io.Writer) error { return WriteKey(w, set, polish) }), "pdftotext", "-layout", "-", "-")
		for _, line := range table[len(table)-33:] {
			if !strings.Contains(strings.Join(strings.Fields(string(key)), ","), line) {
				t.Errorf("%s is missing from %s", line, key)
			}
		}
	}
}
