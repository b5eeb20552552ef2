package chart

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"

	"github.com/petri-life/petri/universe"
)

// A Sample is the population at a generation.
type Sample struct {
	Generation *big.Int `json:"generation"`
	Population *big.Int `json:"population"`
	Readings
}

// A Series is samples in order of time.
type Series []Sample

// MaxSamples is the most that a series may have.
const MaxSamples = 1 << 20

// Record advances a universe by some generations, and samples it at the start, at the
// end, and every so many between. If every is nil, a run of up to 10,000 is sampled in
// full, and a longer one at a power of two. progress, if not nil, sees each sample.
func Record(ctx context.Context, u *universe.Universe, generations, every *big.Int, progress func(Sample)) (Series, error) {
	sample := func() Sample { return Sample{u.Generation(), u.Living().Population(), ReadingsOf(u)} }
	return RecordAny(ctx, u.Advance, sample, generations, every, progress)
}

// RecordAny is Record for anything that can be advanced and sampled, such as three dimensions.
func RecordAny(ctx context.Context, advance func(context.Context, *big.Int) error, sample func() Sample,
	generations, every *big.Int, progress func(Sample)) (Series, error) {
	if every == nil {
		every = interval(generations)
	}
	if every.Sign() <= 0 || generations.Sign() < 0 {
		return nil, errors.New("samples must be at least one generation apart")
	}
	if new(big.Int).Quo(generations, every).Cmp(big.NewInt(MaxSamples)) > 0 {
		return nil, fmt.Errorf("that would be over %d samples; put more generations between them", MaxSamples)
	}
	series := Series{sample()}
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

// WriteCSV writes a header and a line for each sample, with the numbers in full. A
// model's readings follow the population.
func (s Series) WriteCSV(w io.Writer) error {
	out := bufio.NewWriter(w)
	out.WriteString("generation,population")
	for i, sample := range s {
		readings := slices.Concat(sample.States, sample.Measures)
		for j := 0; i == 0 && j < len(readings); j++ {
			out.WriteString("," + readings[j].Name)
		}
		fmt.Fprintf(out, "\n%v,%v", sample.Generation, sample.Population)
		for _, reading := range readings {
			out.WriteString("," + reading.Number())
		}
	}
	out.WriteString("\n")
	return out.Flush()
}
