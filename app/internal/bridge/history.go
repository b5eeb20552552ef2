package bridge

import (
	"math/big"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/memory"
)

// A scene is one generation, in two dimensions or in three.
type scene struct {
	flat  *format.File
	solid *format.SpaceFile
}

func (s scene) generation() *big.Int {
	if s.solid != nil {
		return s.solid.Generation
	}
	return s.flat.Generation
}

func (s scene) bytes() int64 {
	if s.solid != nil {
		size := s.solid.Cells.Size()
		return int64((size.Width + 63) / 64 * 8 * size.Height * size.Depth)
	}
	return memory.Of(s.flat.Cells)
}

// marks are the earlier states that the present one can be worked out from.
type marks struct {
	start  scene // what Reset goes back to
	origin scene // the last that was changed by hand
}

type moment struct {
	marks
	scene
}

type history struct {
	marks
	past, future []moment
	displaced    []moment // the future that the last change did away with
}

func (b *Bridge) snapshot() scene {
	if b.solid != nil {
		return scene{solid: b.solid.File()}
	}
	file := b.dish.File()
	file.Cells = b.dish.Snapshot()
	return scene{flat: file}
}

func (b *Bridge) load(s scene) error {
	if s.solid == nil {
		return b.flatly(func() error { return b.dish.Load(s.flat) })()
	}
	solid, err := workspace.NewSolid(s.solid)
	if err == nil {
		b.solid, b.ages = solid, nil
	}
	return err
}

func (b *Bridge) canGoBack() bool { return b.running().Generation().Cmp(b.origin.generation()) > 0 }

// remember makes a moment the one that Undo returns to, and forgets the oldest if they
// are many or large.
func (b *Bridge) remember(m moment) {
	const mostMoments, mostBytes = 200, 128 << 20
	b.past, b.future, b.displaced = append(b.past, m), nil, b.future
	var bytes int64
	for i := len(b.past) - 1; i > 0; i-- {
		if bytes += b.past[i].bytes(); bytes > mostBytes || len(b.past)-i >= mostMoments {
			b.past = append([]moment(nil), b.past[i:]...)
			return
		}
	}
}

func (b *Bridge) now() moment { return moment{b.marks, b.snapshot()} }

// A kind of change by hand.
type change int

const (
	continued change = iota // it is undone together with the last
	edited
	replaced // it begins a new run
)

// change makes a change by hand.
func (b *Bridge) change(kind change, do func() error) (any, error) {
	var before moment
	if kind != continued {
		before = b.now()
	}
	if err := do(); err != nil {
		return nil, err
	}
	if kind != continued {
		b.remember(before)
	}
	b.origin, b.target = b.snapshot(), nil
	otherDimensions := (b.origin.solid == nil) != (b.start.solid == nil)
	if kind == replaced || otherDimensions || b.origin.generation().Cmp(b.start.generation()) == 0 {
		b.start, b.ages = b.origin, nil
	}
	return nil, nil
}

func (b *Bridge) undo(request) (any, error) { return nil, b.travel(&b.past, &b.future) }
func (b *Bridge) redo(request) (any, error) { return nil, b.travel(&b.future, &b.past) }

// retract takes back a change that was never meant, as if it had not been made.
func (b *Bridge) retract(request) (any, error) {
	err := b.travel(&b.past, &b.future)
	b.future, b.displaced = b.displaced, nil
	return nil, err
}

func (b *Bridge) travel(from, to *[]moment) error {
	if len(*from) == 0 {
		return nil
	}
	leaving, m := b.now(), (*from)[len(*from)-1]
	if err := b.load(m.scene); err != nil {
		return err
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, leaving)
	b.marks, b.target, b.ages = m.marks, nil, nil
	return nil
}

func (b *Bridge) reset(request) (any, error) {
	return b.change(replaced, func() error { return b.load(b.start) })
}
