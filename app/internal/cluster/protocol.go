// Package cluster spreads a census over many machines, on NATS JetStream.
//
// A coordinator puts batches of soups into a work queue. A worker takes one, stores
// its result if there is none yet, and only then acknowledges it. The coordinator
// adds results to its ledger in the order of their soups, and drops them from
// JetStream once the ledger is saved. So the ledger alone says what has been counted,
// and whatever JetStream repeats or loses costs only time.
package cluster

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// version must rise when the messages change, or the way that soups are counted.
const version = 2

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
