package format

import (
	"bytes"
	"math/big"
	"regexp"
	"slices"
	"strconv"

	"github.com/petri-life/petri/pattern"
)

// RLE gives each row as runs of cells, under a header with the size and rule:
//
//	#N Glider
//	x = 3, y = 3, rule = B3/S23
//	bo$2bo$3o!
var rleCodec = codec{
	format: RLE, title: "RLE", aliases: []string{"xrle"}, extension: ".rle",
	recognises: isRLE, read: readRLE,
	size: sizeRLE, write: writeRLE, holdsRule: true, holdsStates: true,
}

var (
	rleHeader = regexp.MustCompile(`(?i)^x[\s\pZ]*=[\s\pZ]*(-?\d+)[\s\pZ,;]*y[\s\pZ]*=[\s\pZ]*(-?\d+)[\s\pZ,;]*(?:rule[\s\pZ]*=[\s\pZ]*(.*?)[\s,;]*)?$`)
	// rleRuns is what no word and no row of a grid has: a count, or a row's or pattern's end.
	rleRuns = regexp.MustCompile(`^[boxyz.A ]*(?:\$|[bo] *!|(?:[2-9]|[1-9]\d+)[bo$])`)
)

func isRLE(h head) bool {
	if slices.ContainsFunc(h.plain, isRLEHeader) {
		return true
	}
	// Without a header, a line such as "boo!" above a grid is its title.
	return len(h.plain) > 0 && isRLEBody(h.plain[0]) &&
		(len(h.plain) == 1 || bytes.ContainsRune(h.plain[0], '$') || !isRow(h.plain[1]))
}

func isRLEHeader(text []byte) bool {
	return len(text) > 0 && text[0]|0x20 == 'x' && bytes.HasPrefix(trim(text[1:]), []byte("="))
}

func isRLEBody(text []byte) bool {
	const enough = 200
	text = text[:min(len(text), enough)]
	runs, _, _ := bytes.Cut(text, []byte("!"))
	return consistsOf(runs, "0123456789boxyz.A$ ") && rleRuns.Match(text)
}

func readRLE(r *reader) error {
	headerAhead := slices.ContainsFunc(headOf(r.text).plain, isRLEHeader)
	for l := range lines(r.text, 0) {
		var err error
		switch {
		case len(l.text) == 0:
		case l.startsWith("#"):
			err = r.rleTag(l)
		case headerAhead && isRLEHeader(l.text):
			err, headerAhead = r.rleHeader(l), false
		case headerAhead && isRLEBody(l.text):
			err = r.faultAt(l.offset, "these cells come before the header; move the line that starts with x = above them")
		case headerAhead:
			r.describe(bytes.TrimPrefix(l.text, []byte("!")))
		default:
			return r.rleBody(l.offset)
		}
		if err != nil {
			return err
		}
	}
	return r.faultAt(len(r.text), "the file ends after its header, so it may be cut short; an empty pattern is written as !")
}

func (r *reader) rleHeader(l line) error {
	match := rleHeader.FindSubmatchIndex(l.text)
	if match == nil {
		return r.faultAt(l.offset, "cannot read this header; write it like x = 3, y = 3, rule = B3/S23")
	}
	// The size is a hint, so an impossible one is no size at all.
	width, _ := strconv.ParseInt(string(l.text[match[2]:match[3]]), 10, 64)
	height, _ := strconv.ParseInt(string(l.text[match[4]:match[5]]), 10, 64)
	if min(width, height) > 0 && max(width, height) <= widest {
		r.file.Frame = pattern.NewRect(0, 0, width, height)
	}
	if match[6] < 0 {
		return nil
	}
	return r.setRule(l.text[match[6]:match[7]], l.offset+match[6])
}

// rleTag reads a line above the cells that starts with '#'.
func (r *reader) rleTag(l line) error {
	if l.startsWith(extendedMark) {
		return r.rleExtension(l)
	}
	switch letter, rest := l.tag(); {
	case letter == 'N':
		r.fill(&r.file.Name, rest)
	case letter == 'O':
		r.fill(&r.file.Author, rest)
	case letter|0x20 == 'r' && bytes.ContainsRune(rest, '/'):
		return r.setRule(rest, l.offset+len(l.text)-len(rest))
	case letter == 'P' || letter == 'R':
		// XLife's positions, which Golly ignores.
	default:
		r.comment(rest)
	}
	return nil
}

// extendedMark starts Golly's line for the position and generation.
const extendedMark = "#CXRLE"

var extendedField = regexp.MustCompile(`(?i)\b(pos|gen)\s*=\s*([^\s,]*(?:,\s*[-+\d][^\s,]*)*)`)

func (r *reader) rleExtension(l line) error {
	for _, match := range extendedField.FindAllSubmatchIndex(l.text, -1) {
		value, offset := l.text[match[4]:match[5]], l.offset+match[4]
		if l.text[match[2]]|0x20 == 'g' {
			generation, ok := parseBig(bytes.ReplaceAll(value, []byte(","), nil))
			if !ok || generation.Sign() < 0 {
				return r.faultAt(offset, "cannot read this generation; write it like Gen=100")
			}
			r.file.Generation = generation
			continue
		}
		first, second, _ := bytes.Cut(value, []byte(","))
		x, okX := parseBig(first)
		y, okY := parseBig(trim(second))
		if !okX || !okY {
			return r.faultAt(offset, "cannot read this position; write it like Pos=-3,4")
		}
		r.originX, r.originY, r.file.positioned = x, y, true
	}
	return nil
}

// parseBig reads a whole number of any size that does not take seconds to convert.
func parseBig(text []byte) (*big.Int, bool) {
	const mostDigits = 400_000
	if len(text) > mostDigits {
		return nil, false
	}
	return new(big.Int).SetString(string(text), 10)
}

// rleTrailer takes what follows the end mark as comments.
func (r *reader) rleTrailer(offset int) {
	for l := range lines(r.text, offset) {
		switch {
		case len(l.text) == 0:
		case rleHeader.Match(l.text):
			r.warn(r.faultAt(l.offset, "a second pattern starts here; only the first is read"))
			return
		case l.startsWith("#"):
			_, rest := l.tag()
			r.comment(rest)
		default:
			r.comment(l.text)
		}
	}
}
