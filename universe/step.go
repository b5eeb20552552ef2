package universe

import (
	"context"
	"errors"
	"math/big"
	"time"
)

// Step advances n generations; see Advance.
func (u *Universe) Step(ctx context.Context, n uint64) error {
	return u.Advance(ctx, new(big.Int).SetUint64(n))
}

// Advance advances n generations. If ctx ends or memory runs out first it says
// so, and the universe stands at the last whole generation that it reached.
func (u *Universe) Advance(ctx context.Context, n *big.Int) error {
	if n.Sign() < 0 {
		return errors.New("cannot step a negative number of generations")
	}
	target := new(big.Int).Add(u.generation, n)
	report := u.reporter()
	for slice := uint64(16); u.generation.Cmp(target) < 0; {
		steps := slice
		if left := new(big.Int).Sub(target, u.generation); left.IsUint64() {
			steps = min(steps, left.Uint64())
		}
		start := time.Now()
		if err := u.step(ctx, steps); err != nil {
			return err
		}
		if time.Since(start) < reportEvery/4 && slice < 1<<62 {
			slice *= 2
		}
		report()
	}
	return nil
}

// step has the engine in use take n steps.
func (u *Universe) step(ctx context.Context, n uint64) error {
	done, err := u.engine.Step(ctx, n)
	u.generation = new(big.Int).Add(u.generation, new(big.Int).SetUint64(done))
	return err
}

const reportEvery = 250 * time.Millisecond

// reporter returns a function that reports progress whenever it is due. Counting
// the cells of a large pattern is slow, so reports take a tenth of the time at most.
func (u *Universe) reporter() func() {
	due := time.Now().Add(reportEvery)
	return func() {
		if u.options.Progress == nil || time.Now().Before(due) {
			return
		}
		start := time.Now()
		u.options.Progress(Progress{u.Generation(), u.Population(), u.engine.Bytes(), u.kind})
		due = time.Now().Add(max(reportEvery, 10*time.Since(start)))
	}
}
