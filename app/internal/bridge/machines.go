package bridge

import (
	"bytes"
	"context"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/construct"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/rule"
)

type makeRequest struct {
	How    machineKind `json:"how"`
	Text   string      `json:"text,omitempty"`
	Period int64       `json:"period,omitempty"`
}

// make gives the file of a machine. For Life inside Life, the metapixel's comes with the request.
func (c *call) make(r makeRequest) (err error) {
	ctx, o := context.Background(), construct.Options{Threads: 1}
	var machine *construct.Machine
	switch r.How {
	case "oscillator":
		machine, err = construct.Oscillator(ctx, r.Period, o)
	case "gun":
		machine, err = construct.Gun(ctx, r.Period, o)
	case "ticker":
		machine, err = construct.Ticker(ctx, r.Text, o)
	default:
		machine, err = c.meta(ctx, o)
	}
	if err == nil {
		_, err = format.Write(&c.out, machine.File, format.Macrocell)
	}
	return err
}

// meta takes the drawing off its board, and gives it a little room to move.
func (c *call) meta(ctx context.Context, o construct.Options) (*construct.Machine, error) {
	const margin = 3
	drawing := c.work.File()
	drawing.Board = rule.Board{}
	if err := construct.CheckMeta(drawing, margin); err != nil {
		return nil, err
	}
	metapixel, err := source.Open(source.Stream("the metapixel", bytes.NewReader(c.in)), source.Options{OnlyFlat: true})
	if err != nil {
		return nil, err
	}
	cell, err := construct.NewMetacell(ctx, metapixel.Cells, o)
	if err != nil {
		return nil, err
	}
	return construct.Meta(ctx, drawing, cell, margin, o)
}
