package workspace

import (
	"context"
	"time"
)

// Slice returns a context that ends by the clock. A Web Worker hears no message until
// it returns, and in WebAssembly no timer fires in a busy loop.
func Slice(length time.Duration) context.Context {
	return slice{context.Background(), time.Now().Add(length)}
}

type slice struct {
	context.Context
	end time.Time
}

func (s slice) Err() error {
	if time.Now().After(s.end) {
		return context.DeadlineExceeded
	}
	return nil
}
