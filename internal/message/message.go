// Package message makes errors that keep their template and values, so that a front end can
// put them in its own words or in another language. Their text is what package fmt would give.
package message

import (
	"errors"
	"fmt"
)

// A Message is an error, a warning or a part of one.
type Message struct {
	Template string // as for fmt.Errorf
	Values   []any
	english  error
}

// New is like errors.New.
func New(text string) error { return &Message{Template: text, english: errors.New(text)} }

// Errorf is like fmt.Errorf. A value that is in English must be a Phrase or an error.
func Errorf(template string, values ...any) error { return Phrase(template, values...) }

// Phrase returns words that are to be a value in a message.
func Phrase(template string, values ...any) *Message {
	return &Message{template, values, fmt.Errorf(template, values...)}
}

func (m *Message) Error() string { return m.english.Error() }

// Unwrap returns the value that the template shows with %w, if any.
func (m *Message) Unwrap() error { return errors.Unwrap(m.english) }

// Message makes a message a Teller.
func (m *Message) Message() *Message { return m }

// A Teller is an error that can give its text as a message. An error with a type of its own should be one.
type Teller interface {
	error
	Message() *Message
}

// WarningsOf returns the Warnings of a *format.File as the errors that they were made from.
// Package format sets it once, which keeps it out of the library's API.
var WarningsOf func(file any) []error
