package eden

import (
	"context"
	"slices"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/sat"
)

// Fewest is like Decide, but finds the predecessor with the fewest live cells. If ctx
// ends or memory runs out after it has found any, it returns the error with the best
// so far and the verdict Evolved.
func Fewest(ctx context.Context, g Grid, o Options) (Result, error) {
	p, err := newProblem(g, o)
	if err != nil {
		return Result{Verdict: Unknown}, err
	}
	result, err := p.decide(ctx)
	if result.Verdict != Evolved {
		return result, err
	}
	best := result.Predecessor
	stopped := p.thin(ctx, best)
	if result, err = p.evolved(best); err != nil {
		return result, err
	}
	return result, stopped
}

// A window is a rectangle of a predecessor's cells.
type window struct{ x, y, width, height int }

// thin improves a predecessor in place, one window at a time with the rest held
// fixed. That finds good ones early. The windows grow whenever a sweep gains nothing,
// and the last is the whole predecessor, which settles the matter.
func (p *problem) thin(ctx context.Context, best Grid) error {
	const firstSide, budget = 6, 3000
	for side := firstSide; side < max(best.Width, best.Height); {
		before := count(best.cells, liveCell)
		width, height := min(side, best.Width), min(side, best.Height)
		for y := 0; y+height < best.Height+side/3; y += side / 3 {
			for x := 0; x+width < best.Width+side/3; x += side / 3 {
				w := window{min(x, best.Width-width), min(y, best.Height-height), width, height}
				if err := p.thinWindow(ctx, best, w, int64(budget*side/firstSide)); err != nil {
					return err
				}
			}
		}
		if count(best.cells, liveCell) == before {
			side += side / 3
		}
	}
	return p.thinWindow(ctx, best, window{0, 0, best.Width, best.Height}, 0)
}

// thinWindow asks for fewer cells in a window until there is no way, or it has spent
// a positive budget of conflicts on one attempt.
func (p *problem) thinWindow(ctx context.Context, best Grid, w window, budget int64) error {
	inside, given := w.cells(best.Width, nil), slices.Clone(best.cells)
	population := func() (n int) {
		for _, i := range inside {
			n += int(best.cells[i])
		}
		return n
	}
	if population() == 0 {
		return ctx.Err()
	}
	const bytesPerClause = 100
	if err := memory.Check("proving that none has fewer cells", float64(len(inside))*float64(population())*bytesPerClause, p.Memory); err != nil {
		return err
	}
	for _, i := range inside {
		given[i] = anyCell
	}
	f := p.formula(sat.New(nil), p.fixedTarget, given)
	var cells []sat.Lit
	for _, i := range inside {
		cells = append(cells, f.oldest.cells[i])
		f.solver.Prefer(f.oldest.cells[i].If(best.cells[i] == liveCell))
	}
	for moreThan := f.solver.Count(cells, population()); population() > 0; copy(best.cells, f.predecessor().cells) {
		p.best = count(best.cells, liveCell)
		f.solver.AddClause(moreThan[population()-1].Not())
		if status, err := f.solver.Solve(ctx, nil, budget); status != sat.Satisfiable {
			return err
		}
	}
	return nil
}

// cells appends the indices of the window's cells in a grid of the given width. It
// goes by halves, so that cells that are near in the list are near on the board.
func (w window) cells(width int, into []int) []int {
	first, second := w, w
	switch {
	case w.width*w.height == 1:
		return append(into, w.y*width+w.x)
	case w.width > w.height:
		first.width /= 2
		second.x, second.width = w.x+first.width, w.width-first.width
	default:
		first.height /= 2
		second.y, second.height = w.y+first.height, w.height-first.height
	}
	return second.cells(width, first.cells(width, into))
}
