package eden

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/petri-life/petri/rule"
)

// step is the rule, written plainly. On the plane the grid changes by grow cells a side.
func step(g Grid, o Options, grow, beyond int) Grid {
	n := rule.NewNeighbourhood(o.Rule)
	at := func(x, y int) int {
		if o.Topology == rule.Torus {
			x, y = (x+g.Width)%g.Width, (y+g.Height)%g.Height
		}
		if x < 0 || y < 0 || x >= g.Width || y >= g.Height {
			return beyond
		}
		return int(g.at(x, y))
	}
	next := newGrid(g.Width+2*grow, g.Height+2*grow)
	for i := range next.cells {
		x, y := i%next.Width-grow, i/next.Width-grow
		for d := range 9 {
			n.Cells[n.Centre+(d/3-1)*n.Stride+d%3-1] = uint8(at(x+d%3-1, y+d/3-1))
		}
		next.cells[i] = cellValue(o.Rule.Next(n))
	}
	return next
}

// becomes reports whether a predecessor leads to g.
func becomes(predecessor, g Grid, o Options) bool {
	grow := 0
	if o.Isolated {
		grow = 1
	} else if o.Topology == rule.Plane {
		grow = -1
	}
	got := predecessor
	for ago := max(o.Back, 1); ago > 0; ago-- {
		beyond := 0 // the grid is generation 0, so a background that blinks was alive just before
		if r, _ := o.Rule.(rule.LifeLike); r.Birth.Has(0) && (r.Survival.Has(8) || ago%2 == 1) {
			beyond = 1
		}
		got = step(got, o, grow, beyond)
	}
	margin := (got.Width - g.Width) / 2
	for i, cell := range got.cells {
		want := deadCell
		if x, y := i%got.Width-margin, i/got.Width-margin; x >= 0 && y >= 0 && x < g.Width && y < g.Height {
			want = g.at(x, y)
		}
		if want != anyCell && cell != want {
			return false
		}
	}
	return true
}

// fewestByTrial tries every predecessor, and returns the least population, or -1.
func fewestByTrial(g Grid, o Options) int {
	margin, best := o.Margin, -1
	if o.Topology == rule.Plane && !o.Isolated {
		margin = max(o.Back, 1)
	}
	candidate := newGrid(g.Width+2*margin, g.Height+2*margin)
	for set := range uint(1) << len(candidate.cells) {
		if n := bits.OnesCount(set); best < 0 || n < best {
			for i := range candidate.cells {
				candidate.cells[i] = cellValue(set >> i & 1)
			}
			if becomes(candidate, g, o) {
				best = n
			}
		}
	}
	return best
}

// randomProblem has Life, a rule that does more than count, or a random one, with B0 if that makes sense for the options.
func randomProblem(random *rand.Rand, width, height int, o Options) (Grid, Options) {
	r := rule.Life()
	if random.IntN(3) > 0 {
		r = rule.LifeLike{Birth: rule.Counts(random.IntN(512) & random.IntN(512)), Survival: rule.Counts(random.IntN(512) & random.IntN(512))}
	}
	if o.Isolated {
		r.Birth &^= 1
	}
	if o.Rule = r; random.IntN(6) == 0 {
		o.Rule = rule.MustParse([]string{"tlife", "B2-a/S12", "B2ce3i/S1e2k3", "B2/S34H", "B2/S013V"}[random.IntN(5)])
	}
	g := newGrid(width, height)
	for i := range g.cells {
		g.cells[i] = cellValue(random.IntN(11) / 5)
	}
	return g, o
}

func TestTinyGridsAgreeWithExhaustiveSearch(t *testing.T) {
	torus, walls := Options{Topology: rule.Torus}, Options{Topology: rule.Walls}
	for i, c := range []struct {
		width, height int
		Options
	}{
		{1, 1, Options{}}, {2, 1, Options{}}, {2, 2, Options{}},
		{1, 1, torus}, {2, 2, torus}, {1, 4, torus}, {3, 2, torus}, {4, 3, torus},
		{1, 1, walls}, {4, 3, walls},
		{3, 3, Options{Isolated: true}}, {2, 1, Options{Isolated: true, Margin: 1}},
		{1, 1, Options{Isolated: true, Margin: 1, Back: 2}},
		{3, 3, Options{Topology: rule.Torus, Back: 2}}, {2, 2, Options{Topology: rule.Torus, Back: 3}},
		{3, 3, Options{Topology: rule.Walls, Back: 2}},
	} {
		t.Run(fmt.Sprintf("%d-%dx%d-%v", i, c.width, c.height, c.Topology), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, uint64(i)))
			for range 25 {
				g, o := randomProblem(random, c.width, c.height, c.Options)
				want := fewestByTrial(g, o)
				got, err := Fewest(t.Context(), g, o)
				switch {
				case err != nil || (got.Verdict == Created) != (want < 0):
					t.Fatalf("%v under %v is %v, %v; by trial the fewest is %d", g, o.Rule, got.Verdict, err, want)
				case want < 0:
					checkOrphan(t, g, o, func(g Grid) bool { return fewestByTrial(g, o) >= 0 })
					checkProof(t, g, o)
				case !becomes(got.Predecessor, g, o) || count(got.Predecessor.cells, liveCell) != want:
					t.Fatalf("%v under %v comes from %v; want a predecessor of %d cells", g, o.Rule, got.Predecessor, want)
				}
			}
		})
	}
}

// checkOrphan holds the orphan of g to being a part of it, with no predecessor and no spare cell.
func checkOrphan(t *testing.T, g Grid, o Options, evolved func(Grid) bool) {
	t.Helper()
	before := slices.Clone(g.cells)
	orphan, err := Orphan(t.Context(), g, o)
	if err != nil || evolved(orphan) || !slices.Equal(before, g.cells) {
		t.Fatalf("%v under %v has the orphan %v, %v", g, o.Rule, orphan, err)
	}
	for i, cell := range orphan.cells {
		if cell == anyCell {
			continue
		}
		if orphan.cells[i] = anyCell; cell != g.cells[i] || !evolved(orphan) {
			t.Fatalf("%v under %v: cell %d of the orphan is wrong or spare", g, o.Rule, i)
		}
		orphan.cells[i] = cell
	}
}
