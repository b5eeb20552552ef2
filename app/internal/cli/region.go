package cli

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/numbers"
	"github.com/petri-life/petri/construct"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
)

// regionFlag is --region. Its rectangle is empty until it is given.
type regionFlag struct{ pattern.Rect }

func (f *regionFlag) add(flags *pflag.FlagSet, usage string) {
	flags.Var(newValue(&f.Rect, "X,Y,W,H", "", parseRegion), "region", usage+", placed as in the bounds that run reports")
}

// check refuses a region that a pattern cannot have.
func (f regionFlag) check(file *format.File) error {
	switch {
	case f.Empty():
		return nil
	case file.Space != nil:
		return usagef("--region is for two dimensions, and the pattern has three; leave it out")
	}
	return construct.CheckRegion(file, f.Rect)
}

// keep returns a pattern with only the cells of any region.
func (a *app) keep(ctx context.Context, file *format.File, region regionFlag, memoryLimit int64) (*format.File, error) {
	if region.Empty() {
		return file, nil
	}
	return await(ctx, a, "cutting out the region", func() (*format.File, error) { return construct.Keep(file, region.Rect, memoryLimit) })
}

// parseRegion reads 10,-5,40,20 or 10,-5,40x20.
func parseRegion(text string) (pattern.Rect, error) {
	var parts []*big.Int
	for field := range strings.SplitSeq(strings.ReplaceAll(text, "x", ","), ",") {
		n, _ := numbers.Coordinate(field)
		if parts = append(parts, n); n == nil {
			parts = nil
			break
		}
	}
	if len(parts) != 4 || parts[2].Sign() <= 0 || parts[3].Sign() <= 0 {
		return pattern.Rect{}, fmt.Errorf("%.60q is not a left, top, width and height such as -10,0,40,20", text)
	}
	return pattern.Rect{X: parts[0], Y: parts[1], Width: parts[2], Height: parts[3]}, nil
}
