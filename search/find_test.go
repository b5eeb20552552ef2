package search

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func codes(r Result) (all []string) {
	for _, p := range r.Patterns {
		all = append(all, p.Apgcode)
	}
	return all
}

// A picture has a bit for each cell of a box, row by row.
type picture uint32

// exhaustive tries every picture in a box, asking the rule about one cell at a time.
func exhaustive(q Question) (answers []picture) {
	has := func(p picture, x, y int) bool {
		return x >= 0 && x < q.Width && y >= 0 && y < q.Height && p>>(y*q.Width+x)&1 != 0
	}
	n := rule.NewNeighbourhood(q.Rule)
	// step returns the next generation moved back, unless that leaves the box.
	step := func(p picture, dx, dy int) (next picture, fits bool) {
		for y := -1; y <= q.Height; y++ {
			for x := -1; x <= q.Width; x++ {
				for i := range 9 {
					if n.Cells[n.Centre+(i/3-1)*n.Stride+i%3-1] = 0; has(p, x+i%3-1, y+i/3-1) {
						n.Cells[n.Centre+(i/3-1)*n.Stride+i%3-1] = 1
					}
				}
				if q.Rule.Next(n) != 0 {
					if !has(^picture(0), x-dx, y-dy) {
						return 0, false
					}
					next |= 1 << ((y-dy)*q.Width + x - dx)
				}
			}
		}
		return next, true
	}
	isSymmetric := func(p picture) bool {
		for i := range q.Width * q.Height {
			x, y := i%q.Width, i/q.Width
			right, down := q.Width-1-x, q.Height-1-y
			for _, image := range map[string][][2]int{
				"C2": {{right, down}}, "C4": {{down, x}}, "D2|": {{right, y}}, "D2-": {{x, down}}, `D2\`: {{y, x}}, "D2/": {{down, right}},
				"D4+": {{right, y}, {x, down}}, "D4x": {{y, x}, {down, right}}, "D8": {{y, x}, {right, y}},
			}[q.Symmetry] {
				if has(p, x, y) != has(p, image[0], image[1]) {
					return false
				}
			}
		}
		return true
	}
	for first := picture(1); first < 1<<(q.Width*q.Height); first++ {
		for t, now, fits := 1, first, isSymmetric(first); fits && t <= q.Period; t++ {
			if q.Dx*t%q.Period == 0 && q.Dy*t%q.Period == 0 {
				if back, ok := step(now, q.Dx*t/q.Period, q.Dy*t/q.Period); ok && back == first {
					if t == q.Period {
						answers = append(answers, first)
					}
					break
				}
			}
			now, fits = step(now, 0, 0)
		}
	}
	return answers
}

func TestTinyBoxesAgreeWithExhaustiveSearch(t *testing.T) {
	random, found := rand.New(rand.NewPCG(21, 0)), 0
	rules := []string{"Life", "B36/S125", "B2/S", "B34/S34", "tlife", "B2-a/S12", "B2ce3i/S1e2k3", "B2/S34H", "B2/S013V", "B25/S4"}
	for tried := 0; tried < 40; {
		q := Question{
			Rule: rule.MustParse(rules[random.IntN(len(rules))]), Width: 3 + random.IntN(2), Height: 3, Period: 1 + random.IntN(4),
			Dx: random.IntN(5) / 4, Dy: -random.IntN(5) / 4, Symmetry: Symmetries()[max(0, random.IntN(14)-4)],
		}
		if q.Symmetry != "C1" {
			q.Height = 3 + max(0, random.IntN(8)-6)
		}
		if _, err := newProblem(q); err != nil {
			continue
		}
		answers := exhaustive(q)
		if len(answers) > 100 || answers == nil && tried >= 2*found+10 {
			continue
		}
		tried++
		var want []string
		fewest := int64(99)
		for _, p := range answers {
			cells := patterntest.Picture("")
			for i := range int64(q.Width * q.Height) {
				cells.Set(i%int64(q.Width), i/int64(q.Width), uint8(p>>i&1))
			}
			fewest = min(fewest, cells.Population().Int64())
			want = append(want, must(analysis.CheckPeriod(t.Context(), cells, int64(q.Period), universe.Options{Rule: q.Rule, Threads: 1})).Apgcode)
		}
		want = slices.Compact(slices.Sorted(slices.Values(want)))
		all, first, least := must(Find(t.Context(), q, Options{Goal: All})), must(Find(t.Context(), q, Options{})), must(Find(t.Context(), q, Options{Goal: Fewest}))
		if got := slices.Sorted(slices.Values(codes(all))); !slices.Equal(got, want) {
			t.Errorf("%+v: all are %v, want %v", q, got, want)
		}
		if want == nil {
			if first.Verdict != None || least.Verdict != None {
				t.Errorf("%+v: got %v and %v, want None", q, first, least)
			}
		} else if found++; first.Verdict != Found || !slices.Contains(want, first.Patterns[0].Apgcode) || least.Patterns[0].Cells.Population().Int64() != fewest {
			t.Errorf("%+v: got %v and %v, want one of %v and %d cells", q, first, least, want, fewest)
		}
	}
}

func TestKnownPatternsAreFound(t *testing.T) {
	for want, q := range map[string]Question{
		"xq4_153":  {Width: 4, Height: 4, Period: 4, Dx: -1, Dy: 1},
		"xq4_6frc": {Width: 7, Height: 5, Period: 4, Dx: 2},
		"xq5_27":   {Rule: rule.MustParse("tlife"), Width: 5, Height: 5, Period: 5, Dy: 1, Symmetry: "D2|"},
		"xq2_16":   {Rule: rule.MustParse("B01356/S1"), Width: 5, Height: 5, Period: 2, Dx: 1},
		"xs6_696":  {Width: 5, Height: 5, Period: 1, Partial: []string{"?11??", "1001?", "?????"}},
	} {
		if got := codes(must(Find(t.Context(), q, Options{Goal: Fewest}))); !slices.Equal(got, []string{want}) {
			t.Errorf("%+v: got %v, want %s", q, got, want)
		}
	}
}

func TestAFindHasTheSymmetryThatWasAsked(t *testing.T) {
	for _, name := range Symmetries() {
		var seen []string
		q := Question{Rule: rule.MustParse("B/S012345678"), Width: 3, Height: 3, Period: 1, Symmetry: name} // anything is a still life
		if name == "C4" {
			q.Width, q.Height = 4, 4
		}
		for _, p := range must(Find(t.Context(), q, Options{Goal: All, Threads: 1})).Patterns {
			still := analysis.Result{Kind: "still-life", Since: new(big.Int), Population: p.Cells.Population(), Period: 1}
			seen = append(seen, must(analysis.Measure(t.Context(), p.Cells, still, universe.Options{Rule: q.Rule, Threads: 1})).Symmetry)
		}
		others := slices.DeleteFunc(slices.Clone(seen), func(s string) bool { return s == name || s[1] > name[1] })
		if !slices.Contains(seen, name) || len(others) > 0 {
			t.Errorf("%s gives %v", name, seen)
		}
	}
}

func TestImpossibleQuestionsAreRefusedWithTheReason(t *testing.T) {
	for want, q := range map[string]Question{
		"faster than light":      {Width: 5, Height: 5, Period: 2, Dx: 3},
		"needs a square box":     {Width: 5, Height: 6, Period: 2, Symmetry: "C4"},
		"cannot move by 1,0":     {Width: 5, Height: 5, Period: 2, Dx: 1, Symmetry: "D2|"},
		"not have the symmetry":  {Rule: rule.MustParse("B2/S34H"), Width: 5, Height: 5, Period: 2, Symmetry: "D2|"},
		"unknown symmetry":       {Width: 5, Height: 5, Period: 2, Symmetry: "D3"},
		"two states":             {Rule: rule.MustParse("/2/3"), Width: 5, Height: 5, Period: 2},
		"must be even":           {Rule: rule.MustParse("B01356/S1"), Width: 5, Height: 5, Period: 3},
		"smaller box":            {Width: 2e9, Height: 2e9, Period: 1e6},
		"does not fit":           {Width: 2, Height: 2, Period: 1, Partial: []string{"1?1"}},
		"equally long":           {Width: 5, Height: 5, Period: 1, Partial: []string{"1?1", "1"}},
		"rows of 0, 1 and ?":     {Width: 5, Height: 5, Period: 1, Partial: []string{"1x1"}},
		"period must be at leas": {Width: 5, Height: 5},
	} {
		if _, err := Find(t.Context(), q, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want mention of %q", q, err, want)
		}
	}
}

func TestASearchThatIsCutShortKnowsNothing(t *testing.T) {
	hard := Question{Width: 20, Height: 20, Period: 19}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if r, err := Find(ctx, hard, Options{}); r.Verdict != Unknown || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, %v", r, err)
	}
	if r, err := Find(t.Context(), hard, Options{Memory: 1 << 20}); r.Verdict != Unknown || !errors.As(err, new(*memory.LimitError)) {
		t.Errorf("got %v, %v", r, err)
	}
}

// The cases that CaDiCaL decides quickly. The benchmark has them all.
func TestTheSharedVerdicts(t *testing.T) {
	for _, line := range strings.Split(strings.TrimSpace(string(must(os.ReadFile(patterntest.Shared(t, "search/cases.tsv"))))), "\n")[1:] {
		var q Question
		var notation, verdict string
		var seconds float64
		must(fmt.Sscanf(strings.ReplaceAll(line, "\t", " "), "%s %dx%d %d %d,%d %s %s %g", &notation, &q.Width, &q.Height, &q.Period, &q.Dx, &q.Dy, &q.Symmetry, &verdict, &seconds))
		if q.Rule = rule.MustParse(notation); seconds < 0.1 {
			if got := must(Find(t.Context(), q, Options{})).Verdict; string(got) != verdict {
				t.Errorf("%s: got %s", line, got)
			}
		}
	}
}

func TestCadicalAgreesWithTheClauses(t *testing.T) {
	cadical := patterntest.Program(t, "cadical")
	for _, q := range []Question{
		{Width: 4, Height: 4, Period: 4, Dx: 1, Dy: 1}, {Width: 4, Height: 4, Period: 3}, {Width: 6, Height: 6, Period: 2, Symmetry: "C4"},
		{Rule: rule.MustParse("tlife"), Width: 4, Height: 5, Period: 3, Dy: 1}, {Width: 1, Height: 1, Period: 1},
	} {
		var clauses bytes.Buffer
		must(0, WriteDIMACS(&clauses, q))
		path := filepath.Join(t.TempDir(), "problem.cnf")
		must(0, os.WriteFile(path, clauses.Bytes(), 0o666))
		said, _ := exec.Command(cadical, "-q", path).Output() // its status is its answer
		verdict := must(Find(t.Context(), q, Options{})).Verdict
		if want := map[Verdict]string{Found: "s SATISFIABLE", None: "s UNSATISFIABLE"}[verdict]; !bytes.HasPrefix(said, []byte(want)) {
			t.Errorf("%+v is %s, and CaDiCaL says %.40s", q, verdict, said)
		}
	}
}

func TestNoneHasAProof(t *testing.T) {
	for _, q := range []Question{{Width: 4, Height: 3, Period: 3}, {Rule: rule.MustParse("tlife"), Width: 4, Height: 4, Period: 2, Dy: 1, Symmetry: "D2|"}} {
		var clauses, proof strings.Builder
		must(0, WriteDIMACS(&clauses, q))
		if got := must(Find(t.Context(), q, Options{Proof: &proof})).Verdict; got != None || !patterntest.Refutes(proof.String(), clauses.String()) {
			t.Errorf("%+v is %s, with no valid proof", q, got)
		}
	}
}

// Every pattern of a narrower problem, set in the question's box, has the question's symmetry.
func TestScoutsAskForNothingElse(t *testing.T) {
	for _, name := range Symmetries() {
		for _, size := range [][2]int{{6, 6}, {7, 7}, {6, 9}, {8, 6}} {
			p, err := newProblem(Question{Width: size[0], Height: size[1], Period: 2, Symmetry: name})
			if err != nil {
				continue
			}
			narrower := p.narrower()
			if (narrower == nil) != (name == "D8" || name == "D4+" && size == [2]int{6, 9}) {
				t.Errorf("%s in %v has %d scouts", name, size, len(narrower))
			}
			for _, n := range narrower {
				left, top := (p.Width-n.Width)/2, (p.Height-n.Height)/2
				for _, turn := range p.turns {
					x, y := turn.within(left+1, top, p.Width, p.Height)
					if ownX, ownY := turn.within(1, 0, n.Width, n.Height); x != left+ownX || y != top+ownY || !slices.Contains(n.turns, turn) {
						t.Errorf("%s in %v has the scout %+v", name, size, n.Question)
					}
				}
			}
		}
	}
	// The full search takes millions of conflicts.
	if got := must(Find(t.Context(), Question{Width: 13, Height: 13, Period: 5}, Options{})); got.Verdict != Found {
		t.Errorf("got %v", got)
	}
}

func TestScoutsLeaveTheirMemoryForTheFewest(t *testing.T) {
	s := must(must(newProblem(Question{Width: 13, Height: 13, Period: 5})).newSearcher(Options{Goal: Fewest, Threads: 1, Memory: 100 << 20}))
	if scouts := s.newScouts(); len(scouts) == 0 || len(scouts) == len(s.narrower()) {
		t.Fatalf("%d scouts do not fill the memory", len(scouts))
	}
	if err := s.spend("counting", 10<<20); err != nil {
		t.Error(err)
	}
}

func TestScoutsReportProgress(t *testing.T) {
	reports := 0
	s := must(must(newProblem(Question{Width: 8, Height: 8, Period: 3})).newSearcher(Options{Progress: func(int64, int) { reports++ }}))
	s.scouts = s.newScouts()
	if must(s.scout(t.Context(), 100)); reports == 0 {
		t.Error("none was reported")
	}
}

// An alteredLife is Life, except that a cell is also born where a function says so.
type alteredLife struct {
	rule.Rule
	born func(n *rule.Neighbourhood) bool
}

func (r alteredLife) Next(n *rule.Neighbourhood) uint8 {
	if r.born(n) {
		return 1
	}
	return r.Rule.Next(n)
}

func TestARuleThatReadsMoreThanItsCellsOrFillsSpaceIsRefused(t *testing.T) {
	for name, born := range map[string]func(n *rule.Neighbourhood) bool{
		"generation": func(n *rule.Neighbourhood) bool { return n.Cells[n.Centre+1] == 1 && n.Generation%2 == 1 },
		"place":      func(n *rule.Neighbourhood) bool { return n.Cells[n.Centre+1] == 1 && n.X%2 != 0 },
		"space":      func(n *rule.Neighbourhood) bool { return !slices.Contains(n.Cells, 1) },
	} {
		if r, err := Find(t.Context(), Question{Rule: alteredLife{rule.Life(), born}, Width: 3, Height: 3, Period: 3}, Options{}); err == nil {
			t.Errorf("%s: got %v", name, r)
		}
	}
}
