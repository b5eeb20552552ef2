// Package apgfile opens an apgcode as if it were a file.
package apgfile

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/petri-life/petri/analysis"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

// Read returns the pattern that an apgcode spells, under the rule and on the board of o.
func Read(code string, o format.Options) (*format.File, error) {
	cells, err := analysis.ParseApgcode(code)
	if err != nil {
		return nil, err
	}
	// By way of RLE it is placed and checked like any file.
	var text strings.Builder
	file := &format.File{Cells: cells, Name: code, Rule: cmp.Or[rule.Rule](o.Rule, rule.Life())}
	if state := pattern.HighestState(cells); int(state) >= file.Rule.States() {
		return nil, fmt.Errorf("apgcode %.60q has a cell in state %d, which the rule %.60v lacks; give its rule with --rule", code, state, file.Rule)
	}
	if _, err := format.Write(&text, file, format.RLE); err != nil {
		return nil, err
	}
	o.Name = code
	return format.Read(strings.NewReader(text.String()), o)
}
