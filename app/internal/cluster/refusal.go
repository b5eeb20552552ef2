package cluster

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"regexp"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

var (
	// ErrToken means that the server wants a token, or another one.
	ErrToken = errors.New("the server turned us away for a wrong or missing token")
	// ErrCertificate means that the server's certificate is not to be trusted.
	ErrCertificate = errors.New("the server's certificate was not accepted")
	// ErrOwnCertificate means that the server wants a certificate of this machine, or another one.
	ErrOwnCertificate = errors.New("the server turned us away for a wrong or missing client certificate")
)

// A finalError is one that connecting again would not cure.
type finalError struct{ error }

func (e finalError) Unwrap() error { return e.error }

func finalf(format string, args ...any) error { return finalError{fmt.Errorf(format, args...)} }

func isFinal(err error) bool {
	_, final := errors.AsType[finalError](err)
	return final
}

// An admissionError is final for a newcomer. One who has worked with the server before
// waits: the server may be starting, or may still count the connection that was lost.
type admissionError struct{ error }

// The codes of JetStream's errors that the client has no names for, from the server's errors.json.
const (
	codeAccountStorageFull = 10002
	codeServerStorageFull  = 10023
	codeTooManyStreams     = 10027
	codeNoStorageToReserve = 10047
	codeMessageTooLarge    = 10054
	codeSubjectsTaken      = 10065
	codeStoreFailed        = 10077
	codePurgeFailed        = 10110
	codeMaxBytesRequired   = 10113
	codeMaxAckPending      = 10121
	codeStreamTooLarge     = 10122
)

// limits say which setting is behind a refusal of JetStream's.
var limits = map[jetstream.ErrorCode]string{
	codeAccountStorageFull:                   "the account's JetStream storage is full; raise its max_file",
	codeServerStorageFull:                    "the server's JetStream storage is full; raise its max_file_store",
	codeNoStorageToReserve:                   "JetStream has no file storage left for a stream; raise the account's max_file or the server's max_file_store",
	codeTooManyStreams:                       "the account has no room for Petri's two streams; raise its max_streams",
	jetstream.JSErrCodeMaximumConsumersLimit: "the stream " + batchStream + " has no room for Petri's consumer; raise max_consumers",
	codeMessageTooLarge:                      "a message is larger than its stream allows; raise the stream's max_msg_size",
	codeSubjectsTaken:                        "another stream has taken the subjects " + batchPrefix + "> or " + resultPrefix + ">; narrow its subjects, or use another account",
	codeStreamTooLarge:                       "the account allows only streams that are too small; raise its disk_max_stream_bytes",
}

// codeOf returns the code of an error of JetStream's, and 0 for any other.
func codeOf(err error) jetstream.ErrorCode {
	if e, ok := errors.AsType[*jetstream.APIError](err); ok {
		return e.ErrorCode
	}
	return 0
}

var deniedSubject = regexp.MustCompile(`(?i)permissions violation for (publish|subscription) to "([^"]*)"`)

// refusal puts a server's refusal to connect, publish or subscribe in plain words. It
// returns nil for any other error. The protocol has only text for these.
func refusal(err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return finalf("%w (%w)", ErrCertificate, e.Err)
	}
	if e, ok := errors.AsType[*net.OpError](err); ok && e.Op == "remote error" {
		if strings.Contains(e.Err.Error(), "certificate") {
			return finalError{ErrOwnCertificate}
		}
		return admissionError{fmt.Errorf("the server broke off the TLS handshake (%w)", e.Err)}
	}
	if denied := deniedSubject.FindStringSubmatch(err.Error()); denied != nil {
		if strings.EqualFold(denied[1], "publish") {
			return finalf("the server's permissions do not let us publish to %s; allow petri.>, $JS.API.> and $JS.ACK.>", denied[2])
		}
		return finalf("the server's permissions do not let us subscribe to %s; allow _INBOX.>", denied[2])
	}
	says := func(words string) bool { return strings.Contains(strings.ToLower(err.Error()), words) }
	switch {
	case says(nats.AUTHORIZATION_ERR):
		return finalError{ErrToken}
	case says("authentication expired"), says("authentication revoked"):
		return finalf("the server has withdrawn our access (%w)", err)
	case errors.Is(err, nats.ErrSecureConnWanted):
		return finalf("the server does not offer TLS")
	case says(nats.MAX_CONNECTIONS_ERR):
		return admissionError{errors.New("the server takes no more connections; raise its max_connections")}
	case says(nats.MAX_ACCOUNT_CONNECTIONS_ERR):
		return admissionError{errors.New("the account takes no more connections; raise its max_connections")}
	case says(nats.MAX_SUBSCRIPTIONS_ERR):
		return finalf("the server allows too few subscriptions; raise max_subscriptions to two more than the threads, or use fewer threads")
	case says("maximum payload"):
		return finalf("a message is larger than the server allows; raise its max_payload")
	case says("maximum control line"):
		return finalf("a line of the protocol is longer than the server allows; raise its max_control_line")
	}
	return nil
}

// explain puts an error from work over a connection in plain words.
func explain(err error, conn *nats.Conn) error {
	if refused := refusal(err); refused != nil {
		return refused
	}
	api, fromJetStream := errors.AsType[*jetstream.APIError](err)
	switch code := codeOf(err); {
	case errors.Is(err, jetstream.ErrServerShutdown):
		return errors.New("the server has stopped")
	case conn.IsClosed():
		return errors.New("the connection was lost")
	case code == jetstream.JSErrCodeJetStreamNotEnabledForAccount:
		return admissionError{errors.New("JetStream is not enabled for this account; give it jetstream: enabled")}
	case code == jetstream.JSErrCodeJetStreamNotEnabled, errors.Is(err, nats.ErrNoResponders):
		if enabled, _ := conn.ConnectedServerJetStream(); !enabled {
			return admissionError{errors.New("JetStream is not enabled on the server; start it with --jetstream")}
		}
		return errors.New("JetStream does not answer")
	case errors.Is(err, jetstream.ErrNotPullConsumer):
		return finalf("the consumer %s of %s pushes its messages; delete it, and Petri makes its own", consumerName, batchStream)
	case limits[code] != "":
		return finalError{errors.New(limits[code])}
	case !fromJetStream:
		return err
	case api.Code == 400, code == codePurgeFailed, code == codeStoreFailed && strings.Contains(api.Description, "maximum"):
		return finalf("JetStream refuses: %s", api.Description)
	}
	// The rest pass: a stream is being deleted or moved, or a cluster is choosing its leader.
	return fmt.Errorf("JetStream says: %s", api.Description)
}
