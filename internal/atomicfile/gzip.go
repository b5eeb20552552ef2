package atomicfile

import (
	"bufio"
	"compress/gzip"
	"io"
	"path/filepath"
	"strings"
)

// Packed returns fill, made to gzip what it writes if path ends in ".gz".
func Packed(path string, fill func(io.Writer) error) func(io.Writer) error {
	if !strings.EqualFold(filepath.Ext(path), ".gz") {
		return fill
	}
	return func(w io.Writer) error {
		buffered := bufio.NewWriterSize(w, 64<<10)
		packer := gzip.NewWriter(buffered)
		if err := fill(packer); err != nil {
			return err
		}
		if err := packer.Close(); err != nil {
			return err
		}
		return buffered.Flush()
	}
}
