package main

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/universe"
)

// edit times the slowest of some changes of one cell to a running pattern, along its
// diagonal, with a time allowed in place of a peer. Each includes what a viewer needs
// next: a copy to undo to, the population and the bounds. Every cell is flipped twice, so
// the population must end as it began.
func edit(allowed time.Duration, in input) func(*lab) (trial, trial, error) {
	const places = 16
	return func(l *lab) (ours, peer trial, err error) {
		path, err := in(l)
		if err != nil {
			return ours, peer, err
		}
		file, err := format.ReadFile(path, format.Options{})
		if err != nil {
			return ours, peer, err
		}
		u, err := universe.New(file.Cells, universe.Options{Rule: file.Rule, Board: file.Board, Threads: l.threads})
		if err != nil {
			return ours, peer, err
		}
		if err := u.Step(context.Background(), 1); err != nil {
			return ours, peer, err
		}
		peer = trial{time: allowed, answer: fmt.Sprint(u.Population(), " in ", u.Bounds())}
		var cell pattern.Bitmap
		cell.Set(0, 0, 1)
		bounds := u.Bounds()
		for i := range int64(2 * places) {
			along := func(start, length *big.Int) *big.Int {
				part := new(big.Int).Mul(length, big.NewInt(i/2))
				return part.Add(start, part.Quo(part, big.NewInt(places)))
			}
			start := time.Now()
			u.Snapshot()
			if err := u.Combine(pattern.Translate(&cell, along(bounds.X, bounds.Width), along(bounds.Y, bounds.Height)), pattern.Xor); err != nil {
				return ours, peer, err
			}
			ours.answer = fmt.Sprint(u.Population(), " in ", u.Bounds())
			ours.time = max(ours.time, time.Since(start))
		}
		return ours, peer, nil
	}
}
