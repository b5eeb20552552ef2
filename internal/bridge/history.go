package bridge

import (
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/engine"
)

// marks are the earlier states that the present one can be worked out from.
type marks struct {
	start  *format.File // what Reset goes back to
	origin *format.File // the last that was changed by hand
}

type moment struct {
	marks
	file *format.File
}

type history struct {
	marks
	past, future []moment
	displaced    []moment // the future that the last change did away with
}

func (b *Bridge) snapshot() *format.File {
	file := b.dish.File()
	file.Cells = b.dish.Snapshot()
	return file
}

// remember makes a moment the one that Undo returns to, and forgets the oldest if they
// are many or large.
func (b *Bridge) remember(m moment) {
	const mostMoments, mostBytes = 200, 128 << 20
	b.past, b.future, b.displaced = append(b.past, m), nil, b.future
	var bytes int64
	for i := len(b.past) - 1; i > 0; i-- {
		if bytes += engine.BytesOf(b.past[i].file.Cells); bytes > mostBytes || len(b.past)-i >= mostMoments {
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
	if kind == replaced || b.origin.Generation.Cmp(b.start.Generation) == 0 {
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
	if err := b.dish.Load(m.file); err != nil {
		return err
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, leaving)
	b.marks, b.target, b.ages = m.marks, nil, nil
	return nil
}

func (b *Bridge) reset(request) (any, error) {
	return b.change(replaced, func() error { return b.dish.Load(b.start) })
}
