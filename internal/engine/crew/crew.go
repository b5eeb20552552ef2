// Package crew runs short rounds of work on several cores.
//
// A round of stepping lasts a fraction of a millisecond, about as long as waking a
// sleeping thread takes, so between rounds the workers spin for a while first.
package crew

import (
	"runtime"
	"sync/atomic"
)

// A Crew is a set of workers, of which the caller of Run is the first.
type Crew struct {
	size    int
	started []chan struct{} // a token for each round, for each of the others
	work    func(worker int)
	busy    atomic.Int32
}

// New returns a crew of the given size. Its goroutines start with the first round.
func New(size int) *Crew { return &Crew{size: size} }

// Run calls work once for each worker, all at the same time, and waits for them.
func (c *Crew) Run(work func(worker int)) {
	for worker := len(c.started) + 1; worker < c.size; worker++ {
		c.started = append(c.started, make(chan struct{}, 1))
		go c.serve(worker, c.started[worker-1])
	}
	c.work = work
	c.busy.Store(int32(c.size - 1))
	for _, start := range c.started {
		start <- struct{}{}
	}
	work(0)
	for c.busy.Load() != 0 {
		runtime.Gosched()
	}
}

// Dismiss ends the crew's goroutines. A later Run starts new ones.
func (c *Crew) Dismiss() {
	for _, start := range c.started {
		close(start)
	}
	c.started = nil
}

func (c *Crew) serve(worker int, start chan struct{}) {
	const spins = 2000 // a few tenths of a millisecond
	for {
		for spin := 0; len(start) == 0 && spin < spins; spin++ {
			runtime.Gosched()
		}
		if _, ok := <-start; !ok {
			return
		}
		c.work(worker)
		c.busy.Add(-1)
	}
}
