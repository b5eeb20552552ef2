package workspace

import (
	"context"
	"math/big"
	"slices"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// withoutEdges returns what a pattern on a board is on the plane, if it is something there, and
// fares otherwise than on the board. A glider is a spaceship, though on a torus it goes round.
func (w *Workspace) withoutEdges(ctx context.Context, onBoard Identity) (*Identity, error) {
	const mostCells = 1000 // more are a soup, whose fate on the plane nobody has asked about
	f := w.Flat()
	if f == nil || f.Board().Topology == rule.Plane || f.Compiled.HasStart() ||
		compiled.OnPlane(f.Compiled).Check() != nil || f.Population().Cmp(big.NewInt(mostCells)) > 0 {
		return nil, nil
	}
	file := w.File()
	file.Cells, file.Board, file.Frame = unwrapped(f.Snapshot(), f.Board()), rule.Board{}, pattern.Rect{}
	id, err := Identify(ctx, file, limit.Generations, w.options)
	if err != nil {
		return nil, err
	}
	isSomething := id.Known.Name != "" || id.Kind == outcome.Gun || id.Kind == outcome.Puffer ||
		id.Period > 0 && id.Since.Cmp(f.Generation()) == 0
	if !isSomething || id.Kind == onBoard.Kind && id.Period == onBoard.Period && id.Since.Cmp(onBoard.Since) == 0 {
		return nil, nil
	}
	id.Name(ctx, w.names)
	return &id, nil
}

// unwrapped returns the cells of a torus as they would lie had it been cut open where it is emptiest.
func unwrapped(cells pattern.Pattern, board rule.Board) pattern.Pattern {
	bounds := cells.Bounds()
	left, top, _, _, small := bounds.Int64()
	if !small || board != (rule.Board{Topology: rule.Torus, Width: board.Width, Height: board.Height}) {
		return cells
	}
	var xs, ys []int64
	var states []uint8
	for run := range pattern.Runs(cells, bounds) {
		for i := range run.Length {
			xs, ys, states = append(xs, left+run.X+i), append(ys, top+run.Y), append(states, run.State)
		}
	}
	joinAcross(xs, board.Width)
	joinAcross(ys, board.Height)
	var joined pattern.Bitmap
	for i, state := range states {
		joined.Set(xs[i], ys[i], state)
	}
	return &joined
}

// joinAcross moves the places before the widest gap in a ring once round it.
func joinAcross(places []int64, ring int64) {
	if ring == 0 || len(places) == 0 {
		return
	}
	sorted := slices.Sorted(slices.Values(places))
	cut, widest := sorted[0], sorted[0]+ring-sorted[len(sorted)-1]
	for i := 1; i < len(sorted); i++ {
		if gap := sorted[i] - sorted[i-1]; gap > widest {
			cut, widest = sorted[i], gap
		}
	}
	for i, place := range places {
		if place < cut {
			places[i] += ring
		}
	}
}
