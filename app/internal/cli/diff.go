package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petri-life/petri/app/internal/workspace"
	"github.com/petri-life/petri/construct"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/limit"
	"github.com/petri-life/petri/pattern"
)

var tolerances = []construct.UpTo{construct.Position, construct.Orientation, construct.Phase}

type diffFlags struct {
	construct.DiffOptions
	json    bool
	pattern patternFlags
	engine  engineFlags
}

func (a *app) diffCommand() *cobra.Command {
	var f diffFlags
	cmd := &cobra.Command{
		Use:   "diff A B",
		Short: "Say whether two patterns have the same cells, and where not",
		Long:  "Say whether two patterns have the same cells, and where not. If not, the exit status is 1.\n\nA and B are each a PATTERN.\n" + patternHelp,
		Example: `  petri diff examples/glider-gun.rle gosper-glider-gun --up-to position
  petri run glider -g 5 -o - | petri diff glider - --up-to phase`,
		Args: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) != 2 || slices.Contains(args, ""):
				return usagef("diff takes two patterns; see %s --help", cmd.CommandPath())
			case args[0] == standardStream && args[1] == standardStream:
				return usagef("only one of the patterns can come from standard input")
			}
			return refuseIf(f.UpTo != construct.Phase, cmd.Flags(), "is for finding a cycle; add --up-to phase", "limit")
		},
		RunE: func(cmd *cobra.Command, args []string) error { return a.diff(cmd.Context(), args, &f) },
	}
	flags := cmd.Flags()
	flags.Var(newValue(&f.UpTo, "WHAT", "", oneOf("value", tolerances)), "up-to", "what may differ: position, orientation or phase, each including those before it")
	addLimitFlag(flags, &f.Limit, limit.Generations)
	addJSONFlag(flags, &f.json)
	f.pattern.add(flags)
	f.engine.add(flags)
	return cmd
}

func (a *app) diff(ctx context.Context, names []string, f *diffFlags) error {
	options, err := f.pattern.flatOptions("diff")
	if err != nil {
		return err
	}
	var files [2]*format.File
	for i, name := range names {
		if files[i], err = a.loadPattern(ctx, name, options); err != nil {
			return err
		}
	}
	meter := a.newMeter()
	running, stop := f.engine.options(files[0], options.Memory, meter), meter.show("comparing")
	f.Engine, f.Threads, f.Memory, f.Progress = running.Engine, running.Threads, running.Memory, running.Progress
	d, err := interruptible(ctx, func() (construct.Difference, error) { return construct.Diff(ctx, files[0], files[1], f.DiffOptions) })
	if stop(); errors.Is(err, construct.ErrUndecided) {
		return undecidedf("the cells differ as they stand, and no cycle was found in %d generations; raise --limit to look further", f.Limit)
	} else if err != nil {
		return err
	}
	if first, second := setting(files[0]), setting(files[1]); first != second {
		a.tell(fmt.Sprintf("warning: only the cells are compared; the first pattern is under %s, and the second under %s", first, second))
	}
	if f.json {
		err = a.printJSON(newDiffReport(d))
	} else {
		size, _ := screenOf(a.stdout)
		err = a.print(drawDifference(d, files[1].Cells, size) + describeDifference(d, printable(sourceName(names[0])), printable(sourceName(names[1]))))
	}
	if err == nil && !d.Same {
		return errAnsweredNo
	}
	return err
}

type diffReport struct {
	Same    bool             `json:"same"`
	OnlyA   *big.Int         `json:"only_a"`
	OnlyB   *big.Int         `json:"only_b"`
	Changed *big.Int         `json:"changed"`
	Bounds  *pattern.Rect    `json:"bounds"`
	Steps   int64            `json:"steps"`
	Turns   []construct.Turn `json:"turns"`
	Dx      *big.Int         `json:"dx"`
	Dy      *big.Int         `json:"dy"`
}

func newDiffReport(d construct.Difference) diffReport {
	r := diffReport{d.Same, d.OnlyA.Population(), d.OnlyB.Population(), d.Changed.Population(), nil, d.Steps, append([]construct.Turn{}, d.Turns...), d.Dx, d.Dy}
	if bounds := d.Bounds(); !bounds.Empty() {
		r.Bounds = &bounds
	}
	return r
}

func describeDifference(d construct.Difference, nameA, nameB string) string {
	var done []string
	if d.Steps != 0 {
		done = append(done, "run for "+workspace.Count(big.NewInt(d.Steps), "generation"))
	}
	for _, turn := range d.Turns {
		done = append(done, "turned by "+string(turn))
	}
	if d.Dx.Sign() != 0 || d.Dy.Sign() != 0 {
		done = append(done, fmt.Sprintf("moved by (%v, %v)", d.Dx, d.Dy))
	}
	once := ""
	if done != nil {
		once = fmt.Sprintf(", once %s is %s", nameA, strings.Join(done, ", then "))
	}
	switch {
	case d.Same:
		return "The cells are the same" + once + ".\n"
	case d.Backgrounds:
		return "The patterns differ everywhere: the background is alive in only one.\n"
	}
	text := fmt.Sprintf("The cells differ within %v%s.\n", d.Bounds(), once)
	for _, part := range partsOf(d, nameA, nameB) {
		if count := part.cells.Population(); count.Sign() != 0 {
			text += fmt.Sprintf("%c %s %s\n", part.symbol, workspace.Count(count, "cell"), part.meaning)
		}
	}
	return text
}

// A part is the cells of a difference that are drawn with one symbol.
type part struct {
	cells   pattern.Pattern
	symbol  byte
	meaning string
}

func partsOf(d construct.Difference, nameA, nameB string) []part {
	return []part{{d.OnlyA, '-', "only in " + nameA}, {d.OnlyB, '+', "only in " + nameB}, {d.Changed, '*', "in different states"}}
}

// drawDifference returns a picture of the cells that differ among those of b that do not, and a
// blank line, or "" if it does not fit the screen.
func drawDifference(d construct.Difference, b pattern.Pattern, size screen) string {
	window := d.Bounds()
	if window.Empty() || d.Backgrounds || !size.holds(window) {
		return ""
	}
	width, height := window.Width.Int64(), window.Height.Int64()
	picture := bytes.Repeat([]byte(strings.Repeat(".", int(width))+"\n"), int(height))
	for _, part := range append([]part{{cells: b, symbol: 'O'}}, partsOf(d, "", "")...) {
		for run := range pattern.Runs(part.cells, window) {
			copy(picture[run.Y*(width+1)+run.X:], bytes.Repeat([]byte{part.symbol}, int(run.Length)))
		}
	}
	return string(picture) + "\n"
}
