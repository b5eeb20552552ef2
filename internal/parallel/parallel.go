// Package parallel runs work on several cores, in such a way that a panic on any of them
// reaches the caller, and does not end the program with a stack trace.
package parallel

import (
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/petri-life/petri/internal/message"
)

// Each calls work with each number below n, all at the same time, and waits for them.
// If any call panics, Each panics with the same value once the others have returned.
func Each(n int, work func(thread int)) {
	var (
		group sync.WaitGroup
		first firstPanic
	)
	for thread := 1; thread < n; thread++ {
		group.Go(func() { first.catch(work, thread) })
	}
	first.catch(work, 0)
	group.Wait()
	first.repeat()
}

// Guarded returns work with any panic turned into its error, for a goroutine of its own.
func Guarded(work func() error) func() error {
	return func() (err error) {
		defer RecoverAs(&err)
		defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
		return work()
	}
}

// RecoverAs, when deferred, turns a panic into an error of one line.
func RecoverAs(err *error) {
	if fault := recover(); fault != nil {
		*err = message.Errorf("a fault in Petri itself: %v", fault)
	}
}

// A firstPanic keeps the value of the first panic among some threads.
type firstPanic struct{ value atomic.Pointer[any] }

func (p *firstPanic) catch(work func(thread int), thread int) {
	defer func() {
		if fault := recover(); fault != nil {
			p.value.CompareAndSwap(nil, new(fault))
		}
	}()
	// The engines index their arenas without bounds checks, so a fault may be a stray address.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	work(thread)
}

func (p *firstPanic) repeat() {
	if p.value.Load() != nil {
		panic(*p.value.Swap(nil))
	}
}
