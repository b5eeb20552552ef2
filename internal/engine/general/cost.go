package general

import (
	"math/bits"
	"time"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/pattern"
)

// Cost times a few steps of a small soup, under a rule of reach 1.
func (Maker) Cost(r *compiled.Rule) (engine.Cost, error) {
	const patchesPerBlock, loadSeconds, trials = 1.5, 4e-6, 3
	made, err := Maker{}.New(pattern.Soup(64, 64, 0.2, 1), engine.Config{Rule: r, Threads: 1, Memory: 1 << 20})
	if err != nil {
		return engine.Cost{}, err
	}
	e, best := made.(*Engine), time.Hour
	p := e.patches[place{}]
	p.stale = e.whole()
	for range trials {
		start := time.Now()
		e.step(e.windows[0], p)
		best = min(best, time.Since(start))
	}
	const fastest = 500e-9 // for a clock too coarse to see it
	return engine.Cost{Load: loadSeconds, Generation: patchesPerBlock * max(best.Seconds(), fastest), Bytes: patchesPerBlock * float64(e.patchBytes()), SleepsAfter: 1}, nil
}

// Blocks returns about how many 64x64 blocks of the plane the pattern occupies.
func (e *Engine) Blocks() float64 { return float64(len(e.patches)) }

// Heat returns about how many cells the last step changed.
func (e *Engine) Heat() float64 {
	const sample = 256
	every, changed := len(e.awake)/sample+1, 0
	for i := 0; i < len(e.awake); i += every {
		for k, word := range e.awake[i].cells {
			changed += bits.OnesCount64(word ^ e.awake[i].next[k])
		}
	}
	return float64(changed*every) / float64(e.planes)
}
