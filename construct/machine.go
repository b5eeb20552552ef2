package construct

import (
	"context"
	"math/big"
	"slices"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Machine is a pattern of Life that was made to order, and has been run to see that it works.
type Machine struct {
	*format.File
	Period int64 // the generations that it takes to do its job once
}

func newMachine(cells pattern.Pattern, period int64, name string, comments ...string) *Machine {
	return &Machine{&format.File{Cells: cells, Rule: rule.Life(), Generation: new(big.Int), Name: name, Comments: comments}, period}
}

var errBroken = message.New("the machine did not work when it was tried, which is a fault in Petri")

// checked returns the machine if it passes a trial.
func (m *Machine) checked(works bool, err error) (*Machine, error) {
	switch {
	case err != nil:
		return nil, err
	case !works:
		return nil, errBroken
	}
	return m, nil
}

func (o Options) inLife() universe.Options {
	return universe.Options{Rule: rule.Life(), Engine: o.Engine, Threads: o.Threads, Memory: o.Memory}
}

// later returns cells as they are some generations of Life on.
func (o Options) later(ctx context.Context, cells pattern.Pattern, generations int64) (pattern.Pattern, error) {
	u, err := universe.New(cells, o.inLife())
	if err == nil {
		err = u.Advance(ctx, big.NewInt(generations))
	}
	if err != nil {
		return nil, err
	}
	return u.Snapshot(), nil
}

// output returns the cells that a pattern has gained after some generations, or nil if it has lost any.
func (o Options) output(ctx context.Context, cells pattern.Pattern, generations int64) (pattern.Pattern, error) {
	then, err := o.later(ctx, cells, generations)
	if err != nil {
		return nil, err
	}
	gained, err := pattern.Combine(then, cells, pattern.Not)
	if err != nil || minus(then.Population(), gained.Population()).Cmp(cells.Population()) != 0 {
		return nil, err
	}
	return gained, nil
}

func primeFactors(n int64) (primes []int64) {
	for p := int64(2); p*p <= n; p++ {
		for ; n%p == 0; n /= p {
			primes = append(primes, p)
		}
	}
	if n > 1 {
		primes = append(primes, n)
	}
	return slices.Compact(primes)
}
