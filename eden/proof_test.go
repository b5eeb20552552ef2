package eden

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/petri-life/petri/rule"
)

// A checker follows a DRAT proof, and shares nothing with the solver. It takes only
// lemmas that follow by unit propagation, which is stricter than the format demands.
type checker struct {
	clauses [][]int // nil once deleted
	holding map[int][]int
	named   map[string][]int
	units   []int
	empty   bool
}

func readClause(line string) (clause []int) {
	for _, word := range strings.Fields(line) {
		if l, _ := strconv.Atoi(word); l != 0 {
			clause = append(clause, l)
		}
	}
	slices.Sort(clause)
	return clause
}

func (c *checker) add(clause []int) {
	for _, l := range clause {
		c.holding[l] = append(c.holding[l], len(c.clauses))
	}
	if len(clause) == 1 {
		c.units = append(c.units, clause[0])
	}
	c.named[fmt.Sprint(clause)] = append(c.named[fmt.Sprint(clause)], len(c.clauses))
	c.clauses, c.empty = append(c.clauses, clause), c.empty || len(clause) == 0
}

// implies reports whether denying a lemma leads to a conflict.
func (c *checker) implies(lemma []int) bool {
	queue, isTrue := slices.Clone(c.units), map[int]bool{}
	for _, l := range lemma {
		queue = append(queue, -l)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		l := queue[0]
		if isTrue[-l] {
			return true
		} else if isTrue[l] {
			continue
		}
		isTrue[l] = true
		for _, i := range c.holding[-l] {
			open, last := 0, 0
			for _, other := range c.clauses[i] {
				if !isTrue[-other] {
					if open, last = open+1, other; open > 1 {
						break
					}
				}
			}
			if c.clauses[i] != nil && open == 0 {
				return true
			} else if open == 1 {
				queue = append(queue, last)
			}
		}
	}
	return c.empty
}

func refutes(proof, problem string) bool {
	c := checker{holding: map[int][]int{}, named: map[string][]int{}}
	for line := range strings.Lines(problem) {
		if line[0] != 'c' && line[0] != 'p' {
			c.add(readClause(line))
		}
	}
	for line := range strings.Lines(proof) {
		clause := readClause(line)
		switch name := fmt.Sprint(clause); {
		case line[0] == 'd':
			if copies := c.named[name]; len(copies) > 0 {
				c.clauses[copies[0]], c.named[name] = nil, copies[1:]
			}
		case !c.implies(clause):
			return false
		case len(clause) == 0:
			return true
		default:
			c.add(clause)
		}
	}
	return false
}

func dimacs(t *testing.T, g Grid, o Options) string {
	t.Helper()
	var text strings.Builder
	if err := WriteDIMACS(&text, g, o); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func checkProof(t *testing.T, g Grid, o Options) (proof string) {
	t.Helper()
	var text strings.Builder
	o.Proof = &text
	if got, err := Decide(t.Context(), g, o); got.Verdict != Created || !refutes(text.String(), dimacs(t, g, o)) {
		t.Fatalf("%v under %v is %v, %v, with no valid proof", g, o.Rule, got.Verdict, err)
	}
	return text.String()
}

func TestProofIsAcceptedOnlyWholeAndForItsGrid(t *testing.T) {
	t.Parallel()
	g, o := parse(t, "01010,11111,00101,11011,11010"), Options{Topology: rule.Torus}
	proof, problem := checkProof(t, g, o), dimacs(t, g, o)
	lines := slices.Collect(strings.Lines(proof))
	half := len(lines) / 2
	for damage, text := range map[string]string{
		"its first half":  strings.Join(lines[half:], ""),
		"its second half": strings.Join(lines[:half], ""),
		"every lemma":     "0\n",
	} {
		if refutes(text, problem) {
			t.Errorf("the proof is accepted without %s", damage)
		}
	}
	if refutes(proof, dimacs(t, parse(t, "00000,01100,01100,00000,00000"), o)) {
		t.Error("the proof is accepted for a still life")
	}
}
