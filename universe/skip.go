package universe

import (
	"context"
	"errors"
	"math/big"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/outcome"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/pattern"
)

// A skipper notices that a pattern has entered a cycle, so that its whole turns can be left
// out. It serves the rules and boards that HashLife lacks.
type skipper struct {
	watch  repeat.Watch
	period *big.Int    // nil until it has
	move   repeat.Move // in that time
	off    bool        // for want of memory
}

// stepSkipping takes a stage.
func (u *Universe) stepSkipping(ctx context.Context, left *big.Int) error {
	// This is often enough to find a cycle soon, and rare enough to cost little. A cycle is
	// seen after a common multiple of it and the period, so it has many factors.
	const lookEvery = 720
	s := &u.skipper
	if s.period != nil && left.Cmp(s.period) >= 0 {
		return u.skip(ctx, new(big.Int).Quo(left, s.period))
	}
	if s.period != nil || s.off || left.Cmp(big.NewInt(4*lookEvery)) < 0 {
		return u.stride(ctx, left)
	}
	untilLook := func() *big.Int { return new(big.Int).Mod(new(big.Int).Not(u.generation), big.NewInt(lookEvery)) }
	if err := u.stride(ctx, new(big.Int).Add(untilLook(), big.NewInt(1))); err != nil || untilLook().Int64() != lookEvery-1 {
		return err
	}
	run := u.asRun()
	s.watch.Eager, run.InPlace = u.Board().Bounded(), u.Board().Bounded()
	cycle, err := s.watch.Look(ctx, run, lowWord(u.generation))
	if cycle.Kind != outcome.Unknown {
		periods := cycle.Full / max(cycle.Period, 1)
		s.period, s.move = big.NewInt(cycle.Full), repeat.Move{cycle.Move[0] * periods, cycle.Move[1] * periods}
	}
	if s.off = errors.As(err, new(*memory.LimitError)); s.off {
		return nil
	}
	return err
}

// skip leaves out whole turns of the cycle.
func (u *Universe) skip(ctx context.Context, turns *big.Int) error {
	s := &u.skipper
	if s.move != (repeat.Move{}) {
		times := func(n int64) *big.Int { return new(big.Int).Mul(turns, big.NewInt(n)) }
		if err := u.load(ctx, u.Engine(), pattern.Translate(u.view, times(s.move[0]), times(s.move[1]))); err != nil {
			return err
		}
	}
	u.generation = new(big.Int).Add(u.generation, new(big.Int).Mul(turns, s.period))
	return nil
}
