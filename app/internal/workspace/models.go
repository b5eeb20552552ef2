package workspace

import (
	"cmp"
	"slices"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/model"
	"github.com/petri-life/petri/internal/spec"
)

// Adjust sets a model's parameter, as typing it in the rule would. Setting the "seed" always
// begins the model again. First marks the start of a drag, which is undone as one.
func (w *Workspace) Adjust(name, value string, first bool) error {
	f := w.Flat()
	if f == nil {
		return errOnlyFlat
	}
	r, err := f.Compiled.Adjusted(name, value)
	if err != nil {
		return err
	}
	kind := edited
	if !first && w.open {
		kind = continued
	}
	_, err = w.changeModel(source.Options{Rule: source.Rule{Flat: r}, Memory: w.options.Memory}, kind, name == "seed")
	return err
}

// changeModel gives the present model other parameters or another board. Unless it has to
// begin again, the generation and every cell are kept: a car that is too fast for a new top
// speed slows down to it.
func (w *Workspace) changeModel(o source.Options, kind change, again bool) (Effect, error) {
	old, r := w.Flat().Compiled, compiled.OnPlane(o.Rule.Flat)
	board := *cmp.Or(o.Flat().Board, &old.Board)
	if o.Flat().Board == nil && board.Topology == old.Home().Topology {
		board.Topology = r.Home().Topology // a forest that no longer grows gets walls
	}
	o.Board.Flat = &board
	untouched, resized := w.Provenance() == Example, board.Width != old.Board.Width || board.Height != old.Board.Height
	needed := again || startsOtherwise(old.Model, r.Model) || r.Rows == spec.RowAtOnce && board != old.Board
	if needed || untouched && (resized || w.Generation().Sign() == 0) {
		file, err := source.Open(source.Start(), o)
		if err != nil && needed && board == old.Board { // its start cannot be laid on every board that it runs on
			file, err = source.Open(source.Start(), source.Options{Rule: source.Rule{Flat: r.Rule}, Memory: o.Memory})
		}
		if err == nil {
			return w.restart(kind, file)
		} else if needed {
			return "", err
		}
	}
	file := new(*w.snapshot())
	file.Cells, file.Rule = restated(file.Cells, r.States(), uint8(r.States()-1)), r.Rule
	file, effect, err := under(file, o)
	if err != nil {
		return "", err
	}
	return effect, w.replace(kind, w.Provenance(), file)
}

// startsOtherwise reports whether two settings of a model differ in what only its start shows.
func startsOtherwise(a, b *model.Instance) bool {
	return a.Seed() != b.Seed() || !slices.EqualFunc(a.Parameters(), b.Parameters(), func(p, q model.Parameter) bool {
		return !p.OnlyForTheStart || p.Value == q.Value
	})
}

func (w *Workspace) restart(kind change, start *format.File) (effect Effect, _ error) {
	if w.Provenance() != Example || w.Generation().Sign() > 0 {
		effect = Restarted
	}
	if kind != continued {
		kind = replaced
	}
	return effect, w.replace(kind, Example, start)
}
