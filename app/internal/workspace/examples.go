package workspace

import (
	"cmp"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

// An example is something to watch under a rule: the first of its library patterns that has
// room on the board, or else a soup.
type example struct {
	patterns []roomy
	density  float64     // of the soup; with 0 the board grows to suit the last pattern instead
	side     int64       // of the soup; 0 fills the board
	board    *rule.Board // that it needs, or a larger one
	brush    uint8       // the state to draw with, if not 1
}

// roomy is a library pattern with the side of the smallest board that it works on.
type roomy struct {
	name string
	room int64
}

func patternIn(name string, room int64) example  { return example{patterns: []roomy{{name, room}}} }
func soupOf(density float64, side int64) example { return example{density: density, side: side} }

func (e example) orSoup() example {
	e.density = usualExample.density
	return e
}

func (e example) on(board rule.Board) example {
	e.board = &board
	return e
}

func torus(side int64) rule.Board { return rule.Board{Topology: rule.Torus, Width: side, Height: side} }

func (e example) drawing(state uint8) example {
	e.brush = state
	return e
}

var (
	usualExample = soupOf(0.35, 0)
	blockExample = soupOf(0.4, 24).on(torus(96))
)

// examples go by the rules' names. A model and a rule of Wolfram's have a start of their own.
var examples = map[string]example{
	"Life":               {patterns: []roomy{{"gosper-glider-gun", 48}, {"pulsar", 17}, {"glider", 5}}, density: 0.5},
	"HighLife":           patternIn("replicator", 48).orSoup(),
	"Seeds":              soupOf(0.5, 4),
	"Maze":               soupOf(0.4, 8),
	"Walled Cities":      soupOf(0.2, 0),
	"Diamoeba":           soupOf(0.48, 0),
	"Day & Night":        soupOf(0.5, 0),
	"Life without Death": soupOf(0.4, 6),
	"Replicator":         soupOf(0.6, 3).on(rule.Board{}), // on a torus its copies cancel each other
	"Coral":              soupOf(0.65, 12),
	"Anneal":             soupOf(0.5, 0).on(torus(128)),
	"Strobe":             patternIn("strobe-ship", 8).orSoup(),
	"Fredkin":            patternIn("fredkins-letter", 8).orSoup().on(rule.Board{}),
	"HexLife":            patternIn("hexagonal-p48", 16).orSoup(),
	"Packard Snowflake":  soupOf(1, 1),
	"Callahan":           patternIn("hexagonal-letter-glider", 16).orSoup(),
	"TriLife":            patternIn("triangle-glider", 16).orSoup(),
	"Brian's Brain":      soupOf(0.35, 12),
	"Fireworks":          soupOf(0.1, 0).on(torus(128)),
	"Bugs":               patternIn("bug", 24),
	"Majority":           soupOf(0.5, 0).on(torus(192)),
	"Factorio":           patternIn("cross-ship", 16),
	"Hexagonal Bugs":     patternIn("hexagonal-bug", 24),
	"Triangular Bugs":    patternIn("triangular-bug", 24),
	"Gaussian Bugs":      patternIn("gaussian-oscillator", 16),
	"Weighted Edges":     patternIn("weighted-ship", 8),
	"Knight Life":        patternIn("knight-oscillator", 16),
	"Alternating Life":   patternIn("alternating-ship", 8),
	"WireWorld":          patternIn("wireworld-clock", 16).drawing(3),
	"LifeHistory":        patternIn("glider-trail", 8),
	"LifeSuper":          patternIn("coloured-gliders", 24),
	"LifeInvestigator":   patternIn("glider-and-killer", 24),
	"JvN29":              patternIn("growing-wire", 24).drawing(9),
	"Nobili32":           patternIn("wire-crossing", 8).drawing(9),
	"Hutton32":           patternIn("growing-arm", 24).drawing(9),
	"Epidemic":           {brush: 2},
	"Sand":               {brush: 2},
	"Life 4555":          patternIn("bays-glider", 0),
	"Life 5766":          patternIn("glider-5766", 0),
	"Life 5655":          soupOf(0.2, 32),
	"Life 6855":          soupOf(0.2, 24),
	"Clouds":             soupOf(0.5, 48), // on a smaller board they seldom last
	"Crystal Growth":     soupOf(1, 1),
}

// Brush returns the state that is most often drawn under the rule.
func (w *Workspace) Brush() uint8 {
	if f := w.Flat(); f != nil {
		return cmp.Or(examples[rule.NameOf(f.Rule())].brush, 1)
	}
	return 1
}

// exampleOf returns something to watch under the rule of the options, on their board. Without
// one, a rule that is like Life takes the usual board, and any other its own.
func exampleOf(o source.Options, usual rule.Board) (*format.File, error) {
	if o.Rule.Space != nil {
		return exampleInSpace(o)
	}
	r := compiled.OnPlane(o.Rule.Flat)
	if r.HasStart() {
		return source.Open(source.Start(), o)
	}
	e, known := examples[rule.NameOf(r.Rule)]
	if r.Family == spec.Block {
		e, usual = blockExample, rule.Board{}
	} else if !known {
		e = usualExample
	}
	if e.board != nil && !(e.board.Bounded() && min(usual.Width, usual.Height) >= e.board.Width) {
		usual = *e.board
	}
	if compiled.Of(r, usual).Check() != nil {
		usual = torus(64)
	}
	asked := o.Flat().Board
	board := *cmp.Or(asked, &usual)
	for i, p := range e.patterns {
		if !fits(pattern.NewRect(0, 0, p.room, p.room), board) {
			if i < len(e.patterns)-1 || e.density > 0 {
				continue
			}
			if asked == nil {
				board = torus(p.room)
			}
		}
		o.Board.Flat = &board
		return source.Open(source.BuiltIn(p.name), o)
	}
	return e.soup(r.Rule, board)
}

func (e example) soup(r rule.Rule, board rule.Board) (*format.File, error) {
	const onPlane = 64
	along := func(boardSide int64) int64 {
		whole := cmp.Or(boardSide, onPlane)
		return min(cmp.Or(e.side, whole), whole)
	}
	cells := pattern.Soup(along(board.Width), along(board.Height), e.density, 1)
	return (&format.File{Cells: cells, Rule: r}).OnBoard(board)
}

func exampleInSpace(o source.Options) (*format.File, error) {
	const seed, smallestBoard = 2, 24
	e, known := examples[volume.RuleName(*o.Rule.Space)]
	if !known {
		e = soupOf(0.2, 32)
	}
	if e.patterns != nil {
		return source.Open(source.BuiltIn(e.patterns[0].name), o)
	}
	board := volume.Board{Size: o.Board.SizeOr(space.Cube(max(int(e.side), smallestBoard)))}
	board.Walls = o.Board.Space != nil && o.Board.Space.Walls
	soup := board.Size
	if e.side < smallestBoard {
		soup = space.Cube(int(e.side))
	}
	o.Board.Space = &board
	return source.Open(source.SpaceSoup(soup, e.density, seed), o)
}
