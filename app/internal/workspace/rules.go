package workspace

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/model"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

// A Loss says why a change of rule or board lost cells. It is "" if it lost none.
type Loss string

// The losses.
const (
	Cropped Loss = "cropped" // the board is too small for them
	Dropped Loss = "dropped" // the rule lacks their states
)

// SetRule changes the rule, the board or both, and keeps what cells it can. They stay where they
// are if they lie on the new board, and are otherwise centred.
//
// A rule begins with a start of its own if the board is empty or afresh is set, and another model
// always does. So does a rule that enters three dimensions, while one that leaves them returns
// to the last flat pattern.
func (w *Workspace) SetRule(r source.Rule, b source.Board, afresh bool) (Loss, error) {
	o := source.Options{Rule: r, Board: b, Memory: w.options.Memory}
	changed := w.withFlatRule
	if r.Space != nil || r.Flat == nil && w.Solid() != nil {
		changed = w.withSpaceRule
	}
	file, kind, loss, err := changed(o, afresh)
	if err != nil {
		return "", err
	}
	return loss, w.replace(kind, file)
}

func (w *Workspace) withFlatRule(o source.Options, afresh bool) (_ *format.File, _ change, loss Loss, err error) {
	if err := o.CheckFlat("the pattern"); err != nil {
		return nil, 0, "", err
	}
	file := new(*w.lastFlat)
	if w.Flat() != nil {
		*file = *w.snapshot()
	}
	old, board := file.Rule, o.Flat().Board
	o.Rule.Flat = cmp.Or(o.Rule.Flat, old)
	r := compiled.OnPlane(o.Rule.Flat)
	modelName, _, _ := strings.Cut(r.String(), ",")
	otherModel := r.Model != nil && (w.Flat() == nil || !strings.HasPrefix(old.String(), modelName+","))
	switch {
	case otherModel || afresh && r.HasStart():
		file, err = source.Open(source.Start(), o)
		return file, replaced, "", err
	case afresh && r.HasReadings():
		file, err = soupPatch(r.Rule, board)
		return file, replaced, "", err
	case r.HasStart() && r.String() != old.String() && file.Cells.Bounds().Empty():
		o.Board.Flat = cmp.Or(board, &file.Board)
		file, err = source.Open(source.Start(), o)
		return file, edited, "", err
	}
	population := file.Cells.Population()
	file.Cells = restated(compiled.OnPlane(old).Under(r, file.Cells), r.States(), 0)
	switch file.Rule, loss = r.Rule, Dropped; {
	case board == nil:
	case board.Sized() && !fits(file.Cells.Bounds(), *board):
		file.Cells, file.Board, loss = onBoard(file.Cells, *board), *board, Cropped
	case board.Topology == rule.Plane || board.Sized() && liesOn(file.Cells, *board):
		file.Board = *board
	default:
		file, err = file.OnBoard(*board)
	}
	if err != nil || file.Cells.Population().Cmp(population) == 0 {
		loss = ""
	}
	return file, edited, loss, err
}

func fits(bounds pattern.Rect, board rule.Board) bool {
	within := func(cells *big.Int, side int64) bool { return side == 0 || cells.Cmp(big.NewInt(side)) <= 0 }
	return bounds.Empty() || within(bounds.Width, board.Width) && within(bounds.Height, board.Height)
}

// soupPatch returns something to spread from, for a block rule, which has no start of its own.
func soupPatch(r rule.Rule, board *rule.Board) (*format.File, error) {
	const side, density, seed = 24, 0.4, 1
	board = cmp.Or(board, &rule.Board{Topology: rule.Torus, Width: 4 * side, Height: 4 * side})
	soup := pattern.Soup(min(cmp.Or(board.Width, side), side), min(cmp.Or(board.Height, side), side), density, seed)
	return (&format.File{Cells: soup, Rule: r}).OnBoard(*board)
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

func (w *Workspace) withSpaceRule(o source.Options, afresh bool) (file *format.File, kind change, loss Loss, err error) {
	if err := o.CheckSpace(); err != nil {
		return nil, 0, "", err
	}
	file, kind = w.File(), edited
	if w.Solid() == nil || afresh && o.Rule.Space != nil {
		if file, err = spaceStart(o); err != nil {
			return nil, 0, "", err
		}
		kind = replaced
	}
	f := file.Space
	if f.Rule = *cmp.Or(o.Rule.Space, &f.Rule); o.Board.Space == nil {
		return file, kind, "", nil
	}
	size := o.Board.SizeOr(f.Cells.Size())
	cells, err := space.NewGrid(size, o.Memory)
	if err != nil {
		return nil, 0, "", err
	}
	by, bounds, whole := volume.Middle(size).Sub(volume.Middle(f.Cells.Size())), volume.Bounds(f.Cells), volume.Box{Size: size}
	if whole.Union(volume.Box{Point: bounds.Add(by), Size: bounds.Size}) != whole {
		by = volume.Middle(size).Sub(bounds.Add(volume.Middle(bounds.Size)))
	}
	if volume.Draw(cells, f.Cells, by); cells.Population() < f.Cells.Population() {
		loss = Cropped
	}
	f.Cells, f.Walls = cells, o.Board.Space.Walls
	return file, kind, loss, nil
}

// spaceStart returns something to watch under a rule: its library pattern, or else a soup.
func spaceStart(o source.Options) (*format.File, error) {
	for _, e := range library.All() {
		if e.Rule == o.Rule.Space.String() {
			return source.Open(source.Entry(e), source.Options{})
		}
	}
	const density, seed, side = 0.5, 2, 48 // on a smaller board Clouds seldom last
	return source.Open(source.SpaceSoup(o.Board.SizeOr(space.Cube(side)), density, seed), o)
}

// Adjust sets a model's parameter, or its "seed". First marks the start of a drag, which is undone
// as one. Unless the parameter is only for the start, the generation and every cell are kept: a car
// that is too fast for a new top speed slows down to it.
func (w *Workspace) Adjust(name, value string, first bool) error {
	f := w.Flat()
	if f == nil {
		return errOnlyFlat
	}
	r, err := f.Compiled.Adjusted(name, value)
	if err != nil {
		return err
	}
	file, kind := f.File(), edited
	if slices.ContainsFunc(f.Compiled.Model.Parameters(), func(p model.Parameter) bool { return p.Name == name && !p.OnlyForTheStart }) {
		file.Cells = restated(file.Cells, r.States(), uint8(r.States()-1))
		file.Rule = r
	} else {
		o := source.Options{Rule: source.Rule{Flat: r}, Board: source.Board{Flat: new(f.Board())}, Memory: w.options.Memory}
		if file, err = source.Open(source.Start(), o); err != nil { // its start cannot be laid on every board that it runs on
			o.Board = source.Board{}
			file, err = source.Open(source.Start(), o)
		}
		kind = replaced
	}
	if err != nil {
		return err
	}
	if !first && w.open {
		kind = continued
	}
	return w.replace(kind, file)
}
