package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"pgregory.net/rapid"

	"github.com/petri-life/petri/census"
	"github.com/petri-life/petri/internal/patterntest"
)

var search = census.Search{Seed: "cluster"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A rig is a server on loopback, and a connection by which a test plays a worker.
type rig struct {
	testing.TB
	ctx              context.Context
	server           *Server
	js               jetstream.JetStream
	batches, results jetstream.Stream
	queue            jetstream.Consumer
	running          sync.WaitGroup
	told             chan string
}

func newRig(t testing.TB) *rig {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	r := &rig{TB: t, ctx: ctx, told: make(chan string, 100)}
	r.server = must(Listen(&net.TCPAddr{IP: net.IP{127, 0, 0, 1}}, t.TempDir(), "", nil))
	conn := must(nats.Connect(r.server.URL()))
	t.Cleanup(func() { cancel(); r.running.Wait(); conn.Close(); r.server.Close() })
	r.js = must(jetstream.New(conn))
	var err error
	if r.batches, r.results, err = openStreams(ctx, r.js); err != nil {
		t.Fatal(err)
	}
	r.queue = must(openQueue(ctx, r.batches))
	return r
}

// coordinate starts a search, and returns a function that waits for its tally.
func (r *rig) coordinate(link Link, soups uint64) func() (*census.Tally, error) {
	c := Coordinator{Link: link, Name: "test", Ledger: must(census.OpenLedger("", search)), Progress: func(uint64) {}, Tell: func(line string) { r.told <- line }}
	ended := make(chan error, 1)
	r.running.Go(func() { ended <- c.Run(r.ctx, soups) })
	return func() (*census.Tally, error) { err := <-ended; return &c.Ledger.Tally, err }
}

func (r *rig) work(link Link) {
	r.running.Go(func() { _ = Work(r.ctx, link, 1, func(string) {}) })
}

func (r *rig) take() (jetstream.Msg, batch) {
	message := must(r.queue.Next())
	var b batch
	must(0, json.Unmarshal(message.Data(), &b))
	return message, b
}

func (r *rig) store(s span, data []byte) {
	must(0, create(r.ctx, r.js, s.subject(resultPrefix, "test"), data))
}

func honest(s span) result {
	tally := must(must(search.Counter())(context.Background(), s.From, s.To))
	return result{batch: batch{version, "test", must(json.Marshal(search)), s}, Tally: tally}
}

func (r *rig) assertCounts(wait func() (*census.Tally, error), soups uint64) {
	r.Helper()
	got, err := wait()
	if want := honest(span{0, soups}).Tally; err != nil || !reflect.DeepEqual(got, want) {
		r.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestTheServerSyncsEveryWrite(t *testing.T) {
	if config := newRig(t).server.nats.JetStreamConfig(); !config.SyncAlways {
		t.Errorf("got %+v", config)
	}
}

func TestOnlyLoopbackGoesWithoutAToken(t *testing.T) {
	for ip, want := range map[string]error{"127.0.0.1": nil, "::1": nil, "": ErrOpen, "0.0.0.0": ErrOpen, "::": ErrOpen, "192.0.2.1": ErrOpen} {
		address := &net.TCPAddr{IP: net.ParseIP(ip)}
		if without, with := MayListen(address, ""), MayListen(address, "token"); without != want || with != nil {
			t.Errorf("%q: got %v and %v", ip, without, with)
		}
	}
}

func TestStoredResultsAreUsedAndARepeatCountsOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for _, s := range []span{{0, 30}, {0, 30}, {10, 40}, {30, 50}, {50, 90}} {
		r.store(s, must(json.Marshal(honest(s))))
	}
	if stored := must(r.results.Info(r.ctx)).State.Msgs; stored != 4 {
		t.Errorf("%d results are stored", stored)
	}
	r.assertCounts(r.coordinate(r.server.Link(), 50), 50) // with no worker
	if left := must(r.results.Info(r.ctx)).State.Msgs + must(r.batches.Info(r.ctx)).State.Msgs; left != 0 {
		t.Errorf("%d messages are left", left)
	}
}

func TestBadResultsAreCountedAgain(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	wait := r.coordinate(r.server.Link(), firstSoups)
	spoilt := func(spoil func(*result)) []byte {
		bad := honest(span{0, firstSoups})
		spoil(&bad)
		return must(json.Marshal(bad))
	}
	for _, c := range []struct {
		data  []byte
		words string
	}{
		{[]byte(`{"version":1,"tally":{"so`), "cannot be read"},
		{spoilt(func(r *result) { r.Version++ }), "of version"},
		{spoilt(func(r *result) { r.Search = must(json.Marshal(census.Search{Seed: "other"})) }), "other soups"},
		{spoilt(func(r *result) { r.To++ }), "other soups"},
		{spoilt(func(r *result) { r.Tally = nil }), "add up"},
		{spoilt(func(r *result) { r.Tally.Soups++ }), "add up"},
		{spoilt(func(r *result) { r.Tally.Objects["xs4_33"] = census.Finding{Count: 1, Soup: firstSoups} }), "add up"},
		{spoilt(func(r *result) { r.Tally.Growths = []census.Growth{{Kind: "gun", Finding: census.Finding{Count: 1}}} }), "add up"},
		{spoilt(func(r *result) { r.Tally.Objects["\x1b[2J"] = census.Finding{Count: 1} }), "add up"},
	} {
		message, b := r.take()
		r.store(b.span, c.data)
		must(0, message.Ack())
		if told := <-r.told; !strings.Contains(told, c.words) {
			t.Errorf("%s: got %q; want %q", c.data, told, c.words)
		}
	}
	r.work(r.server.Link())
	r.assertCounts(wait, firstSoups)
}

func TestAWorkersFailureEndsTheSearch(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	wait := r.coordinate(r.server.Link(), 100)
	_, b := r.take()
	r.store(b.span, must(json.Marshal(result{batch: b, Failure: "no soup today"})))
	if tally, err := wait(); err == nil || err.Error() != "no soup today" || tally.Soups != 0 {
		t.Errorf("got %+v, %v", tally, err)
	}
}

func TestASilentWorkerLosesItsBatchAndASlowOneKeepsIt(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	wait := r.coordinate(r.server.Link(), 2*firstSoups)
	slow, _ := r.take()
	stop := keepAlive(slow)
	defer stop()
	_, silent := r.take()
	repeated, b := r.take()
	if b.span != silent.span {
		t.Errorf("%v is repeated, and not %v", b.span, silent.span)
	}
	stop()
	must(0, errors.Join(slow.Nak(), repeated.Nak()))
	r.work(r.server.Link())
	r.assertCounts(wait, 2*firstSoups)
}

func TestAWorkerOfAnotherVersionLeavesItsBatch(t *testing.T) {
	t.Parallel()
	r, s := newRig(t), span{0, 5}
	must(0, create(r.ctx, r.js, batchPrefix+"test.junk", []byte("junk")))
	must(0, create(r.ctx, r.js, s.subject(batchPrefix, "test"), must(json.Marshal(batch{version + 1, "test", nil, s}))))
	if err := Work(r.ctx, r.server.Link(), 1, func(string) {}); !strings.Contains(err.Error(), "run the same Petri") {
		t.Errorf("got %v", err)
	}
	if _, b := r.take(); b.span != s || must(r.results.Info(r.ctx)).State.Msgs != 0 {
		t.Errorf("got %+v, or a result", b)
	}
}

func TestATallyTooLargeForAMessageComesInParts(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	wait := r.coordinate(r.server.Link(), firstSoups)
	message, b := r.take()
	whole := honest(b.span)
	part, data, err := count(r.ctx, must(search.Counter()), b, len(must(json.Marshal(whole)))-1)
	if err != nil || part.Tally.Soups >= firstSoups {
		t.Fatalf("got %+v, %v", part, err)
	}
	r.store(b.span, data)
	must(0, message.Ack())
	r.work(r.server.Link())
	r.assertCounts(wait, firstSoups)
}

func TestASearchOutlivesAServerThatComesBackEmpty(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	link, address := Link{URL: r.server.URL()}, r.server.nats.Addr().(*net.TCPAddr)
	wait := r.coordinate(link, 100)
	r.take()
	r.server.Close()
	if told := <-r.told; !strings.Contains(told, "waiting for the NATS server") {
		t.Errorf("got %q", told)
	}
	r.work(link)
	defer must(Listen(address, t.TempDir(), "", nil)).Close()
	r.assertCounts(wait, 100)
}

func TestSavingDropsOnlyTheResultsThatTheLedgerHas(t *testing.T) {
	t.Parallel()
	r, folder := newRig(t), t.TempDir()
	s := sitting{Coordinator: &Coordinator{Name: "test", Ledger: must(census.OpenLedger(folder, search))}, js: r.js}
	must(0, s.open(r.ctx, 100))
	for _, stored := range []span{{0, 10}, {10, 20}, {20, 30}} {
		r.store(stored, nil)
	}
	s.Ledger.Tally.Soups = 20
	must(0, s.save(r.ctx))
	left := must(subjects(r.ctx, r.results, resultPrefix, "test"))
	if saved := must(census.ReadLedger(folder)).Tally.Soups; saved != 20 || !reflect.DeepEqual(left, map[string]uint64{resultPrefix + "test.20-30": 1}) {
		t.Errorf("%d soups are saved, and %v is left", saved, left)
	}
}

func TestAPlanCoversEverySoupOnceWithinABoundedWindow(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		done, end, threads := rapid.Uint64Range(0, 500).Draw(t, "from"), rapid.Uint64Range(500, 3000).Draw(t, "to"), rapid.IntRange(1, 4).Draw(t, "threads")
		var stored []span
		for _, from := range rapid.SliceOf(rapid.Uint64Range(0, 3000)).Draw(t, "stored") {
			stored = append(stored, span{from, from + 1 + from%200})
		}
		seconds := rapid.Float64Range(0, 2).Draw(t, "seconds a soup")
		for p := newPlan(done, end, stored); done < end; {
			for p.open(threads) {
				p.extend(threads)
			}
			first := p.window[0]
			if first.From != done || first.To <= done || first.To > end || len(p.window) > windowPerThread*threads {
				t.Fatalf("after %d of %d soups the window is %v", done, end, p.window)
			}
			p.advance(first.To-done, seconds*float64(first.To-done))
			done = first.To
		}
	})
}
