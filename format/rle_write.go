package format

import (
	"bufio"
	"fmt"
	"math/big"
	"strconv"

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
	writeExtension(w, s)
	writeDescription(w, &s.File, "#N ", "#O ", "#C ")
	fmt.Fprintf(w, "x = %d, y = %d, rule = %s\n", s.width, s.height, rule.Format(s.Rule, s.Board))
	symbols := rleSymbols(s.Rule.States())
	out := rleWriter{w: w}
	var x, y int64
	for run := range pattern.Runs(s.Cells, s.Frame) {
		if run.Y > y {
			out.put(run.Y-y, "$")
			x, y = 0, run.Y
		}
		if run.X > x {
			out.put(run.X-x, symbols[0])
		}
		out.put(run.Length, symbols[run.State])
		if x = run.X + run.Length; out.err != nil {
			return
		}
	}
	out.put(1, "!")
	out.endLine(len(out.line))
}

// writeExtension records the position and generation, if a reader would not assume them.
func writeExtension(w *bufio.Writer, s *sheet) {
	frame, assumed := s.Frame, pattern.NewRect(0, 0, s.width, s.height)
	if s.Board.Bounded() {
		assumed = centred(assumed)
	}
	if frame.Equal(assumed) && s.Generation.Sign() == 0 {
		return
	}
	w.WriteString(extendedMark)
	if !frame.Equal(assumed) {
		fmt.Fprintf(w, " Pos=%v,%v", frame.X, frame.Y)
	}
	if s.Generation.Sign() != 0 {
		fmt.Fprintf(w, " Gen=%v", s.Generation)
	}
	w.WriteByte('\n')
}

// rleSymbols returns the symbol of each state under a rule that has so many.
func rleSymbols(states int) (symbols [256]string) {
	for state := range symbols {
		prefix, letter := (state-1)/statesPerPrefix, (state-1)%statesPerPrefix
		switch {
		case states == 2 && state == 0:
			symbols[state] = "b"
		case states == 2:
			symbols[state] = "o"
		case state == 0:
			symbols[state] = "."
		case prefix == 0:
			symbols[state] = string(rune(firstState + letter))
		default:
			symbols[state] = string([]rune{rune(firstPrefix + prefix - 1), rune(firstState + letter)})
		}
	}
	return symbols
}

// An rleWriter breaks lines between runs.
type rleWriter struct {
	w    *bufio.Writer
	line []byte
	err  error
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
	o.w.Write(o.line[:length])
	o.err = o.w.WriteByte('\n')
	o.line = append(o.line[:0], o.line[length:]...)
}
