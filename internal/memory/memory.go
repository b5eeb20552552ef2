// Package memory says how much memory work may take, and refuses what needs more.
package memory

import (
	"github.com/dustin/go-humanize"
	"github.com/petri-life/petri/internal/message"
)

// Limit returns bytes if it is positive, and otherwise the default limit: half
// of the memory available to this process.
func Limit(bytes int64) int64 {
	if bytes > 0 {
		return bytes
	}
	return available() / 2
}

// A LimitError says that something would not fit in the memory allowed.
type LimitError struct {
	What  string  // such as "the pattern" or "a 90000x90000 torus"
	Need  float64 // in bytes; 0 if it is known only to be over the limit
	Limit int64   // in bytes
}

func (e *LimitError) Error() string { return e.Message().Error() }

// Message makes the error a message.Teller.
func (e *LimitError) Message() *message.Message {
	const largestUnit = 1 << 63
	if e.Need <= 0 || e.Need >= largestUnit {
		return message.Phrase("%s needs more than the %s of memory allowed", e.What, Format(e.Limit))
	}
	return message.Phrase("%s needs %s of memory, and %s is allowed", e.What, Format(int64(e.Need)), Format(e.Limit))
}

// Check returns a *LimitError if need is over the limit. It takes a float so that
// callers can multiply sizes from a file without fear of overflow.
func Check(what string, need float64, limit int64) error {
	if need > float64(limit) {
		return &LimitError{What: what, Need: need, Limit: limit}
	}
	return nil
}

// Format returns a size such as "1.5 GiB".
func Format(bytes int64) string { return humanize.IBytes(uint64(bytes)) }

// A Holder says about how much memory it takes.
type Holder interface{ Bytes() int64 }

// Of returns the memory that something takes, or 0 if it is no Holder.
func Of(thing any) int64 {
	if holder, ok := thing.(Holder); ok {
		return holder.Bytes()
	}
	return 0
}
