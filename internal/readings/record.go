package readings

import (
	"context"
	"errors"
	"fmt"
	"math/big"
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
	series := []Sample{sample()}
	for left := new(big.Int).Set(generations); left.Sign() > 0; left.Sub(left, every) {
		step := every
		if left.Cmp(every) < 0 {
			step = left
		}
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
