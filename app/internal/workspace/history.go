package workspace

import (
	"math/big"
	"slices"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/pattern"
)

// An edit of a flat pattern keeps only the cells that it overwrote, so it costs what it changes.
// Those undo it only while the pattern stands as the edit left it. A copy of the whole pattern
// is therefore put off until something else is about to happen, such as a run; see pin.

type history struct {
	marks
	editions     int // the changes by hand so far
	past, future []step
	lent         []step       // see Lend
	displaced    []step       // the future that the last change did away with
	copied       *format.File // the present generation, if it has been copied
	// open says that the last step of the past is that of the change in progress, which may go
	// on or be retracted. An Undo, a Redo or the start of a drag ends that change.
	open bool
}

// marks are what is known of the way to the present state.
type marks struct {
	timeline         timeline
	origin           *mark    // the one that the present state follows from
	start            *mark    // what Reset goes back to: the last edit of cells, or else the run's beginning
	furthest         *big.Int // generation since the last change by hand
	record, previous record
	about            *About
	aside            aside
}

// aside is the last state under a rule like Life, while the rule is of another world. Its file is
// nil if there has been none.
type aside struct {
	file       *format.File
	provenance Provenance
	start      *mark
	about      *About
}

// A Provenance says whose the cells are.
type Provenance string

// The provenances.
const (
	Example Provenance = "example" // they came with the rule
	Opened  Provenance = "opened"  // the user chose them
	Drawn   Provenance = "drawn"   // the user has edited them
)

// Provenance returns that of the run's last change by hand, so neither running nor going back changes it.
func (m marks) Provenance() Provenance { return m.timeline[len(m.timeline)-1].provenance }

// Edition returns a number that differs after each change by hand, and that Undo brings back.
func (w *Workspace) Edition() int { return w.origin.edition }

// A step leads back to another state: from a file, or without one from the state that follows
// it, by taking back some patches.
type step struct {
	marks
	file    *format.File
	patches []patch // in the order in which they were made
}

func (s step) bytes() (n int64) {
	for _, p := range s.patches {
		n += memory.Of(p.before) + memory.Of(p.after)
	}
	return n + bytesOf(s.file)
}

// A change is a kind of change by hand.
type change int

const (
	continued change = iota // it is undone together with the last
	edited
	replaced // it begins a new run
)

func (w *Workspace) snapshot() *format.File {
	if w.copied == nil {
		w.copied = w.run.snapshot()
	}
	return w.copied
}

// pin gives a copy of the present state to all that rely on it, before it is left.
func (w *Workspace) pin() {
	for _, steps := range [][]step{w.past, w.future} {
		if n := len(steps); n > 0 && steps[n-1].file == nil {
			steps[n-1].file = w.snapshot()
		}
	}
	if w.origin.file == nil {
		w.origin.file = w.snapshot()
	}
}

// remember adds a step for Undo, and forgets the oldest if they are many or large.
func (w *Workspace) remember(s step) {
	const mostSteps, mostBytes = 200, 128 << 20
	w.past, w.future, w.displaced, w.open = append(w.past, s), nil, w.future, true
	var bytes int64
	for i := len(w.past) - 1; i > 0; i-- {
		if bytes += w.past[i].bytes(); bytes > mostBytes || len(w.past)-i >= mostSteps {
			w.past = slices.Delete(w.past, 0, i)
			return
		}
	}
}

// markChange notes that the present state was made by hand, after a run with some record.
func (w *Workspace) markChange(kind change, whose Provenance, last record) {
	now := w.Generation()
	w.editions++
	w.origin, w.furthest, w.future = &mark{generation: now, provenance: whose, edition: w.editions}, now, nil
	if kind == replaced {
		w.timeline, w.record, w.start, w.about = nil, nil, w.origin, aboutOf(w.run.File())
	} else if w.start.file == nil || w.start.generation.Cmp(now) >= 0 {
		w.start = w.origin
	}
	w.timeline, w.record = w.timeline.endingIn(w.origin), w.record.before(now)
	if len(w.record) == 0 {
		w.ages = nil
	}
	if len(w.record) == 0 || !sameColumns(w.record[0], w.sample()) {
		w.closeRecord(last)
	}
}

// change makes a change by hand that a copy of the whole pattern undoes.
func (w *Workspace) change(kind change, whose Provenance, do func() error) error {
	before, wasLikeLife := step{marks: w.marks}, w.LikeLife()
	if kind != continued {
		before.file = w.snapshot()
	} else if n := len(w.past); n > 0 && w.past[n-1].file == nil {
		w.pin()
	}
	last := w.wholeRecord()
	if err := do(); err != nil {
		return err
	}
	if kind != continued {
		w.remember(before)
	}
	if wasLikeLife && !w.LikeLife() {
		w.aside = aside{before.file, w.Provenance(), w.start, w.about}
	}
	w.markChange(kind, whose, last)
	return nil
}

func (w *Workspace) replace(kind change, whose Provenance, file *format.File) error {
	return w.change(kind, whose, func() error { return w.load(file) })
}

// edit makes a change by hand that its patch undoes. One that changes no cell is no step.
func (w *Workspace) edit(kind change, p patch) error {
	if pattern.Equal(p.before, p.after) {
		return nil
	}
	undo, err := w.Flat().apply(p)
	if err != nil {
		return err
	}
	if n := len(w.past); kind != continued {
		w.remember(step{marks: w.marks, patches: []patch{undo}})
	} else if w.past[n-1].file == nil {
		w.past[n-1].patches = append(w.past[n-1].patches, undo)
	}
	w.cellsChanged()
	w.markChange(kind, Drawn, w.record)
	w.start = w.origin
	return nil
}

// Checkpoint makes the present state the one that Undo returns to, as before a run.
func (w *Workspace) Checkpoint() { w.remember(step{marks: w.marks, file: w.snapshot()}) }

// ForgetPast leaves nothing to undo.
func (w *Workspace) ForgetPast() { w.past, w.open = nil, false }

// CanUndo reports whether Undo would do anything.
func (w *Workspace) CanUndo() bool { return len(w.past) > 0 || w.held != nil }

// CanRedo reports whether Redo would do anything.
func (w *Workspace) CanRedo() bool { return len(w.future) > 0 }

// Undo takes back the last change, or the run since the last Checkpoint. Taking up a piece
// counts as a change.
func (w *Workspace) Undo() error {
	if w.held != nil && (!w.held.stamped || len(w.past) == 0) {
		return w.LetGo()
	}
	return w.travel(&w.past, &w.future)
}

// Redo takes back the last Undo.
func (w *Workspace) Redo() error { return w.travel(&w.future, &w.past) }

// Retract takes back a change that was never meant, as if it had not been made.
func (w *Workspace) Retract() error {
	if !w.open {
		return nil
	}
	displaced := w.displaced
	err := w.travel(&w.past, &w.future)
	if err == nil {
		w.future = displaced
	}
	return err
}

// Reset returns to the last edit of the cells, or else to the start of the run, with the rule
// and the board as they were then. If nothing has happened since, that is no step.
func (w *Workspace) Reset() error {
	if _, furthest := w.Span(); w.origin == w.start && furthest.Cmp(w.start.generation) == 0 {
		w.target = nil
		return nil
	}
	w.pin()
	kept := w.marks
	if err := w.replace(replaced, kept.start.provenance, kept.start.file); err != nil {
		return err
	}
	w.origin, w.start, w.about = kept.start, kept.start, kept.about
	w.timeline, w.record = kept.timeline.endingIn(kept.start), kept.record.before(w.Generation())
	return nil
}

// travel takes the last step of one list, and adds the way back to the other.
func (w *Workspace) travel(from, to *[]step) error {
	if len(*from) == 0 {
		return nil
	}
	s, back := (*from)[len(*from)-1], step{marks: w.marks}
	if s.file != nil {
		back.file = w.snapshot()
		if err := w.load(s.file); err != nil {
			return err
		}
	}
	var err error // only a lack of memory stops a patch, and then the way back is still kept
	for i := len(s.patches) - 1; i >= 0 && err == nil; i-- {
		var redo patch
		if redo, err = w.Flat().apply(s.patches[i]); err == nil && s.file == nil {
			back.patches = append(back.patches, redo)
		}
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, back)
	w.marks, w.displaced, w.ages, w.open = s.marks, nil, nil, false
	w.record = slices.Clip(w.record)
	w.cellsChanged()
	return err
}
