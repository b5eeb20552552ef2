package bridge

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"image/gif"
	"math/big"
	"slices"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/apgfile"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// read returns the pattern that a request stands for. How is "library" for a name or an
// apgcode, "member" for a file of the open archive, and otherwise the bytes are a file.
func (b *Bridge) read(r request, named rule.Rule, board *rule.Board) (*format.File, error) {
	o := format.Options{Name: r.Name, Rule: named, Board: board, Rules: b.named()}
	switch {
	case r.How == "member" && b.archive != nil:
		i := slices.IndexFunc(b.archive.File, func(f *zip.File) bool { return f.Name == r.Name })
		if i < 0 {
			return nil, fmt.Errorf("the archive has no %.60q", r.Name)
		}
		return format.ReadMember(b.archive, b.archive.File[i], o)
	case r.How != "library":
		return format.Read(bytes.NewReader(r.data), o)
	case analysis.IsApgcode(r.Name):
		return apgfile.Read(r.Name, o)
	}
	if e, ok := library.Find(library.All(), r.Name); ok {
		return e.Read(o)
	}
	return nil, fmt.Errorf("the library has no %.60q", r.Name)
}

type opened struct {
	Warnings []string `json:"warnings"`
	Members  []string `json:"members"` // of an archive, which leaves the board as it is
	Loss     any      `json:"loss"`    // as for setRule, if the file was a rule table
}

func (b *Bridge) open(r request) (any, error) {
	if bytes.HasPrefix(r.data, []byte("PK\x03\x04")) {
		return b.openArchive(r)
	}
	// A rule or board that is no flat one may yet suit the pattern.
	named, board, notFlat := b.overrides(r)
	if notFlat != nil {
		named, board = nil, nil
	}
	var file *format.File
	var err error
	if r.First && named != nil && compiled.OnPlane(named).HasStart() {
		file, err = format.Start(format.Options{Rule: named, Board: board})
	} else {
		file, err = b.read(r, named, board)
	}
	if errors.Is(err, format.ErrTable) || r.How == "file" && isTable(r.Name) {
		return b.openTable(r)
	}
	if found, ok := errors.AsType[*format.SpaceError](err); ok {
		return b.openSpace(r, found)
	}
	if err == nil && b.namesSpace(r) {
		return nil, fmt.Errorf("%s is flat, and %.60q is a rule in three dimensions", r.Name, r.Rule)
	}
	if err = cmp.Or(notFlat, err); err != nil {
		return nil, err
	}
	_, err = b.change(replaced, func() error { return b.load(scene{flat: file}) })
	if err == nil {
		b.keep(file.Rule)
	}
	if r.First { // the page's first pattern has nothing before it
		b.past = nil
	}
	return opened{Warnings: file.Warnings}, err
}

func (b *Bridge) openArchive(r request) (any, error) {
	archive, err := zip.NewReader(bytes.NewReader(r.data), int64(len(r.data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("%s: %w", r.Name, err)
	}
	var found opened
	for _, member := range archive.File {
		if holdsPattern(archive, member) {
			found.Members = append(found.Members, member.Name)
		}
	}
	if len(found.Members) == 0 {
		return nil, fmt.Errorf("%s has no pattern files", r.Name)
	}
	for _, member := range archive.File {
		if isTable(member.Name) {
			file, err := member.Open()
			if err == nil {
				_, err = b.keepTable(member.Name, file)
				file.Close()
			}
			if err != nil && !errors.Is(err, rule.ErrNoTransitions) {
				found.Warnings = append(found.Warnings, err.Error())
			}
		}
	}
	b.archive = archive
	return found, nil
}

// holdsPattern goes by a member's name if that tells, and otherwise tries to read it.
func holdsPattern(archive *zip.Reader, member *zip.File) bool {
	const largestToTry = 1 << 20
	if as, err := format.ForPath(member.Name); err == nil && as != format.Grid {
		return true
	}
	if member.UncompressedSize64 > largestToTry || isTable(member.Name) {
		return false
	}
	_, err := format.ReadMember(archive, member, format.Options{})
	return err == nil || errors.As(err, new(*format.SpaceError))
}

// save returns the pattern, or an area of it, as "rle", "mc", or "link" for gzipped RLE.
func (b *Bridge) save(r request) (any, error) {
	file := b.dish.File()
	if r.Area != nil {
		cells, _, err := lift(file.Cells, r.Area.rect(), b.grid())
		if err != nil {
			return nil, err
		}
		file = &format.File{Cells: cells, Rule: file.Rule}
	}
	var out bytes.Buffer
	if r.How != "link" {
		_, err := format.Write(&out, file, format.Format(r.How))
		return binary{data: out.Bytes()}, err
	}
	as, packer := format.RLE, gzip.NewWriter(&out)
	bounds := file.Cells.Bounds()
	if file.Comments = nil; file.Cells.Population().BitLen() > 18 || !bounds.Empty() && max(bounds.Width.BitLen(), bounds.Height.BitLen()) > 40 {
		as = format.Macrocell
	}
	_, err := format.Write(packer, file, as)
	err = errors.Join(err, packer.Close())
	return binary{data: out.Bytes()}, err
}

// picture returns the pattern as "png" or "gif".
func (b *Bridge) picture(r request) (any, error) {
	const pixelBytes = 200 << 20
	o := render.Options{Theme: render.Light, Age: r.Age && b.dish.Rule().States() == 2, Grid: true, Memory: pixelBytes}
	if r.Dark {
		o.Theme = render.Dark
	}
	if b.dish.Board().Topology == rule.Plane {
		o.Margin = 2
	}
	var out bytes.Buffer
	if r.How == "png" {
		o.Age = false // one generation has no ages of its own
		picture, err := render.Still(context.Background(), b.dish.Universe, new(big.Int), o)
		if err == nil {
			err = picture.WritePNG(&out)
		}
		return binary{data: out.Bytes()}, err
	}
	running := universe.Options{Rule: b.dish.Rule(), Board: b.dish.Board(), Generation: b.dish.Generation()}
	animation, err := render.Animate(context.Background(), b.dish.Snapshot(), running, render.Motion{}, o)
	if err == nil {
		err = gif.EncodeAll(&out, animation)
	}
	return binary{data: out.Bytes()}, err
}
