package bridge

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render"
)

const sliceLength = 25 * time.Millisecond

// A runner is a dish of two dimensions or three.
type runner interface {
	Generation() *big.Int
	Run(ctx context.Context, generations *big.Int) error
}

func (b *Bridge) running() runner {
	if b.solid != nil {
		return b.solid
	}
	return b.dish
}

// advance starts a run of some generations, and resumes it. First marks the start of
// one that Undo takes back.
func (b *Bridge) advance(r request) (any, error) {
	if r.Generations.value().Sign() < 0 {
		return nil, errors.New("cannot step a negative number of generations")
	}
	if r.First {
		b.remember(b.now())
	}
	b.target = new(big.Int).Add(b.running().Generation(), r.Generations.value())
	return b.resume(r)
}

// goTo starts a run to a generation. An earlier one is worked out again from the last
// change by hand.
func (b *Bridge) goTo(r request) (any, error) {
	target, before := r.Generations.value(), b.now()
	if target.Cmp(b.origin.generation()) < 0 {
		return nil, fmt.Errorf("the pattern was drawn at generation %v, and has no earlier one", b.origin.generation())
	}
	if target.Cmp(b.running().Generation()) < 0 {
		if err := b.load(b.origin); err != nil {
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
	ctx := workspace.Slice(sliceLength)
	for b.target != nil && b.running().Generation().Cmp(b.target) < 0 {
		steps := new(big.Int).Sub(b.target, b.running().Generation())
		if b.ages != nil && steps.Cmp(big.NewInt(agedSingly)) <= 0 {
			steps.SetInt64(1)
		}
		if err := b.running().Run(ctx, steps); errors.Is(err, context.DeadlineExceeded) {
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
	if b.ages = nil; isSmall(b.dish.Universe) {
		b.ages = render.Older(before, b.dish.Universe)
	}
}

// isSmall reports whether a pattern's cells can be visited one by one in the course of a run.
func isSmall(p pattern.Pattern) bool {
	const mostCells = 1 << 20
	bounds := p.Bounds()
	return bounds.Empty() || p.Population().Cmp(big.NewInt(mostCells)) <= 0 && max(bounds.Width.BitLen(), bounds.Height.BitLen()) < 40
}
