package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/petri-life/petri/internal/parallel"
)

// watchSignals returns contexts that end at the first and at the second Ctrl-C or SIGTERM.
func watchSignals() (first, second context.Context) {
	// A closed pipe then fails the write, and is reported like a full disk.
	signal.Ignore(syscall.SIGPIPE)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	first, cancelFirst := context.WithCancel(context.Background())
	second, cancelSecond := context.WithCancel(context.Background())
	go func() {
		<-signals
		cancelFirst()
		// timeout(1) and the like signal the process and then its group. That echo
		// is not a request to give up saving.
		const echo = 250 * time.Millisecond
		for start := time.Now(); time.Since(start) < echo; {
			<-signals
		}
		cancelSecond()
		// This is reached only if a system call hangs, as opening a pipe with no reader does.
		time.Sleep(2 * echo)
		os.Exit(exitInterrupted)
	}()
	return first, second
}

// interruptible runs work that takes no context, such as a read from standard
// input. If ctx ends first the work is abandoned, still running, so the caller
// must touch nothing that it uses and let the process exit.
func interruptible[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var (
		none, result T
		err          error
	)
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		err = parallel.Guarded(func() (err error) {
			result, err = work()
			return err
		})()
	}()
	select {
	case <-done:
		// Ctrl-C also kills the writer of a pipe, and then the input looks cut off.
		if err != nil && ctx.Err() != nil {
			return none, ctx.Err()
		}
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// await runs work interruptibly, and shows the activity if that takes long.
func await[T any](ctx context.Context, a *app, activity string, work func() (T, error)) (T, error) {
	meter := a.newMeter()
	defer meter.show(activity)()
	return interruptible(ctx, work)
}
