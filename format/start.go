package format

import (
	"math/big"
	"math/bits"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// Start returns the pattern that a rule starts from when it is given none, on the board
// of the options or else on its own. Wolfram's rules and the models have one.
func Start(o Options) (*File, error) {
	if !compiled.OnPlane(o.Rule).HasStart() {
		return nil, message.Errorf("the rule has no start of its own, so it needs a pattern")
	}
	o.Rule = o.seeded(o.Rule)
	home := compiled.OnPlane(o.Rule).Home()
	board := home
	if o.Board != nil {
		board = *o.Board
	}
	if board.Topology != rule.Plane && !board.Sized() {
		if board.Width, board.Height = home.Width, home.Height; !board.Sized() {
			return nil, message.Errorf("without a pattern the board needs a size, as in --board %v:101x50", board.Topology)
		}
	}
	if !board.Bounded() && home.Bounded() {
		return nil, message.Errorf("the start of %s fills a board with edges; leave --board out, or try --board %v", rule.NameOf(o.Rule), home)
	}
	if err := board.Validate(); err != nil {
		return nil, err
	}
	c := compiled.Of(o.Rule, board)
	if err := c.Check(); err != nil {
		return nil, err
	}
	left, top := board.Corner()
	width, height := max(board.Width, 1), max(board.Height, 1)
	if c.Rows != spec.NoRows {
		height = 1
	}
	// Drawing a start is slow, so the two generations that an engine keeps are costed with it.
	const copies = 3
	bitsPerCell := max(8, copies*bits.Len(uint(o.Rule.States()-1)))
	bytes := float64(width) * float64(max(height, pattern.TileSide)) * float64(bitsPerCell) / 8
	if err := memory.Check(board.Describe(), bytes, memory.Limit(o.Memory)); err != nil {
		return nil, err
	}
	var cells pattern.Bitmap
	for y := top; y < top+height; y++ {
		for x := left; x < left+width; x++ {
			if state := c.Start(x, y); state != 0 {
				cells.Set(x, y, state)
			}
		}
	}
	frame := pattern.NewRect(left, top, width, height)
	return &File{Cells: &cells, Frame: frame, Rule: o.Rule, Board: board, Generation: new(big.Int), positioned: true}, nil
}
