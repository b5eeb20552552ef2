package bridge

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"image/gif"
	"math/big"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/render"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// A Source is a library name or an apgcode, a member of the open archive, or the bytes that come with it.
type Source struct {
	How  sourceKind `json:"how"`
	Name string     `json:"name"`
}

func (c *call) sourceOf(s Source) source.Source {
	switch s.How {
	case "library":
		return source.BuiltIn(s.Name)
	case "member":
		return c.archive.Member(s.Name)
	}
	if code, ok := source.Apgcode(c.in); ok {
		return code
	}
	return source.Stream(s.Name, bytes.NewReader(c.in))
}

type openRequest struct {
	Source
	overrides
}

type opened struct {
	Warnings []wording        `json:"warnings,omitempty"`
	Members  []string         `json:"members,omitempty"` // of an archive, which leaves the board as it is
	Effect   workspace.Effect `json:"effect"`            // if the file was a rule table
	Replaced bool             `json:"replaced"`          // the cells are now the file's
}

func (c *call) open(r openRequest) (opened, error) {
	if source.IsArchive(c.in) {
		archive, err := source.OpenArchive(r.Name, c.in, &c.tables)
		if err == nil {
			c.archive = archive
		}
		return opened{Warnings: warningsOf(archive.Warnings...), Members: archive.Patterns}, err
	}
	o, err := c.optionsOf(r.overrides)
	if err != nil {
		return opened{}, err
	}
	file, err := source.Open(c.sourceOf(r.Source), o)
	if errors.Is(err, spec.ErrTable) || r.How == "file" && source.HasTableName(r.Name) {
		return c.openTable(r.Name)
	}
	if err == nil && file.Space != nil {
		err = checkSize(file.Space.Cells.Size())
	}
	if err == nil {
		err = c.work.Open(file)
	}
	if err != nil {
		return opened{}, err
	}
	c.tables.Keep(file.Rule)
	c.work.Discard()
	return opened{Warnings: warningsOf(message.WarningsOf(file)...), Replaced: true}, nil
}

// openTable makes a table the rule. If the board does not suit it, it is still kept.
func (c *call) openTable(name string) (opened, error) {
	table, err := c.tables.Add(name, bytes.NewReader(c.in))
	if err != nil {
		return opened{}, err
	}
	effect, err := c.work.SetRule(source.Rule{Flat: table}, source.Board{})
	if err != nil {
		return opened{Warnings: warningsOf(err)}, nil
	}
	return opened{Effect: effect}, nil
}

// addTable takes a link's table, and leaves the pattern as it is.
func (c *call) addTable(nothing) error {
	_, err := c.tables.Add("the rule table", bytes.NewReader(c.in))
	return err
}

type saveRequest struct {
	// Besides the formats, "packed" is the one that suits the pattern, gzipped, and "link" is that
	// without comments. Three dimensions are always RLE3.
	How  saveFormat `json:"how"`
	Area *area      `json:"area,omitempty"`
}

type saved struct {
	Format  format.Format `json:"format"`
	Edition int           `json:"edition"` // which later requests may have left by the time the page hears
}

// save gives the bytes of the pattern or of an area.
func (c *call) save(r saveRequest) (s saved, err error) {
	file := c.work.File()
	if r.Area != nil {
		if file, err = c.work.Excerpt(r.Area.rect()); err != nil {
			return s, err
		}
	}
	s = saved{format.Format(r.How), c.work.Edition()}
	isPacked := r.How == "packed" || r.How == "link"
	if isPacked || file.Space != nil {
		s.Format = formatFor(file)
	}
	if !isPacked {
		_, err := format.Write(&c.out, file, s.Format)
		return s, err
	}
	if r.How == "link" {
		if file.Comments = nil; file.Space != nil {
			file.Space.Comments = nil
		}
	}
	packer := gzip.NewWriter(&c.out)
	_, err = format.Write(packer, file, s.Format)
	return s, errors.Join(err, packer.Close())
}

// formatFor returns RLE, unless a pattern is too large for that.
func formatFor(file *format.File) format.Format {
	switch {
	case file.Space != nil:
		return format.RLE3
	case file.Cells.Population().BitLen() > 18 || !workspace.IsSmall(file.Cells):
		return format.Macrocell
	}
	return format.RLE
}

type pictureRequest struct {
	angle
	How  pictureFormat `json:"how"`
	Age  bool          `json:"age"`
	Dark bool          `json:"dark"`
	Area *area         `json:"area,omitempty"`
}

// picture gives the bytes of a picture or an animation of an area, or else of the whole pattern.
func (c *call) picture(r pictureRequest) error {
	const pixelBytes = 200 << 20
	f := c.work.Flat()
	if f == nil {
		return c.pictureOfCubes(r)
	}
	o := render.Options{Theme: colours.Light, Grid: true, Memory: pixelBytes, Region: r.Area.rect()}
	if r.Dark {
		o.Theme = colours.Dark
	}
	if f.Board().Topology == rule.Plane && r.Area == nil {
		o.Margin = 2
	}
	if r.How == "png" { // one generation has no ages of its own
		picture, err := render.Still(context.Background(), f.Universe, new(big.Int), o)
		if err != nil {
			return err
		}
		return picture.WritePNG(&c.out)
	}
	o.Age = r.Age && f.Rule().States() == 2
	running := universe.Options{Rule: f.Rule(), Board: f.Board(), Generation: f.Generation()}
	animation, err := render.Animate(context.Background(), f.Snapshot(), running, render.Motion{}, o)
	if err != nil {
		return err
	}
	return gif.EncodeAll(&c.out, animation)
}
