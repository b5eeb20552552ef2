package bridge

import (
	"cmp"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/rule"
)

// A strokeRequest is a workspace.Stroke.
type strokeRequest struct {
	cell
	Dx    int64  `json:"dx"`
	Dy    int64  `json:"dy"`
	Slice int    `json:"slice"`
	State *uint8 `json:"state,omitempty"` // 1 by default
	First bool   `json:"first"`
}

func (c *call) stroke(r strokeRequest) error {
	state := *cmp.Or(r.State, new(uint8(1)))
	return c.work.Draw(workspace.Stroke{X: r.X.big(), Y: r.Y.big(), Dx: r.Dx, Dy: r.Dy, Slice: r.Slice, State: state, First: r.First})
}

type scatterRequest struct {
	Area    area    `json:"area"`
	Density float64 `json:"density"`
	Seed    uint64  `json:"seed"`
}

func (c *call) scatter(r scatterRequest) error {
	return c.work.Scatter(r.Area.rect(), r.Density, r.Seed)
}

type eraseRequest struct {
	Area area `json:"area"`
}

func (c *call) erase(r eraseRequest) error { return c.work.Erase(r.Area.rect()) }

type transformRequest struct {
	How  workspace.Turn `json:"how"`
	Area *area          `json:"area,omitempty"`
}

type areaOrPreview any

// transform turns an area and returns where it is now, or without one the held pattern.
func (c *call) transform(r transformRequest) (areaOrPreview, error) {
	if r.Area == nil {
		return c.heldAfter(c.work.TurnHeld(r.How))
	}
	to, err := c.work.Turn(r.Area.rect(), r.How)
	return cmp.Or(areaOf(to), r.Area), err
}

// hold takes up a pattern, to be stamped.
func (c *call) hold(r Source) (preview, error) {
	file, err := source.Open(c.sourceOf(r), source.Options{Board: source.Board{Flat: &rule.Board{}}, Tables: &c.tables, OnlyFlat: true})
	if err != nil {
		return preview{}, err
	}
	return c.heldAfter(c.work.Hold(file.Cells))
}

func (c *call) heldAfter(err error) (preview, error) {
	if err != nil {
		return preview{}, err
	}
	return previewOf(c.work.Held(), c.work.Flat().Compiled.Grid), nil
}

func (c *call) stamp(at cell) error { return c.work.Stamp(at.X.big(), at.Y.big()) }
