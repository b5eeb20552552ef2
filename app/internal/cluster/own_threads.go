package cluster

import (
	"context"
	"errors"
	"sync"

	"github.com/petri-life/petri/internal/parallel"
)

// runWithThreads coordinates while this machine's threads work. A refusal that ends them ends the search.
func (s *sitting) runWithThreads(ctx context.Context) error {
	var threads sync.WaitGroup
	defer threads.Wait()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if s.Threads > 0 {
		threads.Go(func() {
			if err := parallel.Guarded(func() error { return s.work(ctx) })(); err != nil {
				stop(err)
			}
		})
	}
	err := s.run(ctx)
	if cause := context.Cause(ctx); err != nil && isFinal(cause) {
		return cause
	}
	return err
}

// work returns nil if the search can go on without this machine's threads.
func (s *sitting) work(ctx context.Context) error {
	w := &worker{status: status{tell: func(string) {}}}
	for failures := 1; ; failures++ {
		err := w.serve(ctx, s.js, s.Threads)
		if ctx.Err() != nil {
			return nil
		}
		if _, ok := errors.AsType[mismatchError](err); ok {
			s.Tell("warning: this machine now only coordinates: " + err.Error())
			return nil
		}
		if err = explain(err, s.js.Conn()); isFinal(err) {
			return err
		}
		// One failure is usual when the server stops, which the coordinator tells of.
		if failures == 3 {
			s.Tell("warning: this machine's threads keep being interrupted: " + err.Error())
		}
		if pause(ctx, heartbeat) != nil {
			return nil
		}
	}
}
