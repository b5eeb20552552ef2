package bridge

import (
	"cmp"
	"fmt"
	"image/color"
	"strings"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/rule"
)

// overrides are a rule and a board as on the command line. Either may be left out.
type overrides struct {
	Rule  string `json:"rule,omitempty"`
	Board string `json:"board,omitempty"`
}

func (c *call) optionsOf(r overrides) (o source.Options, err error) {
	if o.Tables = &c.tables; r.Rule != "" {
		o.Rule, err = c.tables.ParseRule(r.Rule)
	}
	if err == nil && r.Board != "" {
		o.Board, err = parseBoard(r.Board)
	}
	return o, err
}

// parseBoard allows for a link being read before its dimensions are known. In three, only the
// edges of a flat board count, and the plane leaves the board as it is.
func parseBoard(text string) (source.Board, error) {
	board, err := source.ParseBoard(text)
	if name, _, _ := strings.Cut(text, ":"); err == nil && board.Space == nil {
		unsized, _ := source.ParseBoard(name)
		if board.Space, board.NotSpace = unsized.Space, unsized.NotSpace; board.Flat.Topology == rule.Plane {
			board.NotSpace = nil
		}
	} else if err == nil {
		if board.NotSpace = checkSize(board.Space.Size); board.Flat == nil {
			err = board.NotSpace
		} else if board.NotSpace != nil {
			board.Space = nil
		}
	}
	return board, err
}

type setRuleRequest struct {
	overrides
	How   beginning `json:"how,omitempty"`   // "choose" and "show" are the workspace's methods, and need a rule
	Usual string    `json:"usual,omitempty"` // the visitor's own board, for those two
	First bool      `json:"first,omitempty"` // there is nothing before it to undo to
}

func (c *call) setRule(r setRuleRequest) (effect workspace.Effect, err error) {
	o, err := c.optionsOf(r.overrides)
	if err != nil {
		return "", err
	}
	usual, err := rule.ParseBoard(cmp.Or(r.Usual, "plane"))
	switch {
	case err != nil:
	case r.How == "" || r.Rule == "":
		effect, err = c.work.SetRule(o.Rule, o.Board)
	case r.How == "choose":
		effect, err = c.work.Choose(o.Rule, o.Board, usual)
	default:
		effect, err = c.work.Show(o.Rule, o.Board, usual)
	}
	if err == nil && r.First {
		c.work.ForgetPast()
	}
	return effect, err
}

// A state has names, and a colour in each theme. Any may be "", which leaves it to the page.
type state struct {
	Name   string  `json:"name"`
	Polish string  `json:"polish"`
	Light  string  `json:"light"`
	Dark   string  `json:"dark"`
	Arrow  *[2]int `json:"arrow,omitempty"` // the step to the neighbour that it points to
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// statesOf leaves the colours of dead and live cells to the page, unless the rule has its own.
func statesOf(r *compiled.Rule) []state {
	states, own := make([]state, r.States()), make([]spec.Look, r.States())
	copy(own, r.Looks)
	light, dark := colours.States(colours.Light, r.Rule), colours.States(colours.Dark, r.Rule)
	for i := range states {
		states[i] = state{Name: own[i].Name, Polish: polish.Of(own[i].Name)}
		if arrow := own[i].Arrow; arrow != (spec.Arrow{}) {
			states[i].Arrow = &[2]int{arrow.Dx, arrow.Dy}
		}
		if i > 1 || own[i].Colour.A != 0 || own[0].Colour.A != 0 {
			states[i].Light, states[i].Dark = hex(light[i]), hex(dark[i])
		}
	}
	return states
}

// traits are what the page needs to know of the rule. The key differs whenever any of it may.
type traits struct {
	Key    string   `json:"key"`
	Grid   gridName `json:"grid"`
	States []state  `json:"states"`
	Marked bool     `json:"marked"` // the population counts trails and other marks too
	Tables []string `json:"tables"` // that have been opened
	Model  *model   `json:"model,omitempty"`
	Brush  uint8    `json:"brush"` // the state that is most often drawn
	Edges  []edges  `json:"edges"` // that it makes sense with
	Rows   bool     `json:"rows"`  // it draws each generation under the last
}

// traitsOf describes a rule, unless the page knows that description already.
func (c *call) traitsOf(f *workspace.Flat, known string) *traits {
	r := f.Compiled
	key := c.tables.Key(r.Rule)
	if key == known {
		return nil
	}
	t := &traits{key, gridName(r.Grid.String()), statesOf(r), r.Marked(), c.tables.Names(), modelOf(r), c.work.Brush(), []edges{}, r.Rows != spec.NoRows}
	for _, sample := range []string{"torus:8", "walls:8", "plane", "tube:8x0", "strip:8x0", "klein:8", "cross:8", "sphere:8"} {
		if board, err := rule.ParseBoard(sample); err == nil && f.SuitsBoard(board) {
			t.Edges = append(t.Edges, edgesOf(sample))
		}
	}
	return t
}

func edgesOf(board string) edges {
	name, _, _ := strings.Cut(board, ":")
	return edges(name)
}
