package format

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"
)

// Describe returns the Name, Author and Comments that the first 8 KiB of a file give. It reads no
// cells, so it is quick enough to search a collection with, and does not find every fault.
func Describe(input io.Reader) (*File, error) {
	const length = 8 << 10
	buffered := bufio.NewReaderSize(input, sniffLength)
	input = buffered
	if magic, _ := buffered.Peek(len(gzipMagic)); string(magic) == gzipMagic {
		unpacked, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, damagedGzip(err)
		}
		input = gzipReader{unpacked}
	}
	start, err := io.ReadAll(io.LimitReader(input, length))
	if err != nil {
		return nil, err
	}
	wide := wideEncoding(start[:min(len(start), sniffLength)])
	if wide == nil && isBinary(start) {
		return nil, errNotText
	}
	r := &reader{}
	if r.text, err = decode(start, wide); err != nil {
		return nil, err
	}
	if len(start) == length { // the last line may be cut short
		r.text = r.text[:bytes.LastIndexByte(r.text, '\n')+1]
	}
	isMCell := mcellCodec.recognises(headOf(r.text)) // whose #CCOLORS is no comment
	for l := range lines(r.text, 0) {
		if !isMCell || l.startsWith("#D ") {
			r.describeLine(l)
		}
	}
	return &File{Name: r.file.Name, Author: r.file.Author, Comments: r.file.Comments}, nil
}

func (r *reader) describeLine(l line) {
	if l.startsWith("!") {
		r.describe(l.text[1:])
	}
	if !l.startsWith("#") || l.startsWith("#CXRLE") || lifeVersion(l) != "" {
		return
	}
	switch letter, rest := l.tag(); {
	case len(trim(rest)) == 0:
	case letter == 'N':
		r.fill(&r.file.Name, rest)
	case letter == 'O':
		r.fill(&r.file.Author, rest)
	case letter == 'C' || letter == 'c' || letter == 'D':
		r.describe(rest)
	}
}
