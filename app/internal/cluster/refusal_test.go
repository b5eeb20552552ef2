package cluster

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/petri-life/petri/census"
)

// An operator runs a server with settings of their own.
type operator struct {
	serverWide string // lines of the configuration file
	jetStream  string // within its jetstream block; "off" leaves the block out
	account    string // within Petri's account
	user       string // within Petri's user

	// What the operator has made before Petri comes.
	streams  []jetstream.StreamConfig
	consumer *jetstream.ConsumerConfig
}

func denying(action, subject string) operator {
	return operator{user: fmt.Sprintf("permissions: {%s: {deny: [%q]}}", action, subject)}
}

func limiting(limits string) operator { return operator{account: "jetstream: {" + limits + "}"} }

func withResults(change func(*jetstream.StreamConfig)) operator {
	config := jetstream.StreamConfig{Name: resultStream, Subjects: []string{resultPrefix + ">"}}
	change(&config)
	return operator{streams: []jetstream.StreamConfig{config}}
}

func withConsumer(config jetstream.ConsumerConfig, account string) operator {
	batches := jetstream.StreamConfig{Name: batchStream, Subjects: []string{batchPrefix + ">"}, Retention: jetstream.WorkQueuePolicy}
	return operator{account: account, streams: []jetstream.StreamConfig{batches}, consumer: &config}
}

func (o operator) start(t *testing.T) (context.Context, Link) {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute) // only so that a silent wait fails
	t.Cleanup(cancel)
	folder, text := t.TempDir(), "listen: \"127.0.0.1:-1\"\n"+o.serverWide+"\n"
	if o.jetStream != "off" {
		text += fmt.Sprintf("jetstream {store_dir: %q\n%s}\n", filepath.ToSlash(folder), o.jetStream)
		if !strings.Contains(o.account, "jetstream") {
			o.account += "\njetstream: enabled"
		}
	}
	text += fmt.Sprintf("accounts {A {users: [{user: petri, password: unused\n%s}]\n%s}}\nno_auth_user: petri\n", o.user, o.account)
	file := filepath.Join(folder, "server.conf")
	must(0, os.WriteFile(file, []byte(text), 0o600))
	options := must(server.ProcessConfigFile(file))
	options.NoSigs = true
	s := must(server.NewServer(options))
	s.Start()
	t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
	if !s.ReadyForConnections(time.Minute) {
		t.Fatal("the server did not start")
	}
	if o.streams != nil {
		conn := must(nats.Connect(s.ClientURL()))
		defer conn.Close()
		js := must(jetstream.New(conn))
		for _, config := range o.streams {
			must(js.CreateStream(ctx, config))
		}
		if o.consumer != nil && o.consumer.DeliverSubject != "" {
			must(js.CreatePushConsumer(ctx, batchStream, *o.consumer))
		} else if o.consumer != nil {
			must(js.CreateConsumer(ctx, batchStream, *o.consumer))
		}
	}
	return ctx, Link{URL: s.ClientURL()}
}

func coordinatorOn(link Link, threads int) *Coordinator {
	return &Coordinator{Link: link, Name: "test", Ledger: must(census.OpenLedger("", search)), Threads: threads, Progress: func(uint64) {}, Tell: func(string) {}}
}

func TestASearchWorksWithinAServersLimits(t *testing.T) {
	t.Parallel()
	const soups = 60
	want := honest(span{0, soups}).Tally
	for name, o := range map[string]operator{
		"the manual's permissions":  {user: `permissions: {publish: ["petri.>", "$JS.API.>", "$JS.ACK.>"], subscribe: ["_INBOX.>"]}`},
		"no subscribing to petri":   denying("subscribe", "petri.>"),
		"one connection":            {serverWide: "max_connections: 1"},
		"one in the account":        {account: "limits: {max_connections: 1}"},
		"small messages":            {serverWide: "max_payload: 1024"},
		"small ones in the account": {account: "limits: {max_payload: 1024}"},
		"small ones in the stream":  withResults(func(c *jetstream.StreamConfig) { c.MaxMsgSize = 1024 }),
		"a small stream":            withResults(func(c *jetstream.StreamConfig) { c.MaxBytes = 2048 }),
		"subscriptions":             {serverWide: "max_subscriptions: 4"},
		"1000 unacknowledged":       limiting("max_ack_pending: 1000"),
		"one unacknowledged":        {jetStream: "limits: {max_ack_pending: 50, max_request_batch: 1, duplicate_window: 1s}", account: "jetstream: {max_ack_pending: 1}"},
		"streams of a stated size":  limiting("max_bytes_required: true"),
		"in a small account":        limiting("max_bytes_required: true, max_file: 1MB"),
		"on a small server":         {jetStream: "max_file_store: 8MB", account: "jetstream: {max_bytes_required: true}"},
		"and each of them small":    limiting("max_bytes_required: true, disk_max_stream_bytes: 100KB"),
		"just enough streams":       limiting("max_streams: 2, max_consumers: 1, max_mem: 0"),
		"few and short requests":    withConsumer(jetstream.ConsumerConfig{Durable: consumerName, MaxWaiting: 1, MaxRequestExpires: time.Second}, ""),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, link := o.start(t)
			c := coordinatorOn(link, 2)
			c.Tell = func(line string) { t.Error(line) }
			if err := c.Run(ctx, soups); err != nil || !reflect.DeepEqual(&c.Ledger.Tally, want) {
				t.Errorf("got %+v, %v; want %+v", c.Ledger.Tally, err, want)
			}
		})
	}
}

var rawError = regexp.MustCompile(`code=|nats:|context |\n`)

func assertNames(t *testing.T, who string, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) || rawError.MatchString(err.Error()) {
		t.Errorf("%s: got %v; want a plain line with %q", who, err, cause)
	}
}

func TestARefusalEndsWithItsCause(t *testing.T) {
	t.Parallel()
	const coordinator, worker, both = 1, 2, 3 // who is refused
	for _, c := range []struct {
		operator
		refused int
		cause   string
	}{
		{denying("publish", "petri.batch.>"), coordinator, "publish to petri.batch.test."},
		{denying("publish", "petri.result.>"), worker, "publish to petri.result.test."},
		{denying("publish", "$JS.ACK.>"), worker, "publish to $JS.ACK."},
		{denying("publish", "$JS.API.CONSUMER.MSG.NEXT.>"), worker, "publish to $JS.API.CONSUMER.MSG.NEXT."},
		{denying("publish", "$JS.API.STREAM.INFO.>"), both, "publish to $JS.API.STREAM.INFO."},
		{denying("publish", "$JS.API.STREAM.CREATE.>"), both, "publish to $JS.API.STREAM.CREATE."},
		{denying("publish", "$JS.API.STREAM.PURGE.PETRI_BATCHES"), coordinator, "publish to $JS.API.STREAM.PURGE."},
		{denying("publish", "$JS.API.STREAM.PURGE.PETRI_RESULTS"), coordinator, "publish to $JS.API.STREAM.PURGE."},
		{denying("publish", "$JS.API.STREAM.MSG.GET.>"), coordinator, "publish to $JS.API.STREAM.MSG.GET."},
		{denying("publish", "$JS.API.CONSUMER.INFO.>"), both, "publish to $JS.API.CONSUMER.INFO."},
		{denying("publish", "$JS.API.CONSUMER.CREATE.>"), both, "publish to $JS.API.CONSUMER.CREATE."},
		{denying("subscribe", "_INBOX.>"), both, "subscribe to _INBOX."},
		{denying("subscribe", "_INBOX.*"), worker, "subscribe to _INBOX."},
		{operator{user: `allowed_connection_types: ["WEBSOCKET"]`}, both, "turned us away"},
		{operator{serverWide: "max_subscriptions: 1"}, worker, "max_subscriptions"},
		{operator{account: "limits: {max_subscriptions: 1}"}, worker, "max_subscriptions"},
		{operator{serverWide: "max_payload: 100"}, both, "max_payload"},
		{operator{account: "limits: {max_payload: 100}"}, both, "max_payload"},
		{operator{serverWide: "max_payload: 450"}, coordinator, "max_payload"},
		{operator{serverWide: "max_control_line: 64"}, both, "max_control_line"},
		{operator{jetStream: "off"}, both, "JetStream is not enabled on the server"},
		{operator{account: "jetstream: disabled"}, both, "JetStream is not enabled for this account"},
		{limiting("max_streams: 1"), both, "max_streams"},
		{limiting("max_file: 0, max_mem: 1MB"), both, "max_file"},
		{limiting("max_file: 600"), coordinator, "max_file"},
		{limiting("max_bytes_required: true, max_file: 600"), both, "max_file"},
		{limiting("max_bytes_required: true, disk_max_stream_bytes: 600"), both, "disk_max_stream_bytes"},
		{operator{jetStream: "max_file_store: 600"}, coordinator, "max_file_store"},
		{withConsumer(jetstream.ConsumerConfig{Durable: "other"}, "jetstream: {max_consumers: 1}"), both, "max_consumers"},
		{withConsumer(jetstream.ConsumerConfig{Durable: consumerName, MaxDeliver: 1}, ""), both, "max_deliver"},
		{withConsumer(jetstream.ConsumerConfig{Durable: consumerName, DeliverSubject: "pushed"}, ""), both, "pushes its messages"},
		{withResults(func(c *jetstream.StreamConfig) { c.Name, c.Subjects = "OTHER", []string{"petri.>"} }), both, "another stream has taken"},
		{withResults(func(c *jetstream.StreamConfig) { c.Subjects = []string{"other"} }), both, "does not take the subjects petri.result.>"},
		{withResults(func(c *jetstream.StreamConfig) { c.DenyPurge = true }), coordinator, "purge not permitted"},
		{withResults(func(c *jetstream.StreamConfig) { c.MaxMsgSize = 100 }), worker, "max_msg_size"},
		{withResults(func(c *jetstream.StreamConfig) { c.MaxBytes = 100 }), worker, "max_bytes"},
	} {
		t.Run(c.cause, func(t *testing.T) {
			t.Parallel()
			const endless = 1 << 40
			ctx, link := c.start(t)
			assertNames(t, "a census on its own threads", coordinatorOn(link, 2).Run(ctx, endless), c.cause)
			if c.refused&worker == 0 {
				return
			}
			ctx, stop := context.WithCancel(ctx)
			var coordinating sync.WaitGroup
			coordinating.Go(func() { _ = coordinatorOn(link, 0).Run(ctx, endless) })
			assertNames(t, "a worker", Work(ctx, link, 1, func(string) {}), c.cause)
			stop()
			coordinating.Wait()
		})
	}
}

func TestAFullServerTurnsNewcomersAwayAndItsCoordinatorSaysThatItIsAlone(t *testing.T) {
	t.Parallel()
	for _, o := range []operator{{serverWide: "max_connections: 1"}, {account: "limits: {max_connections: 1}"}} {
		ctx, link := o.start(t)
		ctx, stop := context.WithCancel(ctx)
		first, told := coordinatorOn(link, 0), make(chan string, 10)
		first.Patience, first.Tell = time.Nanosecond, func(line string) { told <- line }
		go func() { told <- first.Run(ctx, 100).Error(); close(told) }()
		if line := <-told; !strings.Contains(line, "waiting for a worker") {
			t.Errorf("got %q", line)
		}
		for range 50 { // the server hangs up, and that races with its reason
			assertNames(t, "a worker", Work(ctx, link, 1, func(line string) { t.Error(line) }), "max_connections")
			assertNames(t, "a census", coordinatorOn(link, 1).Run(ctx, 100), "max_connections")
		}
		stop()
		for range told {
		}
	}
}
