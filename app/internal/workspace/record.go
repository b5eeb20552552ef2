package workspace

import (
	"math/big"
	"slices"

	"github.com/petri-life/petri/internal/readings"
)

// A record holds the numbers of a run, in the order of their generations. Each step of the
// history has its own, so Undo brings back the record with the cells. Steps share their
// samples, so a record is never written over: it is clipped before it grows again.
//
// After a step back a record goes on past the present, since that future is known.
type record []readings.Sample

const (
	// A record has every generation of a run up to this long, and thereafter one to two times
	// as many, evenly spaced.
	fullRecord = 2048
	// A jump stops for samples only while they are at most so far apart, and the pattern
	// has at most so many cells. Beyond either, stopping would cost more than the jump.
	widestStop, mostCellsToStop = 1 << 10, 1 << 18
)

// Record returns the numbers of the run up to the present generation, and those of the run
// before it if they are of the same kind.
func (w *Workspace) Record() (present, previous []readings.Sample) {
	now := w.sample()
	if len(w.previous) > 0 && sameColumns(w.previous[0], now) {
		previous = w.previous
	}
	return append(w.record.before(now.Generation), now), previous
}

// ForgetPreviousRun leaves no run to compare the present one with.
func (w *Workspace) ForgetPreviousRun() { w.previous = nil }

func (w *Workspace) sample() readings.Sample {
	s := readings.Sample{Generation: w.Generation(), Population: w.Alive()}
	if f := w.Flat(); f != nil {
		counts, measure := f.Readings()
		s.Named = readings.Name(f.Compiled, counts, measure)
	}
	return s
}

func sameColumns(a, b readings.Sample) bool {
	sameName := func(a, b readings.Reading) bool { return a.Name == b.Name }
	return slices.EqualFunc(a.States, b.States, sameName) && slices.EqualFunc(a.Measures, b.Measures, sameName)
}

// before returns the samples of the generations before one.
func (r record) before(generation *big.Int) record {
	n, _ := slices.BinarySearchFunc(r, generation, func(s readings.Sample, g *big.Int) int { return s.Generation.Cmp(g) })
	return slices.Clip(r[:n])
}

// spacing returns how far apart the samples of a run to some generation are: a power of two.
func (r record) spacing(to *big.Int) *big.Int {
	length := minus(to, r[0].Generation)
	length.Quo(length.Sub(length, big.NewInt(1)), big.NewInt(fullRecord))
	return new(big.Int).Lsh(big.NewInt(1), uint(length.BitLen()))
}

// due returns the generation of the next sample in a run to another.
func (r record) due(to *big.Int) *big.Int {
	return new(big.Int).Add(r[len(r)-1].Generation, r.spacing(to))
}

// thinned returns the record with no samples closer than its length calls for.
func (r record) thinned() record {
	end, kept := r[len(r)-1].Generation, record{r[0]}
	for _, s := range r[1:] {
		if s.Generation.Cmp(kept.due(end)) >= 0 {
			kept = append(kept, s)
		}
	}
	return kept
}

// takeSample adds the present generation to the record, if one is due.
func (w *Workspace) takeSample() {
	if now := w.Generation(); len(w.record) > 0 && now.Cmp(w.record.due(now)) < 0 {
		return
	}
	if w.record = append(w.record, w.sample()); len(w.record) > 2*fullRecord {
		w.record = w.record.thinned()
	}
}

// nextStop returns how far the run goes before it is next sampled.
func (w *Workspace) nextStop() *big.Int {
	if w.record.spacing(w.target).Cmp(big.NewInt(widestStop)) > 0 || w.Alive().Cmp(big.NewInt(mostCellsToStop)) > 0 {
		return w.target
	}
	due := slices.MaxFunc([]*big.Int{w.record.due(w.target), new(big.Int).Add(w.Generation(), big.NewInt(1))}, (*big.Int).Cmp)
	return slices.MinFunc([]*big.Int{due, w.target}, (*big.Int).Cmp)
}

// wholeRecord returns the record with its known future, or else up to the present.
func (w *Workspace) wholeRecord() record {
	if n := len(w.record); n == 0 || w.record[n-1].Generation.Cmp(w.Generation()) >= 0 {
		return w.record
	}
	return append(slices.Clip(w.record), w.sample())
}

// closeRecord ends the run's record, and keeps it for comparison unless the run never began.
func (w *Workspace) closeRecord(last record) {
	if w.record = nil; len(last) > 1 {
		w.previous = slices.Clip(last)
	}
}
