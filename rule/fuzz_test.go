package rule_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/internal/presets"
	"github.com/petri-life/petri/rule"
)

var suffixes = []string{"", ":T20,12", ":P5", ":K8*,6", ":K8,6*+1", ":C4,4", ":S7", ":T0,9", ":T9+2,4"}

// assertSameSteps asks two rules about the same random neighbourhoods.
func assertSameSteps(t *testing.T, a, b rule.Rule) {
	t.Helper()
	random, n := rand.New(rand.NewPCG(1, 2)), rule.NewNeighbourhood(a)
	n.Board = rule.Board{Topology: rule.Torus, Width: 8, Height: 8}
	for range 1 + 200/len(n.Cells) {
		for i := range n.Cells {
			n.Cells[i] = uint8(random.IntN(a.States()))
		}
		if next := a.Next(n); int(next) >= a.States() || next != b.Next(n) {
			t.Fatalf("%v, of %d states, gives %d, and %v gives %d", a, a.States(), next, b, b.Next(n))
		}
	}
}

// A rule's canonical notation is its own canonical notation, and means the same.
func FuzzParse(f *testing.F) {
	for i, notation := range patterntest.Notations {
		f.Add(notation + suffixes[i%len(suffixes)])
		f.Add(notation + strings.Repeat("9", 1200))
	}
	for _, preset := range presets.Flat() {
		f.Add(preset.Name)
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, board, err := rule.Parse(text)
		if patterntest.Refused(t, err) {
			return
		}
		canonical := rule.Format(first, board)
		second, sameBoard, err := rule.Parse(canonical)
		if err != nil || rule.Format(second, sameBoard) != canonical || sameBoard != board {
			t.Fatalf("%s on %+v became %v on %+v: %v", canonical, board, second, sameBoard, err)
		}
		patterntest.Refused(t, compiled.Of(first, board).Check())
		assertSameSteps(t, first, second)
	})
}

func FuzzParseBoard(f *testing.F) {
	for _, text := range append(suffixes, "plane", "torus", "walls:20x12", "klein:8*x6", "sphere:7x7", "cross:4x4", "tube:9x0", "torus:9+2x4") {
		f.Add(text)
		f.Add(text + strings.Repeat("9", 1200))
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, err := rule.ParseBoard(text)
		if patterntest.Refused(t, err) {
			return
		}
		if second, err := rule.ParseBoard(first.String()); err != nil || second != first {
			t.Fatalf("%#v became %#v: %v", first, second, err)
		}
	})
}

// A table's quick way of stepping agrees with its plain one.
func FuzzParseTable(f *testing.F) {
	f.Add("@RULE a\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\nvar a={0,1}\nvar b={a,2}\n0,a,a,b,1,a\n101002\n@COLORS\n1 9 9 9\n0 0 0 9 9 9\n@NAMES\n1 wire\n")
	f.Add("@RULE b\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:permute\n0111000001\n")
	f.Add("@RULE c\n@TABLE\nn_states:4\nneighborhood:hexagonal\nsymmetries:rotate6reflect\n01200003\n")
	f.Add("@RULE d\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:reflect\n0101\n")
	f.Add("@RULE e\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=6\n1 0 1\n1 1 0\n2 0 1\n3 2 2\n4 3 3\n5 4 4\n")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := rule.ParseTable([]byte(text))
		if patterntest.Refused(t, err) {
			return
		}
		assertSameSteps(t, r, rule.ByTransitions(r))
		r.(wired).Circuit()
	})
}

type wired interface{ Circuit() *circuit.Circuit }

func TestJunkAnywhereInANotationIsNotEchoed(t *testing.T) {
	for i, notation := range patterntest.Notations {
		notation += suffixes[i%len(suffixes)]
		for at := range len(notation) {
			for _, junk := range []string{"\x00", "\x1b", "\xff", strings.Repeat("9", 1200)} {
				_, _, err := rule.Parse(notation[:at] + junk + notation[at:])
				patterntest.Refused(t, err)
			}
		}
	}
}
