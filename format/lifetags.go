package format

import (
	"bytes"
	"math/big"
	"slices"
	"strconv"
)

// What Life 1.05 and Life 1.06 share: a first line with the version, lines that
// start with '#' and a letter, and pairs of coordinates.

// lifeVersion returns the "1.05" of a line "#Life 1.05", or "" for any other line.
func lifeVersion(l line) string {
	const mark, versionLength = "#life", len("1.05")
	if len(l.text) < len(mark) || !bytes.EqualFold(l.text[:len(mark)], []byte(mark)) {
		return ""
	}
	version := trim(l.text[len(mark):])
	if len(version) < versionLength || !bytes.HasPrefix(version, []byte("1.0")) {
		return ""
	}
	return string(version[:versionLength])
}

func (h head) hasVersion(version string) bool {
	return slices.ContainsFunc(h.tags, func(l line) bool { return lifeVersion(l) == version })
}

// readLife reads the lines that both versions have, and passes on the others:
// the cells, blank lines, and #P.
func (r *reader) readLife(version string, cells func(line) error) error {
	aboveVersion := headOf(r.text).hasVersion(version)
	for l := range lines(r.text, 0) {
		var err error
		switch {
		case lifeVersion(l) != "":
			aboveVersion = false
		case l.startsWith("#"):
			err = r.lifeTag(l, cells)
		case !aboveVersion:
			err = cells(l)
		case isRow(l.text):
			err = r.faultAt(l.offset, "these cells come before the line #Life %s; move that to the top", version)
		case len(l.text) > 0:
			r.describe(l.text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) lifeTag(l line, cells func(line) error) error {
	switch letter, rest := l.tag(); letter {
	case 'P', 'p':
		return cells(l)
	case 'R', 'r':
		return r.setRule(rest, l.offset+len(l.text)-len(rest))
	case 'N', 'n': // alone it asks for the normal rule, which is the default
		if len(rest) > 0 {
			r.fill(&r.file.Name, rest)
		}
	case 'O':
		r.fill(&r.file.Author, rest)
	default:
		r.describe(rest)
	}
	return nil
}

// position reads a pair of coordinates and returns it as a place on the canvas.
// The first pair becomes the canvas's (0, 0), so that it may be of any size.
func (r *reader) position(text []byte, offset int) (x, y int64, err error) {
	separates := func(c rune) bool { return isBlank(c) || c == ',' || c == ';' }
	text = bytes.TrimFunc(text, separates)
	gap := max(bytes.IndexFunc(text, separates), 0)
	first, second := text[:gap], bytes.TrimLeftFunc(text[gap:], separates)
	if !r.file.positioned {
		r.originX, _ = parseBig(first)
		r.originY, _ = parseBig(second)
		r.file.positioned = true
	}
	x, okX := distance(r.originX, first)
	y, okY := distance(r.originY, second)
	switch {
	case !okX || !okY:
		return 0, 0, r.faultAt(offset, "cannot read this position; write two whole numbers, as in -3 4")
	case max(x, -x, y, -y) > farthest:
		return 0, 0, r.faultAt(offset, "this is too far from the other cells: a pattern is at most 10^18 cells across")
	}
	return x, y, nil
}

// distance returns the number in text less an origin. If that is too far for a
// canvas, so is the result. ok is false if either is not a number.
func distance(origin *big.Int, text []byte) (d int64, ok bool) {
	const safeBits = 62 // the difference of two such numbers cannot overflow
	if origin == nil {
		return 0, false
	}
	if n, err := strconv.ParseInt(string(text), 10, safeBits); err == nil && origin.BitLen() < safeBits {
		return n - origin.Int64(), true
	}
	n, ok := parseBig(text)
	if !ok {
		return 0, false
	}
	if n.Sub(n, origin).BitLen() > safeBits {
		return farthest + 1, true
	}
	return n.Int64(), true
}

// appendPosition appends a line with the coordinates of a cell that is given
// from the top left of the sheet's bounds.
func (s *sheet) appendPosition(text []byte, x, y int64) []byte {
	text = append(appendSum(text, s.bounds.X, x), ' ')
	return append(appendSum(text, s.bounds.Y, y), '\n')
}

func appendSum(text []byte, origin *big.Int, offset int64) []byte {
	const safeBits = 62
	if origin.BitLen() < safeBits {
		return strconv.AppendInt(text, origin.Int64()+offset, 10)
	}
	return new(big.Int).Add(origin, big.NewInt(offset)).Append(text, 10)
}

// positionLength returns the most bytes that appendPosition appends.
func (s *sheet) positionLength() float64 {
	const signsAndCarries = 6
	return 2*digits(s.bounds.X, s.bounds.Y, s.bounds.Width, s.bounds.Height) + signsAndCarries
}
