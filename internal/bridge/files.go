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
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// read returns the pattern that a request stands for. How is "library" for a name or an
// apgcode, "member" for a file of the open archive, and otherwise the bytes are a file.
func (b *Bridge) read(r request, named rule.Rule, board *rule.Board) (*format.File, error) {
	o := format.Options{Name: r.Name, Rule: named, Board: board}
	switch {
	case r.How == "member" && b.archive != nil:
		i := slices.IndexFunc(b.archive.File, func(f *zip.File) bool { return f.Name == r.Name })
		if i < 0 {
			return nil, fmt.Errorf("the archive has no %.60q", r.Name)
		}
		member, err := b.archive.File[i].Open()
		if err != nil {
			return nil, err
		}
		defer member.Close()
		return format.Read(member, o)
	case r.How != "library":
		return format.Read(bytes.NewReader(r.data), o)
	case analysis.IsApgcode(r.Name):
		cells, err := analysis.ParseApgcode(r.Name)
		if err != nil {
			return nil, err
		}
		file := &format.File{Cells: cells, Name: r.Name, Rule: cmp.Or(named, rule.Rule(rule.Life()))}
		return file.OnBoard(*cmp.Or(board, &rule.Board{}))
	}
	if e, ok := library.Find(library.BuiltIn(), r.Name); ok {
		return e.Read(o)
	}
	return nil, fmt.Errorf("the library has no %.60q", r.Name)
}

type opened struct {
	Warnings []string `json:"warnings"`
	Members  []string `json:"members"` // of an archive, which leaves the board as it is
}

func (b *Bridge) open(r request) (any, error) {
	if bytes.HasPrefix(r.data, []byte("PK\x03\x04")) {
		return b.openArchive(r)
	}
	named, board, err := r.overrides()
	if err != nil {
		return nil, err
	}
	file, err := b.read(r, named, board)
	if err != nil {
		return nil, err
	}
	_, err = b.change(replaced, func() error { return b.dish.Load(file) })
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
		if as, err := format.ForPath(member.Name); err == nil && as != format.Grid {
			found.Members = append(found.Members, member.Name)
		}
	}
	if len(found.Members) == 0 {
		return nil, fmt.Errorf("%s has no pattern files", r.Name)
	}
	b.archive = archive
	return found, nil
}

// save returns the pattern, or an area of it, as "rle", "mc", or "link" for gzipped RLE.
func (b *Bridge) save(r request) (any, error) {
	file := b.dish.File()
	if r.Area != nil {
		cells, err := lift(file.Cells, r.Area.rect())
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
	if file.Comments = nil; file.Cells.Population().BitLen() > 18 {
		as = format.Macrocell
	}
	_, err := format.Write(packer, file, as)
	err = errors.Join(err, packer.Close())
	return binary{data: out.Bytes()}, err
}

// picture returns the pattern as "png" or "gif".
func (b *Bridge) picture(r request) (any, error) {
	const pixelBytes = 200 << 20
	o := render.Options{Theme: render.Light, Age: r.Age, Grid: true, Memory: pixelBytes}
	if r.Dark {
		o.Theme = render.Dark
	}
	if !b.dish.Board().Bounded() {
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
	running := universe.Options{Rule: b.dish.Rule(), Board: b.dish.Board()}
	animation, err := render.Animate(context.Background(), b.dish.Snapshot(), running, render.Motion{}, o)
	if err == nil {
		err = gif.EncodeAll(&out, animation)
	}
	return binary{data: out.Bytes()}, err
}

type listing struct {
	library.Entry
	Preview preview `json:"preview"`
	Room    int64   `json:"room"` // the side of the smallest square board that it works on
}

type preset struct {
	Name     string `json:"name"`
	Polish   string `json:"polish"`
	Notation string `json:"notation"`
}

// catalogue returns the built-in patterns and the named rules.
func (b *Bridge) catalogue(request) (any, error) {
	var all struct {
		Patterns []listing `json:"patterns"`
		Rules    []preset  `json:"rules"`
	}
	for _, e := range library.BuiltIn() {
		file, err := e.Read(format.Options{})
		if err != nil {
			return nil, err
		}
		all.Patterns = append(all.Patterns, listing{e, previewOf(file.Cells), room(e, file)})
	}
	for _, p := range rule.Presets() {
		all.Rules = append(all.Rules, preset{p.Name, cmp.Or(p.Polish, p.Name), p.Notation})
	}
	return all, nil
}

// room keeps all phases of what repeats from meeting themselves across a joined edge,
// and gives anything else a margin of six cells to act in.
func room(e library.Entry, file *format.File) int64 {
	reach, margin := file.Frame, int64(6)
	if e.Since == 0 && slices.Contains([]analysis.Kind{analysis.StillLife, analysis.Oscillator, analysis.Spaceship}, e.Kind) {
		u, err := universe.New(file.Cells, universe.Options{Rule: file.Rule, Engine: universe.Tiles, Threads: 1})
		for step := int64(1); err == nil && step < e.Period; step++ {
			err = u.Step(context.Background(), 1)
			reach = reach.Union(u.Bounds())
		}
		margin = 1
	}
	_, _, width, height, _ := reach.Grow(margin).Int64()
	return max(width, height)
}
