package space

// naive steps one cell at a time. It is the reference for dense.
type naive struct {
	rule  Rule
	board board
}

func (n naive) step(to, from *Grid, first, end int) {
	offsets := n.rule.neighbourhood.offsets()
	for z := first; z < end; z++ {
		for y := range n.board.Height {
			for x := range n.board.Width {
				cell, neighbours := Point{x, y, z}, 0
				for _, offset := range offsets {
					p := cell.Add(offset)
					if !n.board.Walls && !n.board.has(p) {
						p = n.board.wrap(p)
					}
					if from.At(p) {
						neighbours++
					}
				}
				counts := n.rule.birth
				if from.At(cell) {
					counts = n.rule.survival
				}
				to.Set(cell, counts>>neighbours&1 != 0)
			}
		}
	}
}
