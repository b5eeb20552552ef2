package cli

import (
	"bytes"
	"cmp"
	"math/big"
	"strings"

	"github.com/petri-life/petri/app/internal/tui"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// A summary is what every command says in JSON about the pattern that it ends with.
type summary struct {
	Name       string        `json:"name,omitempty"`
	Background string        `json:"background"`
	Rule       string        `json:"rule"`
	Board      string        `json:"board"`
	Generation *big.Int      `json:"generation"`
	Population *big.Int      `json:"population"`
	Bounds     *pattern.Rect `json:"bounds"`
}

func summarise(file *format.File) summary {
	living := compiled.Of(file.Rule, file.Board).Living(file.Cells, file.Generation)
	s := summary{
		Name:       printable(file.Name),
		Rule:       rule.Format(file.Rule, file.Board),
		Board:      file.Board.String(),
		Generation: cmp.Or(file.Generation, new(big.Int)),
		Population: living.Population(),
		Background: background(file, file.Generation),
	}
	if bounds := living.Bounds(); !bounds.Empty() {
		s.Bounds = &bounds
	}
	return s
}

func background(file *format.File, generation *big.Int) string {
	if compiled.OnPlane(file.Rule).Holes(generation) {
		return "alive"
	}
	return "dead"
}

// backgroundNote returns a line that says what is shown and counted, if the background is alive.
func backgroundNote(file *format.File, generation *big.Int) string {
	switch {
	case !compiled.OnPlane(file.Rule).Holes(generation):
		return ""
	case file.Board.Bounded():
		return "The background is alive: the cells shown are holes in it, and those counted are the live ones.\n"
	}
	return "The background is alive: the cells shown and counted are holes in it.\n"
}

// setting returns a phrase such as "Life (B3/S23) on a 20x12 torus".
func setting(r rule.Rule, board rule.Board) string {
	return printable(ruleName(r)) + " on " + board.Describe()
}

func ruleName(r rule.Rule) string {
	if known := rule.NameOf(r); known != "" && known != r.String() {
		return known + " (" + r.String() + ")"
	}
	return r.String()
}

// draw returns a picture of the first of the windows that fits the screen, or "".
func draw(file *format.File, size screen, windows ...pattern.Rect) string {
	for _, window := range windows {
		if window.Empty() || window.Width.Cmp(big.NewInt(int64(size.columns))) > 0 || window.Height.Cmp(big.NewInt(int64(size.rows))) > 0 {
			continue
		}
		width, height := window.Width.Int64(), window.Height.Int64()
		picture := bytes.Repeat([]byte(strings.Repeat(".", int(width))+"\n"), int(height))
		for run := range pattern.Runs(file.Cells, window) {
			symbol := byte('O')
			if file.Rule.States() > 2 {
				symbol = tui.StateSymbol(run.State)
			}
			for x := range run.Length {
				picture[run.Y*(width+1)+run.X+x] = symbol
			}
		}
		return string(picture)
	}
	return ""
}
