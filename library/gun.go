package library

import (
	"context"
	"math/big"
	"time"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// engineOf returns analysis.Result.Engine for a small gun, and the generations until that repeats.
func engineOf(ctx context.Context, file *format.File) (engine string, delay int64) {
	const (
		mostCells   = 1000
		generations = 4096
		lastResort  = 5 * time.Second // for slow rules
	)
	if file.Board.Topology != rule.Plane || file.Cells.Population().Int64() > mostCells {
		return "", 0
	}
	ctx, cancel := context.WithTimeout(ctx, lastResort)
	defer cancel()
	o := universe.Options{Rule: file.Rule, Generation: file.Generation, Threads: 1, Memory: indexMemory}
	if !seemsToFire(ctx, file.Cells, o) {
		return "", 0
	}
	result, err := analysis.Identify(ctx, file.Cells, analysis.Options{Options: o, Limit: generations})
	if err != nil {
		return "", 0
	}
	return result.Engine, new(big.Int).Sub(result.Since, file.Generation).Int64()
}

// seemsToFire is a test for a gun that costs far less than Identify: some of the first cells are found
// again, those around them stay about as many, and those beyond keep growing in number.
func seemsToFire(ctx context.Context, cells pattern.Pattern, o universe.Options) bool {
	const (
		margin = 16
		stride = 32
		spell  = 512 // generations in which a gun must fire
		spells = 3
	)
	u, err := universe.New(cells, o)
	if err != nil {
		return false
	}
	place, first := cells.Bounds().Grow(margin), cells.Population().Int64()
	var fired int64
	for generation := int64(stride); generation <= spells*spell; generation += stride {
		if u.Step(ctx, stride) != nil || u.Population().Int64() > 3*first+2*generation+100 {
			return false
		}
		if generation%spell == 0 {
			near := pattern.Crop(u, place).Population().Int64()
			beyond := u.Population().Int64() - near
			if beyond <= fired || near < first/2 || near > 2*first+50 || shared(cells, u) < max(4, first/10) {
				return false
			}
			fired = beyond
		}
	}
	return true
}

// shared returns how many of a small pattern's cells are alive in another.
func shared(small, other pattern.Pattern) (count int64) {
	bounds := small.Bounds()
	there := pattern.Crop(other, bounds)
	for run := range pattern.Runs(small, bounds) {
		for i := range run.Length {
			if there.At(run.X+i, run.Y) != 0 {
				count++
			}
		}
	}
	return count
}
