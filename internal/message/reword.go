package message

import (
	"fmt"
	"strings"
)

// Reword returns the message in other words, where {0}, {1} and so on stand for its values. Each
// value is written by show, which is given the template's verb for it, such as "%.60q".
func (m *Message) Reword(words string, show func(verb string, value any) string) string {
	var pairs []string
	for i, verb := range m.verbs() {
		pairs = append(pairs, fmt.Sprintf("{%d}", i), show(verb, m.Values[i]))
	}
	return strings.NewReplacer(pairs...).Replace(words)
}

// Words returns the template as Reword takes it, with {0}, {1} and so on in place of its verbs.
func (m *Message) Words() string {
	words, _ := m.parse()
	return words
}

func (m *Message) verbs() []string {
	_, verbs := m.parse()
	return verbs
}

// parse lets package fmt read the template, by printing a slot in place of each value.
func (m *Message) parse() (words string, verbs []string) {
	if len(m.Values) == 0 {
		return m.Error(), nil
	}
	verbs = make([]string, len(m.Values))
	slots := make([]any, len(m.Values))
	for i := range slots {
		slots[i] = slot{i, verbs}
	}
	return fmt.Sprintf(strings.ReplaceAll(m.Template, "%w", "%v"), slots...), verbs
}

// A slot prints as its number in braces, and notes the verb that it was printed with.
type slot struct {
	number int
	verbs  []string
}

func (s slot) Format(f fmt.State, verb rune) {
	s.verbs[s.number] = fmt.FormatString(f, verb)
	fmt.Fprintf(f, "{%d}", s.number)
}
