package bridge

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"math/big"
	"slices"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

func isTable(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".rule") }

// keepTable reads a table, which from then on has its name to itself.
func (b *Bridge) keepTable(name string, file io.Reader) (rule.Rule, error) {
	parsed, err := format.ReadTable(file, name)
	if err == nil {
		b.tables = slices.Insert(b.tables, 0, parsed)
	}
	return parsed, err
}

// keep lets later patterns name a table that came with this one.
func (b *Bridge) keep(r rule.Rule) {
	if compiled.OnPlane(r).TableText() != "" && (len(b.tables) == 0 || b.tables[0] != r) {
		b.tables = slices.Insert(b.tables, 0, r)
	}
}

// addTable takes a link's table, and leaves the pattern as it is.
func (b *Bridge) addTable(r request) (any, error) {
	_, err := b.keepTable("the rule table", bytes.NewReader(r.data))
	return nil, err
}

// openTable makes a table the rule. If the board does not suit it, it is still kept.
func (b *Bridge) openTable(r request) (any, error) {
	parsed, err := b.keepTable(r.Name, bytes.NewReader(r.data))
	if err != nil {
		return nil, err
	}
	loss, err := b.setRule(request{Rule: parsed.String()})
	if err != nil {
		return opened{Warnings: []string{err.Error()}}, nil
	}
	return opened{Loss: loss}, nil
}

// named returns the latest table of each name. Earlier ones are kept for Undo.
func (b *Bridge) named() (latest []rule.Rule) {
	for _, t := range b.tables {
		if !slices.ContainsFunc(latest, func(r rule.Rule) bool { return r.String() == t.String() }) {
			latest = append(latest, t)
		}
	}
	return latest
}

func (b *Bridge) parseRule(text string) (rule.Rule, rule.Board, error) {
	name, suffix, _ := strings.Cut(text, ":")
	for _, t := range b.tables {
		if strings.EqualFold(t.String(), strings.TrimSpace(name)) {
			_, board, err := rule.Parse("Life:" + suffix)
			return t, board, err
		}
	}
	return rule.Parse(text)
}

// namesSpace reports whether a request's rule is one of three dimensions, and no table's name.
func (b *Bridge) namesSpace(r request) bool {
	return space.IsRule(r.Rule) && !slices.ContainsFunc(b.tableNames(), func(name string) bool { return strings.EqualFold(name, r.Rule) })
}

// overrides returns the rule and the board that a request names, or nil for either.
func (b *Bridge) overrides(r request) (named rule.Rule, board *rule.Board, err error) {
	var parsed rule.Board
	if r.Rule != "" {
		if named, parsed, err = b.parseRule(r.Rule); parsed.Topology != rule.Plane {
			board = &parsed
		}
	}
	if r.Board != "" && board == nil && err == nil {
		parsed, err = rule.ParseBoard(r.Board)
		board = &parsed
	}
	return named, board, err
}

// setRule changes the rule or the board. It says "cropped" if cells had to be cut off, and
// "dropped" if the rule lacks their states. If How is "start", a rule that has a start of
// its own begins from that whatever is on the board, as another model always does.
func (b *Bridge) setRule(r request) (any, error) {
	if b.namesSpace(r) || r.Rule == "" && b.solid != nil {
		return b.setSpaceRule(r)
	}
	named, board, err := b.overrides(r)
	if err != nil {
		return nil, err
	}
	if named == nil {
		named = b.dish.Rule()
	}
	if traits := compiled.OnPlane(named); r.How == "start" && (traits.HasStart() || traits.HasReadings()) || b.isOtherModel(named) {
		_, err = b.change(replaced, b.flatly(func() error { return b.begin(named, board) }))
		return "", err
	}
	population, loss := b.dish.Population(), "dropped"
	_, err = b.change(edited, b.flatly(func() error {
		if board == nil || !board.Sized() || b.fits(*board) {
			return b.dish.SetRule(named, board)
		}
		loss = "cropped"
		return b.dish.CutTo(named, *board)
	}))
	if b.dish.Population().Cmp(population) >= 0 {
		loss = ""
	}
	return loss, err
}

func (b *Bridge) fits(board rule.Board) bool {
	bounds := b.dish.Bounds()
	within := func(cells *big.Int, side int64) bool { return side == 0 || cells.Cmp(big.NewInt(side)) <= 0 }
	return bounds.Empty() || within(bounds.Width, board.Width) && within(bounds.Height, board.Height)
}

func (b *Bridge) grid() grid.Grid { return compiled.OnPlane(b.dish.Rule()).Grid }

type state struct {
	Name   string `json:"name"`
	Polish string `json:"polish"`
	Light  string `json:"light"`
	Dark   string `json:"dark"`
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// statesOf leaves the colours of dead and live cells to the page, unless the rule has its own.
func statesOf(r rule.Rule) []state {
	states, own := make([]state, r.States()), make([]spec.Look, r.States())
	copy(own, compiled.OnPlane(r).Looks)
	light, dark := render.Light.Colours(r), render.Dark.Colours(r)
	for i := range states {
		states[i] = state{Name: own[i].Name, Polish: polish.Of(own[i].Name)}
		if i > 1 || own[i].Colour.A != 0 || own[0].Colour.A != 0 {
			states[i].Light, states[i].Dark = hex(light[i]), hex(dark[i])
		}
	}
	return states
}

type traits struct {
	Key    string   `json:"key"`
	Grid   string   `json:"grid"`
	States []state  `json:"states"`
	Tables []string `json:"tables"`
	Model  *model   `json:"model,omitempty"`
}

// traits describes the rule, unless the page knows that description already.
func (b *Bridge) traits(known string) *traits {
	r := b.dish.Rule()
	key := fmt.Sprint(r, len(b.tables), slices.Index(b.tables, r))
	if key == known {
		return nil
	}
	return &traits{key, b.grid().String(), statesOf(r), b.tableNames(), modelOf(r)}
}

func (b *Bridge) tableNames() []string {
	names := []string{}
	for _, t := range b.named() {
		names = append(names, t.String())
	}
	return names
}
