package cli

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/construct"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/spec"
	"github.com/petri-life/petri/internal/symmetry"
	"github.com/petri-life/petri/internal/volume"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
)

type randomFlags struct {
	size     sizeFlag
	density  float64
	symmetry symmetry.Symmetry
	pattern  patternFlags
	output   patternOutputFlags
}

// A sizeFlag is --size as each number of dimensions reads it. One number suits both.
type sizeFlag struct {
	size
	space    space.Size
	notSpace error
}

func parseSizeFlag(text string) (f sizeFlag, err error) {
	if f.space, f.notSpace = volume.ParseSize(text); source.HasThreeSides(text) {
		return f, f.notSpace
	}
	f.size, err = parseSize(text)
	return f, err
}

func (a *app) randomCommand() *cobra.Command {
	var f randomFlags
	cmd := &cobra.Command{
		Use:   "random --size WxH",
		Short: "Make a random soup",
		Long: `Make a random soup. Without -o it goes to standard output as RLE.
A seed gives the same soup on every machine; a comment in the file records it.`,
		Example: `  petri random --size 256x256 --seed 7 -o soup.rle
  petri random --size 20x12 --density 0.3 --seed 1 --to grid
  petri random --size 32 --symmetry D8_4 -o snowflake.rle
  petri random --size 20x20x20 --rule 4555 --density 0.2 -o soup.rle3
  petri random --size 40x20 --board torus | petri run - --until-stable`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usagef("random takes only flags, such as --size 40x20, and not %.60q", args[0])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error { return a.random(cmd.Context(), &f) },
	}
	flags := cmd.Flags()
	flags.Var(newValue(&f.size, "WxH", "", parseSizeFlag), "size", "the soup's width and height, or WxHxD in three dimensions")
	flags.Var(newValue(&f.density, "CHANCE", "0.5", parseDensity), "density", "the chance that a cell is alive, from 0 to 1")
	flags.Var(newValue(&f.symmetry, "NAME", symmetry.None, symmetry.Named), "symmetry", "of the soup, by Catagolue's name: C2_4, C4_4, D2_+2, D4_+4, D8_4 and others")
	addSeedFlag(flags, &f.pattern.seed)
	f.output.add(flags, standardStream)
	f.pattern.add(flags)
	return cmd
}

func (a *app) random(ctx context.Context, f *randomFlags) error {
	if f.size == (sizeFlag{}) {
		return usagef("random needs a size, such as --size 40x20")
	}
	options, err := f.pattern.options()
	if err != nil {
		return err
	}
	if err := f.output.check(); err != nil {
		return err
	}
	if err := a.fitSymmetry(f, options); err != nil {
		return err
	}
	what, makeSoup := f.subject(), f.soup
	if f.size.width == 0 || options.OnlyForSpace() != "" {
		what, makeSoup = names.WithArticle(fmt.Sprintf("%v soup", f.size.space)), f.spaceSoup
	}
	// A short seed is easy to copy, and survives a reader that holds JSON in floats.
	seed := seedOr(f.pattern.seed, uint64(rand.Uint32()))
	file, err := await(ctx, a, "making "+what, func() (*format.File, error) { return makeSoup(seed, options) })
	if err != nil {
		return err
	}
	if err := a.savePattern(ctx, &f.output, file); err != nil {
		return err
	}
	switch {
	case f.output.json:
		return a.printJSON(struct {
			workspace.Summary
			Seed uint64 `json:"seed"`
		}{summarise(file), seed})
	case !f.output.toStdout():
		return a.print(fmt.Sprintf("Saved %s with seed %d to %s\n", what, seed, printable(f.output.path)))
	case f.pattern.seed == nil && f.output.to == format.Grid:
		a.tell(fmt.Sprintf("this soup has --seed %d", seed)) // a grid holds no comment
	}
	return nil
}

// fitSymmetry refuses a symmetry that the soup cannot have, and cuts the size to suit it.
func (a *app) fitSymmetry(f *randomFlags, o source.Options) error {
	switch under := compiled.OnPlane(o.Rule.Flat); {
	case f.symmetry.Name == symmetry.None:
		return nil
	case f.size.width == 0 || o.OnlyForSpace() != "":
		return usagef("--symmetry is for two dimensions, and the soup has three; leave it out")
	case under.Grid != grid.Square:
		return usagef("--symmetry %s is for squares, and the rule %.60v has a %v grid", f.symmetry.Name, under, under.Grid)
	}
	width, height, err := f.symmetry.Fit(f.size.width, f.size.height)
	if err != nil {
		return usagef("--size: %w", err)
	}
	if fitted := (size{width, height}); fitted != f.size.size {
		a.tell(fmt.Sprintf("warning: %dx%d cannot have the symmetry %s, so the soup is %dx%d", f.size.width, f.size.height, f.symmetry.Name, width, height))
		f.size.size = fitted
	}
	return nil
}

func (f *randomFlags) subject() string {
	return names.WithArticle(fmt.Sprintf("%dx%d soup", f.size.width, f.size.height))
}

func (f *randomFlags) spaceSoup(seed uint64, o source.Options) (*format.File, error) {
	if f.size.notSpace != nil {
		return nil, usagef("--size: %w", f.size.notSpace)
	}
	file, err := source.Open(source.SpaceSoup(f.size.space, f.density, seed), o)
	if err == nil {
		file.Space.Comments = []string{fmt.Sprintf("petri random --size %v --density %v --seed %d", f.size.space, f.density, seed)}
	}
	return file, err
}

func (f *randomFlags) soup(seed uint64, options source.Options) (file *format.File, err error) {
	o := options.Flat()
	if err := memory.Check(f.subject(), soupBytes(f.size.size), o.Memory); err != nil {
		return nil, err
	}
	cells, frame, err := construct.Soup(f.size.width, f.size.height, f.density, seed, f.symmetry.Name)
	if err != nil {
		return nil, err
	}
	command := fmt.Sprintf("petri random --size %dx%d --density %v --seed %d", f.size.width, f.size.height, f.density, seed)
	if cmp.Or(f.symmetry.Name, symmetry.None) != symmetry.None {
		command += " --symmetry " + f.symmetry.Name
	}
	file = &format.File{
		Cells:      cells,
		Frame:      frame,
		Rule:       rule.Life(),
		Generation: new(big.Int),
		Comments:   []string{command},
	}
	if o.Board != nil {
		// The rule comes after the placing, since a soup has no parity to keep.
		if file, err = file.OnBoard(*o.Board); err != nil {
			return nil, err
		}
	}
	file.Rule = compiled.OnPlane(cmp.Or(o.Rule, file.Rule)).Seeded(seed)
	if compiled.OnPlane(file.Rule).Rows != spec.NoRows { // a run starts from the first row
		down := new(big.Int).Sub(big.NewInt(spec.Row(file.Board.Height, 0)), file.Frame.Y)
		file.Cells, file.Frame = pattern.Translate(file.Cells, new(big.Int), down), file.Frame.Translate(new(big.Int), down)
	}
	return file, compiled.Of(file.Rule, file.Board).Check()
}

// soupBytes returns the memory that a soup takes, with the copy that a writer makes.
func soupBytes(s size) float64 {
	var oneTile pattern.Bitmap
	oneTile.Set(0, 0, 1)
	tiles := math.Ceil(float64(s.width)/pattern.TileSide) * math.Ceil(float64(s.height)/pattern.TileSide)
	return 2 * tiles * float64(oneTile.Bytes())
}
