package format

import "fmt"

// A SyntaxError says where a file is at fault. Line and Column count from 1, in
// characters, and are 0 for a fault of the file as a whole.
type SyntaxError struct {
	Name         string
	Line, Column int
	Err          error
}

// Error returns a line such as "gra.txt:7:21: what is wrong; what to do".
func (e *SyntaxError) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.Name, e.Err)
	}
	return fmt.Sprintf("%s:%d:%d: %v", e.Name, e.Line, e.Column, e.Err)
}

// Unwrap returns what is wrong, without its place.
func (e *SyntaxError) Unwrap() error { return e.Err }

// A TooLargeError says that a pattern would take over 1 GiB in a format.
type TooLargeError struct {
	Format Format
	// Instead is a format in which the pattern fits, or "" if there is none.
	Instead Format
}

// Error returns a line that names the format to use instead.
func (e *TooLargeError) Error() string {
	if e.Instead == "" {
		return fmt.Sprintf("the pattern is too large to write as %s or in any other format", e.Format)
	}
	return fmt.Sprintf("the pattern is too large to write as %s (the limit is 1 GiB); write it as .%s", e.Format, e.Instead)
}
