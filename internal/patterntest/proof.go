package patterntest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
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

// Refutes reports whether a DRAT proof shows that the clauses of a DIMACS file cannot be satisfied.
func Refutes(proof, problem string) bool {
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
