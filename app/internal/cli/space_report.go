package cli

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/repeat"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/space"
)

// A spaceSummary is a summary whose bounds have a third dimension.
type spaceSummary struct {
	summary
	Bounds *spaceBounds `json:"bounds"`
}

// spaceBounds count from the middle of the board, as on a flat one.
type spaceBounds struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Z      int `json:"z"`
	Width  int `json:"width"`
	Height int `json:"height"`
	Depth  int `json:"depth"`
}

func (b *spaceBounds) String() string {
	return fmt.Sprintf("%dx%dx%d at (%d, %d, %d)", b.Width, b.Height, b.Depth, b.X, b.Y, b.Z)
}

func summariseSpace(file *format.SpaceFile) spaceSummary {
	s := spaceSummary{summary: summary{
		Background: "dead",
		Name:       printable(file.Name), Rule: file.Rule.String(), Board: file.Board().String(),
		Generation: file.Generation, Population: big.NewInt(file.Cells.Population()),
	}}
	if b := file.Cells.Bounds(); !b.Empty() {
		p := b.Sub(file.Board().Middle())
		s.Bounds = &spaceBounds{p.X, p.Y, p.Z, b.Width, b.Height, b.Depth}
	}
	return s
}

// spaceSetting returns a phrase such as "Life 4555 (3D4,5/5) on a 16x16x16 torus".
func spaceSetting(file *format.SpaceFile) string {
	name, board := file.Rule.String(), "torus"
	if known := file.Rule.Name(); known != "" {
		name = known + " (" + name + ")"
	}
	if file.Walls {
		board = "walled board"
	}
	return fmt.Sprintf("%s on %s %s", name, names.WithArticle(file.Cells.Size().String()), board)
}

// drawSlices returns the slices of the live cells side by side and a blank line, or ""
// if they do not fit the screen.
func drawSlices(cells *space.Grid, size screen) string {
	b := cells.Bounds()
	column := max(b.Width, len("z=-100")) + 2
	if b.Empty() || column*b.Depth > size.columns || b.Height >= size.rows {
		return ""
	}
	var text strings.Builder
	for y := -1; y < b.Height; y++ {
		var line strings.Builder
		for z := range b.Depth {
			row := fmt.Appendf(nil, "z=%d", b.Z+z-cells.Size().Middle().Z)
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

func (a *app) showSpace(e library.Entry, file *format.SpaceFile, f libraryFlags) error {
	population := big.NewInt(file.Cells.Population())
	if f.json {
		e.Rule = file.Rule.String()
		return a.printEntry(e, population)
	}
	size, _ := screenOf(a.stdout)
	title, description := f.wording(e)
	ending := spaceFate(space.Result{
		Kind: repeat.Kind(e.Kind), Since: big.NewInt(e.Since), Period: e.Period, Moves: space.Point{X: int(e.Dx), Y: int(e.Dy), Z: int(e.Dz)},
	})
	if e.Kind == "" { // it is from a collection
		ending = ""
	}
	facts := entryFacts(e, spaceSetting(file), fmt.Sprintf("%s in %v", count(population, "cell"), file.Cells.Bounds().Size), ending)
	return a.print(fmt.Sprintf("%s%s (%s)\n%s\n\n%s", drawSlices(file.Cells, size), printable(title), printable(e.Name), printable(description), facts))
}
