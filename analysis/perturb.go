package analysis

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A Variant is a pattern with one cell changed, and what becomes of it.
type Variant struct {
	X, Y  *big.Int
	Added bool // the cell was dead and is brought to life, not the other way round
	Result
}

// Perturb flips each cell of a pattern's bounding box, and of the ring around that,
// one at a time, and identifies each variant. They are returned in reading order.
// A dead cell gets state 1, and any other dies. At most 65,536 cells are tried.
// progress, if not nil, is told how many are done, by one goroutine at a time.
func Perturb(ctx context.Context, p pattern.Pattern, o Options, progress func(done, all int)) ([]Variant, error) {
	variants, err := variantsOf(p, o)
	if err != nil {
		return nil, err
	}
	workers := runtime.GOMAXPROCS(0)
	if o.Threads > 0 {
		workers = min(workers, o.Threads)
	}
	// The workers read a copy, since p may not be safe to share.
	window := p.Bounds()
	original := pattern.Crop(p, window)
	var telling sync.Mutex
	done, holes := 0, compiled.OnPlane(o.Rule).Holes(o.Generation)
	try := func(ctx context.Context, v *Variant, bytes int64) (err error) {
		changed := pattern.Crop(original, pattern.NewRect(0, 0, limit.Window, limit.Window))
		x, y := new(big.Int).Sub(v.X, window.X).Int64(), new(big.Int).Sub(v.Y, window.Y).Int64()
		v.Added = (changed.At(x, y) == 0) != holes
		changed.Set(x, y, 1-min(changed.At(x, y), 1))
		o := o
		o.Threads, o.Memory, o.Progress = 1, max(bytes, 1), nil
		if v.Result, err = Identify(ctx, pattern.Translate(changed, window.X, window.Y), o); err != nil {
			return err
		}
		telling.Lock()
		defer telling.Unlock()
		if done++; progress != nil {
			progress(done, len(variants))
		}
		return nil
	}
	// The workers share the memory. Once a share is too little, the rest are done one at a time.
	limit := memory.Limit(o.Memory)
	group, together := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := 0; i < len(variants) && together.Err() == nil; i++ {
		group.Go(parallel.Guarded(func() error { return try(together, &variants[i], limit/int64(workers)) }))
	}
	if err := group.Wait(); err != nil && (workers == 1 || !errors.As(err, new(*memory.LimitError))) {
		return nil, err
	}
	for i := range variants {
		if variants[i].Kind != "" {
			continue
		}
		if err := try(ctx, &variants[i], limit); err != nil {
			return nil, err
		}
	}
	return variants, nil
}

// variantsOf lists the cells to change.
func variantsOf(p pattern.Pattern, o Options) (variants []Variant, err error) {
	area := p.Bounds().Grow(1)
	if area.Empty() {
		return nil, errors.New("the pattern is empty, so no cell is in or next to it")
	}
	if new(big.Int).Mul(area.Width, area.Height).Cmp(big.NewInt(limit.Variants)) > 0 {
		return nil, fmt.Errorf("with the ring around it the pattern is %vx%v, and at most %d cells can be tried", area.Width, area.Height, limit.Variants)
	}
	if o.Board.Topology == rule.Plane {
		for i := range area.Width.Int64() * area.Height.Int64() {
			x, y := big.NewInt(i%area.Width.Int64()), big.NewInt(i/area.Width.Int64())
			variants = append(variants, Variant{X: x.Add(x, area.X), Y: y.Add(y, area.Y)})
		}
		return variants, nil
	}
	left, top, width, height, ok := area.Int64()
	if !ok {
		return nil, fmt.Errorf("the pattern (%v) is too far out for this board", p.Bounds())
	}
	var places cells
	seen := map[point]bool{}
	for i := range width * height {
		if x, y, onBoard := o.Board.Locate(left+i%width, top+i/width); onBoard && !seen[point{x, y}] {
			places, seen[point{x, y}] = append(places, cell{point: point{x, y}}), true
		}
	}
	for _, place := range sorted(places) {
		variants = append(variants, Variant{X: big.NewInt(place.x), Y: big.NewInt(place.y)})
	}
	return variants, nil
}
