package workspace

import "slices"

// Lend keeps the present state, with all that is known of the way to it, while the workspace
// is put to another use, such as a lesson. It takes the place of any mere example that is kept.
func (w *Workspace) Lend() {
	w.pin()
	w.lent = slices.DeleteFunc(w.lent, func(s step) bool { return s.Provenance() == Example && s.aside.file == nil })
	w.lent = append(w.lent, step{marks: w.marks, file: w.snapshot()})
}

// IsLent reports whether TakeBack would do anything.
func (w *Workspace) IsLent() bool { return len(w.lent) > 0 }

// TakeBack returns to the state that was last lent, as a change that Undo takes back.
func (w *Workspace) TakeBack() error {
	if !w.IsLent() {
		return nil
	}
	kept := w.lent[len(w.lent)-1]
	if err := w.Open(kept.file); err != nil {
		return err
	}
	w.marks, w.lent = kept.marks, w.lent[:len(w.lent)-1]
	w.record = slices.Clip(w.record)
	return nil
}
