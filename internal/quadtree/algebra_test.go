package quadtree

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

// drawCells returns a few cells of many states near (0, 0), and the same as a tree that is moved there.
func drawCells(t *rapid.T) (cells *pattern.Bitmap, tree pattern.Pattern) {
	cells = new(pattern.Bitmap)
	near := rapid.Int64Range(-140, 140)
	for range rapid.IntRange(0, 12).Draw(t, "runs") {
		cells.SetRun(pattern.Run{X: near.Draw(t, "x"), Y: near.Draw(t, "y") / 16 * 15, Length: rapid.Int64Range(1, 150).Draw(t, "length"), State: rapid.Uint8().Draw(t, "state")})
	}
	dx, dy := big.NewInt(near.Draw(t, "dx")), new(big.Int).Lsh(big.NewInt(near.Draw(t, "dy")), rapid.SampledFrom([]uint{0, 100}).Draw(t, "far"))
	return cells, pattern.Translate(add(t, NewStore(plenty), pattern.Translate(cells, dx, dy)), new(big.Int).Neg(dx), new(big.Int).Neg(dy))
}

func listed(p pattern.Pattern) pattern.Pattern {
	bounds := p.Bounds()
	if bounds.Empty() {
		return new(pattern.Bitmap)
	}
	return pattern.Translate(pattern.Crop(p, bounds), bounds.X, bounds.Y)
}

func TestTreesHaveTheAlgebraOfBitmaps(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		a, treeA := drawCells(t)
		b, treeB := drawCells(t)
		same := func(got pattern.Pattern, err error) func(pattern.Pattern, error) {
			return func(want pattern.Pattern, _ error) {
				if err != nil {
					t.Fatal(err)
				}
				patterntest.AssertSame(t, listed(got), want)
			}
		}
		op := pattern.Op(rapid.IntRange(0, 3).Draw(t, "op"))
		same(pattern.Combine(treeA, b, op))(pattern.Combine(a, b, op))
		same(pattern.Combine(a, treeB, op))(pattern.Combine(a, b, op))
		rotations, mirrored := rapid.IntRange(-1, 4).Draw(t, "rotations"), rapid.Bool().Draw(t, "mirrored")
		same(pattern.Turn(treeA, nil, rotations, mirrored))(pattern.Turn(a, nil, rotations, mirrored))
		// Cells far away make the window too large to be read cell by cell.
		a.Set(1<<30, 1<<30, 1)
		a.Set(-1<<30, -1<<30, 1)
		window := b.Bounds().Union(pattern.NewRect(rapid.SampledFrom([]int64{-1 << 31, 0, 1 << 31}).Draw(t, "corner"), 1<<29, 1, 1))
		same(pattern.Within(add(t, NewStore(plenty), a), window), nil)(pattern.Within(a, window), nil)
	})
}

func TestChangingACellOfAVastTreeAddsASquareALevel(t *testing.T) {
	const level = 300
	s := NewStore(plenty)
	id := s.AddLeaf(&Leaf{1})
	for range level - LeafLevel {
		id = s.Join(Quad{id, id, id, id})
	}
	vast, before := Tree{s, id, level}, s.count()
	changed, err := vast.With(patterntest.Picture(".O"), pattern.Or)
	more := new(big.Int).Sub(changed.Population(), vast.Population())
	if added := s.count() - before; err != nil || more.Int64() != 1 || added > 4*level {
		t.Errorf("it has %v more cells in %d more squares (%v)", more, added, err)
	}
}
