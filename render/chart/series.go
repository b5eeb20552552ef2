package chart

import (
	"context"
	"encoding/json"
	"io"
	"math/big"

	"github.com/petri-life/petri/internal/readings"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Sample is the population at a generation. One from Record also holds a model's readings.
type Sample struct {
	Generation *big.Int
	Population *big.Int

	// A model's readings, and the rule that names them.
	counts  []*big.Int
	measure float64
	rule    rule.Rule
}

func (s Sample) named() readings.Named { return readings.Name(s.rule, s.counts, s.measure) }

// MarshalJSON returns an object of the generation, the population, and a model's readings by name.
func (s Sample) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Generation *big.Int `json:"generation"`
		Population *big.Int `json:"population"`
		readings.Named
	}{s.Generation, s.Population, s.named()})
}

// A Series is samples in order of time.
type Series []Sample

// Record advances a universe by some generations, and samples it at the start, at the
// end, and every so many between. If every is nil, a run of up to 10,000 is sampled in
// full, and a longer one at a power of two. progress, if not nil, sees each sample.
func Record(ctx context.Context, u *universe.Universe, generations, every *big.Int, progress func(Sample)) (Series, error) {
	return RecordIn(ctx, u, pattern.Rect{}, generations, every, progress)
}

// RecordIn is Record for the cells of a region. An empty one stands for all.
func RecordIn(ctx context.Context, u *universe.Universe, region pattern.Rect, generations, every *big.Int, progress func(Sample)) (Series, error) {
	return readings.Record(ctx, u.Advance, func() Sample { return sampleOf(u, region) }, generations, every, progress)
}

// RecordLogTime is RecordIn for a logarithmic axis of time: the gaps between samples grow with the run.
func RecordLogTime(ctx context.Context, u *universe.Universe, region pattern.Rect, generations *big.Int, progress func(Sample)) (Series, error) {
	return readings.RecordLogTime(ctx, u.Advance, func() Sample { return sampleOf(u, region) }, generations, progress)
}

func sampleOf(u *universe.Universe, region pattern.Rect) Sample {
	counts, measure := u.ReadingsIn(region)
	return Sample{u.Generation(), u.PopulationIn(region), counts, measure, u.Rule()}
}

// WriteCSV writes a header and a line for each sample, with the numbers in full. A
// model's readings follow the population.
func (s Series) WriteCSV(w io.Writer) error {
	samples := make([]readings.Sample, len(s))
	for i, sample := range s {
		samples[i] = readings.Sample{Generation: sample.Generation, Population: sample.Population, Named: sample.named()}
	}
	return readings.WriteCSV(w, samples)
}
