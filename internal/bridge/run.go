package bridge

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/petri-life/petri/internal/dish"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
)

const sliceLength = 25 * time.Millisecond

// advance starts a run of some generations, and resumes it. First marks the start of
// one that Undo takes back.
func (b *Bridge) advance(r request) (any, error) {
	if r.Generations.value().Sign() < 0 {
		return nil, errors.New("cannot step a negative number of generations")
	}
	if r.First {
		b.remember(b.now())
	}
	b.target = new(big.Int).Add(b.dish.Generation(), r.Generations.value())
	return b.resume(r)
}

// goTo starts a run to a generation. An earlier one is worked out again from the last
// change by hand.
func (b *Bridge) goTo(r request) (any, error) {
	target, before := r.Generations.value(), b.now()
	if target.Cmp(b.origin.Generation) < 0 {
		return nil, fmt.Errorf("the pattern was drawn at generation %v, and has no earlier one", b.origin.Generation)
	}
	if target.Cmp(b.dish.Generation()) < 0 {
		if err := b.dish.Load(b.origin); err != nil {
			return nil, err
		}
		b.ages = nil
	}
	b.remember(before)
	b.target = target
	return b.resume(r)
}

// resume works toward the target for a slice of time, and says whether it has arrived.
func (b *Bridge) resume(request) (any, error) {
	const agedSingly = 64
	ctx := dish.Slice(sliceLength)
	for b.target != nil && b.dish.Generation().Cmp(b.target) < 0 {
		steps := new(big.Int).Sub(b.target, b.dish.Generation())
		if b.ages != nil && steps.Cmp(big.NewInt(agedSingly)) <= 0 {
			steps.SetInt64(1)
		}
		if err := b.dish.Run(ctx, steps); errors.Is(err, context.DeadlineExceeded) {
			return false, nil
		} else if err != nil {
			b.target = nil
			return nil, err
		}
		if b.ages != nil {
			b.age(b.ages)
		}
	}
	b.target = nil
	return true, nil
}

// age renews the ages, unless the pattern is too large for that to keep up.
func (b *Bridge) age(before pattern.Pattern) {
	const mostCells = 1 << 20
	bounds := b.dish.Bounds()
	if b.ages = nil; bounds.Empty() || b.dish.Population().Cmp(big.NewInt(mostCells)) <= 0 && max(bounds.Width.BitLen(), bounds.Height.BitLen()) < 40 {
		b.ages = render.Older(before, b.dish.Universe)
	}
}
