package format

import (
	"bufio"
	"fmt"
	"io"

	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/space"
)

// writeSpace writes f as RLE3.
func writeSpace(output io.Writer, f *SpaceFile) error {
	w, board, bounds := bufio.NewWriterSize(output, bufferSize), volume.Board{Size: f.Cells.Size(), Walls: f.Walls}, volume.Bounds(f.Cells)
	side := max(board.Width, board.Height, board.Depth)
	fmt.Fprintf(w, "3D version=1 size=%d pos=%d,%d,%d", side, bounds.X, bounds.Y, bounds.Z)
	if f.Generation != nil && f.Generation.Sign() != 0 {
		fmt.Fprintf(w, " gen=%v", f.Generation)
	}
	if board != (volume.Board{Size: space.Cube(side)}) {
		fmt.Fprintf(w, " board=%v", board)
	}
	w.WriteByte('\n')
	writeDescription(w, &File{Name: f.Name, Author: f.Author, Comments: f.Comments}, "#N ", "#O ", "#C ")
	fmt.Fprintf(w, "x=%d y=%d z=%d rule=%v\n", bounds.Width, bounds.Height, bounds.Depth, f.Rule)
	out := rleWriter{w: w}
	put := func(count int, symbol string) {
		if count > 0 {
			out.put(int64(count), symbol)
		}
	}
	var at space.Point // just after the run of live cells that is yet to be written
	run := 0
	for p := range f.Cells.Live() {
		if p = p.Sub(bounds.Point); p != at {
			put(run, "o")
			if run = 0; p.Z > at.Z {
				put(p.Z-at.Z, "/")
				at = space.Point{}
			}
			if p.Y > at.Y {
				put(p.Y-at.Y, "$")
				at.X = 0
			}
			put(p.X-at.X, "b")
		}
		if at, run = p.Add(space.Point{X: 1}), run+1; out.err != nil {
			return out.err
		}
	}
	put(run, "o")
	put(1, "!")
	out.endLine(len(out.line))
	return w.Flush()
}
