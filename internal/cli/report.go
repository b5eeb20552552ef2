package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A summary is what every command says in JSON about the pattern that it ends with.
type summary struct {
	Name       string        `json:"name,omitempty"`
	Rule       string        `json:"rule"`
	Board      string        `json:"board"`
	Generation *big.Int      `json:"generation"`
	Population *big.Int      `json:"population"`
	Bounds     *pattern.Rect `json:"bounds"`
}

func summarise(file *format.File) summary {
	s := summary{
		Name:       printable(file.Name),
		Rule:       rule.Format(file.Rule, file.Board),
		Board:      file.Board.String(),
		Generation: cmp.Or(file.Generation, new(big.Int)),
		Population: file.Cells.Population(),
	}
	if bounds := file.Cells.Bounds(); !bounds.Empty() {
		s.Bounds = &bounds
	}
	return s
}

// setting returns a phrase such as "Life (B3/S23) on a 20x12 torus".
func setting(r rule.Rule, board rule.Board) string {
	name := r.String()
	if known := rule.NameOf(r); known != "" {
		name = known + " (" + name + ")"
	}
	switch {
	case !board.Bounded():
		return name + " on the plane"
	case board.Topology == rule.Walls:
		return fmt.Sprintf("%s on a %dx%d walled board", name, board.Width, board.Height)
	}
	return fmt.Sprintf("%s on a %dx%d %v", name, board.Width, board.Height, board.Topology)
}

// draw returns a picture of the first of the windows that fits the screen, or "".
func draw(cells pattern.Pattern, size screen, windows ...pattern.Rect) string {
	for _, window := range windows {
		if window.Empty() || window.Width.Cmp(big.NewInt(int64(size.columns))) > 0 || window.Height.Cmp(big.NewInt(int64(size.rows))) > 0 {
			continue
		}
		width, height := window.Width.Int64(), window.Height.Int64()
		picture := bytes.Repeat([]byte(strings.Repeat(".", int(width))+"\n"), int(height))
		for run := range pattern.Runs(cells, window) {
			for x := range run.Length {
				picture[run.Y*(width+1)+run.X+x] = 'O'
			}
		}
		return string(picture)
	}
	return ""
}
