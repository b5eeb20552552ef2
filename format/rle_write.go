package format

import (
	"bufio"
	"fmt"
	"math/big"
	"strconv"

	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// rleLineLength is the longest line of cells that the format allows.
const rleLineLength = 70

func sizeRLE(s *sheet) (least, most float64) {
	// A solid block would be short, but listing its runs takes a bit a cell. A tree
	// can stand for so many cells that it is held to the usual byte for each.
	cellsPerByte := 8.0
	if _, isTree := quadtree.Of(s.Cells); isTree {
		cellsPerByte = 1
	}
	// At worst each cell comes with a row's end, a gap, its symbol and a line end.
	return s.population / cellsPerByte, s.population * (2*digits(big.NewInt(s.width), big.NewInt(s.height)) + 5)
}

func writeRLE(w *bufio.Writer, s *sheet) {
	writeExtension(w, s, s.Board.Sized() && s.rule.Lattice != grid.Anywhere)
	writeDescription(w, &s.File, "#N ", "#O ", "#C ")
	fmt.Fprintf(w, "x = %d, y = %d, rule = %s\n", s.width, s.height, rule.Format(s.Rule, s.Board))
	symbols := stateSymbols(firstPrefix)
	if s.Rule.States() == 2 {
		symbols[0], symbols[1] = "b", "o"
	}
	out := rleWriter{w: w}
	out.runs(s, symbols)
	out.put(1, "!")
	out.endLine(len(out.line))
	writeTable(w, s.Rule, "")
}

func (o *rleWriter) runs(s *sheet, symbols *[256]string) {
	var x, y int64
	for run := range pattern.Runs(s.Cells, s.Frame) {
		if run.Y > y {
			o.put(run.Y-y, "$")
			x, y = 0, run.Y
		}
		if run.X > x {
			o.put(run.X-x, symbols[0])
		}
		o.put(run.Length, symbols[run.State])
		if x = run.X + run.Length; o.err != nil {
			return
		}
	}
}

// writeExtension records the position and generation, if a reader would not assume them.
func writeExtension(w *bufio.Writer, s *sheet, alwaysPlace bool) {
	frame, assumed := s.Frame, pattern.NewRect(0, 0, s.width, s.height)
	if s.Board.Sized() {
		assumed = centred(assumed)
	}
	place := !frame.Equal(assumed) || alwaysPlace && !frame.Empty()
	if !place && s.Generation.Sign() == 0 {
		return
	}
	w.WriteString(extendedMark)
	if place {
		fmt.Fprintf(w, " Pos=%v,%v", frame.X, frame.Y)
	}
	if s.Generation.Sign() != 0 {
		fmt.Fprintf(w, " Gen=%v", s.Generation)
	}
	w.WriteByte('\n')
}

// stateSymbols returns the symbol of each state, given the first of the prefixes.
func stateSymbols(firstPrefix rune) *[256]string {
	symbols := [256]string{"."}
	for state := 1; state < len(symbols); state++ {
		prefix, letter := rune(state-1)/statesPerPrefix, rune(state-1)%statesPerPrefix
		if symbols[state] = string(firstState + letter); prefix > 0 {
			symbols[state] = string(firstPrefix+prefix-1) + symbols[state]
		}
	}
	return &symbols
}

// An rleWriter breaks lines between runs.
type rleWriter struct {
	w     *bufio.Writer
	start string // of each line
	line  []byte
	err   error
}

func (o *rleWriter) put(count int64, symbol string) {
	before := len(o.line)
	line := o.line
	if count < 10 {
		// Half the runs of a soup have no count, and taking the digit back is
		// cheaper than a branch that cannot be predicted.
		line = append(line, '0'+byte(count))[:before+min(int(count)-1, 1)]
	} else {
		line = strconv.AppendInt(line, count, 10)
	}
	for i := range len(symbol) {
		line = append(line, symbol[i])
	}
	if o.line = line; len(line) > rleLineLength {
		o.endLine(before)
	}
}

// endLine writes the first bytes of the line, and keeps the rest for the next.
func (o *rleWriter) endLine(length int) {
	o.w.WriteString(o.start)
	o.w.Write(o.line[:length])
	o.err = o.w.WriteByte('\n')
	o.line = append(o.line[:0], o.line[length:]...)
}
