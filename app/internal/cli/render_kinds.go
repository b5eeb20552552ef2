package cli

import (
	"cmp"
	"context"
	"io"
	"math/big"
	"strings"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/render/music"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/universe"
)

// What render makes besides ordinary pictures: tunes and textures.

type tuneFlags struct {
	scale string
	tempo int
}

func (f *tuneFlags) add(flags *pflag.FlagSet) {
	flags.Var(newValue(&f.scale, "NAME", music.Scales()[0], oneOf("scale", music.Scales())), "music-scale", "in a tune, the notes: "+strings.Join(music.Scales(), ", "))
	flags.Var(newValue(&f.tempo, "N", "120", wholeNumber(limit.SlowestTempo, limit.FastestTempo)), "tempo", "in a tune, beats a minute, with two generations to a beat")
}

func (f *tuneFlags) record(ctx context.Context, u *universe.Universe, generations *big.Int, title string, report *renderReport) (func(io.Writer) error, error) {
	const usualLength = 128
	tune, err := music.Record(ctx, u, cmp.Or(generations, big.NewInt(usualLength)), f.scale)
	report.Notes = new(int)
	for _, chord := range tune {
		*report.Notes += len(chord)
	}
	return func(w io.Writer) error { return tune.WriteMIDI(w, title, f.tempo) }, err
}

// textureStart returns the rule's own start on a torus, or else a soup that fills one.
func (a *app) textureStart(ctx context.Context, o source.Options) (*format.File, error) {
	const side, density = 128, 0.4
	board := *cmp.Or(o.Flat().Board, &rule.Board{Topology: rule.Torus})
	if !board.Sized() && board.Topology != rule.Plane {
		board.Width, board.Height = side, side
	}
	if err := display.CheckSeamless(board); err != nil {
		return nil, err
	}
	if o.Rule.Suffix = board; o.Rule.HasStart() {
		return a.loadPattern(ctx, "", o)
	}
	soup := randomFlags{size: sizeFlag{size: size{board.Width, board.Height}}, density: density}
	return await(ctx, a, "making "+soup.subject(), func() (*format.File, error) { return soup.soup(seedOr(o.Seed, 1), o) })
}
