package format

import (
	"math/bits"
	"unicode/utf8"
)

// symbols is a set of the characters that rows of cells are drawn with.
type symbols uint16

const (
	symbolDot symbols = 1 << iota
	symbolZero
	symbolX
	symbolO
	symbolStar
	symbolHash
	symbolOne
	symbolSpace     // between cells, in any number
	symbolDelimiter // between cells, where a second one means an empty field
	symbolQuote     // around a spreadsheet's field

	deadSymbols = symbolDot | symbolZero
	liveSymbols = symbolX | symbolO | symbolStar | symbolHash | symbolOne
	cellSymbols = deadSymbols | liveSymbols
)

var symbolOf = [256]symbols{
	'.': symbolDot, '0': symbolZero,
	'X': symbolX, 'x': symbolX, 'O': symbolO, 'o': symbolO, '*': symbolStar, '#': symbolHash, '1': symbolOne,
	' ': symbolSpace, '\t': symbolDelimiter, ',': symbolDelimiter, ';': symbolDelimiter, '"': symbolQuote,
}

// String returns the first cell symbol in the set.
func (s symbols) String() string { return string(".0XO*#1"[bits.TrailingZeros16(uint16(s))]) }

func (s symbols) several() bool { return s&(s-1) != 0 }

const blanksAsCells = "blanks seem to stand for dead cells here; draw each dead cell as a dot"

// A row is what a line holds when it is read as cells.
type row struct {
	width     int64
	symbols   symbols // of its cells
	separated bool    // whether something stands between its cells
	wideGap   bool    // whether that is ever more than one space
	fault     int     // the offset of the first character out of place, or -1
}

// scanRow reads a line as cells that are either all side by side or all apart.
// A mixture could be a missing cell as well as a stray blank, and is a fault.
func scanRow(l line) row {
	r := row{fault: -1}
	var gapStart, gap, delimiters int
	for i := 0; i < len(l.text); i++ {
		symbol := symbolOf[l.text[i]]
		if symbol&cellSymbols != 0 {
			if r.width == 1 {
				r.separated = gap > 0
			}
			if r.width > 0 && (r.separated != (gap > 0) || delimiters > 1) {
				r.fault = l.offset + gapStart
				return r
			}
			r.wideGap = r.wideGap || gap > 1 && delimiters == 0
			r.width++
			r.symbols |= symbol
			gapStart, gap, delimiters = i+1, 0, 0
			continue
		}
		switch symbol {
		case symbolQuote:
			continue
		case symbolDelimiter:
			delimiters++
		case 0:
			c, size := utf8.DecodeRune(l.text[i:])
			if !isBlank(c) {
				r.fault = l.offset + i
				return r
			}
			i += size - 1
		}
		gap++
	}
	return r
}

func isRow(text []byte) bool {
	r := scanRow(line{text: text})
	return r.fault < 0 && r.width > 0
}

// drawRow draws a line in which scanRow found no fault, from (x, y).
func (r *reader) drawRow(l line, x, y int64) error {
	err := r.canvas.moveTo(x, y)
	for i := 0; i < len(l.text) && err == nil; i++ {
		if symbol := symbolOf[l.text[i]]; symbol&cellSymbols != 0 {
			err = r.canvas.put(uint8(min(symbol&liveSymbols, 1)))
		}
	}
	if err != nil {
		return r.faultAt(l.offset, "%w", err)
	}
	return nil
}
