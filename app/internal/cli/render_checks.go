package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/colours"
)

// checkKind refuses the flags that belong to another kind of output.
func (f *renderFlags) checkKind(flags *pflag.FlagSet) error {
	const see = "; see petri render --help"
	to, hasRange := f.output.to, slices.ContainsFunc(f.handout.steps, stepRange.isLong)
	if err := cmp.Or(
		refuseIf(to == "mid", flags, "makes no sense for a tune"+see, "scale", "region", "margin", "grid", "theme", "age", "follow", "every", "fps", "palette", "tile", "steps", "labels", "polish"),
		refuseIf(to != "mid", flags, "makes no sense for a picture"+see, "music-scale", "tempo"),
		refuseIf(f.tile, flags, "makes no sense for a seamless picture"+see, "region", "margin", "follow", "steps", "labels", "polish"),
		refuseIf(to == "gif", flags, "is for a handout; end the output in .png, .svg or .pdf", "steps", "labels", "polish"),
		refuseIf(to != "gif", flags, "is for an animation; end the output in .gif", "follow", "fps"),
		refuseIf(to != "gif" && !hasRange, flags, "is for a GIF, or a range such as --steps 0..30", "every"),
		refuseIf(to == "pdf", flags, "makes no sense for a PDF, which is fitted to A4 pages", "scale", "tile"),
		refuseIf(!f.isHandout(), flags, "is for a handout; add --steps or --labels", "polish"),
		refuseIf(f.handout.steps != nil, flags, "and --steps both say how far to go; give only one", "generations"),
		// Around a handout's cells there is still the page.
		refuseIf(f.picture.Palette != "" && !f.isHandout(), flags, "and --palette both choose the colours; give only one", "theme"),
	); err != nil {
		return err
	}
	_, err := f.steps()
	return err
}

// checkPattern refuses the flags that would do nothing for a file's dimensions, board or rule.
func (f *renderFlags) checkPattern(file *format.File, flags *pflag.FlagSet) error {
	if file.Space != nil {
		if f.output.to == "mid" || f.tile || f.picture.Palette != "" {
			return usagef("tunes, --tile and --palette are for two dimensions, and the pattern has three")
		}
		if f.isHandout() {
			return usagef("--steps, --labels and PDF are for two dimensions, and the pattern has three")
		}
		return refuseIf(true, flags, "does not apply to a pattern in three dimensions; leave it out", "region", "grid", "age", "follow")
	}
	wholeBoard := f.isHandout() && file.Board.Bounded() && f.picture.Region.Empty()
	return cmp.Or(
		refuseIf(true, flags, "does not apply to a pattern in two dimensions; leave it out", "yaw", "pitch"),
		refuseIf(wholeBoard, flags, "adds nothing to a handout of a whole board; leave it out", "margin"),
		refuseIf(!f.isHandout() && colours.ThemeOf(f.picture.Theme, file.Rule) != f.picture.Theme, flags, "cannot change a rule that has a background of its own; try --palette", "theme"),
	)
}
