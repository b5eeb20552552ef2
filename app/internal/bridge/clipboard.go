package bridge

import (
	"errors"
	"math/big"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/spec"
)

type copyRequest struct {
	partRequest
	Cut bool `json:"cut"` // what has been copied then goes
}

// copy gives the text of the floating piece, or without one of a part of the board.
func (c *call) copy(r copyRequest) (err error) {
	var file *format.File
	part, floats := c.partOf(r.partRequest), c.work.Held() != nil
	if floats {
		file, err = c.work.CopyHeld()
	} else {
		file, err = c.work.Copy(part)
	}
	if err == nil {
		_, err = format.Write(&c.out, file, formatFor(file))
	}
	switch {
	case err != nil || !r.Cut:
		return err
	case floats:
		return c.discard(nothing{})
	}
	return c.work.Erase(part)
}

// canOpen reports whether a text is a pattern or a rule table, whatever the board holds.
func (c *call) canOpen(s Source) (bool, error) {
	file, err := source.Open(c.sourceOf(s), source.Options{Tables: &c.tables})
	return err == nil && !isWord(file) || errors.Is(err, spec.ErrTable), nil
}

// isWord reports whether a file is one line, such as "1000", that merely reads as a row of cells.
func isWord(file *format.File) bool {
	return file.Format == format.Grid && !file.Frame.Empty() && file.Frame.Height.Cmp(big.NewInt(1)) == 0
}
