package download

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/memory"
)

var errNoPatterns = errors.New("it has no pattern file that can be read")

// check reads all of a download, and returns the extension that suits it. promised is the one
// in its address, and whole says that the server has vouched for its length.
func check(ctx context.Context, path, promised string, whole bool) (extension string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	start, err := io.ReadAll(io.NewSectionReader(file, 0, 512))
	switch kind := http.DetectContentType(start); {
	case err != nil:
		return "", err
	case len(start) == 0:
		return "", errors.New("the server sent an empty file")
	case strings.HasPrefix(kind, "text/html") || strings.HasPrefix(kind, "text/xml"):
		return "", errors.New("the server sent a web page in place of the file")
	case source.IsArchive(start):
		return ".zip", checkZip(ctx, path)
	case promised == ".zip":
		return "", errors.New("what came is not a zip archive")
	}
	read, err := format.Read(stoppable{ctx, file}, format.Options{Name: "what came", Space: &format.SpaceOptions{}})
	switch {
	case err != nil:
		return "", err
	case read.Format == format.Grid || read.Space == nil && read.Cells.Bounds().Empty():
		return "", errNoPatterns
	case !whole && len(read.Warnings) > 0:
		return "", errors.New(read.Warnings[0])
	}
	if as, unknown := format.ForPath(promised); unknown != nil || as == format.Grid {
		return ".rle", nil // any pattern's extension would do, since a file is read by its content
	}
	return promised, nil
}

// checkZip compares every member with its checksum.
func checkZip(ctx context.Context, path string) error {
	archive, err := zip.OpenReader(path)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked to disk
		return errors.New("the zip archive is damaged or cut off")
	}
	defer archive.Close()
	room := uint64(largestUnpacked)
	for _, member := range archive.File {
		if member.UncompressedSize64 > room { // package zip holds a member to its stated size
			return fmt.Errorf("unpacked, it is over the limit of %s", memory.Format(largestUnpacked))
		}
		room -= member.UncompressedSize64
		content, err := member.Open()
		if err == nil {
			_, err = io.Copy(io.Discard, stoppable{ctx, content})
			content.Close()
		}
		if err != nil && !errors.Is(err, zip.ErrAlgorithm) { // such a member counts as unreadable
			return fmt.Errorf("the zip archive is damaged at %.60q", member.Name)
		}
	}
	return nil
}

// A stoppable reader fails once its context has ended.
type stoppable struct {
	ctx  context.Context
	from io.Reader
}

func (s stoppable) Read(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.from.Read(p)
}
