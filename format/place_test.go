package format_test

import (
	"testing"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// onBoard returns options with a board in ParseBoard's notation, or none for "".
func onBoard(t *testing.T, notation string) format.Options {
	t.Helper()
	if notation == "" {
		return format.Options{}
	}
	board, err := rule.ParseBoard(notation)
	if err != nil {
		t.Fatal(err)
	}
	return format.Options{Board: &board}
}

func TestPlacement(t *testing.T) {
	for _, c := range []struct {
		what, text, board string
		x, y              int64 // of the only live cell
		onto              string
	}{
		{"the frame starts at the origin", "...\n.X.", "", 1, 1, "plane"},
		{"a position counts", "#CXRLE Pos=-7,9\nx=2,y=1\nbo!", "", -6, 9, "plane"},
		{"the frame is centred", "X...\n....\n....", "torus:9x8", -2, -1, "torus:9x8"},
		{"the frame is the board", "X...\n....\n....", "walls", -2, -1, "walls:4x3"},
		{"the frame is the board wherever it was", "#CXRLE Pos=0,0\nx=4,y=3\no!", "torus", -2, -1, "torus:4x3"},
		{"a position on the board is kept", "#Life 1.06\n3 -4", "torus:8", 3, -4, "torus:8x8"},
		{"a position off another board is not", "#Life 1.06\n4 -4", "torus:8", 0, 0, "torus:8x8"},
		{"dead margins may be lost", "x=50,y=50\n9$9bo!", "torus:8", 0, 0, "torus:8x8"},
		{"the plane undoes centring", "x=4,y=4,rule=B3/S23:T8,8\no!", "plane", 0, 0, "plane"},
		{"a header that is too small loses no cell", "x=1,y=1,rule=B3/S23:T8,8\n7bo!", "", 3, 0, "torus:8x8"},
	} {
		f := read(t, c.text, onBoard(t, c.board))
		if bounds := f.Cells.Bounds(); !bounds.Equal(pattern.NewRect(c.x, c.y, 1, 1)) || f.Board.String() != c.onto || !f.Frame.Contains(bounds) {
			t.Errorf("%s: got %v in frame %v on %v", c.what, bounds, f.Frame, f.Board)
		}
	}
}

func TestCellsAreNeverCutOff(t *testing.T) {
	for _, c := range []struct{ text, board, want string }{
		{"36o8$o!", "torus:20x12", "in is 36x9 and does not fit on a 20x12 torus; try --board torus:48x48"},
		{"x=9,y=1,rule=B3/S23:P5,5\n9o!", "", "in is 9x1 and does not fit on a 5x5 walled board"},
		{"#CXRLE Pos=4,0\nx=1,y=1,rule=B3/S23:T8,8\no!", "", "off its 8x8 torus"},
		{"o3000000000bo!", "torus", "try --board plane"},
		{"x=0,y=0\n!", "torus", "gives the board no size"},
	} {
		_, err := tryRead(c.text, onBoard(t, c.board))
		assertError(t, err, c.want)
	}
}

func TestOnBoardLeavesTheOriginal(t *testing.T) {
	f := read(t, gliders[format.Grid], format.Options{})
	placed, err := f.OnBoard(rule.Board{Topology: rule.Torus})
	if err != nil || !placed.Cells.Bounds().Equal(pattern.NewRect(-1, -1, 3, 3)) {
		t.Fatalf("got %+v, %v", placed, err)
	}
	if f.Board.Bounded() || !f.Cells.Bounds().Equal(pattern.NewRect(0, 0, 3, 3)) {
		t.Errorf("the original became %+v", f)
	}
}
