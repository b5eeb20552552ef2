package cluster

import (
	"cmp"
	"slices"
)

const (
	batchSeconds = 4 // what a batch should take a thread
	firstSoups   = 8 // in a batch, until one has been timed

	// The window is the batches that are handed out and not yet in the ledger. It lets
	// the other threads go on while a dead worker's batch waits to be repeated.
	windowPerThread = 16
	widestWindow    = 1 << 16
)

// A plan cuts the soups that are left into batches.
type plan struct {
	window    []span // adjoining, from the end of the ledger up to next
	next, end uint64
	stored    []span // results from before this plan, in order
	// soups and seconds are fading sums over the latest results.
	soups, seconds float64
}

func newPlan(from, to uint64, stored []span) *plan {
	stored = slices.DeleteFunc(stored, func(s span) bool { return s == span{} || s.To > to })
	slices.SortFunc(stored, func(a, b span) int { return cmp.Compare(a.From, b.From) })
	return &plan{next: from, end: to, stored: stored}
}

func (p *plan) open(threads int) bool {
	return p.next < p.end && len(p.window) < min(windowPerThread*threads, widestWindow)
}

// extend adds a span to the window. It is fresh unless its result is stored already.
func (p *plan) extend(threads int) (s span, fresh bool) {
	for len(p.stored) > 0 && p.stored[0].From < p.next {
		p.stored = p.stored[1:]
	}
	s, fresh = span{p.next, p.next + min(p.size(threads), p.end-p.next)}, true
	if len(p.stored) > 0 {
		if s.To = min(s.To, p.stored[0].From); s.To == s.From {
			s, fresh = p.stored[0], false
		}
	}
	p.window, p.next = append(p.window, s), s.To
	return s, fresh
}

func (p *plan) size(threads int) uint64 {
	if p.soups == 0 {
		return firstSoups
	}
	// A few soups are a poor guide to many, so batches grow by steps.
	size := min(batchSeconds*p.soups/max(p.seconds, 1e-6), 8*p.soups, 1<<32)
	// They shrink towards the end, so that all threads finish together.
	share := float64(p.end-p.next) / float64(2*threads)
	return uint64(max(min(size, share), size/16, 1))
}

// advance takes the first soups of the window's first span as counted.
func (p *plan) advance(soups uint64, seconds float64) {
	const fade = 0.8
	p.soups, p.seconds = fade*p.soups+float64(soups), fade*p.seconds+seconds
	if p.window[0].From += soups; p.window[0].From == p.window[0].To {
		p.window = p.window[1:]
	}
}
