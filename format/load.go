package format

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"io/fs"
	"slices"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/message"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	// maxText is the most bytes that are read, once unpacked, or written.
	maxText = 1 << 30
	// smallText may be held whatever the memory limit, which is about the cells.
	smallText = 64 << 20
	// Beyond smallText, what unpacks to over bombRatio times its size is refused, so that
	// a small file cannot take long to read.
	bombRatio = 100
	// sniffLength is how many bytes show a file's compression and encoding.
	sniffLength = 512

	gzipExtension = ".gz"
	gzipMagic     = "\x1f\x8b"
	zipMagic      = "PK\x03\x04"
	byteOrderMark = "\ufeff"
)

var (
	errTooLong = message.New("the file is over 1 GiB unpacked, which is more than Petri reads")
	errBomb    = message.New("the file unpacks to over 64 MiB and over 100 times its size; if that is meant, unpack it first")
	errNotText = message.New("this is not a text file, so it holds no pattern that Petri reads")
	errArchive = message.New("this is a zip archive; name a file in it, as in archive.zip:glider.rle")
)

// sizeOf returns how many bytes r is likely to hold, or 0 if it cannot say.
func sizeOf(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Len() int }:
		return int64(r.Len())
	case fs.File:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// load returns a file's text, unpacked, without a byte order mark and with "\n"
// ending its lines. It is UTF-8, or an 8-bit encoding that cleanText deals with.
// Plain input is read into one buffer and never copied.
func load(r io.Reader, size, memoryLimit int64) ([]byte, error) {
	const deepestPacking = 3 // a download is sometimes gzipped again on its way
	const copies = 3         // joining a stream's pieces makes one, and decoding another
	limit := min(maxText, max(memoryLimit/copies, smallText))
	var tooMuch error = &memory.LimitError{What: "the file's text", Limit: memoryLimit}
	if limit == maxText {
		tooMuch = errTooLong
	}
	for range deepestPacking {
		input := bufio.NewReader(r)
		start, err := input.Peek(sniffLength)
		if err != nil && err != io.EOF {
			return nil, err
		}
		packed, wide := bytes.HasPrefix(start, []byte(gzipMagic)), wideEncoding(start)
		switch {
		case bytes.HasPrefix(start, []byte(zipMagic)):
			return nil, errArchive
		case !packed && wide == nil && isBinary(start) && !bytes.HasPrefix(start, []byte(npyMagic)):
			return nil, errNotText
		}
		data, err := readAll(input, size, limit, tooMuch)
		if err != nil {
			return nil, err
		}
		if bytes.HasPrefix(data, []byte(npyMagic)) {
			return npyAsGrid(data)
		}
		if !packed {
			return decode(data, wide)
		}
		if most := mostUnpacked(int64(len(data))); most < limit {
			limit, tooMuch = most, errBomb
		}
		if r, size, err = unpack(data); err != nil {
			return nil, err
		}
	}
	return nil, errNotText
}

func mostUnpacked(packed int64) int64 { return max(smallText, bombRatio*min(packed, maxText)) }

// readAll reads up to limit bytes, of which size are expected, or else returns tooMuch.
// It reads in pieces, since a buffer that doubles would take three times the limit.
func readAll(r io.Reader, size, limit int64, tooMuch error) ([]byte, error) {
	const largestPiece = 4 << 20
	switch {
	case size > maxText:
		return nil, errTooLong
	case size > limit:
		return nil, tooMuch
	}
	var pieces [][]byte
	for total, room := int64(0), size+bytes.MinRead; ; room = min(total, largestPiece) {
		// ReadFrom wants MinRead to spare, or it would grow the buffer.
		piece := bytes.NewBuffer(make([]byte, 0, room+bytes.MinRead))
		n, err := piece.ReadFrom(io.LimitReader(r, room))
		pieces, total = append(pieces, piece.Bytes()), total+n
		switch {
		case err != nil:
			return nil, err
		case total > limit:
			return nil, tooMuch
		case n < room && len(pieces) == 1:
			return pieces[0], nil
		case n < room:
			return slices.Concat(pieces...), nil
		}
	}
}

// unpack returns a reader of what gzip data holds, and its likely size.
func unpack(packed []byte) (io.Reader, int64, error) {
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, 0, damagedGzip(err)
	}
	// The last four bytes give the size, unless the file is cut off: then they
	// are anything, so they size a buffer only as far as is ordinary.
	const greatestRatio, ordinaryRatio = 1032, 16
	size := int64(binary.LittleEndian.Uint32(packed[len(packed)-4:]))
	if size > maxText && size <= greatestRatio*int64(len(packed)) {
		return nil, 0, message.New("the gzip data is cut off, or over 1 GiB unpacked, which is more than Petri reads")
	}
	return gzipReader{unpacked}, min(size, ordinaryRatio*int64(len(packed)), smallText), nil
}

// A gzipReader explains its errors.
type gzipReader struct{ unpacked io.Reader }

func (g gzipReader) Read(p []byte) (int, error) {
	n, err := g.unpacked.Read(p)
	if err != nil && err != io.EOF {
		err = damagedGzip(err)
	}
	return n, err
}

func damagedGzip(err error) error {
	return message.Errorf("the gzip data is cut off or damaged (%w); copy or download the file again", err)
}

// wideEncoding returns the kind of UTF-16 or UTF-32 that a file starts in, if any.
func wideEncoding(start []byte) encoding.Encoding {
	marked := func(mark string) bool { return bytes.HasPrefix(start, []byte(mark)) }
	// Without a mark, UTF-16 shows in that the high byte of most characters is 0.
	var zeros [2]int
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case marked("\xff\xfe\x00\x00"), marked("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case marked("\xff\xfe"), marked("\xfe\xff"), zeros[1] > len(start)/4 && zeros[0] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0] > len(start)/4 && zeros[1] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

func isBinary(start []byte) bool {
	zero := bytes.IndexByte(start, 0)
	return zero == 0 || zero > 0 && zero < len(bytes.TrimRight(start, "\x00"))
}

func decode(text []byte, wide encoding.Encoding) ([]byte, error) {
	if wide != nil {
		var err error
		if text, err = wide.NewDecoder().Bytes(text); err != nil {
			return nil, errNotText
		}
	}
	const padding = "\x00\x1a" // DOS ends a file with Ctrl-Z
	text = bytes.TrimRight(bytes.TrimLeft(text, byteOrderMark), padding)
	return unifyLineEnds(text), nil
}

// unifyLineEnds turns CR, CRLF and the CRCRLF of a file converted twice into LF, in place.
func unifyLineEnds(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	unified := text[:0]
	for {
		before, after, found := bytes.Cut(text, []byte("\r"))
		unified = append(unified, before...)
		if !found {
			return unified
		}
		if !bytes.HasPrefix(after, []byte("\n")) && !bytes.HasPrefix(after, []byte("\r\n")) {
			unified = append(unified, '\n')
		}
		text = after
	}
}
