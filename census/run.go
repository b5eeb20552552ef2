package census

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/petri-life/petri/internal/parallel"
)

// Run adds to a ledger until it has so many soups, saving it every second or so and when it
// stops for any reason. With threads 0 it uses every core. progress, if not nil, is told how
// many soups are done, by one goroutine at a time.
func Run(ctx context.Context, ledger *Ledger, soups uint64, threads int, progress func(done uint64)) error {
	if threads <= 0 || threads > runtime.GOMAXPROCS(0) {
		threads = runtime.GOMAXPROCS(0)
	}
	r := &runner{ledger: ledger, soups: soups, next: ledger.Tally.Soups, early: map[uint64]*Tally{}, progress: progress}
	if err := r.save(); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	for range threads {
		group.Go(parallel.Guarded(func() error { return r.work(ctx) }))
	}
	err := group.Wait()
	return cmp.Or(r.save(), err)
}

type runner struct {
	sync.Mutex
	ledger      *Ledger
	soups, next uint64
	early       map[uint64]*Tally // by their first soup: batches that ended before an earlier one
	waiting     uint64            // the soups in those
	saveAt      time.Time
	progress    func(done uint64)
}

// work takes batches that grow until one lasts some hundredths of a second.
func (r *runner) work(ctx context.Context) error {
	const longEnough, largest = 20 * time.Millisecond, 256
	count, err := r.ledger.Search.Counter()
	for size := uint64(1); err == nil; {
		from, to := r.take(size)
		if from == to {
			break
		}
		start := time.Now()
		var tally *Tally
		if tally, err = count(ctx, from, to); err == nil {
			err = r.deliver(from, tally)
		}
		if time.Since(start) < longEnough {
			size = min(2*size, largest)
		}
	}
	return err
}

func (r *runner) take(size uint64) (from, to uint64) {
	r.Lock()
	defer r.Unlock()
	from = min(r.next, r.soups)
	r.next = from + min(size, r.soups-from)
	return from, r.next
}

func (r *runner) deliver(from uint64, tally *Tally) error {
	r.Lock()
	defer r.Unlock()
	r.early[from], r.waiting = tally, r.waiting+tally.Soups
	for all := &r.ledger.Tally; r.early[all.Soups] != nil; {
		next := r.early[all.Soups]
		delete(r.early, all.Soups)
		all.Add(next)
		r.waiting -= next.Soups
	}
	if r.progress != nil {
		r.progress(r.ledger.Tally.Soups + r.waiting)
	}
	if time.Now().Before(r.saveAt) {
		return nil
	}
	return r.save()
}

// save keeps saving to a fiftieth of the time, however many objects there are.
func (r *runner) save() error {
	start := time.Now()
	err := r.ledger.Save()
	r.saveAt = time.Now().Add(max(time.Second, 50*time.Since(start)))
	return err
}
