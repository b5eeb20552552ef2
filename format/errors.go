package format

import "github.com/petri-life/petri/internal/message"

// A syntaxError says where a file is at fault. Line and Column count from 1, in
// characters, and are 0 for a fault of the file as a whole.
type syntaxError struct {
	Name         string
	Line, Column int
	Err          error
}

// Error returns a line such as "gra.txt:7:21: what is wrong; what to do".
func (e *syntaxError) Error() string { return e.Message().Error() }

func (e *syntaxError) Message() *message.Message {
	if e.Line == 0 {
		return message.Phrase("%s: %w", e.Name, e.Err)
	}
	return message.Phrase("%s:%d:%d: %w", e.Name, e.Line, e.Column, e.Err)
}

// Unwrap returns what is wrong, without its place.
func (e *syntaxError) Unwrap() error { return e.Err }
