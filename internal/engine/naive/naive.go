// Package naive steps any rule on any board, one cell at a time. It is short
// enough to be plainly right, and the other engines are tested against it.
package naive

import (
	"context"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

type point struct{ x, y int64 }

// bytesPerCell is what a live cell costs in the maps that a step builds.
const bytesPerCell = 256

// Engine is the naive engine.
type Engine struct {
	*pattern.Bitmap
	config engine.Config
}

// Maker makes the engine.
type Maker struct{}

// Runs reports that it runs every rule on every board.
func (Maker) Runs(*compiled.Rule) bool { return true }

// New returns an engine that holds a copy of cells.
func (Maker) New(cells pattern.Pattern, config engine.Config) (engine.Engine, error) {
	population, _ := cells.Population().Float64()
	_, _, width, height := config.Stirred()
	population += float64(width * height)
	if err := memory.Check("on the naive engine the pattern", population*bytesPerCell, config.Memory); err != nil {
		return nil, err
	}
	e := &Engine{Bitmap: &pattern.Bitmap{}, config: config}
	for p, state := range liveCells(cells) {
		e.Set(p.x, p.y, state)
	}
	return e, nil
}

// Step advances n generations.
func (e *Engine) Step(ctx context.Context, n uint64) (done uint64, err error) {
	for ; done < n; done++ {
		next, err := e.next(ctx)
		if err != nil {
			return done, err
		}
		e.Bitmap = next
		e.config.Generation++
	}
	return n, nil
}

// next asks the rule about every cell that may be alive in the next generation.
func (e *Engine) next(ctx context.Context) (*pattern.Bitmap, error) {
	live := liveCells(e)
	if err := memory.Check("on the naive engine the pattern", float64(len(live))*bytesPerCell, e.config.Memory); err != nil {
		return nil, err
	}
	view := rule.NewNeighbourhood(e.config.Rule)
	view.Generation, view.Board = e.config.Generation, e.config.Rule.Board
	next := &pattern.Bitmap{}
	for p := range e.candidates(live) {
		if ctx.Err() != nil {
			break
		}
		clear(view.Cells)
		for i, neighbour := range e.around(p) {
			view.Cells[i] = live[neighbour]
		}
		view.X, view.Y = p.x, p.y
		next.Set(p.x, p.y, e.config.Rule.Step.Next(view))
	}
	return next, ctx.Err()
}

// candidates yields the cells within reach of a live one, and those in which the rule
// may bring empty space to life.
func (e *Engine) candidates(live map[point]uint8) func(yield func(point) bool) {
	return func(yield func(point) bool) {
		asked := map[point]bool{}
		left, top, width, height := e.config.Stirred()
		for i := range width * height {
			p := point{left + i%width, top + i/width}
			if asked[p] = true; !yield(p) {
				return
			}
		}
		for cell := range live {
			for _, p := range e.around(cell) {
				if !asked[p] && !yield(p) {
					return
				}
				asked[p] = true
			}
		}
	}
}

// around yields the cells of the board within reach of p, each with its index in
// the square around p.
func (e *Engine) around(p point) func(yield func(int, point) bool) {
	return func(yield func(int, point) bool) {
		reach := int64(e.config.Rule.Reach())
		side := 2*reach + 1
		for i := range side * side {
			x, y, onBoard := e.config.Rule.Board.Locate(p.x+i%side-reach, p.y+i/side-reach)
			if onBoard && !yield(int(i), point{x, y}) {
				return
			}
		}
	}
}

// Fingerprint returns a hash of the cells and their places.
func (e *Engine) Fingerprint() (sum uint64) {
	for p, state := range liveCells(e) {
		sum += engine.Mix(engine.Mix(engine.Mix(0, uint64(p.x)), uint64(p.y)), uint64(state))
	}
	return sum
}

func liveCells(cells pattern.Pattern) map[point]uint8 {
	bounds := cells.Bounds()
	left, top, _, _, _ := bounds.Int64()
	live := map[point]uint8{}
	for run := range pattern.Runs(cells, bounds) {
		for i := range run.Length {
			live[point{left + run.X + i, top + run.Y}] = run.State
		}
	}
	return live
}
