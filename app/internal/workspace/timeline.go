package workspace

import (
	"math/big"
	"slices"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/memory"
)

// A mark is a state that was made by hand, from which later generations can be worked out.
type mark struct {
	generation *big.Int
	file       *format.File // nil while the mark is the present state
	provenance Provenance
	edition    int
}

// A timeline is the marks of a run, one for each generation in which it was changed. Going
// back leaves the later ones, and going on again passes through them. Steps of the history
// share their marks, so it is never written over.
type timeline []*mark

// before returns the marks of the generations before one.
func (t timeline) before(generation *big.Int) timeline {
	n, _ := slices.BinarySearchFunc(t, generation, func(m *mark, g *big.Int) int { return m.generation.Cmp(g) })
	return slices.Clip(t[:n])
}

// around returns the mark that a generation is worked out from, and the next. Either may be nil.
func (t timeline) around(generation *big.Int) (from, next *mark) {
	n := len(t.before(new(big.Int).Add(generation, big.NewInt(1))))
	if n > 0 {
		from = t[n-1]
	}
	if n < len(t) {
		next = t[n]
	}
	return from, next
}

// endingIn returns the timeline up to a new mark, without the oldest if they are many or large.
func (t timeline) endingIn(last *mark) timeline {
	const mostMarks, mostBytes = 500, 64 << 20
	t = t.before(last.generation)
	var bytes int64
	for i := len(t) - 1; i >= 0; i-- {
		if bytes += bytesOf(t[i].file); bytes > mostBytes || len(t)-i >= mostMarks {
			t = t[i+1:]
			break
		}
	}
	return append(t, last)
}

func bytesOf(file *format.File) int64 {
	switch {
	case file == nil:
		return 0
	case file.Space != nil:
		size := file.Space.Cells.Size()
		return int64((size.Width + 63) / 64 * 8 * size.Height * size.Depth)
	}
	return memory.Of(file.Cells)
}

// Span returns the earliest generation that GoTo can reach, and the furthest that the run has been.
func (w *Workspace) Span() (first, last *big.Int) {
	return w.timeline[0].generation, slices.MaxFunc([]*big.Int{w.furthest, w.Generation()}, (*big.Int).Cmp)
}

// enter makes a mark the present state, and leaves the run that is in progress.
func (w *Workspace) enter(m *mark) error {
	target := w.target
	if err := w.load(m.file); err != nil {
		return err
	}
	w.origin, w.ages, w.target = m, nil, target
	return nil
}
