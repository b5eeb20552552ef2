package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/space"
)

// loadEither is loadPattern for a command that also works in three dimensions. Unless
// it fails, it returns one file or the other.
func (a *app) loadEither(ctx context.Context, name string, f *patternFlags, o format.Options) (*format.File, *format.SpaceFile, error) {
	flat, err := a.loadPattern(ctx, name, o)
	if flag := f.inSpace(); err == nil && flag != "" {
		return nil, nil, usagef("%s is for three dimensions, and %s has two; give an RLE3 file, or make one with petri random", flag, sourceName(name))
	}
	solid, err := a.loadSpace(ctx, name, f, err)
	return flat, solid, err
}

// loadSpace reads the pattern that an error of reading holds, or else returns that error.
func (a *app) loadSpace(ctx context.Context, name string, f *patternFlags, err error) (*format.SpaceFile, error) {
	found, ok := errors.AsType[*format.SpaceError](err)
	if !ok {
		return nil, err
	}
	o, err := f.spaceOptions()
	if err != nil {
		return nil, err
	}
	file, err := await(ctx, a, "reading "+sourceName(name), func() (*format.SpaceFile, error) { return found.Read(o) })
	if err != nil {
		return nil, err
	}
	a.warn(file.Warnings)
	return file, nil
}

// blankSpace returns an empty board as the flags describe it, of a size if they give none.
func (f *patternFlags) blankSpace(size space.Size, memoryLimit int64) (*format.SpaceFile, error) {
	o, err := f.spaceOptions()
	if err != nil {
		return nil, err
	}
	file := &format.SpaceFile{Rule: space.DefaultRule(), Generation: new(big.Int)}
	if o.Rule != nil {
		file.Rule = *o.Rule
	}
	if o.Board != nil {
		if file.Walls = o.Board.Walls; o.Board.Size != (space.Size{}) {
			size = o.Board.Size
		}
	}
	file.Cells, err = space.NewGrid(size, memoryLimit)
	return file, err
}

func (a *app) saveSpace(ctx context.Context, to *patternOutputFlags, file *format.SpaceFile) error {
	if err := to.checkSpace(); err != nil || to.path == "" {
		return err
	}
	return a.save(ctx, to.path, func(w io.Writer) error { return format.WriteSpace(w, file) })
}

func (a *app) convertSpace(ctx context.Context, file *format.SpaceFile, f *convertFlags) error {
	if err := a.saveSpace(ctx, &f.output, file); err != nil || !f.output.json {
		return err
	}
	return a.printJSON(summariseSpace(file))
}

func (a *app) randomSpace(ctx context.Context, f *randomFlags, memoryLimit int64) error {
	if f.size.notSpace != nil {
		return usagef("--size: %w", f.size.notSpace)
	}
	if err := f.output.checkSpace(); err != nil {
		return err
	}
	size, seed := f.size.space, seedOr(f.pattern.seed, uint64(rand.Uint32()))
	file, err := f.pattern.blankSpace(size, memoryLimit)
	if err != nil {
		return err
	}
	corner, err := file.Board().Centre(size)
	if err != nil {
		return err
	}
	what := names.WithArticle(fmt.Sprintf("%v soup", size))
	if _, err := await(ctx, a, "making "+what, func() (any, error) {
		soup, err := space.Soup(size, f.density, seed, memoryLimit)
		if err == nil {
			file.Cells.Draw(soup, corner)
		}
		return nil, err
	}); err != nil {
		return err
	}
	file.Comments = []string{fmt.Sprintf("petri random --size %v --density %v --seed %d", size, f.density, seed)}
	switch err := a.saveSpace(ctx, &f.output, file); {
	case err != nil || f.output.toStdout():
		return err
	case f.output.json:
		return a.printJSON(struct {
			spaceSummary
			Seed uint64 `json:"seed"`
		}{summariseSpace(file), seed})
	}
	return a.print(fmt.Sprintf("Saved %s with seed %d to %s\n", what, seed, printable(f.output.path)))
}
