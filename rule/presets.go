package rule

import (
	"strings"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/presets"
)

// NameOf returns the name of a preset rule, or of a model with any parameters, or "" for any other.
func NameOf(r Rule) string {
	if m, ok := r.(*modelRule); ok {
		return m.instance.Title()
	}
	notation := r.String()
	for _, preset := range presets.Flat() {
		if preset.Notation == notation {
			return preset.Name
		}
	}
	return ""
}

// An unknownError says that a text is neither a rule's notation nor a preset's name.
type unknownError struct{ Name string }

func (e *unknownError) Error() string { return e.Message().Error() }

// Message suggests the nearest name.
func (e *unknownError) Message() *message.Message {
	var known []string
	for _, preset := range presets.Flat() {
		known = append(append(known, preset.Names()...), preset.Notation)
	}
	for alias := range aliases() {
		known = append(known, alias)
	}
	name, _, _ := strings.Cut(e.Name, ",") // a model's parameters do not count
	if nearest, ok := names.Nearest(name, known); ok {
		return message.Phrase("unknown rule %.60q; did you mean %s?", e.Name, nearest)
	}
	return message.Phrase("unknown rule %.60q; write one like B3/S23, a name like HighLife, or give its .rule file", e.Name)
}
