package parallel

import (
	"runtime"
	"sync/atomic"
)

// A Pool is Each for many short rounds of work. A round of stepping lasts a fraction of a
// millisecond, about as long as waking a sleeping thread takes, so between rounds the
// threads spin for a while first. The caller of Run is thread 0.
type Pool struct {
	size    int
	started []chan struct{} // a token for each round, for each of the other threads
	work    func(thread int)
	busy    atomic.Int32
	first   firstPanic
}

// NewPool returns a pool of the given size. Its goroutines start with the first round.
func NewPool(size int) *Pool { return &Pool{size: size} }

// Run calls work once on each thread, all at the same time, and waits for them.
func (p *Pool) Run(work func(thread int)) {
	for thread := len(p.started) + 1; thread < p.size; thread++ {
		p.started = append(p.started, make(chan struct{}, 1))
		go p.serve(thread, p.started[thread-1])
	}
	p.work = work
	p.busy.Store(int32(p.size - 1))
	for _, start := range p.started {
		start <- struct{}{}
	}
	p.first.catch(work, 0)
	for p.busy.Load() != 0 {
		runtime.Gosched()
	}
	p.first.repeat()
}

// Close ends the pool's goroutines. A later Run starts new ones.
func (p *Pool) Close() {
	for _, start := range p.started {
		close(start)
	}
	p.started = nil
}

func (p *Pool) serve(thread int, start chan struct{}) {
	const spins = 2000 // a few tenths of a millisecond
	for {
		for spin := 0; len(start) == 0 && spin < spins; spin++ {
			runtime.Gosched()
		}
		if _, ok := <-start; !ok {
			return
		}
		p.first.catch(p.work, thread)
		p.busy.Add(-1)
	}
}
