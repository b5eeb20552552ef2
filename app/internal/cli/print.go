package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// print writes a result to standard output.
func (a *app) print(text string) error {
	if text == "" {
		return nil
	}
	if _, err := io.WriteString(a.stdout, text); err != nil {
		return stdoutError(err)
	}
	return nil
}

func stdoutError(err error) error {
	return fmt.Errorf("cannot write to standard output: %w", withoutPath(err))
}

// printJSON writes a result to standard output as one JSON object on one line.
func (a *app) printJSON(result any) error {
	text, err := json.Marshal(result)
	if err != nil {
		return err
	}
	return a.print(string(text) + "\n")
}

// printRows prints lines of CSV.
func (a *app) printRows(rows ...[]string) error {
	var text strings.Builder
	csv.NewWriter(&text).WriteAll(rows) // a Builder cannot fail
	return a.print(text.String())
}

// tell writes one line to standard error. If that fails, nobody is left to tell.
func (a *app) tell(message string) {
	fmt.Fprintln(a.stderr, "petri:", printable(message))
}

func (a *app) warn(warnings []string) {
	for _, warning := range warnings {
		a.tell("warning: " + warning)
	}
}

// printable returns text as one line that cannot command a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}

// shorten cuts text to at most limit characters.
func shorten(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:max(limit-1, 0)]) + "…"
	}
	return text
}

// A screen is the size of a terminal, in characters.
type screen struct{ columns, rows int }

// screenOf returns the size of the terminal that stream is, and otherwise the
// customary size and false.
func screenOf(stream any) (size screen, isTerminal bool) {
	customary := screen{80, 24}
	file, ok := stream.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return customary, false
	}
	columns, rows, err := term.GetSize(int(file.Fd()))
	if err != nil || columns <= 0 || rows <= 0 {
		return customary, true
	}
	return screen{columns, rows}, true
}
