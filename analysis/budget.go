package analysis

import (
	"errors"
	"runtime"
	"weak"

	engines "github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
)

// A budget shares one memory limit between the universes and snapshots that are in use at a
// time. It points to them weakly, so one that is dropped stops counting when it is collected.
type budget struct {
	limit     int64
	fixed     int64           // the bytes of the pattern that is studied, and of the labs' cycles
	held      map[any]holding // by their weak pointers
	collected int64           // what was in use after the last collection
}

// A holding returns a pattern, or nil once it has been collected.
type holding func() pattern.Pattern

const (
	// uncounted is room for small things beside the limit, out of the runtime's share.
	uncounted = 4 << 20
	// cellBytes is the size of a cell in a list, and listedBytes all that a cell of a whole
	// pattern takes in the lists and maps of taking that apart.
	cellBytes, listedBytes = 24, 256
)

// studying is what needs the memory, where no one thing is too large.
const studying = "identifying the pattern"

func newBudget(limit int64) *budget {
	return &budget{limit: memory.Limit(limit), held: map[any]holding{}}
}

// hold counts a pattern for as long as it lives, unless it is too small to matter so far.
func hold[T any, P interface {
	*T
	pattern.Pattern
}](b *budget, p P) {
	if bytesOf(p) < b.limit/256 {
		return
	}
	pointer := weak.Make((*T)(p))
	b.held[pointer] = func() pattern.Pattern {
		if alive := pointer.Value(); alive != nil {
			return P(alive)
		}
		return nil
	}
}

// A wrapper stands for another pattern, as a universe does for its engine.
type wrapper interface{ Unwrap() pattern.Pattern }

// bytesOf returns the memory that a pattern takes, or 0 if it does not say.
func bytesOf(p pattern.Pattern) int64 {
	for {
		view, ok := p.(wrapper)
		if bytes := memory.Of(p); bytes > 0 || !ok {
			return bytes
		}
		p = view.Unwrap()
	}
}

func (b *budget) patterns() (alive []pattern.Pattern) {
	for key, held := range b.held {
		if p := held(); p != nil {
			alive = append(alive, p)
		} else {
			delete(b.held, key)
		}
	}
	return alive
}

func (b *budget) used() int64 {
	bytes := b.fixed
	for _, p := range b.patterns() {
		bytes += bytesOf(p)
	}
	return bytes
}

// reclaim frees what has been dropped, and if that leaves less than a wanted room, what
// the engines have worked out.
func (b *budget) reclaim(wanted int64) {
	runtime.GC()
	for _, p := range b.patterns() {
		if view, ok := p.(wrapper); ok && b.limit-b.used() < wanted {
			if jumper, ok := view.Unwrap().(engines.Jumper); ok {
				jumper.Shrink()
			}
		}
	}
	b.collected = b.used()
}

// room returns the bytes that a new universe may take.
func (b *budget) room() int64 {
	if used := b.used(); used > b.collected+b.limit/16 || used > b.limit/2 && len(b.held) > 0 {
		b.reclaim(b.limit - b.limit/4)
	}
	return max(b.limit-b.used(), 1)
}

// fits reports whether there is room for so many more bytes.
func (b *budget) fits(bytes int64) bool {
	if b.used()+bytes-uncounted > b.limit {
		b.reclaim(b.limit)
	}
	return b.used()+bytes-uncounted <= b.limit
}

// restate returns an error that speaks of the whole limit, if it is one about a share of that.
func (b *budget) restate(err error) error {
	over, ok := errors.AsType[*memory.LimitError](err)
	if !ok || over.Limit >= b.limit {
		return err
	}
	whole := memory.LimitError{What: over.What, Limit: b.limit}
	if over.Need > float64(b.limit) {
		whole.Need = over.Need
	} else {
		whole.What = studying
	}
	return &whole
}
