package bridge

import (
	"cmp"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/pattern"
)

// A strokeRequest is a workspace.Stroke.
type strokeRequest struct {
	cell
	Dx       int64              `json:"dx"`
	Dy       int64              `json:"dy"`
	Slice    int                `json:"slice"`
	State    *uint8             `json:"state,omitempty"` // 1 by default
	First    bool               `json:"first"`
	Shape    workspace.Shape    `json:"shape,omitempty"`
	Symmetry workspace.Symmetry `json:"symmetry,omitempty"`
	Centre   cell               `json:"centre,omitempty"`
	Redraw   bool               `json:"redraw,omitempty"` // in place of the last, as a shape is dragged out
}

func (c *call) stroke(r strokeRequest) error {
	if r.Redraw {
		if err := c.work.Retract(); err != nil {
			return err
		}
	}
	return c.work.Draw(workspace.Stroke{
		X: r.X.big(), Y: r.Y.big(), Dx: r.Dx, Dy: r.Dy, Slice: r.Slice, State: *cmp.Or(r.State, new(uint8(1))), First: r.First,
		Shape: r.Shape, Symmetry: r.Symmetry, CentreX: r.Centre.X.big(), CentreY: r.Centre.Y.big(),
	})
}

type areaRequest struct {
	Area area `json:"area"`
}

type scatterRequest struct {
	areaRequest
	Density float64 `json:"density"`
	Seed    uint64  `json:"seed"`
}

func (c *call) scatter(r scatterRequest) error {
	return c.work.Scatter(r.Area.rect(), r.Density, r.Seed)
}

type fillRequest struct {
	scatterRequest
	State uint8 `json:"state"`
}

func (c *call) fill(r fillRequest) error {
	return c.work.Fill(r.Area.rect(), r.State, r.Density, r.Seed)
}

type invertRequest struct {
	areaRequest
	State uint8 `json:"state"`
}

func (c *call) invert(r invertRequest) error { return c.work.Invert(r.Area.rect(), r.State) }

// A partRequest is about an area, or else the whole pattern, which a run may have taken beyond
// the bounds that the page has seen.
type partRequest struct {
	Area *area `json:"area,omitempty"`
}

func (c *call) partOf(r partRequest) pattern.Rect {
	if f := c.work.Flat(); f != nil && r.Area == nil {
		return f.Compiled.Steady(f.Universe).Bounds()
	}
	return r.Area.rect()
}

func (c *call) erase(r partRequest) error { return c.work.Erase(c.partOf(r)) }

func (c *call) eraseOutside(r areaRequest) error { return c.work.EraseOutside(r.Area.rect()) }

type transformRequest struct {
	partRequest
	How workspace.Turn `json:"how"`
}

// transform turns an area, and returns where it is now.
func (c *call) transform(r transformRequest) (*area, error) {
	to, err := c.work.Turn(c.partOf(r.partRequest), r.How)
	return areaOf(to), err
}

func (c *call) objectAt(at cell) (*area, error) {
	return areaOf(c.work.ObjectAt(at.X.big(), at.Y.big())), nil
}
