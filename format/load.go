package format

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/petri-life/petri/internal/memory"
)

const (
	// maxText is the most bytes that are read, once unpacked, or written.
	maxText = 1 << 30
	// smallText may be held whatever the memory limit, which is about the cells.
	smallText = 64 << 20
	// sniffLength is how many bytes show a file's compression and encoding.
	sniffLength = 512

	gzipExtension = ".gz"
	gzipMagic     = "\x1f\x8b"
	zipMagic      = "PK\x03\x04"
	byteOrderMark = "\ufeff"
)

var (
	errTooLong = errors.New("the file is over 1 GiB unpacked, which is more than Petri reads")
	errNotText = errors.New("this is not a text file, so it holds no pattern that Petri reads")
	errArchive = errors.New("this is a zip archive; name a file in it, as in archive.zip:glider.rle")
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
	limit := min(maxText, max(memoryLimit, smallText))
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
		case !packed && wide == nil && isBinary(start):
			return nil, errNotText
		}
		data, err := readAll(input, size, limit)
		if err != nil {
			return nil, err
		}
		if !packed {
			return decode(data, wide)
		}
		if r, size, err = unpack(data); err != nil {
			return nil, err
		}
	}
	return nil, errNotText
}

// readAll reads up to limit bytes, of which size are expected.
func readAll(r io.Reader, size, limit int64) ([]byte, error) {
	var text bytes.Buffer
	if size <= limit {
		text = *bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		var err error
		if size, err = text.ReadFrom(io.LimitReader(r, limit+1)); err != nil {
			return nil, err
		}
	}
	switch {
	case size > maxText:
		return nil, errTooLong
	case size > limit:
		return nil, &memory.LimitError{What: "the file's text", Limit: limit}
	}
	return text.Bytes(), nil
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
		return nil, 0, errors.New("the gzip data is cut off, or over 1 GiB unpacked, which is more than Petri reads")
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
	return fmt.Errorf("the gzip data is cut off or damaged (%w); copy or download the file again", err)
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
