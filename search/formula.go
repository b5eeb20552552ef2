package search

import (
	"fmt"
	"io"
	"math/big"
	"slices"

	"github.com/petri-life/petri/internal/sat"
	"github.com/petri-life/petri/internal/theory"
)

// A formula is a problem as literals and clauses, which any number of solvers can be given.
type formula struct {
	*problem
	cells     []sat.Lit // of the box, row by row and generation by generation
	variables int
	squares   []theory.Square
	clauses   [][]sat.Lit
}

func (f *formula) fresh() sat.Lit {
	f.variables++
	return sat.Lit(2 * f.variables)
}

func (f *formula) demand(clause ...sat.Lit) { f.clauses = append(f.clauses, clause) }

// cell returns the literal that is true if the pattern has a cell.
func (f *formula) cell(x, y, generation int) sat.Lit {
	if generation == f.Period {
		x, y, generation = x-f.Dx, y-f.Dy, 0
	}
	if x < 0 || x >= f.Width || y < 0 || y >= f.Height {
		return sat.False
	}
	return f.cells[(generation*f.Height+y)*f.Width+x]
}

// first returns the cells of generation 0.
func (f *formula) first() []sat.Lit { return f.cells[:f.Width*f.Height] }

func (p *problem) formula(goal Goal) *formula {
	f := &formula{problem: p}
	for i := range p.Period * p.Height * p.Width {
		x, y, generation := i%p.Width, i/p.Width%p.Height, i/p.Width/p.Height
		if leadX, leadY := p.leader(x, y); leadX != x || leadY != y {
			f.cells = append(f.cells, f.cell(leadX, leadY, generation))
		} else {
			f.cells = append(f.cells, f.fresh())
		}
	}
	f.followRule()
	f.demand(f.first()...)
	for _, r := range p.shorter() {
		f.forbid(r)
	}
	for y, row := range p.Partial {
		for x, symbol := range []byte(row) {
			if symbol != '?' {
				f.demand(f.cell(x+(p.Width-len(row))/2, y+(p.Height-len(p.Partial))/2, 0).If(symbol != '0'))
			}
		}
	}
	if p.Partial == nil {
		f.skipCopies(goal)
	}
	return f
}

func (f *formula) followRule() {
	margin := f.margin()
	for generation := range f.Period {
		now, next := f.rule.Holes(big.NewInt(int64(generation))), f.rule.Holes(big.NewInt(int64(generation+1)))
		for y := -margin; y < f.Height+margin; y++ {
			for x := -margin; x < f.Width+margin; x++ {
				around := func(dx, dy int) sat.Lit { return f.cell(x+dx, y+dy, generation).If(!now) }
				square := theory.Around(around, f.cell(x, y, generation+1).If(!next))
				isOpen := slices.ContainsFunc(square[:], func(l sat.Lit) bool { return l != sat.True && l != sat.False })
				if leadX, leadY := f.leader(x, y); isOpen && leadX == x && leadY == y {
					f.squares = append(f.squares, square)
				}
			}
		}
	}
}

// forbid demands that some cell differ from what a repeat would make it.
func (f *formula) forbid(r repeat) {
	var differences []sat.Lit
	margin := f.margin()
	for y := -margin; y < f.Height+margin; y++ {
		for x := -margin; x < f.Width+margin; x++ {
			a, b := f.cell(x, y, 0), f.cell(x+r.dx, y+r.dy, r.period)
			if leadX, leadY := f.leader(x, y); a != b && leadX == x && leadY == y {
				differ := f.fresh()
				f.demand(differ.Not(), a, b)
				f.demand(differ.Not(), a.Not(), b.Not())
				differences = append(differences, differ)
			}
		}
	}
	f.demand(differences...)
}

// skipCopies rules out answers that are only others moved, turned or in another phase.
func (f *formula) skipCopies(goal Goal) {
	f.touchEdges(goal == All)
	stands := f.Dx == 0 && f.Dy == 0
	if stands && goal != Fewest {
		for g := f.rule.Period; g < f.Period; g += f.rule.Period {
			f.comesFirst(func(x, y int) sat.Lit { return f.cell(x, y, g) })
		}
	}
	if goal != All {
		for _, t := range symmetries[len(symmetries)-1].turns {
			if f.allows(t) {
				f.comesFirst(func(x, y int) sat.Lit {
					x, y = t.within(x, y, f.Width, f.Height)
					return f.cell(x, y, 0)
				})
			}
		}
	}
}

// allows reports whether a turn takes each answer to another.
func (f *formula) allows(t turn) bool {
	dx, dy := t.offset(f.Dx, f.Dy)
	// A turn that swaps x and y moves a lone upright mirror, and one that does not, a lone slanting one.
	keepsSymmetry := len(f.turns) != 1 || f.turns[0] == half || f.turns[0].swaps == t.swaps && t != right && t != left || t == half
	return keepsSymmetry && dx == f.Dx && dy == f.Dy && (!t.swaps || f.Width == f.Height) && f.table.Keeps(t.offset)
}

// touchEdges pushes a spaceship to the front of its box. Few leading edges work at all, so a search that
// starts from there ends far sooner. With sideways, any pattern is also pushed as far as its symmetry lets it go.
func (f *formula) touchEdges(sideways bool) {
	touch := func(move, side int, place func(i int) int) {
		var edge []sat.Lit
		for i, cell := range f.cells {
			if move > 0 && place(i) == side-1 || move <= 0 && place(i) == 0 {
				edge = append(edge, cell)
			}
		}
		if move != 0 || sideways {
			f.demand(edge...)
		}
	}
	if f.slides(1, 0) || f.Dx != 0 {
		touch(f.Dx, f.Width, func(i int) int { return i % f.Width })
	}
	if f.slides(0, 1) || f.Dy != 0 {
		touch(f.Dy, f.Height, func(i int) int { return i / f.Width % f.Height })
	}
}

// comesFirst demands that generation 0 be no greater than another picture, as binary numbers
// whose digits are the cells from a spaceship's front backwards, or else from the middle outwards.
func (f *formula) comesFirst(other func(x, y int) sat.Lit) {
	order := make([]int, f.Width*f.Height)
	for i := range order {
		order[i] = i
	}
	rank := func(i int) int {
		x, y := 2*(i%f.Width)+1-f.Width, 2*(i/f.Width)+1-f.Height
		if f.Dx != 0 || f.Dy != 0 {
			return -x*f.Dx - y*f.Dy
		}
		return x*x + y*y
	}
	slices.SortStableFunc(order, func(a, b int) int { return rank(a) - rank(b) })
	sameSoFar := sat.True
	for _, i := range order {
		if a, b := f.cells[i], other(i%f.Width, i/f.Width); a != b {
			stillSame := f.fresh()
			f.demand(sameSoFar.Not(), a.Not(), b)
			f.demand(sameSoFar.Not(), a.Not(), stillSame)
			f.demand(sameSoFar.Not(), b, stillSame)
			sameSoFar = stillSame
		}
	}
}

// solver returns a new one that has been given the formula.
func (f *formula) solver(proof io.Writer) *sat.Solver {
	s := sat.New(proof)
	s.RestartUnit = 10_000 // a refutation here is a long walk through the box, which a restart begins again
	for range f.variables {
		s.NewVariable()
	}
	f.table.Impose(s, f.squares)
	for _, clause := range f.clauses {
		s.AddClause(clause...)
	}
	return s
}

// WriteDIMACS writes a question as clauses for any SAT solver. They can be satisfied if and only
// if the verdict is Found. Under C1 the first variables are the cells of generation 0, row by row.
func WriteDIMACS(w io.Writer, q Question) error {
	p, err := newProblem(q)
	if err != nil {
		return err
	}
	f := p.formula(First)
	return p.table.WriteDIMACS(w, f.variables, f.squares, f.clauses,
		fmt.Sprintf("Patterns of period %d that move by %d,%d within %dx%d under %v.", q.Period, q.Dx, q.Dy, q.Width, q.Height, p.rule),
		"The first variables are the cells of generation 0, row by row, without those that the symmetry repeats.")
}
