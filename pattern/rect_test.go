package pattern_test

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/pattern"
)

func TestRectArithmetic(t *testing.T) {
	a, b, none := pattern.NewRect(0, 0, 4, 3), pattern.NewRect(2, -1, 5, 2), pattern.Rect{}
	for name, c := range map[string]struct {
		got  pattern.Rect
		want string
	}{
		"union":            {a.Union(b), "7x4 at (0, -1)"},
		"union with empty": {none.Union(b), "5x2 at (2, -1)"},
		"intersection":     {a.Intersect(b), "2x1 at (2, 0)"},
		"only touching":    {a.Intersect(pattern.NewRect(4, 0, 1, 1)), "empty"},
		"grown":            {a.Grow(2), "8x7 at (-2, -2)"},
		"shrunk away":      {a.Grow(-2), "empty"},
		"empty grown":      {none.Grow(1), "empty"},
		"moved":            {a.Translate(big.NewInt(-1), big.NewInt(9)), "4x3 at (-1, 9)"},
	} {
		if c.got.String() != c.want {
			t.Errorf("%s: got %v; want %s", name, c.got, c.want)
		}
	}
	if !a.Contains(none) || !a.Contains(a) || a.Contains(b) || none.Contains(a) || !none.Equal(pattern.NewRect(5, 5, 0, 3)) {
		t.Error("Contains or Equal is wrong")
	}
}

func TestInt64RefusesWhatWouldOverflow(t *testing.T) {
	r := pattern.NewRect(limit.Window, -2, 3, 4)
	if x, y, width, height, ok := r.Int64(); !ok || x != limit.Window || y != -2 || width != 3 || height != 4 {
		t.Errorf("%v gives %d, %d, %d, %d, %v", r, x, y, width, height, ok)
	}
	if _, _, _, _, ok := r.Translate(big.NewInt(1), new(big.Int)).Int64(); ok {
		t.Error("a position beyond limit.Window is accepted")
	}
}
