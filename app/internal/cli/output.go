package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/format"
	"github.com/petri-life/petri/internal/atomicfile"
)

// outputFlags say where a command's result goes: -o and --json.
type outputFlags struct {
	path string
	json bool
}

func (f *outputFlags) add(flags *pflag.FlagSet, byDefault, usage string) {
	flags.VarP(newValue(&f.path, "FILE", byDefault, parsePath), "output", "o", usage)
	addJSONFlag(flags, &f.json)
}

func parsePath(text string) (string, error) {
	if text == "" {
		return "", errors.New("the name is empty; give a file, or - for standard output")
	}
	return text, nil
}

func (f *outputFlags) toStdout() bool { return f.path == standardStream }

// check refuses an output that is sure to fail, before any long work is done.
func (f *outputFlags) check() error {
	switch {
	case f.toStdout() && f.json:
		return usagef("--json and the output cannot both go to standard output; give -o FILE")
	case f.toStdout() || f.path == "":
		return nil
	}
	if info, err := os.Stat(f.path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder; name a file", f.path)
	}
	folder := filepath.Dir(f.path)
	switch info, err := os.Stat(folder); {
	case errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir():
		return fmt.Errorf("cannot write %s: there is no folder %s; create it first", f.path, folder)
	case err != nil:
		return fmt.Errorf("cannot write %s: %w", f.path, withoutPath(err))
	}
	if err := source.CheckNoTable(f.path); err != nil {
		return usagef("%w", err)
	}
	return nil
}

// patternOutputFlags add --to, for commands whose output is a pattern.
type patternOutputFlags struct {
	outputFlags
	to        format.Format
	byDefault bool // nothing named the format
}

func (f *patternOutputFlags) add(flags *pflag.FlagSet, byDefault string) {
	f.outputFlags.add(flags, byDefault, "save the pattern, in the format that the extension names; - is standard output")
	flags.Var(newValue(&f.to, "FORMAT", "", format.Named), "to", "the format to save in: rle, mc, mcl, cells, life105, life106, grid or rle3")
}

// check also settles the format.
func (f *patternOutputFlags) check() (err error) {
	switch {
	case f.path == "" && f.to != "":
		return usagef("--to needs -o FILE, or -o - for standard output")
	case f.path == "" || f.to != "":
	case f.toStdout():
		f.to, f.byDefault = format.RLE, true
	default:
		if f.to, err = format.ForPath(f.path); err != nil {
			return usagef("%w", err)
		}
	}
	return f.outputFlags.check()
}

// suit refuses a format for the other number of dimensions than a file's.
func (f *patternOutputFlags) suit(file *format.File) error {
	switch {
	case file.Space == nil && f.to == format.RLE3:
		return usagef("RLE3 is for three dimensions, and the pattern has two; save it as .rle")
	case file.Space != nil && f.byDefault:
		f.to = format.RLE3
	case file.Space != nil && f.path != "" && f.to != format.RLE3:
		return usagef("the format %s holds two dimensions, and the pattern has three; save it as .rle3", f.to)
	}
	return nil
}

// savePattern writes a pattern where the checked flags say, if they say.
func (a *app) savePattern(ctx context.Context, to *patternOutputFlags, file *format.File) error {
	if err := to.suit(file); err != nil || to.path == "" {
		return err
	}
	var warnings []string
	err := a.save(ctx, to.path, func(w io.Writer) (err error) {
		warnings, err = format.Write(w, file, to.to)
		return err
	})
	if err == nil {
		a.warn(warnings)
	}
	return err
}

// save writes to standard output or replaces a file, gzipped if its name says so.
// A failure or Ctrl-C leaves an existing file as it was, and no temporary one.
// format.WriteFile would not do, as it cannot be interrupted.
func (a *app) save(ctx context.Context, path string, fill func(io.Writer) error) error {
	if path == standardStream {
		_, err := interruptible(ctx, func() (any, error) { return nil, fill(a.stdout) })
		if _, ok := errors.AsType[*fs.PathError](err); ok {
			return stdoutError(err)
		}
		return err
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := await(ctx, a, "writing "+path, func() (any, error) { return nil, atomicfile.Packed(path, fill)(w) })
		return err
	})
}
