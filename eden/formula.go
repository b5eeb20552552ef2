package eden

import (
	"github.com/petri-life/petri/internal/sat"
	"github.com/petri-life/petri/internal/theory"
	"github.com/petri-life/petri/rule"
)

// A layer holds a literal for each cell of one generation, over the grid and a
// margin. The literal is true if the cell is alive.
type layer struct {
	width, height, margin int // the first two include the margin
	cells                 []sat.Lit
	beyond                sat.Lit // every cell outside
}

// A formula is a problem put to a solver. The oldest generation has the first
// variables, row by row.
type formula struct {
	solver    *sat.Solver
	oldest    layer
	squares   []theory.Square
	variables int
}

// unconstrained stands for a cell of the grid that may be anything.
const unconstrained sat.Lit = -1

// fixedTarget returns what the grid's cell i must be.
func (p *problem) fixedTarget(i int) sat.Lit {
	return [...]sat.Lit{deadCell: sat.False, liveCell: sat.True, anyCell: unconstrained}[min(p.grid.cells[i], anyCell)]
}

// formula poses the problem. target gives the literal of each cell of the grid.
// If given is not nil, the oldest generation has the cells that it does not leave anyCell.
func (p *problem) formula(solver *sat.Solver, target func(i int) sat.Lit, given []cellValue) *formula {
	f := &formula{solver: solver}
	solver.Room = p.room
	fresh := func() sat.Lit {
		f.variables++
		return solver.NewVariable()
	}
	f.oldest = p.layer(p.Back, func(i, _, _ int) sat.Lit {
		switch {
		case given == nil || given[i] == anyCell:
			return fresh()
		case given[i] == liveCell:
			return sat.True
		}
		return sat.False
	})
	before := f.oldest
	for ago := p.Back - 1; ago >= 0; ago-- {
		before = p.layer(ago, func(_, x, y int) sat.Lit {
			next := sat.False // outside an isolated grid
			if ago > 0 {
				next = fresh()
			} else if 0 <= x && x < p.grid.Width && 0 <= y && y < p.grid.Height {
				next = target(y*p.grid.Width + x)
			}
			if next != unconstrained {
				f.squares = append(f.squares, p.square(before, x, y, next))
			}
			return next
		})
	}
	p.table.Impose(solver, f.squares)
	counted := int64(0)
	solver.Progress = func() {
		p.conflicts += solver.Conflicts - counted
		counted = solver.Conflicts
		p.report()
	}
	return f
}

// layer makes a generation. cell gets each cell's index, and its place from the grid's top left.
func (p *problem) layer(ago int, cell func(i, x, y int) sat.Lit) layer {
	margin := p.margin(ago)
	l := layer{width: p.grid.Width + 2*margin, height: p.grid.Height + 2*margin, margin: margin, beyond: sat.False}
	if p.liveBackground(ago) {
		l.beyond = sat.True
	}
	for i := range l.width * l.height {
		l.cells = append(l.cells, cell(i, i%l.width-margin, i/l.width-margin))
	}
	return l
}

func (p *problem) square(before layer, x, y int, next sat.Lit) theory.Square {
	return theory.Around(func(dx, dy int) sat.Lit {
		x, y := x+dx+before.margin, y+dy+before.margin
		if p.Topology == rule.Torus {
			x, y = (x+before.width)%before.width, (y+before.height)%before.height
		}
		if x < 0 || x >= before.width || y < 0 || y >= before.height {
			return before.beyond
		}
		return before.cells[y*before.width+x]
	}, next)
}

// predecessor returns the oldest generation of the last solution.
func (f *formula) predecessor() Grid {
	g := newGrid(f.oldest.width, f.oldest.height)
	for i, l := range f.oldest.cells {
		if f.solver.Model(l) {
			g.cells[i] = liveCell
		}
	}
	return g
}
