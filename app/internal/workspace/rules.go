package workspace

import (
	"cmp"
	"math/big"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

// An Effect says what a change of rule or board did to the user's cells. It is "" if it kept
// them all, or there were none.
type Effect string

// The effects.
const (
	Cropped   Effect = "cropped"   // some went, as the board is too small for them
	Dropped   Effect = "dropped"   // some went, as the rule lacks their states
	Replaced  Effect = "replaced"  // they gave way to the rule's example
	Restored  Effect = "restored"  // those that were set aside are back
	Restarted Effect = "restarted" // the model began again
)

// A world is the rules that can take over each other's cells. A drawing for Life means nothing
// as a forest or a road, so it is set aside while the rule is of another world, and then comes back.
type world string

const likeLife world = ""

func worldOf(r source.Rule) world {
	if r.Space != nil {
		return "space"
	}
	switch c := compiled.OnPlane(r.Flat); c.Family {
	case spec.Model:
		return world(c.Model.Title())
	case spec.Block:
		return "blocks"
	case spec.Wolfram:
		return "rows"
	}
	return likeLife
}

func (w *Workspace) rule() source.Rule {
	if s := w.Solid(); s != nil {
		return source.Rule{Space: new(s.Rule())}
	}
	return source.Rule{Flat: w.Flat().Rule()}
}

// LikeLife reports whether the rule is one that a drawing for Life can be tried under.
func (w *Workspace) LikeLife() bool { return worldOf(w.rule()) == likeLife }

// Show replaces the pattern with an example of a rule. If no board is asked for, a rule that is
// like Life takes the usual one, and any other its own.
func (w *Workspace) Show(r source.Rule, asked source.Board, usual rule.Board) (Effect, error) {
	o := source.Options{Rule: r, Board: asked, Memory: w.options.Memory}
	if err := suits(o); err != nil {
		return "", err
	}
	file, err := exampleOf(o, usual)
	if err != nil {
		return "", err
	}
	var effect Effect
	if w.Provenance() != Example && w.Alive().Sign() > 0 {
		effect = Replaced
	}
	return effect, w.replace(replaced, Example, file)
}

// Choose takes a rule from a list. It is Show where the user has no cells that the rule could
// take over, and otherwise SetRule.
func (w *Workspace) Choose(r source.Rule, asked source.Board, usual rule.Board) (Effect, error) {
	from, to, cells := worldOf(w.rule()), worldOf(r), w.Provenance()
	if from != likeLife && to == likeLife && w.aside.file != nil {
		cells = w.aside.provenance
	}
	isModel := r.Flat != nil && compiled.OnPlane(r.Flat).Model != nil
	if cells == Example || isModel || to != likeLife && to != from {
		return w.Show(r, asked, usual)
	}
	return w.SetRule(r, asked)
}

// SetRule changes the rule, the board or both, and keeps what cells it can. They stay where they
// are if they lie on the new board, and are otherwise centred. A rule that cannot take them over
// begins with its example, or if it is like Life with the drawing that was set aside.
func (w *Workspace) SetRule(r source.Rule, b source.Board) (Effect, error) {
	if r.Flat == nil && r.Space == nil {
		r = w.rule()
	}
	o := source.Options{Rule: r, Board: b, Memory: w.options.Memory}
	if err := suits(o); err != nil {
		return "", err
	}
	switch from, to := worldOf(w.rule()), worldOf(r); {
	case from == to && r.Space != nil:
		return w.changeSpace(o)
	case from == to && w.Flat().Compiled.Model != nil:
		return w.changeModel(o, edited, false)
	case from != to && to == likeLife && w.aside.file != nil:
		return w.restore(o)
	case from != to && !w.canSeed(o):
		return w.Show(r, b, rule.Board{})
	}
	file, effect, err := under(w.snapshot(), o)
	if err != nil {
		return "", err
	}
	return effect, w.replace(edited, w.Provenance(), file)
}

func suits(o source.Options) error {
	if o.Rule.Space != nil {
		return o.CheckSpace()
	}
	return o.CheckFlat("the pattern")
}

// canSeed reports whether the cells can start a rule of another world. Those of a model or of
// three dimensions never can, and one of Wolfram's needs a single row with room below it.
func (w *Workspace) canSeed(o source.Options) bool {
	f := w.Flat()
	if f == nil || f.Compiled.Model != nil || o.Rule.Flat == nil {
		return false
	}
	bounds, board := f.Bounds(), *cmp.Or(o.Flat().Board, new(f.Board()))
	r := compiled.OnPlane(o.Rule.Flat)
	return !r.HasStart() || r.Family == spec.Wolfram && !bounds.Empty() && bounds.Height.Cmp(big.NewInt(1)) == 0 && board.Height == 0
}

// restore returns to the drawing that was set aside, under the options' rule.
func (w *Workspace) restore(o source.Options) (Effect, error) {
	kept := w.aside
	file, effect, err := under(kept.file, o)
	if err == nil {
		err = w.replace(replaced, kept.provenance, file)
	}
	if err != nil {
		return "", err
	}
	if w.about = kept.about; kept.start.generation.Cmp(w.Generation()) < 0 {
		w.start = kept.start
	}
	return cmp.Or(effect, Restored), nil
}

// under returns a flat pattern under the options' rule, and on their board if they have one.
func under(old *format.File, o source.Options) (file *format.File, effect Effect, err error) {
	r, board := compiled.OnPlane(o.Rule.Flat), o.Flat().Board
	file = new(*old)
	file.Cells = restated(compiled.OnPlane(old.Rule).Under(r, old.Cells), r.States(), 0)
	switch file.Rule, effect = r.Rule, Dropped; {
	case board == nil:
	case board.Sized() && !fits(file.Cells.Bounds(), *board):
		file.Cells, file.Board, effect = onBoard(file.Cells, *board), *board, Cropped
	case board.Topology == rule.Plane || board.Sized() && liesOn(file.Cells, *board):
		file.Board = *board
	default:
		file, err = file.OnBoard(*board)
	}
	if err != nil || file.Cells.Population().Cmp(old.Cells.Population()) == 0 {
		effect = ""
	}
	return file, effect, err
}

func fits(bounds pattern.Rect, board rule.Board) bool {
	within := func(cells *big.Int, side int64) bool { return side == 0 || cells.Cmp(big.NewInt(side)) <= 0 }
	return bounds.Empty() || within(bounds.Width, board.Width) && within(bounds.Height, board.Height)
}

// restated returns cells with another state for those whose own is not less than a limit.
func restated(cells pattern.Pattern, limit int, instead uint8) pattern.Pattern {
	if int(pattern.HighestState(cells)) < limit {
		return cells
	}
	return pattern.Restate(cells, func(state uint8) uint8 {
		if int(state) >= limit {
			return instead
		}
		return state
	})
}

// changeSpace is SetRule within three dimensions.
func (w *Workspace) changeSpace(o source.Options) (effect Effect, _ error) {
	file := w.File()
	f := file.Space
	if f.Rule = *o.Rule.Space; o.Board.Space != nil {
		size := o.Board.SizeOr(f.Cells.Size())
		cells, err := space.NewGrid(size, o.Memory)
		if err != nil {
			return "", err
		}
		by, bounds, whole := volume.Middle(size).Sub(volume.Middle(f.Cells.Size())), volume.Bounds(f.Cells), volume.Box{Size: size}
		if whole.Union(volume.Box{Point: bounds.Add(by), Size: bounds.Size}) != whole {
			by = volume.Middle(size).Sub(bounds.Add(volume.Middle(bounds.Size)))
		}
		if volume.Draw(cells, f.Cells, by); cells.Population() < f.Cells.Population() {
			effect = Cropped
		}
		f.Cells, f.Walls = cells, o.Board.Space.Walls
	}
	return effect, w.replace(edited, w.Provenance(), file)
}

// SuitsBoard reports whether the flat rule makes sense on a board. Wolfram's rules draw their
// generations downwards, so they need no end that way.
func (f *Flat) SuitsBoard(board rule.Board) bool {
	return compiled.Of(f.Compiled, board).Check() == nil && (f.Compiled.Family != spec.Wolfram || board.Height == 0)
}
