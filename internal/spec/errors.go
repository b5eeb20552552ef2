package spec

import "github.com/petri-life/petri/internal/message"

// A TableError says which line of a .rule file is at fault, counting from 1.
type TableError struct {
	Line int
	Err  error
}

// Error returns a line such as "line 7: what is wrong".
func (e *TableError) Error() string { return e.Message().Error() }

// Message makes the error a message.Teller.
func (e *TableError) Message() *message.Message { return message.Phrase("line %d: %w", e.Line, e.Err) }

// Unwrap returns what is wrong, without its place.
func (e *TableError) Unwrap() error { return e.Err }

// ErrNoTransitions says that a .rule file has only such things as colours.
var ErrNoTransitions = message.New("it has neither a @TABLE nor a @TREE")

// ErrTable is the answer to a .rule file that is read as a pattern.
var ErrTable = message.New("this is a rule table, not a pattern; give it with --rule")

// ErrNotGrid is matched by those errors of eden.ParseGrid that leave open whether the text
// is a pattern in some format.
var ErrNotGrid = message.New("not a grid")
