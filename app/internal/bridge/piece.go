package bridge

import (
	"math/big"
	"time"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/rule"
)

// A piece is the workspace.Piece that floats.
type piece struct {
	Area  area           `json:"area"`
	Mode  workspace.Mode `json:"mode"`
	Loose bool           `json:"loose"`
}

func pieceOf(p *workspace.Piece) *piece {
	if p == nil {
		return nil
	}
	return &piece{*areaOf(p.Frame), p.Mode, p.Loose}
}

type holdRequest struct {
	Source
	Middle cell `json:"middle"` // where to float it
}

// hold takes up a pattern, and returns the rule that it was made for if that is another.
func (c *call) hold(r holdRequest) (string, error) {
	o := source.Options{Board: source.Board{Flat: &rule.Board{}}, Tables: &c.tables, OnlyFlat: true}
	if _, isCode := source.Apgcode(c.in); isCode && c.work.Flat() != nil { // which names no rule
		o.Rule.Flat = c.work.Flat().Rule()
	}
	file, err := source.Open(c.sourceOf(r.Source), o)
	if err != nil {
		return "", err
	}
	if isWord(file) {
		return "", message.New("that text is a number or a word, and not a pattern")
	}
	if err := c.work.Hold(file.Cells, file.Frame); err != nil {
		return "", err
	}
	frame, madeFor := c.work.Held().Frame, file.Rule.String()
	if madeFor == c.work.Flat().Rule().String() {
		madeFor = ""
	}
	start := func(middle number, side *big.Int) *big.Int {
		return new(big.Int).Sub(middle.big(), new(big.Int).Rsh(side, 1))
	}
	return madeFor, c.work.MoveHeld(start(r.Middle.X, frame.Width), start(r.Middle.Y, frame.Height), true)
}

func (c *call) lift(r areaRequest) error { return c.work.Lift(r.Area.rect()) }

type moveRequest struct {
	cell
	Loose bool `json:"loose"` // a loose piece stays so
}

func (c *call) moveHeld(r moveRequest) error { return c.work.MoveHeld(r.X.big(), r.Y.big(), r.Loose) }

type nudgeRequest struct {
	Dx int64 `json:"dx"`
	Dy int64 `json:"dy"`
}

// nudgeHeld moves the piece from wherever it is, which the page may not have seen yet.
func (c *call) nudgeHeld(r nudgeRequest) error { return c.work.NudgeHeld(r.Dx, r.Dy) }

type turnRequest struct {
	How workspace.Turn `json:"how"`
}

func (c *call) turnHeld(r turnRequest) error { return c.work.TurnHeld(r.How) }

func (c *call) stepHeld(nothing) error { return c.work.StepHeld(workspace.TimeSlice(10 * time.Second)) }

type modeRequest struct {
	Mode workspace.Mode `json:"mode"`
}

func (c *call) setMode(r modeRequest) error { return c.work.SetMode(r.Mode) }

// drop returns where the piece was.
func (c *call) drop(nothing) (*piece, error) {
	p := pieceOf(c.work.Held())
	return p, c.work.Drop()
}

func (c *call) discard(nothing) error {
	c.work.Discard()
	return nil
}
