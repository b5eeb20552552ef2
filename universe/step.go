package universe

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/message"
)

// Step advances n generations; see Advance.
func (u *Universe) Step(ctx context.Context, n uint64) error {
	return u.Advance(ctx, new(big.Int).SetUint64(n))
}

// Advance advances n generations, or for nil none. If ctx ends or memory runs out first it says
// so, and the universe stands at the last whole generation that it reached.
func (u *Universe) Advance(ctx context.Context, n *big.Int) error {
	return u.advance(ctx, n, u.reporter())
}

// advance takes a reporter, so that work made of many short steps can keep one for all of them.
func (u *Universe) advance(ctx context.Context, n *big.Int, report func()) error {
	if n == nil {
		return nil
	} else if n.Sign() < 0 {
		return message.New("cannot step a negative number of generations")
	}
	target := new(big.Int).Add(u.generation, n)
	// Whoever has taken many long steps, as for a chart, is likely to take as many again.
	expected := 0.0
	if n.BitLen() > firstExponent {
		expected = u.chooser.generations
	}
	for u.generation.Cmp(target) < 0 {
		before, left := u.generation, new(big.Int).Sub(target, u.generation)
		u.choose(ctx, float(left)+expected)
		start := u.chooser.now()
		var err error
		if jumper, ok := u.engine.(engine.Jumper); ok {
			err = u.jump(ctx, jumper, left)
		} else if u.stepped.Period != 0 && !u.canJump() {
			err = u.stepSkipping(ctx, left)
		} else {
			err = u.stride(ctx, left)
		}
		u.chooser.record(new(big.Int).Sub(u.generation, before), u.chooser.since(start))
		if err != nil && !u.rescue(ctx, err) {
			return err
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

// A pace is how far the engine in use goes at a time. Progress is reported and the
// engine is chosen between such stages, and an interruption loses HashLife's last.
type pace struct {
	begun    bool
	exponent int           // a stage is 2^(firstExponent+exponent) generations
	stages   int           // taken at this exponent
	previous time.Duration // what the last shorter jump took
}

const firstExponent = 4

// stride takes a stage on an engine that goes generation by generation. Stages grow
// to about a hundredth of a second.
func (u *Universe) stride(ctx context.Context, left *big.Int) error {
	const longEnough, longest = 5 * time.Millisecond, 62 - firstExponent
	steps := uint64(1) << (firstExponent + u.pace.exponent)
	if left.IsUint64() && left.Uint64() < steps {
		return u.step(ctx, left.Uint64())
	}
	start := u.chooser.now()
	err := u.step(ctx, steps)
	if took := u.chooser.since(start); took < longEnough && u.pace.exponent < longest {
		u.pace.exponent++
	} else if took > 8*longEnough && u.pace.exponent > 0 {
		u.pace.exponent--
	}
	return err
}

// jump takes a stage on HashLife. Jumps double, which costs little more than one
// long jump since each reuses what the last has learnt. When they are slow and
// doubling only doubles their time, they grow more rarely, to keep progress visible.
func (u *Universe) jump(ctx context.Context, e engine.Jumper, left *big.Int) error {
	const slow, patience = time.Second, 8
	p := &u.pace
	if !p.begun {
		const longest = 10 // since the pattern may grow
		*p = pace{begun: true, exponent: min(max(e.LongestJump(u.firstJumpSeconds()), firstExponent), longest) - firstExponent}
	}
	exponent := min(firstExponent+p.exponent, left.BitLen()-1)
	start := u.chooser.now()
	switch err := e.Jump(ctx, exponent); {
	case errors.Is(err, engine.ErrTooFar):
		*p = pace{begun: true, exponent: exponent - 1 - firstExponent, stages: -patience}
		return nil
	case err != nil:
		return err
	}
	u.generation = new(big.Int).Add(u.generation, new(big.Int).Lsh(big.NewInt(1), uint(exponent)))
	if exponent < firstExponent+p.exponent {
		return nil
	}
	// The first jump is taken twice, so that each later one starts at a multiple of
	// its length: patterns whose periods are powers of two then repeat exactly.
	took := u.chooser.since(start)
	wanted := 1
	if p.previous == 0 {
		wanted = 2
	}
	if took > slow && took > p.previous*3/2 {
		wanted += patience
	}
	if p.stages++; p.stages >= wanted {
		*p = pace{begun: true, exponent: p.exponent + 1, previous: max(took, 1)}
	}
	return nil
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
		u.options.Progress(Progress{u.Generation(), u.Population(), u.engine.Bytes(), u.Engine()})
		due = time.Now().Add(max(reportEvery, 10*time.Since(start)))
	}
}
