package rule

import (
	"errors"

	"github.com/petri-life/petri/internal/model"
	"github.com/petri-life/petri/internal/spec"
)

// A modelRule is a model as a Rule.
type modelRule struct {
	instance      *model.Instance
	states, reach int
}

func parseModel(text string) (Rule, error) {
	m, err := model.Parse(text)
	if errors.Is(err, model.ErrNoModel) {
		return nil, errOtherFamily
	} else if err != nil {
		return nil, err
	}
	about := m.About()
	return &modelRule{m, len(about.Looks), max(about.Reach, 1)}, nil
}

func (r *modelRule) String() string         { return r.instance.String() }
func (r *modelRule) States() int            { return r.states }
func (r *modelRule) Reach() int             { return r.reach }
func (r *modelRule) Spec() spec.Spec        { return r.instance.Spec() }
func (r *modelRule) Model() *model.Instance { return r.instance }

func (r *modelRule) Next(n *Neighbourhood) uint8 { return r.instance.Next(new(n.view())) }

// NextAll stores the next states of a rectangle whose top left cell is the centre of n.
func (r *modelRule) NextAll(next []uint8, stride, width, height int, n *Neighbourhood) {
	r.instance.NextAll(next, stride, width, height, new(n.view()))
}

func (n *Neighbourhood) view() model.View {
	return model.View{
		Cells: n.Cells, Stride: n.Stride, Centre: n.Centre, X: n.X, Y: n.Y, Generation: n.Generation,
		Board:   model.Board{Width: n.Board.Width, Height: n.Board.Height, Walls: n.Board.Topology == Walls},
		NextRow: spec.Row(n.Board.Height, n.Generation+1),
	}
}
