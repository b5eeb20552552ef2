package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/petri-life/petri/app/internal/source"
	"github.com/petri-life/petri/construct"
	"github.com/petri-life/petri/internal/display"
	"github.com/petri-life/petri/internal/memory"
)

const (
	exitDone        = 0
	exitFailure     = 1
	exitUsage       = 2
	exitUndecided   = 3
	exitInterrupted = 130
)

// errAnsweredNo ends a command that has printed its answer with exitFailure, and no more words.
var errAnsweredNo = errors.New("the answer is no")

// A statusError is an error that ends the command with a status other than exitFailure.
type statusError struct {
	error
	status int
}

func (e statusError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error {
	return statusError{fmt.Errorf(format, args...), exitUsage}
}

func undecidedf(format string, args ...any) error {
	return statusError{fmt.Errorf(format, args...), exitUndecided}
}

func interruptedf(format string, args ...any) error {
	return statusError{fmt.Errorf(format, args...), exitInterrupted}
}

func exitStatus(err error) int {
	if e, ok := errors.AsType[statusError](err); ok {
		return e.status
	}
	if _, ok := errors.AsType[source.MismatchError](err); ok {
		return exitUsage
	}
	if _, ok := errors.AsType[display.IdleError](err); ok {
		return exitUsage
	}
	if errors.Is(err, context.Canceled) {
		return exitInterrupted
	}
	return exitFailure
}

// describe words an error for the user, with advice that the library cannot give
// because it knows nothing of flags.
func describe(err error) string {
	if errors.Is(err, context.Canceled) {
		return "interrupted"
	}
	if _, ok := errors.AsType[*memory.LimitError](err); ok {
		return err.Error() + "; raise --memory to allow more"
	}
	if errors.Is(err, construct.ErrRules) {
		return err.Error() + "; choose one with --rule"
	}
	if errors.Is(err, construct.ErrBoards) {
		return err.Error() + "; choose one with --board"
	}
	switch e, _ := errors.AsType[source.MismatchError](err); {
	case e.Flat != "":
		return fmt.Sprintf("--%s is for three dimensions, and %s has two; give an RLE3 file, or make one with petri random", e.Option, e.Flat)
	case e.Option != "":
		return fmt.Sprintf("--%s: %v", e.Option, err)
	}
	return err.Error()
}

// withoutPath drops the system call and path from an error of the os package, for
// a message that names the file in its own way.
func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
