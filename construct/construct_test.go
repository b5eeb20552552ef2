package construct

import (
	"maps"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/internal/symmetry"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

type set = patterntest.Set

// fileOf holds a set as a bitmap or a tree.
func fileOf(t *rapid.T, s set, notation string) *format.File {
	r, board, err := rule.Parse(notation)
	f := &format.File{Cells: s.Bitmap(), Rule: r, Board: board}
	if err == nil && rapid.Bool().Draw(t, "tree") {
		f.Cells, err = quadtree.NewStore(math.MaxInt64).Add(f.Cells)
	}
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func turnedSet(s set, g patterntest.Tiling, turns []Turn) set {
	for _, t := range turns {
		rotations := map[Turn]int{Clockwise: 1, Anticlockwise: -1, Half: g.Rotations / 2, FlipY: g.Rotations / 2}[t]
		s = s.Turned(g, rotations, t == FlipX || t == FlipY)
	}
	return s
}

func placedSet(s set, x, y int64) set {
	left, top := s.Corner()
	return s.Moved(x-left, y-top)
}

var (
	someTurns = rapid.SliceOfN(rapid.SampledFrom([]Turn{Clockwise, Anticlockwise, Half, FlipX, FlipY}), 0, 4)
	someGrid  = rapid.SampledFrom(patterntest.Tilings)
	near      = rapid.Int64Range(-20, 20)
)

func TestComposingIsTurningMovingAndCombiningSets(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		g, want := someGrid.Draw(t, "grid"), set{}
		var pieces []Piece
		for range rapid.IntRange(1, 4).Draw(t, "pieces") {
			s := patterntest.DrawSet(t, 12, 256)
			p := Piece{File: fileOf(t, s, g.Rule), Turns: someTurns.Draw(t, "turns"), Op: pattern.Op(rapid.IntRange(0, 3).Draw(t, "op"))}
			x, y := s.Corner()
			if rapid.Bool().Draw(t, "placed") {
				x, y = near.Draw(t, "x"), near.Draw(t, "y")
				p.X, p.Y = big.NewInt(x), big.NewInt(y)
			}
			pieces, want = append(pieces, p), want.Combined(placedSet(turnedSet(s, g, p.Turns), x, y), p.Op)
		}
		got, err := Compose(t.Context(), pieces, Options{})
		if err != nil {
			t.Fatal(err)
		}
		patterntest.AssertSame(t, got.Cells, want.Bitmap())
	})
}

func TestAPieceThatIsRunGoesOnAsOneRunUnderEveryRule(t *testing.T) {
	board, cells := rule.Board{Topology: rule.Torus, Width: 24, Height: 24}, pattern.Soup(6, 6, 0.5, 1)
	for _, r := range patterntest.Rules(t) {
		after := func(cells pattern.Pattern, generation *big.Int, steps uint64) pattern.Pattern {
			u, err := universe.New(cells, universe.Options{Rule: r, Board: board, Generation: generation, Engine: universe.Naive})
			if err != nil || u.Step(t.Context(), steps) != nil {
				t.Fatalf("under %v: %v", r, err)
			}
			return u
		}
		got, err := Compose(t.Context(), []Piece{{File: &format.File{Cells: cells, Rule: r, Board: board}, Steps: big.NewInt(3)}}, Options{})
		if err != nil {
			t.Fatalf("under %v: %v", r, err)
		}
		if !pattern.Equal(after(got.Cells, got.Generation, 2), after(cells, nil, 5)) {
			t.Errorf("under %v the run goes on differently", r)
		}
		if _, err := Diff(t.Context(), got, &format.File{Cells: cells, Rule: r, Board: board}, DiffOptions{UpTo: Phase, Limit: 8}); err != nil && err != ErrUndecided {
			t.Errorf("under %v: %v", r, err)
		}
	}
}

func TestADifferenceIsThatOfSetsAfterItsTurnsAndMove(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		g, upTo := someGrid.Draw(t, "grid"), rapid.SampledFrom([]UpTo{Exactly, Position, Orientation}).Draw(t, "up to")
		a, turns, dx, dy := patterntest.DrawSet(t, 6, 256), someTurns.Draw(t, "turns"), 2*near.Draw(t, "dx"), 2*near.Draw(t, "dy")
		if upTo != Orientation {
			turns = nil
		}
		if upTo == Exactly {
			dx, dy = 0, 0
		}
		b, edited := turnedSet(a, g, turns).Moved(dx, dy), rapid.Bool().Draw(t, "edited")
		if edited {
			maps.Copy(b, patterntest.DrawSet(t, 6, 256).Moved(dx, dy))
		}
		d, err := Diff(t.Context(), fileOf(t, a, g.Rule), fileOf(t, b, g.Rule), DiffOptions{UpTo: upTo})
		if err != nil {
			t.Fatal(err)
		}
		x, y := a.Corner()
		a = placedSet(turnedSet(a, g, d.Turns), x+d.Dx.Int64(), y+d.Dy.Int64())
		if d.Same != maps.Equal(a, b) || !d.Same && !edited || upTo != Orientation && d.Turns != nil {
			t.Fatalf("got %+v", d)
		}
		changed := b.Combined(a, pattern.And)
		maps.DeleteFunc(changed, func(at [2]int64, state uint8) bool { return a[at] == state })
		patterntest.AssertSame(t, d.OnlyA, a.Combined(b, pattern.Not).Bitmap())
		patterntest.AssertSame(t, d.OnlyB, b.Combined(a, pattern.Not).Bitmap())
		patterntest.AssertSame(t, d.Changed, changed.Bitmap())
	})
}

func TestOnATorusAMoveMayCrossTheEdges(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		const notation = "345/2/4:T9,7"
		round := func(s set, dx, dy int64) set {
			return s.Map(func(x, y int64) (int64, int64) { return (x+dx+4+90)%9 - 4, (y+dy+3+70)%7 - 3 })
		}
		a := patterntest.DrawSet(t, 3, 4)
		b, want := round(a, near.Draw(t, "dx"), near.Draw(t, "dy")), false
		if rapid.Bool().Draw(t, "mirrored") {
			b = b.Turned(patterntest.Tilings[0], 0, true)
		}
		for i := range int64(9 * 7) {
			want = want || maps.Equal(round(a, i%9, i/9), b)
		}
		for upTo, want := range map[UpTo]bool{Position: want, Orientation: true} {
			if d, err := Diff(t.Context(), fileOf(t, a, notation), fileOf(t, b, notation), DiffOptions{UpTo: upTo}); err != nil || d.Same != want {
				t.Fatalf("up to %s: got %+v, %v", upTo, d, err)
			}
		}
	})
}

func TestARegionKeepsAndCountsTheCellsThatAreTrulyAlive(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		notation := rapid.SampledFrom([]string{"B3/S23", "B3/S23:T15,15", "B0123478/S01234678:T15,15"}).Draw(t, "rule")
		s, x, y := patterntest.DrawSet(t, 7, 2), rapid.Int64Range(-9, 7).Draw(t, "x"), rapid.Int64Range(-9, 7).Draw(t, "y")
		f, region := fileOf(t, s, notation), pattern.NewRect(x, y, 6, 9)
		if strings.HasPrefix(notation, "B0") { // the cells are holes
			board := set{}
			for i := range int64(15 * 15) {
				board[[2]int64{i%15 - 7, i/15 - 7}] = 1
			}
			s = board.Combined(s, pattern.Not)
		}
		want := s.Within(x, y, 6, 9)
		kept, err := Keep(f, region, 0)
		if err != nil {
			t.Fatal(err)
		}
		patterntest.AssertSame(t, compiled.Of(f.Rule, f.Board).Living(kept.Cells, nil), want.Bitmap())
		if u, err := universe.New(f.Cells, universe.Options{Rule: f.Rule, Board: f.Board}); err != nil || u.PopulationIn(region).Int64() != int64(len(want)) {
			t.Fatalf("the region does not count %d cells (%v)", len(want), err)
		}
	})
}

func TestSoupsHaveJustTheirSymmetryAndKeepTheirDensity(t *testing.T) {
	// Of the turns of a square, as rotations and m for a mirror, these leave a soup as it is.
	groups := map[string]string{"C1": "", "C2": "2", "C4": "1 2 3", "D2_+": "2m", "D2_x": "1m", "D4_+": "0m 2 2m", "D4_x": "1m 2 3m", "D8": "0m 1 1m 2 2m 3 3m"}
	// Catagolue's last digit is how many cells the middle is made of.
	sizes := map[string][2]int64{"C2_1": {63, 63}, "C2_2": {64, 63}, "D4_x1": {63, 63}, "C4_1": {63, 63}, "D2_+1": {64, 63}, "D4_+1": {63, 63}, "D4_+2": {64, 63}, "D8_1": {63, 63}}
	for _, name := range symmetry.Names() {
		soup, frame, err := Soup(64, 64, 0.3, 1, name)
		size, isCut := sizes[name]
		if !isCut {
			size = [2]int64{64, 64}
		}
		if err != nil || !frame.Equal(pattern.NewRect(0, 0, size[0], size[1])) || !soup.Bounds().Equal(frame) {
			t.Fatalf("%s: %v in %v (%v)", name, soup.Bounds(), frame, err)
		}
		if density := float64(soup.Population().Int64()) / float64(size[0]*size[1]); math.Abs(density-0.3) > 0.06 {
			t.Errorf("%s has the density %v", name, density)
		}
		var keeps []string
		for i, turn := range strings.Fields("0m 1 1m 2 2m 3 3m") {
			image, _ := pattern.Turn(soup, nil, (i+1)/2, i%2 == 0)
			if pattern.Equal(pattern.Crop(image, image.Bounds()), soup) {
				keeps = append(keeps, turn)
			}
		}
		for prefix, want := range groups {
			if got := strings.Join(keeps, " "); strings.HasPrefix(name, prefix) && got != want {
				t.Errorf("%s is kept by %q, and not %q", name, got, want)
			}
		}
	}
}

func TestTheSearchForACycleSaysHowFarItHasCome(t *testing.T) {
	a, b := &format.File{Cells: patterntest.Picture(".OO OO. .O.")}, &format.File{Cells: pattern.Soup(16, 16, 0.5, 1)}
	a.Rule, b.Rule = rule.Life(), rule.Life()
	reports := 0
	d, err := Diff(t.Context(), a, b, DiffOptions{UpTo: Phase, Progress: func(universe.Progress) { reports++ }})
	if err != nil || d.Same || reports == 0 {
		t.Errorf("same: %v, after %d reports: %v", d.Same, reports, err)
	}
}
