package bridge

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render/music"
)

type chordRequest struct {
	How string `json:"how"` // the scale
}

// chord gives the notes of the next generation, as a pitch and a velocity
// for each. It steps a copy, since a single step would spoil the run's long strides.
func (c *call) chord(r chordRequest) error {
	f := c.work.Flat()
	if f == nil {
		return nil
	}
	var cells pattern.Pattern = f.Universe
	if row := f.LatestRow(); !row.Empty() && f.Board().Height == 0 { // the earlier rows are many, and silent
		cells = pattern.Within(cells, row)
	}
	if !workspace.IsSmall(cells) {
		return nil
	}
	u, err := f.NewUniverse(cells, f.Generation())
	if err != nil {
		return err
	}
	tune, err := music.Record(context.Background(), u, big.NewInt(1), r.How)
	if err != nil {
		return err
	}
	for _, note := range tune[0] {
		c.out.Write([]byte{note.Pitch, note.Velocity})
	}
	return nil
}
