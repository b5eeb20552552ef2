package format

import "fmt"

// A syntaxError says where a file is at fault. Line and Column count from 1, in
// characters, and are 0 for a fault of the file as a whole.
type syntaxError struct {
	Name         string
	Line, Column int
	Err          error
}

// Error returns a line such as "gra.txt:7:21: what is wrong; what to do".
func (e *syntaxError) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.Name, e.Err)
	}
	return fmt.Sprintf("%s:%d:%d: %v", e.Name, e.Line, e.Column, e.Err)
}

// Unwrap returns what is wrong, without its place.
func (e *syntaxError) Unwrap() error { return e.Err }
