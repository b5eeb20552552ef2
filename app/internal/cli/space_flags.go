package cli

import (
	"fmt"
	"math/big"
	"path/filepath"
	"strings"

	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/rule"
	"github.com/petri-life/petri/space"
	"github.com/petri-life/petri/universe"
)

// The files named space_*.go are the commands' paths for three dimensions.

// A boardFlag is --board as each number of dimensions reads it. "torus:20" suits both.
type boardFlag struct {
	flat     *rule.Board
	space    *space.Board
	notSpace error // why space is nil, if the flag is given
}

func parseBoard(text string) (boardFlag, error) {
	var f boardFlag
	flat, notFlat := rule.ParseBoard(text)
	if notFlat == nil {
		f.flat = &flat
	}
	solid, notSpace := space.ParseBoard(text)
	if f.notSpace = notSpace; notSpace == nil {
		f.space = &solid
	}
	switch {
	case notFlat == nil || notSpace == nil:
		return f, nil
	case hasThreeSides(text):
		return f, notSpace
	}
	return f, notFlat
}

func hasThreeSides(text string) bool {
	return strings.Count(strings.ToLower(text), "x")+strings.Count(text, "×") >= 2
}

// A sizeFlag is --size as each number of dimensions reads it. One number suits both.
type sizeFlag struct {
	size
	space    space.Size
	notSpace error
}

func parseSizeFlag(text string) (f sizeFlag, err error) {
	if f.space, f.notSpace = space.ParseSize(text); hasThreeSides(text) {
		return f, f.notSpace
	}
	f.size, err = parseSize(text)
	return f, err
}

// inSpace returns the flag that makes sense only in three dimensions, or "".
func (f *patternFlags) inSpace() string {
	switch {
	case f.rule.space != nil:
		return "--rule " + f.rule.space.String()
	case f.board.space != nil && f.board.flat == nil:
		return "--board " + f.board.space.String()
	}
	return ""
}

// flatOptions is options for a command that knows only two dimensions.
func (f *patternFlags) flatOptions(command string) (format.Options, error) {
	if flag := f.inSpace(); flag != "" {
		return format.Options{}, usagef("%s is for three dimensions, and %s works only in two", flag, command)
	}
	return f.options()
}

// spaceOptions is options for a pattern that is known to have three dimensions.
func (f *patternFlags) spaceOptions() (format.SpaceOptions, error) {
	switch {
	case f.rule.rule != nil:
		return format.SpaceOptions{}, usagef("the rule %v is for two dimensions, and the pattern has three; give one like 3D4,5/5", f.rule.rule)
	case f.board.notSpace != nil:
		return format.SpaceOptions{}, usagef("--board: %w", f.board.notSpace)
	}
	return format.SpaceOptions{Rule: f.rule.space, Board: f.board.space}, nil
}

func (f *engineFlags) spaceOptions(file *format.SpaceFile, memoryLimit int64, m *meter) (space.Options, error) {
	o := space.Options{
		Rule: file.Rule, Walls: file.Walls, Generation: file.Generation,
		Naive: f.engine == universe.Naive, Threads: f.threads, Memory: memoryLimit,
	}
	if !o.Naive && f.engine != universe.Auto && f.engine != universe.Dense {
		return o, usagef("the engine %s does not run three dimensions; choose auto, dense or naive", f.engine)
	}
	if m.terminal != nil {
		o.Progress = func(u *space.Universe) {
			m.observe(universe.Progress{Generation: u.Generation(), Population: big.NewInt(u.Cells().Population())})
		}
	}
	return o, nil
}

// formatNamed and formatForPath add RLE3 to the formats of two dimensions.
func formatNamed(name string) (format.Format, error) {
	if names.Key(name) == string(format.RLE3) {
		return format.RLE3, nil
	}
	return format.Named(name)
}

func formatForPath(path string) (format.Format, error) {
	if filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz")) == "."+string(format.RLE3) {
		return format.RLE3, nil
	}
	as, err := format.ForPath(path)
	if err != nil {
		err = fmt.Errorf("%w, or for three dimensions in .rle3", err)
	}
	return as, err
}

// checkFlat and checkSpace refuse a format for the other number of dimensions.
func (f *patternOutputFlags) checkFlat() error {
	if f.to == format.RLE3 {
		return usagef("RLE3 is for three dimensions, and the pattern has two; save it as .rle")
	}
	return nil
}

func (f *patternOutputFlags) checkSpace() error {
	if f.path != "" && f.to != format.RLE3 && !f.byDefault {
		return usagef("the format %s holds two dimensions, and the pattern has three; save it as .rle3", f.to)
	}
	return nil
}
