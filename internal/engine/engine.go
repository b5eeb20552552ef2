// Package engine is the contract that every way of stepping a pattern keeps.
// The engines are in the folders below it.
package engine

import (
	"context"
	"math/bits"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// An Engine holds cells and steps them. As a Pattern it shows the current
// generation. It is not safe for concurrent use.
type Engine interface {
	pattern.Pattern
	// Step advances n generations. If it stops early, because ctx ended or memory
	// ran out, it stands at a whole generation and says how far it came and why.
	Step(ctx context.Context, n uint64) (done uint64, err error)
	// Fingerprint returns a hash of the cells and their places. It compares only
	// with other fingerprints from the same engine, and is 0 when all are dead.
	Fingerprint() uint64
	// Bytes returns about how much memory the engine holds.
	Bytes() int64
}

// Config is what an engine is made for. Every field is set and valid, and the
// cells that go with it lie on the board, or within ±Range of (0, 0) on the plane.
type Config struct {
	Rule       rule.Rule // as rule.Relative gives it
	Board      rule.Board
	Generation uint64 // modulo 2^64
	Threads    int
	Memory     int64 // in bytes
}

// Stirred returns the cells that the next step may bring to life out of nothing.
func (c Config) Stirred(t rule.Traits) (left, top, width, height int64) {
	left, top = c.Board.Corner()
	switch {
	case !t.Stirs:
		return 0, 0, 0, 0
	case t.Rows:
		return left, c.Board.Row(c.Generation + 1), c.Board.Width, 1
	}
	return left, top, c.Board.Width, c.Board.Height
}

// A Cost is what a pattern is likely to take on an engine, on one thread, for each
// 64x64 block of the plane in which it has live cells.
type Cost struct {
	Load       float64 // seconds
	Generation float64 // seconds, if nothing sleeps
	Bytes      float64
}

// Range leaves cells room to travel at the speed of light for longer than any
// engine that steps them one generation at a time will run.
const Range = pattern.MaxWindow / 8

// Mix folds a word into a hash.
func Mix(hash, word uint64) uint64 {
	const seed, odd = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	high, low := bits.Mul64(hash^word^seed, odd)
	return high ^ low
}

// RoomBeside returns the memory that an engine may take while it copies a pattern,
// which takes its own share unless that is small.
func (c Config) RoomBeside(p pattern.Pattern) int64 {
	const small = 16 << 20
	return c.Memory - max(0, BytesOf(p)-small-c.Memory/8)
}

// BytesOf returns the memory that a pattern takes, or 0 if it does not say.
func BytesOf(p pattern.Pattern) int64 {
	if sized, ok := p.(interface{ Bytes() int64 }); ok {
		return sized.Bytes()
	}
	return 0
}
