package cli

import (
	"bytes"
	"fmt"
	"math/big"
	"strings"

	"github.com/petri-life/petri/app/internal/tui"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/readings"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

// summarise returns what every command says in JSON about the pattern that it ends with.
func summarise(file *format.File) workspace.Summary {
	s := workspace.Summarise(file)
	s.Name = printable(s.Name)
	return s
}

// readingsOf returns a model's readings in any region, and under any other rule none.
func readingsOf(run workspace.Run, region pattern.Rect) readings.Named {
	if flat, ok := run.(*workspace.Flat); ok {
		counts, measure := flat.ReadingsIn(region)
		return readings.Name(flat.Rule(), counts, measure)
	}
	return readings.Named{}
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
func setting(file *format.File) string {
	if f := file.Space; f != nil {
		board := map[bool]string{false: "torus", true: "walled board"}[f.Walls]
		return fmt.Sprintf("%s on %s %s", ruleName(volume.RuleName(f.Rule), f.Rule.String()), names.WithArticle(f.Cells.Size().String()), board)
	}
	return printable(ruleName(rule.NameOf(file.Rule), file.Rule.String())) + " on " + file.Board.Describe()
}

func ruleName(known, notation string) string {
	if known != "" && known != notation {
		return known + " (" + notation + ")"
	}
	return notation
}

// draw returns a picture and a blank line, or "" if none fits the screen. It shows the file's frame
// if that is asked for, and otherwise the board or else the live cells.
func draw(file *format.File, size screen, frame bool) string {
	if file.Space != nil {
		return drawSlices(file.Space.Cells, size)
	}
	windows := []pattern.Rect{file.Frame}
	if !frame {
		windows = []pattern.Rect{pattern.Area(file.Board), file.Cells.Bounds()}
	}
	for _, window := range windows {
		if window.Empty() || !size.holds(window) {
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
		return string(picture) + "\n"
	}
	return ""
}

// holds reports whether a window that is not empty fits the screen, at a character a cell.
func (s screen) holds(window pattern.Rect) bool {
	return window.Width.Cmp(big.NewInt(int64(s.columns))) <= 0 && window.Height.Cmp(big.NewInt(int64(s.rows))) <= 0
}

// drawSlices is draw for the slices of the live cells, side by side.
func drawSlices(cells *space.Grid, size screen) string {
	b := volume.Bounds(cells)
	column := max(b.Width, len("z=-100")) + 2
	if b.Empty() || column*b.Depth > size.columns || b.Height >= size.rows {
		return ""
	}
	var text strings.Builder
	for y := -1; y < b.Height; y++ {
		var line strings.Builder
		for z := range b.Depth {
			row := fmt.Appendf(nil, "z=%d", b.Z+z-volume.Middle(cells.Size()).Z)
			if y >= 0 {
				row = []byte(strings.Repeat(".", b.Width))
				for x := range row {
					if cells.At(b.Add(space.Point{X: x, Y: y, Z: z})) {
						row[x] = 'O'
					}
				}
			}
			fmt.Fprintf(&line, "%-*s", column, row)
		}
		fmt.Fprintln(&text, strings.TrimSpace(line.String()))
	}
	return text.String() + "\n"
}
