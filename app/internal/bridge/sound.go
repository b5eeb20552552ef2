package bridge

import (
	"context"
	"math/big"

	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/render/music"
	"github.com/petri-life/petri/universe"
)

// chord returns the notes of the next generation in the scale How, as a pitch and a velocity
// for each. It steps a copy, since a single step would spoil the dish's long strides.
func (b *Bridge) chord(r request) (any, error) {
	scale, err := music.ParseScale(r.How)
	if err != nil || b.solid != nil {
		return nil, err
	}
	var cells pattern.Pattern = b.dish.Universe
	if row := b.dish.LatestRow(); !row.Empty() && b.dish.Board().Height == 0 { // the earlier rows are many, and silent
		cells = pattern.Translate(pattern.Crop(cells, row), row.X, row.Y)
	}
	if !isSmall(cells) {
		return nil, nil
	}
	u, err := universe.New(cells, universe.Options{Rule: b.dish.Rule(), Board: b.dish.Board(), Generation: b.dish.Generation(), Threads: 1})
	if err != nil {
		return nil, err
	}
	tune, err := music.Record(context.Background(), u, big.NewInt(1), scale)
	if err != nil {
		return nil, err
	}
	var notes []byte
	for _, note := range tune[0] {
		notes = append(notes, note.Pitch, note.Velocity)
	}
	return binary{data: notes}, nil
}
