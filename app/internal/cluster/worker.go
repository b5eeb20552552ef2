package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/internal/parallel"
)

// Work counts batches on a number of threads, for whichever searches the server has.
// It waits for a server that is away, and so returns only when ctx ends or the server
// and this worker cannot work together. tell gets a line whenever the situation changes.
func Work(ctx context.Context, link Link, threads int, tell func(string)) error {
	w := &worker{status: status{tell: tell}}
	for {
		err := link.visit(ctx, func(ctx context.Context, js jetstream.JetStream) error { return w.serve(ctx, js, threads) })
		if _, shutOut := errors.AsType[admissionError](err); isFinal(err) || shutOut && !w.admitted {
			return err
		}
		if ctx.Err() == nil {
			w.wait(err)
		}
		// At random, so that a thousand workers do not all return at once.
		if err := pause(ctx, heartbeat/4+rand.N(heartbeat/2)); err != nil {
			return err
		}
	}
}

type worker struct {
	status
	admitted bool // by the server, at some time
}

// A mismatchError means that a batch is from a Petri that counts in another way.
type mismatchError struct{ error }

func (w *worker) serve(ctx context.Context, js jetstream.JetStream, threads int) error {
	batches, results, err := openStreams(ctx, js)
	if err != nil {
		return err
	}
	queue, err := openQueue(ctx, batches)
	if err != nil {
		return err
	}
	w.admitted = true
	w.join()
	group, ctx := errgroup.WithContext(ctx)
	for range threads {
		group.Go(parallel.Guarded(func() error { return w.pull(ctx, js, queue, results) }))
	}
	return group.Wait()
}

// pull is one thread. It asks for a batch only when it is free, so none waits behind a slow one.
func (w *worker) pull(ctx context.Context, js jetstream.JetStream, queue jetstream.Consumer, results jetstream.Stream) error {
	known, patience := searchers{}, ackWait
	if most := queue.CachedInfo().Config.MaxRequestExpires; most > 0 {
		patience = min(patience, most)
	}
	for ctx.Err() == nil {
		asking, cancel := context.WithTimeout(ctx, patience)
		fetched, err := queue.Fetch(1, jetstream.FetchContext(asking))
		if err != nil {
			cancel()
			return err
		}
		message := <-fetched.Messages()
		cancel()
		if message == nil {
			switch err := fetched.Error(); {
			case err == nil || errors.Is(err, context.DeadlineExceeded):
			case strings.Contains(err.Error(), "Exceeded MaxWaiting"): // enough other threads are asking
				_ = pause(ctx, heartbeat)
			default:
				return err
			}
			w.idle()
		} else if err := w.handle(ctx, js, message, known, roomIn(js, results)); err != nil {
			// Hand the batch on now, if the server can still hear.
			_ = message.Nak()
			_ = js.Conn().FlushTimeout(heartbeat)
			return err
		}
	}
	return ctx.Err()
}

func (w *worker) handle(ctx context.Context, js jetstream.JetStream, message jetstream.Msg, known searchers, room int) error {
	var b batch
	err := json.Unmarshal(message.Data(), &b)
	if b.Version != 0 && b.Version != version {
		return finalError{mismatchError{fmt.Errorf("the coordinator speaks version %d of the census and this worker version %d; run the same Petri on both", b.Version, version)}}
	}
	if err != nil || b.Version == 0 || b.From >= b.To || message.Subject() != b.subject(batchPrefix, b.Coordinator) {
		return message.Term()
	}
	searcher, err := known.get(b.Search)
	if err != nil {
		return finalError{mismatchError{fmt.Errorf("this worker cannot run the search: %w; run the same Petri as the coordinator", err)}}
	}
	var counted uint64
	w.begin(searcher.title)
	defer func() { w.end(counted) }()
	defer keepAlive(message)()

	r, data, err := count(ctx, searcher.count, b, room)
	if err != nil {
		return err
	}
	if err := create(ctx, js, b.subject(resultPrefix, b.Coordinator), data); err != nil {
		return err
	}
	if r.Tally != nil {
		counted = r.Tally.Soups
	}
	return message.Ack()
}

// count returns the result of as much of a batch as fits in room bytes.
func count(ctx context.Context, counter counter, b batch, room int) (r result, data []byte, err error) {
	for soups := b.To - b.From; soups > 0; soups /= 2 {
		start := time.Now()
		tally, err := counter(ctx, b.From, b.From+soups)
		if ctx.Err() != nil {
			return r, nil, ctx.Err()
		}
		r = result{batch: b, Tally: tally, Seconds: time.Since(start).Seconds()}
		if err != nil {
			r = result{batch: b, Failure: err.Error()}
		}
		if data, err = json.Marshal(r); err != nil || len(data) <= room {
			return r, data, err
		}
	}
	r = result{batch: b, Failure: fmt.Sprintf("the count of soup %d does not fit in a message; raise the server's max_payload, or the stream's max_msg_size or max_bytes", b.From)}
	if data, err = json.Marshal(r); len(data) > room {
		return r, nil, finalError{errors.New(r.Failure)}
	}
	return r, data, err
}

// keepAlive keeps a batch from going to another worker, however long it takes.
func keepAlive(message jetstream.Msg) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		for pause(ctx, heartbeat) == nil {
			_ = message.InProgress() // a lost connection ends the batch in any case
		}
	}()
	return stop
}

// A counter is what census.Search.Counter returns.
type counter func(ctx context.Context, from, to uint64) (*census.Tally, error)

// searchers are kept from batch to batch, for the objects that they have come to know.
type searchers map[string]titledSearcher

type titledSearcher struct {
	count counter
	title string
}

func (known searchers) get(text json.RawMessage) (titledSearcher, error) {
	if s, ok := known[string(text)]; ok {
		return s, nil
	}
	var search census.Search
	if err := json.Unmarshal(text, &search); err != nil {
		return titledSearcher{}, err
	}
	count, err := search.Counter()
	if err != nil {
		return titledSearcher{}, err
	}
	const most = 4
	if len(known) == most {
		clear(known)
	}
	known[string(text)] = titledSearcher{count, search.String()}
	return known[string(text)], nil
}
