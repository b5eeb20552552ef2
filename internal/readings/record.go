package readings

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/bits"
)

// mostSamples is the most that a series may have.
const mostSamples = 1 << 20

// Record is chart.Record for anything that can be advanced and sampled, in any number of dimensions.
func Record[Sample any](ctx context.Context, advance func(context.Context, *big.Int) error, sample func() Sample,
	generations, every *big.Int, progress func(Sample)) ([]Sample, error) {
	if every == nil {
		every = interval(generations)
	}
	if every.Sign() <= 0 || generations.Sign() < 0 {
		return nil, errors.New("samples must be at least one generation apart")
	}
	if new(big.Int).Quo(generations, every).Cmp(big.NewInt(mostSamples)) > 0 {
		return nil, fmt.Errorf("that would be over %d samples; put more generations between them", mostSamples)
	}
	return record(ctx, advance, sample, generations, func(*big.Int) *big.Int { return every }, progress)
}

// RecordLogTime is chart.RecordLogTime in the same way. Each doubling of the run has as many
// samples as the last, a power of two apart, and a long run has fewer of them.
func RecordLogTime[Sample any](ctx context.Context, advance func(context.Context, *big.Int) error, sample func() Sample,
	generations *big.Int, progress func(Sample)) ([]Sample, error) {
	if generations.Sign() < 0 {
		return nil, errors.New("a run cannot go backwards")
	}
	const long = 20
	keptDigits := 8
	if generations.BitLen() > long {
		keptDigits = max(bits.Len(uint(1024/generations.BitLen())), 1)
	}
	gap := func(done *big.Int) *big.Int {
		return new(big.Int).Lsh(big.NewInt(1), uint(max(done.BitLen()-keptDigits, 0)))
	}
	return record(ctx, advance, sample, generations, gap, progress)
}

func record[Sample any](ctx context.Context, advance func(context.Context, *big.Int) error, sample func() Sample,
	generations *big.Int, gap func(done *big.Int) *big.Int, progress func(Sample)) ([]Sample, error) {
	series := []Sample{sample()}
	for done := new(big.Int); done.Cmp(generations) < 0; {
		step := gap(done)
		if left := new(big.Int).Sub(generations, done); left.Cmp(step) < 0 {
			step = left
		}
		done.Add(done, step)
		if err := advance(ctx, step); err != nil {
			return series, err
		}
		if series = append(series, sample()); progress != nil {
			progress(series[len(series)-1])
		}
	}
	return series, nil
}

// interval keeps to about 2^12 samples, or 2^9 for a run so long that its patterns are
// likely to be large and slow to count.
func interval(generations *big.Int) *big.Int {
	const inFull, long = 10_000, 20
	digits := new(big.Int).Sub(generations, big.NewInt(1)).BitLen()
	switch {
	case generations.Cmp(big.NewInt(inFull)) <= 0:
		digits = 0
	case digits <= long:
		digits -= 12
	default:
		digits -= 9
	}
	return new(big.Int).Lsh(big.NewInt(1), uint(digits))
}
