package pattern_test

import (
	"maps"
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// reach is enough to span several tiles.
const reach = 100

// held returns a set as a bitmap or a tree, which lies elsewhere and is moved into place.
func held(t *rapid.T, s patterntest.Set) pattern.Pattern {
	dx, dy := rapid.Int64Range(-70, 70).Draw(t, "dx"), rapid.Int64Range(-70, 70).Draw(t, "dy")
	var p pattern.Pattern = s.Moved(-dx, -dy).Bitmap()
	if rapid.Bool().Draw(t, "tree") {
		far := new(big.Int).Lsh(big.NewInt(rapid.Int64Range(-1, 1).Draw(t, "far")), 100)
		tree, err := quadtree.NewStore(math.MaxInt64).Add(pattern.Translate(p, far, far))
		if far.Neg(far); err != nil {
			t.Fatal(err)
		}
		p = pattern.Translate(tree, far, far)
	}
	return pattern.Translate(p, big.NewInt(dx), big.NewInt(dy))
}

func assertIs(t *rapid.T, got pattern.Pattern, err error, want patterntest.Set) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	cells, bounds := patterntest.Set{}, got.Bounds()
	for run := range pattern.Runs(got, bounds) {
		for i := range run.Length {
			cells[[2]int64{bounds.X.Int64() + run.X + i, bounds.Y.Int64() + run.Y}] = run.State
		}
	}
	if !maps.Equal(cells, want) || got.Population().Int64() != int64(len(want)) || !bounds.Equal(want.Bitmap().Bounds()) {
		t.Fatalf("got %v cells in %v: %v; want %v", got.Population(), bounds, cells, want)
	}
}

func TestEveryOpIsThatOfSets(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		a, b := patterntest.DrawSet(t, reach, 256), patterntest.DrawSet(t, reach, 256)
		maps.Copy(b, a.Moved(3, 0).Within(0, -reach, reach, reach)) // so that they overlap
		first, second := held(t, a), held(t, b)
		for op := pattern.Or; op <= pattern.Not; op++ {
			got, err := pattern.Combine(first, second, op)
			assertIs(t, got, err, a.Combined(b, op))
		}
		assertIs(t, first, nil, a)
		assertIs(t, second, nil, b)
	})
}

func TestEveryTurnOfEveryGridIsThatOfGeometry(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		s, g := patterntest.DrawSet(t, reach, 256), rapid.SampledFrom(patterntest.Tilings).Draw(t, "grid")
		p, under := held(t, s), rule.MustParse(g.Rule)
		for i := -2; i < 2*g.Rotations; i++ {
			got, err := pattern.Turn(p, under, i>>1, i&1 == 1)
			assertIs(t, got, err, s.Turned(g, i>>1, i&1 == 1))
		}
	})
}

func TestWindowsAreThoseOfSets(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		s, near, side := patterntest.DrawSet(t, reach, 256), rapid.Int64Range(-reach, reach), rapid.Int64Range(1, 2*reach)
		x, y, width, height := near.Draw(t, "x"), near.Draw(t, "y"), side.Draw(t, "width"), side.Draw(t, "height")
		window, inside := pattern.NewRect(x, y, width, height), s.Within(x, y, width, height)
		assertIs(t, pattern.Within(held(t, s), window), nil, inside)
		assertIs(t, pattern.Crop(held(t, s), window), nil, inside.Moved(-x, -y))

		dead := patterntest.Set{}
		for i := range width * height {
			dead[[2]int64{x + i%width, y + i/width}] = 1
		}
		assertIs(t, pattern.Invert(held(t, inside), window), nil, dead.Combined(inside, pattern.Not))

		// A window too large to be read cell by cell is cut out of a tree.
		const vast = 1 << 30
		s[[2]int64{vast / 2, vast / 2}], s[[2]int64{-vast / 2, -vast / 2}] = 1, 2
		assertIs(t, pattern.Within(held(t, s), pattern.NewRect(x, y, vast, vast)), nil, s.Within(x, y, vast, vast))
		assertIs(t, pattern.Within(held(t, s), pattern.NewRect(x-vast, y-vast, vast, vast)), nil, s.Within(x-vast, y-vast, vast, vast))
	})
}

func TestStatesAndEqualityAreThoseOfSets(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		s, restated, highest := patterntest.DrawSet(t, reach, 256), patterntest.Set{}, uint8(0)
		instead := func(state uint8) uint8 { return state % 3 * 70 }
		for at, state := range s {
			if highest = max(highest, state); instead(state) != 0 {
				restated[at] = instead(state)
			}
		}
		assertIs(t, pattern.Restate(held(t, s), instead), nil, restated)
		if got := pattern.HighestState(held(t, s)); got != highest {
			t.Fatalf("the highest state is %d, not %d", highest, got)
		}
		recoloured := s.Combined(restated, pattern.Or)
		for _, other := range []patterntest.Set{s, restated, recoloured, s.Moved(0, 1)} {
			if got := pattern.Equal(held(t, s), held(t, other)); got != maps.Equal(s, other) {
				t.Fatalf("Equal says %v of %v and %v", got, s, other)
			}
		}
	})
}
