package cli

import (
	"cmp"
	"fmt"
	"io"
	"math/big"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/numbers"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/colours"
	"github.com/petri-life/petri/internal/polish"
	"github.com/petri-life/petri/library"
	"github.com/petri-life/petri/render/chart"
	"github.com/petri-life/petri/rule"
)

// The flags of the commands whose output is a picture, a chart or a table.

func addScaleFlag(flags *pflag.FlagSet, target *int) {
	flags.Var(newValue(target, "N", "", wholeNumber(1, 1_000_000)), "scale", "pixels a side of a cell (default: to fit)")
}

func addThemeFlag(flags *pflag.FlagSet, target *string) {
	flags.Var(newValue(target, "THEME", colours.Light, colours.ParseTheme), "theme", "light or dark")
}

func addEveryFlag(flags *pflag.FlagSet, target **big.Int, usage string) {
	flags.Var(newValue(target, "N", "", func(text string) (*big.Int, error) {
		if _, err := parseCount(text); err != nil {
			return nil, err
		}
		return numbers.Generations(text)
	}), "every", usage)
}

// titleOf returns what to call the pattern that an argument names.
func titleOf(file *format.File, argument string) string {
	if argument == "" {
		return printable(cmp.Or(rule.NameOf(file.Rule), file.Rule.String()))
	}
	base := filepath.Base(sourceName(argument))
	return printable(cmp.Or(file.Name, base[strings.LastIndexByte(base, ':')+1:]))
}

// polishTitle translates the title of a rule or of a built-in pattern, and leaves any other as it is.
func polishTitle(title string) string {
	ofPattern := ""
	if entry, ok := library.Find(library.BuiltIn(), title); ok {
		ofPattern, _ = entry.InPolish()
	}
	return cmp.Or(polish.Of(title), ofPattern, title)
}

// drawingOutputFlags add --to, with a command's own choice of formats.
type drawingOutputFlags struct {
	outputFlags
	to      string
	formats []string // the first is for standard output by default
}

func (f *drawingOutputFlags) add(flags *pflag.FlagSet, formats ...string) {
	f.formats = formats
	f.outputFlags.add(flags, "", "the file to write, ending in ."+strings.Join(formats, ", .")+"; - is standard output")
	flags.Var(newValue(&f.to, "FORMAT", "", f.parseFormat), "to", "the format to write, whatever the extension: "+strings.Join(formats, ", "))
}

func (f *drawingOutputFlags) parseFormat(text string) (string, error) {
	name := strings.ToLower(strings.TrimPrefix(text, "."))
	if !slices.Contains(f.formats, name) {
		return "", fmt.Errorf("unknown format %.60q; choose from %s", text, strings.Join(f.formats, ", "))
	}
	return name, nil
}

// require is check for a command that must have an output.
func (f *drawingOutputFlags) require() error {
	if f.path == "" {
		return usagef("name a file to write, as in -o out.png")
	}
	return f.check()
}

// check also settles the format.
func (f *drawingOutputFlags) check() (err error) {
	switch {
	case f.path == "" && f.to != "":
		return usagef("--to needs -o FILE, or -o - for standard output")
	case f.path == "" || f.to != "":
	case f.toStdout():
		f.to = f.formats[0]
	default:
		if f.to, err = f.parseFormat(filepath.Ext(f.path)); err != nil {
			return usagef("cannot tell a format from the name %q; end it in .%s", f.path, strings.Join(f.formats, ", ."))
		}
	}
	return f.outputFlags.check()
}

func (f *drawingOutputFlags) writeChart(w io.Writer, drawn *chart.Chart) error {
	switch f.to {
	case "svg":
		return drawn.WriteSVG(w)
	case "pdf":
		return drawn.WritePDF(w)
	}
	return drawn.WritePNG(w)
}
