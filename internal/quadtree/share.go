package quadtree

import "sync/atomic"

// Several threads add to one store through forks. A fork is a copy of the store that has
// the same table and arenas, which cannot grow while they are shared. It takes IDs from the
// arenas a run at a time, writes a square there, and then claims a slot by compare-and-swap.

// A share is what the forks of a store have in common.
type share struct {
	nodes, leaves allowance
	most          uint32 // squares in all
}

// An allowance is the part of an arena that has been handed out, and how far that may go.
type allowance struct {
	taken atomic.Uint32
	most  uint32
	_     [56]byte // a cache line each
}

const (
	runLength = 256
	// overshoot is how many squares a fork may add after it is Full.
	overshoot = 1 << 12
)

// Share returns forks that may be used at the same time, one by each thread, until they are
// Full. The store itself must not be used until Gather. It returns none if there is too little room.
func (s *Store) Share(threads int) (forks []*Store) {
	s.threads = threads
	spare := uint32(threads * overshoot)
	affordable := func() int64 { return min((s.limit-s.Bytes())/(leafBytes+nodeBytes), int64(mostSquares-s.count())) }
	for s.count()+3*int(spare) > s.growAt && affordable() > 3*int64(spare) {
		s.grow()
	}
	room := min(int64(s.growAt-s.count()), affordable()) - int64(spare)
	if room < int64(spare) {
		return nil
	}
	common := &share{most: uint32(s.count()) + uint32(room)}
	s.nodes.allow(&common.nodes, uint32(room), spare)
	s.leaves.allow(&common.leaves, min(uint32(room), s.leaves.count/2+spare), spare)
	for range threads {
		fork := *s
		fork.batch, fork.share = batch{}, common
		fork.nodes.from, fork.leaves.from = &common.nodes, &common.leaves
		fork.nodes.end, fork.leaves.end = s.nodes.count, s.leaves.count
		forks = append(forks, &fork)
	}
	return forks
}

// Gather takes back a store's forks. The IDs that they leave unused become empty garbage.
func (s *Store) Gather(forks []*Store) {
	for _, fork := range forks {
		s.nodes.count, s.leaves.count = fork.share.nodes.taken.Load(), fork.share.leaves.taken.Load()
		fork.nodes.clearRun()
		fork.leaves.clearRun()
		s.stacked = s.stacked || fork.stacked
	}
}

func (c *share) full() bool {
	nodes, leaves := c.nodes.taken.Load(), c.leaves.taken.Load()
	return nodes > c.nodes.most || leaves > c.leaves.most || nodes+leaves > c.most
}

// allow makes room for more values, which takes no memory until they are written.
func (a *arena[T]) allow(to *allowance, more, spare uint32) {
	to.taken.Store(a.count)
	for to.most = a.count + more; len(a.chunks)*chunkLength <= int(to.most+spare); {
		a.extend()
	}
}

// clearRun zeroes what is left of the run of IDs that a thread took.
func (a *arena[T]) clearRun() {
	var zero T
	for i := a.count; i < a.end; i++ {
		*a.at(i) = zero
	}
}
