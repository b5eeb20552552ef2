package universe

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/engine/hashlife"
	"github.com/petri-life/petri/internal/engine/mosaic"
	"github.com/petri-life/petri/internal/engine/tiles"
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/rule"
)

// A pilot moves a pattern on the plane between the tile engine and HashLife.
//
// What tiles cost can be foreseen. What HashLife costs cannot: it always starts
// slowly, and only later shows whether the pattern repeats. So HashLife is given
// trials. In a trial it may fall behind what tiles would have done by an allowance,
// a small part of the run, and it keeps the pattern for as long as it does not.
// After a failed trial the next waits until the run has taken twice as long.
//
// All times are in seconds.
type pilot struct {
	cost    engine.Cost // zero until it is needed
	elapsed float64     // in stepping, on either engine

	lastRate float64 // what a generation took in the last stage; 0 before an engine's first
	tileRate float64 // what one would take on tiles
	// A trial is a better bet if the pattern was calm, with little changing, or
	// steady, with as much changing as ever: that is how machines look, and not soups.
	calm, steady bool
	mostHeat     float64 // the most cells that a round of tiles has changed
	generations  float64 // in all
	// skew is the tiles' real rate over the foreseen one when the trial began; 0 if unknown.
	skew        float64
	blocks      float64 // that the pattern occupies
	recountAt   float64 // when the blocks are next counted
	deficit     float64 // how far HashLife is behind in this trial
	allowed     float64 // and how far it may be
	trialBegan  float64
	nextTrial   float64
	tilesFailed bool // for want of memory
}

// record notes a stage.
func (p *pilot) record(generations *big.Int, took time.Duration) {
	n := float(generations)
	p.elapsed, p.generations = p.elapsed+took.Seconds(), p.generations+n
	if n > 0 {
		p.lastRate = took.Seconds() / n
	}
	// A lead is banked only up to the trial's length, since the pattern may change.
	p.deficit = max(p.deficit+took.Seconds()-n*p.tileRate, p.trialBegan-p.elapsed)
}

// float returns a number of generations, cut to where products of it stay finite.
func float(n *big.Int) float64 {
	f, _ := n.Float64()
	return min(f, 1e100)
}

// allowance returns what a trial may waste when tiles would need so long for the
// rest of the run. If that is for ever, tiles still get half of the time.
func (p *pilot) allowance(onTiles, setUp float64) float64 {
	const unnoticed = 0.15
	share := 0.003
	if p.calm {
		share = 0.25
	} else if p.steady {
		share = 0.08
	}
	return min(share*onTiles+0.02*p.elapsed, max(p.trialBegan, 4*setUp, unnoticed))
}

// A roamer is an engine that follows a pattern over the plane, a generation at a time.
type roamer interface {
	Blocks() float64
	Heat() float64
}

// steer changes the engine, if it is ours to choose and the other looks better.
// A change that fails leaves the pattern where it was.
func (u *Universe) steer(ctx context.Context, left float64) {
	if u.options.Engine != Auto || ctx.Err() != nil {
		return
	}
	switch e := u.engine.(type) {
	case roamer:
		if u.hashable() && u.pilot.wantsTrial(e, left) && u.fitsTwice() {
			u.change(ctx, HashLife)
		}
	case *hashlife.Engine:
		if u.pilot.endsTrial(e, left, u.options, u.law) {
			e.Shrink()
			u.pilot.tilesFailed = !u.change(ctx, Tiles) && ctx.Err() == nil
		}
	}
}

// fitsTwice reports whether there is room for a copy beside the engine.
func (u *Universe) fitsTwice() bool { return u.engine.Bytes() <= u.options.Memory/2 }

func (p *pilot) wantsTrial(e roamer, left float64) bool {
	const setUpPerBlock, leastSetUp = 7e-6, 0.5e-3 // to build a tree, and to start one at all
	const gliderHeat = 6                           // cells a block that change when gliders fly from settled ash
	const soupFades = 500                          // generations after which chaos has lost most of its heat
	if p.lastRate == 0 || p.elapsed < p.nextTrial {
		return false
	}
	p.tileRate, p.skew, p.trialBegan = p.lastRate, 0, p.elapsed
	heat := e.Heat()
	p.mostHeat = max(p.mostHeat, heat)
	p.calm, p.steady = heat <= gliderHeat*e.Blocks(), p.generations >= soupFades && heat >= 0.7*p.mostHeat
	setUp := leastSetUp + e.Blocks()*setUpPerBlock
	return p.allowance(p.lastRate*left, setUp) >= 4*setUp
}

func (p *pilot) endsTrial(e *hashlife.Engine, left float64, o Options, law rule.Rule) bool {
	if p.tilesFailed {
		return false
	}
	if p.elapsed >= p.recountAt {
		p.survey(e, o, law)
	}
	onTiles, move := p.tileRate*left, p.cost.Load*p.blocks
	const leastSetUp = 1e-3
	p.allowed = p.allowance(onTiles, max(move, leastSetUp))
	if p.blocks*p.cost.Bytes > float64(o.Memory)/2 || p.lastRate*left < move+onTiles {
		return false
	}
	return p.deficit > move+p.allowed
}

// stake returns the seconds that HashLife's first jump may risk.
func (p *pilot) stake(o Options) float64 {
	const outsideTrials = 1
	if o.Engine != Auto || p.tilesFailed {
		return outsideTrials
	}
	return p.allowed
}

// survey foresees what tiles would take now. It is repeated only so often that it
// takes a small part of the time.
func (p *pilot) survey(e *hashlife.Engine, o Options, law rule.Rule) {
	start := time.Now()
	measure, sleepsAfter := tiles.MeasureCost, kernel.TileMargin
	if !tiles.Runs(law, o.Board) {
		measure, sleepsAfter = mosaic.MeasureCost, 1
	}
	if p.cost == (engine.Cost{}) {
		p.cost, _ = measure(law) // HashLife has the same kernel, so there is one
	}
	var restless float64
	p.blocks, restless = e.Survey(sleepsAfter)
	foreseen := p.cost.Generation * max(p.blocks, 1) * restless
	switch {
	case p.skew != 0:
	case p.tileRate != 0:
		p.skew = min(p.tileRate/foreseen, 2)
	default:
		p.skew = 1 / float64(o.Threads)
	}
	p.tileRate = p.skew * foreseen
	p.recountAt = p.elapsed + 30*time.Since(start).Seconds()
}

// change moves the cells to another engine, and reports whether it could.
func (u *Universe) change(ctx context.Context, kind Engine) bool {
	p, start := &u.pilot, time.Now()
	err := u.load(ctx, kind, u.view)
	p.elapsed += time.Since(start).Seconds()
	p.deficit, p.lastRate, p.recountAt, p.nextTrial = 0, 0, 0, 2*p.elapsed
	return err == nil
}

// rescue moves a pattern that has outgrown the tile engine's memory to HashLife,
// which may hold it in less, and reports whether the run can go on.
func (u *Universe) rescue(ctx context.Context, err error) bool {
	if u.options.Engine != Auto || u.kind != Tiles || !u.hashable() || !errors.As(err, new(*memory.LimitError)) {
		return false
	}
	u.pilot.tilesFailed = true
	return u.change(ctx, HashLife)
}
