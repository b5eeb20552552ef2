package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/petri-life/petri/internal/limit"
)

// Whatever is typed, each parser gives a value within its limits, or an error of one short line.
func FuzzArguments(f *testing.F) {
	for _, seed := range []string{
		"glider@12,-1,flipx,gen=2^9,xor", "a@b.rle@0,0", "vaccinated=0:0.6:0.1", "x=1e308:-1e308:1e-308", "0..2,100", "-3,-3,54,30", "1,-1", "40x20x8", "1e15", "5m",
		strings.Repeat("9", 5000),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		check := func(parser string, holds bool, err error) {
			if err == nil && !holds || err != nil && (len(err.Error()) > 1000 || strings.Contains(printable(err.Error()), "\n")) {
				t.Errorf("%s takes %.80q with %v", parser, text, err)
			}
		}
		name, _, err := parsePiece(text)
		check("parsePiece", strings.Contains(text, name), err)
		sweep, err := parseVary(text)
		check("parseVary", len(sweep.Values) > 0 && len(sweep.Values) <= limit.Runs && slices.IsSorted(sweep.Values), err)
		steps, err := parseSteps(text)
		check("parseSteps", len(steps) > 0 && slices.IsSortedFunc(steps, func(a, b stepRange) int { return a.first.Cmp(b.last) }), err)
		region, err := parseRegion(text)
		check("parseRegion", !region.Empty(), err)
		period, err := parsePeriod(text)
		check("parsePeriod", period >= 1 && period <= 1e15, err)
		timeout, err := parseTimeout(text)
		check("parseTimeout", timeout >= 0, err)
		_, err = parseMove(text)
		check("parseMove", strings.Count(text, ",") == 1, err)
	})
}
