package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/petri-life/petri/census"
)

// BenchmarkCoordinator measures how many batches a coordinator and its server can carry.
// The workers join over loopback and search nothing: they answer each batch at once, with
// a tally as large as a real batch of Life gives.
func BenchmarkCoordinator(b *testing.B) {
	tally := must(must(search.Counter())(b.Context(), 0, 30_000))
	for code, finding := range tally.Objects {
		tally.Objects[code] = census.Finding{Count: finding.Count}
	}
	for _, threads := range []int{100, 1000} {
		b.Run(fmt.Sprint(threads, "-threads"), func(b *testing.B) { carry(b, threads, tally.Objects) })
	}
}

func carry(b *testing.B, threads int, objects map[string]census.Finding) {
	const threadsPerWorker = 10
	r := newRig(b)
	ctx, stop := context.WithCancel(r.ctx)
	defer stop()
	template := must(json.Marshal(objects))
	for range threads / threadsPerWorker {
		r.running.Go(func() {
			_ = Link{URL: r.server.URL()}.visit(ctx, func(ctx context.Context, js jetstream.JetStream) error {
				queue, err := js.Consumer(ctx, batchStream, consumerName)
				for i := 0; err == nil && i < threadsPerWorker; i++ {
					r.running.Go(func() { answer(ctx, js, queue, template) })
				}
				<-ctx.Done()
				return err
			})
		})
	}
	// Timing starts once the queue has filled and emptied a few times.
	warmUp, gathered := 4*threads, 0
	received := func() int64 { return must(r.server.nats.Varz(nil)).InMsgs }
	var messages int64
	c := Coordinator{Link: r.server.Link(), Name: "test", Ledger: must(census.OpenLedger(b.TempDir(), search)), Tell: func(line string) { b.Error(line) }}
	c.Progress = func(uint64) {
		switch gathered++; gathered {
		case warmUp:
			messages = received()
			b.ResetTimer()
		case warmUp + b.N:
			b.StopTimer()
			messages = received() - messages
			stop()
		}
	}
	if err := c.Run(ctx, 1<<62); gathered < warmUp+b.N {
		b.Fatal(err)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "batches/s")
	b.ReportMetric(float64(messages)/b.Elapsed().Seconds(), "messages/s")
	b.ReportMetric(float64(len(template)), "B/result")
}

func answer(ctx context.Context, js jetstream.JetStream, queue jetstream.Consumer, objects []byte) {
	for ctx.Err() == nil {
		message, err := queue.Next(jetstream.FetchContext(ctx))
		var b batch
		if err != nil || json.Unmarshal(message.Data(), &b) != nil {
			continue
		}
		asked := message.Data()
		data := fmt.Appendf(nil, `%s,"seconds":%d,"tally":{"soups":%d,"objects":%s}}`, asked[:len(asked)-1], batchSeconds, b.To-b.From,
			bytes.ReplaceAll(objects, []byte(`"soup":0`), fmt.Appendf(nil, `"soup":%d`, b.From)))
		if message.InProgress() == nil && create(ctx, js, b.subject(resultPrefix, b.Coordinator), data) == nil {
			_ = message.Ack()
		}
	}
}
