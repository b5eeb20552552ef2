package cluster

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A Link is the way to a NATS server.
type Link struct {
	URL   string // or several of one cluster, with commas between them
	Token string
	TLS   *tls.Config // if set, a server without TLS is refused

	embedded nats.InProcessConnProvider
}

// visit runs work over one connection. It ends work's context if the connection is lost,
// or if the server refuses a subject, since a request on that subject is never answered.
//
// The client's own reconnection is off: starting afresh takes the same path as joining,
// and is right even if the server has come back with other streams or another token.
func (l Link) visit(ctx context.Context, work func(context.Context, jetstream.JetStream) error) error {
	connected, lose := context.WithCancelCause(ctx)
	defer lose(nil)
	dialer := &greeting{Dialer: net.Dialer{Timeout: 5 * time.Second}}
	options := []nats.Option{
		nats.SetCustomDialer(dialer),
		nats.Name("petri"), nats.Token(l.Token), nats.NoReconnect(), nats.Timeout(5 * time.Second), nats.PingInterval(10 * time.Second),
		nats.ClosedHandler(func(conn *nats.Conn) { lose(conn.LastError()) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			if refusal(err) != nil {
				lose(err)
			}
		}),
	}
	if l.TLS != nil {
		options = append(options, nats.Secure(l.TLS))
	}
	if l.embedded != nil {
		options = append(options, nats.InProcessServer(l.embedded))
	}
	conn, err := nats.Connect(l.URL, options...)
	if err != nil {
		if errors.Is(err, nats.ErrNoServers) {
			err = errors.New("no server answers")
		}
		return cmp.Or(refusal(err), refusal(dialer.complaint()), err)
	}
	defer conn.Close()
	js, err := jetstream.New(conn, jetstream.WithDefaultTimeout(30*time.Second))
	if err != nil {
		return err
	}
	err = work(connected, js)
	switch {
	case err == nil || isFinal(err):
		return err
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return cmp.Or(refusal(context.Cause(connected)), refusal(conn.LastError()), explain(err, conn))
}

// pause waits, unless ctx ends first.
func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}
