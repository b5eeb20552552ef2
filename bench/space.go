package main

import (
	"context"
	"fmt"
	"time"

	"github.com/petri-life/petri/space"
)

// cube times a generation of a soup in three dimensions. The peer is our naive engine.
func cube(side int, notation string, generations uint64) func(*lab) (trial, trial, error) {
	return func(l *lab) (ours, peer trial, err error) {
		r, err := space.ParseRule(notation)
		if err != nil {
			return ours, peer, err
		}
		soup, err := space.Soup(space.Cube(side), 0.25, 1, 0)
		if err != nil {
			return ours, peer, err
		}
		if ours, err = l.stepSpace(soup, space.Options{Rule: r, Threads: l.threads}, generations); err == nil {
			peer, err = l.stepSpace(soup, space.Options{Rule: r, Naive: true}, generations)
		}
		return ours, peer, err
	}
}

func (l *lab) stepSpace(cells *space.Grid, o space.Options, generations uint64) (best trial, err error) {
	for run := range l.runs {
		u, err := space.New(cells, o)
		if err != nil {
			return best, err
		}
		start := time.Now()
		if err := u.Step(context.Background(), generations); err != nil {
			return best, err
		}
		if each := time.Since(start) / time.Duration(generations); run == 0 || each < best.time {
			best = trial{time: each, answer: fmt.Sprint(u.Cells().Population())}
		}
	}
	return best, nil
}
