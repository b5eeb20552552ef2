package tui

import (
	"cmp"
	"fmt"
	"image/color"
	"math/big"
	"strings"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

// A frame is all that the screen shows of the workspace.
type frame struct {
	generation, population *big.Int
	name, rule             string
	ending                 workspace.Ending
	solid                  *space.Grid // a copy of the cells in three dimensions, which have none of the rest

	eye           camera
	view          display.View
	shares        []float32 // of live cells in each dot
	area          pattern.Rect
	held          pattern.Rect // where the held pattern is shown
	readings      string
	holes, blinks bool // the background is alive, always or in every other generation

	// A rule with more states or another grid needs more. Places count from the view's top left.
	grid    grid.Grid
	names   []spec.Look
	colours []color.RGBA    // of each state, if there are over two
	cells   *pattern.Bitmap // nil if dots say all, or stand for many cells
	margin  int             // the cells held to the left of the view
	board   pattern.Rect
}

func frameOf(w *workspace.Workspace, eye camera, view display.View) frame {
	f := frame{generation: w.Generation(), population: w.Alive(), name: w.File().Name, ending: w.Ending()}
	if s := w.Solid(); s != nil {
		f.solid, f.rule = s.Cells().Clone(), fmt.Sprintf("%s, %v", cmp.Or(volume.RuleName(s.Rule()), s.Rule().String()), s.Board())
		return f
	}
	flat := w.Flat()
	r, cells := flat.Compiled, flat.Compiled.Steady(flat.Universe)
	if f.rule = cmp.Or(rule.NameOf(r.Rule), r.String()); r.Board.Topology != rule.Plane {
		f.rule += ", " + r.Board.String()
	}
	f.eye, f.view, f.shares, f.area = eye, view, view.Density(cells), pattern.Extent(r.Board)
	f.readings, f.grid, f.names = describeReadings(flat), r.Grid, r.Looks
	f.holes, f.blinks = r.Holes(f.generation), r.Blinks()
	if r.States() > 2 {
		f.colours = colours.States(colours.Dark, r.Rule)
	}
	var window pattern.Rect
	if view.Zoom == 0 && (f.colours != nil || f.grid != grid.Square) {
		f.margin = view.Width + view.Height
		window = pattern.NewRect(int64(-f.margin), 0, int64(view.Width+2*f.margin), int64(view.Height)).Translate(view.X, view.Y)
		f.cells = pattern.Crop(cells, window)
		if r.Board.Topology != rule.Plane {
			f.board = f.area.Translate(new(big.Int).Neg(view.X), new(big.Int).Neg(view.Y))
		}
	}
	if w.MoveHeld(eye.x, eye.y, true) == nil {
		f.overlay(w.Held().Cells, window)
	}
	return f
}

// overlay shows the held pattern over the others. The window is that of the frame's cells.
func (f *frame) overlay(held pattern.Pattern, window pattern.Rect) {
	f.held = held.Bounds()
	for i, share := range f.view.Density(held) {
		f.shares[i] = max(f.shares[i], share)
	}
	for run := range pattern.Runs(held, window) {
		run.State = min(run.State, uint8(max(len(f.colours), 2)-1)) // the rule may have changed since it was taken up
		f.cells.SetRun(run)
	}
}

func (f frame) state(x, y int) uint8 { return f.cells.At(int64(x+f.margin), int64(y)) }

// describeReadings gives a model's measure, or else the counts of its live states.
func describeReadings(f *workspace.Flat) string {
	counts, value := f.Readings()
	if counts == nil {
		return ""
	}
	if measure := f.Compiled.Measure(); measure != nil {
		return fmt.Sprintf("%s %.3g", measure.Name, value)
	}
	var parts []string
	for state, count := range counts[1:] {
		parts = append(parts, f.Compiled.Looks[state+1].Name+" "+number(count))
	}
	return strings.Join(parts, ", ")
}
