package analysis

import (
	"errors"
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// blocks returns a square of so many blocks a side, well apart.
func blocks(side int64) *pattern.Bitmap {
	var b pattern.Bitmap
	for i := range 4 * side * side {
		b.Set(i/4%side*12+i%2, i/4/side*12+i/2%2, 1)
	}
	return &b
}

func TestEveryObjectOfALargePatternIsFound(t *testing.T) {
	const side = 130 // 67,600 cells
	if got := identified(t, blocks(side), Options{}).Objects; len(got) != 1 || got[0] != (Object{"xs4_33", side * side, 1, false}) {
		t.Errorf("Identify finds %v", got)
	}
}

func TestAFarOffObjectIsLocated(t *testing.T) {
	far := new(big.Int).Lsh(big.NewInt(1), 100)
	block := pattern.Translate(blocks(1), far, far)
	if seen, err := Locate(t.Context(), block, rule.Life(), rule.Board{}); err != nil || len(seen) != 1 || !seen[0].Bounds.Equal(block.Bounds()) {
		t.Errorf("got %v, %v", seen, err)
	}
}

func TestLocateSaysWhatIsBeyondIt(t *testing.T) {
	wide := blocks(1)
	wide.Set(1<<40, 0, 1)
	for notation, p := range map[string]pattern.Pattern{"Life": wide, "R11,C0,M1,S5..9,B7..8,NM": patterntest.Picture("OO"), "W30": blocks(1)} {
		if seen, err := Locate(t.Context(), p, rule.MustParse(notation), rule.Board{}); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%s: got %v, %v", notation, seen, err)
		}
	}
}

func TestNoObjectIsLostOrDoubledWhereAPatternIsSplit(t *testing.T) {
	const side = 270 // 291,600 cells, more than are listed at once
	seen, err := Locate(t.Context(), blocks(side), rule.Life(), rule.Board{})
	if err != nil || len(seen) != side*side {
		t.Fatalf("Locate finds %d, %v", len(seen), err)
	}
	for i, s := range seen {
		if !s.Bounds.Equal(pattern.NewRect(int64(i%side*12), int64(i/side*12), 2, 2)) {
			t.Fatalf("object %d is at %v", i, s.Bounds)
		}
	}
}

func TestAnObjectAcrossATorussCornerBeginsOnTheBoard(t *testing.T) {
	var corners pattern.Bitmap
	for i := range int64(4) {
		corners.Set(i%2*7-4, i/2*7-4, 1)
	}
	seen, err := Locate(t.Context(), &corners, rule.Life(), rule.Board{Topology: rule.Torus, Width: 8, Height: 8})
	if err != nil || len(seen) != 1 || !seen[0].Bounds.Equal(pattern.NewRect(3, 3, 2, 2)) {
		t.Errorf("got %v, %v", seen, err)
	}
}
