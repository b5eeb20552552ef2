// Package cluster spreads a census over many machines, on NATS JetStream.
//
// A coordinator puts batches of soups into a work queue. A worker takes one, stores
// its result if there is none yet, and only then acknowledges it. The coordinator
// adds results to its ledger in the order of their soups, and drops them from
// JetStream once the ledger is saved. So the ledger alone says what has been counted,
// and whatever JetStream repeats or loses costs only time.
package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// version must rise when the messages change, or the way that soups are counted.
const version = 1

// A message's subject is its prefix, the coordinator's name and its span.
const (
	batchStream  = "PETRI_BATCHES"
	batchPrefix  = "petri.batch."
	resultStream = "PETRI_RESULTS"
	resultPrefix = "petri.result."
	consumerName = "workers"
)

const (
	// ackWait is how long a silent worker keeps its batch. A live one speaks every heartbeat.
	ackWait   = 5 * time.Second
	heartbeat = time.Second
	// abandoned is when JetStream forgets the messages of a coordinator that never came back.
	abandoned = 7 * 24 * time.Hour
)

// A span is the soups from From up to, but without, To.
type span struct {
	From uint64 `json:"from"`
	To   uint64 `json:"to"`
}

func (s span) subject(prefix, coordinator string) string {
	return fmt.Sprintf("%s%s.%d-%d", prefix, coordinator, s.From, s.To)
}

// spanOf returns the empty span for a subject that names none.
func spanOf(subject string) (s span) {
	_, err := fmt.Sscanf(subject[strings.LastIndexByte(subject, '.')+1:], "%d-%d", &s.From, &s.To)
	if err != nil || s.From >= s.To {
		return span{}
	}
	return s
}

// A batch holds all that a worker needs, so a worker serves any number of searches.
type batch struct {
	Version     int             `json:"version"`
	Coordinator string          `json:"coordinator"`
	Search      json.RawMessage `json:"search"`
	span
}

// openStreams creates what is missing. It changes nothing that exists, so that an
// operator's settings stand.
func openStreams(ctx context.Context, js jetstream.JetStream) (batches, results jetstream.Stream, err error) {
	open := func(name, prefix string, retention jetstream.RetentionPolicy) (jetstream.Stream, error) {
		stream, err := js.Stream(ctx, name)
		if errors.Is(err, jetstream.ErrStreamNotFound) {
			return js.CreateStream(ctx, jetstream.StreamConfig{
				Name: name, Subjects: []string{prefix + ">"}, Retention: retention,
				Storage: jetstream.FileStorage, MaxAge: abandoned,
			})
		}
		return stream, err
	}
	if results, err = open(resultStream, resultPrefix, jetstream.LimitsPolicy); err != nil {
		return nil, nil, err
	}
	batches, err = open(batchStream, batchPrefix, jetstream.WorkQueuePolicy)
	return batches, results, err
}

func openQueue(ctx context.Context, batches jetstream.Stream) (jetstream.Consumer, error) {
	queue, err := batches.Consumer(ctx, consumerName)
	if errors.Is(err, jetstream.ErrConsumerNotFound) {
		// The defaults would stop at 1,000 busy threads and 512 idle ones.
		return batches.CreateConsumer(ctx, jetstream.ConsumerConfig{
			Durable: consumerName, AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait,
			MaxAckPending: widestWindow, MaxWaiting: widestWindow,
		})
	}
	return queue, err
}

// create stores a message unless its subject has one. Either way there is one on disk when it returns.
func create(ctx context.Context, js jetstream.JetStream, subject string, data []byte) error {
	_, err := js.Publish(ctx, subject, data, jetstream.WithExpectLastSequencePerSubject(0))
	if e, ok := errors.AsType[*jetstream.APIError](err); ok &&
		(e.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence || e.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequenceConstant) {
		return nil
	}
	return err
}

// subjects lists a coordinator's messages in a stream.
func subjects(ctx context.Context, stream jetstream.Stream, prefix, coordinator string) (map[string]uint64, error) {
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(prefix+coordinator+".*"))
	if err != nil {
		return nil, err
	}
	return info.State.Subjects, nil
}
