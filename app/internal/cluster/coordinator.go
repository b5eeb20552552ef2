package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/petri-life/petri/census"
)

const (
	round        = 50 * time.Millisecond // between looks at the streams
	saveInterval = time.Second
)

// A Coordinator hands out the soups of one search and gathers their counts.
type Coordinator struct {
	Link Link
	// Name sets its messages apart from those of other coordinators. Under the same name
	// a later run finds the results that this one had not yet saved.
	Name     string
	Ledger   *census.Ledger
	Progress func(done uint64)
	Tell     func(string) // gets a line when something goes wrong that it can mend
	// Threads of this machine count soups too. They share the coordinator's connection,
	// so that a census needs only one.
	Threads int
	// Patience is how long there may be no worker before Tell hears of it. 0 means for ever.
	Patience time.Duration
}

// Run returns when the ledger holds so many soups. However it ends, the ledger is saved.
// A server that is not there at first is an error; one that goes away later is waited for.
func (c *Coordinator) Run(ctx context.Context, soups uint64) error {
	search, err := json.Marshal(c.Ledger.Search)
	if err != nil {
		return err
	}
	if _, err := (searchers{}).get(search); err != nil {
		return fmt.Errorf("no worker could run this search: %w", err)
	}
	reached, away := false, reasons(nil)
	for {
		err := c.Link.visit(ctx, func(ctx context.Context, js jetstream.JetStream) error {
			s := &sitting{Coordinator: c, js: js, search: search}
			if err := s.open(ctx, soups); err != nil {
				return err
			}
			if away != nil {
				c.Tell("the NATS server is back")
			}
			reached, away = true, nil
			return s.leave(ctx, s.runWithThreads(ctx))
		})
		if err == nil || isFinal(err) || ctx.Err() != nil || !reached || c.Link.embedded != nil {
			return err
		}
		if away.add(err) {
			c.Tell("waiting for the NATS server: " + err.Error())
		}
		if err := pause(ctx, heartbeat); err != nil {
			return err
		}
	}
}

// A sitting is a coordinator's work over one connection.
type sitting struct {
	*Coordinator
	js               jetstream.JetStream
	batches, results jetstream.Stream
	queue            jetstream.Consumer
	search           json.RawMessage
	plan             *plan
	saveAt           time.Time
	aloneSince       time.Time // since when there has been no worker; zero while there is one
	toldAlone        bool
}

func (s *sitting) open(ctx context.Context, soups uint64) (err error) {
	if s.batches, s.results, err = openStreams(ctx, s.js); err != nil {
		return err
	}
	if s.queue, err = openQueue(ctx, s.batches); err != nil {
		return err
	}
	// Old batches may reach beyond the soups that are wanted now, or be held by dead threads.
	if err := s.purge(ctx, s.batches, batchPrefix); err != nil {
		return err
	}
	stored, err := subjects(ctx, s.results, resultPrefix, s.Name)
	var spans []span
	for subject := range stored {
		spans = append(spans, spanOf(subject))
	}
	s.plan = newPlan(s.Ledger.Tally.Soups, soups, spans)
	return err
}

func (s *sitting) run(ctx context.Context) error {
	saved := s.Ledger.Tally.Soups
	for {
		start := time.Now()
		// This comes first: a batch that is gone by now has had its result stored by now.
		queued, err := subjects(ctx, s.batches, batchPrefix, s.Name)
		if err != nil {
			return err
		}
		if err := s.gather(ctx, queued); err != nil || s.Ledger.Tally.Soups >= s.plan.end {
			return err
		}
		if err := s.handOut(ctx, len(queued)); err != nil {
			return err
		}
		if s.Ledger.Tally.Soups > saved && time.Now().After(s.saveAt) {
			if err := s.save(ctx); err != nil {
				return err
			}
			saved = s.Ledger.Tally.Soups
		}
		if err := pause(ctx, round-time.Since(start)); err != nil {
			return err
		}
	}
}

// gather adds results to the ledger, up to the first that is missing.
func (s *sitting) gather(ctx context.Context, queued map[string]uint64) error {
	for start := time.Now(); len(s.plan.window) > 0 && time.Since(start) < saveInterval; {
		first := s.plan.window[0]
		message, err := s.results.GetLastMsgForSubject(ctx, first.subject(resultPrefix, s.Name))
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			if queued[first.subject(batchPrefix, s.Name)] == 0 {
				return s.offer(ctx, first)
			}
			return nil
		}
		if err != nil {
			return err
		}
		r, err := readResult(message.Data, s.Ledger.Search, first)
		switch {
		case err != nil:
			s.Tell(fmt.Sprintf("warning: soups %d to %d will be counted again, since their result %v", first.From, first.To-1, err))
			return s.results.Purge(ctx, jetstream.WithPurgeSubject(message.Subject))
		case r.Failure != "":
			// It is dropped, so that the next run tries again.
			_ = s.results.Purge(ctx, jetstream.WithPurgeSubject(message.Subject))
			return finalError{errors.New(r.Failure)}
		}
		s.Ledger.Tally.Add(r.Tally)
		s.plan.advance(r.Tally.Soups, r.Seconds)
		s.Progress(s.Ledger.Tally.Soups)
	}
	return nil
}

// handOut keeps a batch in hand and another in the queue for every thread.
func (s *sitting) handOut(ctx context.Context, queued int) error {
	info, err := s.queue.Info(ctx)
	if err != nil {
		return err
	}
	threads := info.NumAckPending + info.NumWaiting + 1
	s.noteWorkers(threads > 1)
	for start := time.Now(); queued < 2*threads && s.plan.open(threads) && time.Since(start) < saveInterval; {
		if next, fresh := s.plan.extend(threads); fresh {
			if err := s.offer(ctx, next); err != nil {
				return err
			}
			queued++
		}
	}
	return nil
}

// noteWorkers says when there are none, since a worker that the server refuses cannot.
func (s *sitting) noteWorkers(present bool) {
	switch {
	case present:
		s.aloneSince, s.toldAlone = time.Time{}, false
	case s.aloneSince.IsZero():
		s.aloneSince = time.Now()
	case s.Patience > 0 && !s.toldAlone && time.Since(s.aloneSince) > s.Patience:
		s.toldAlone = true
		s.Tell("waiting for a worker: none is connected")
	}
}

func (s *sitting) offer(ctx context.Context, soups span) error {
	data, err := json.Marshal(batch{version, s.Name, s.search, soups})
	if err != nil {
		return finalError{err}
	}
	return create(ctx, s.js, soups.subject(batchPrefix, s.Name), data)
}

// save writes the ledger and then drops the results that it covers, late repeats among them.
func (s *sitting) save(ctx context.Context) error {
	start := time.Now()
	if err := s.Ledger.Save(); err != nil {
		return finalError{err}
	}
	// A large ledger is saved less often. Meanwhile JetStream has the results.
	s.saveAt = time.Now().Add(max(saveInterval, 10*time.Since(start)))
	stored, err := subjects(ctx, s.results, resultPrefix, s.Name)
	for subject := range stored {
		if err == nil && spanOf(subject).From < s.Ledger.Tally.Soups {
			err = s.results.Purge(ctx, jetstream.WithPurgeSubject(subject))
		}
	}
	return err
}

// leave saves the ledger and calls the workers off. It returns the outcome, unless saving fails.
func (s *sitting) leave(ctx context.Context, outcome error) error {
	if err := s.Ledger.Save(); err != nil {
		return finalError{err}
	}
	// Nothing depends on tidying up: the next run does it too, or the messages expire.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	_ = s.purge(ctx, s.batches, batchPrefix)
	if outcome == nil {
		_ = s.purge(ctx, s.results, resultPrefix)
	}
	return outcome
}

func (s *sitting) purge(ctx context.Context, stream jetstream.Stream, prefix string) error {
	return stream.Purge(ctx, jetstream.WithPurgeSubject(prefix+s.Name+".*"))
}
