package library

import (
	"slices"
	"strconv"
	"strings"

	"github.com/petri-life/petri/internal/names"
)

// Search returns the entries that have all the words somewhere, whatever their case
// and diacritics: first those of that very name, then those with the words in a
// name, then the rest. No words match everything.
func Search(entries []Entry, words string) []Entry {
	var keys []string
	for word := range strings.FieldsSeq(words) {
		keys = append(keys, names.Key(word))
	}
	hasAll := func(text string) bool {
		return !slices.ContainsFunc(keys, func(key string) bool { return !strings.Contains(text, key) })
	}
	var exact, named, described []Entry
	for _, e := range entries {
		called := "|"
		for _, name := range e.names() {
			called += names.Key(name) + "|"
		}
		switch {
		case len(keys) > 0 && strings.Contains(called+names.Key(e.Collection+e.Name)+"|", "|"+names.Key(words)+"|"):
			exact = append(exact, e)
		case hasAll(called):
			named = append(named, e)
		case hasAll(called + e.searchText()):
			described = append(described, e)
		}
	}
	return slices.Concat(exact, named, described)
}

// searchText returns the entry's other words as keys, kept apart so that no match
// runs from one word into the next.
func (e Entry) searchText() string {
	var text strings.Builder
	family := names.Family(e.Family)
	fields := append(family[:], e.Family, e.Collection, e.Description, e.polishDescription, e.Discoverer, e.apgcode)
	if e.Year != 0 {
		fields = append(fields, strconv.Itoa(e.Year))
	}
	for _, field := range fields {
		for word := range strings.FieldsSeq(field) {
			text.WriteString(names.Key(word))
			text.WriteByte(' ')
		}
	}
	return text.String()
}
