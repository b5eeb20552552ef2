package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

var (
	// ErrToken means that the server wants a token, or another one.
	ErrToken = errors.New("the server turned us away for a wrong or missing token")
	// ErrCertificate means that the server's certificate is not to be trusted.
	ErrCertificate = errors.New("the server's certificate was not accepted")
)

// A Link is the way to a NATS server.
type Link struct {
	URL   string // or several of one cluster, with commas between them
	Token string
	TLS   *tls.Config // if set, a server without TLS is refused

	embedded nats.InProcessConnProvider
}

// A finalError is one that connecting again would not cure.
type finalError struct{ error }

func (e finalError) Unwrap() error { return e.error }

func isFinal(err error) bool {
	_, final := errors.AsType[finalError](err)
	return final
}

// visit runs work over one connection, and ends its context if that is lost. The
// client's own reconnection is off: starting afresh takes the same path as joining,
// and is right even if the server has come back with other streams or another token.
func (l Link) visit(ctx context.Context, work func(context.Context, jetstream.JetStream) error) error {
	connected, lose := context.WithCancel(ctx)
	defer lose()
	options := []nats.Option{
		nats.Name("petri"), nats.Token(l.Token), nats.NoReconnect(), nats.Timeout(5 * time.Second), nats.PingInterval(10 * time.Second),
		nats.ClosedHandler(func(*nats.Conn) { lose() }),
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}), // the default prints
	}
	if l.TLS != nil {
		options = append(options, nats.Secure(l.TLS))
	}
	if l.embedded != nil {
		options = append(options, nats.InProcessServer(l.embedded))
	}
	conn, err := nats.Connect(l.URL, options...)
	if err != nil {
		return refusal(err)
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
	case errors.Is(err, jetstream.ErrServerShutdown):
		return errors.New("the server has stopped")
	case conn.IsClosed():
		return errors.New("the connection was lost")
	case errors.Is(err, jetstream.ErrJetStreamNotEnabled), errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount), errors.Is(err, nats.ErrNoResponders):
		return fmt.Errorf("JetStream does not answer; is it enabled? (%w)", err)
	}
	return err
}

// refusal tells a server that will not have us from one that is not there yet.
func refusal(err error) error {
	if e, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return finalError{fmt.Errorf("%w (%w)", ErrCertificate, e.Err)}
	}
	switch {
	case errors.Is(err, nats.ErrAuthorization):
		return finalError{ErrToken}
	case errors.Is(err, nats.ErrSecureConnWanted):
		return finalError{errors.New("the server does not offer TLS")}
	case errors.Is(err, nats.ErrNoServers):
		return errors.New("no server answers")
	}
	return err
}

// pause waits, unless ctx ends first.
func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}
