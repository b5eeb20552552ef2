package rule

import (
	"bytes"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/petri-life/petri/internal/message"
	"github.com/petri-life/petri/internal/spec"
)

// A tableLine is a line without its comment, and is not blank.
type tableLine struct {
	number int
	text   string
}

func (l tableLine) fault(problem string, args ...any) error {
	return &spec.TableError{Line: l.number, Err: message.Errorf(problem, args...)}
}

// setting splits a line such as "n_states: 4".
func (l tableLine) setting() (name, value string, ok bool) {
	at := strings.IndexAny(l.text, ":=")
	if at < 0 {
		return "", "", false
	}
	return strings.ToLower(strings.TrimSpace(l.text[:at])), strings.TrimSpace(l.text[at+1:]), true
}

// numbers returns the whole numbers that a line starts with.
func (l tableLine) numbers() (numbers []int) {
	for field := range strings.FieldsSeq(strings.ReplaceAll(l.text, ",", " ")) {
		n, err := strconv.ParseUint(field, 10, 31)
		if err != nil {
			break
		}
		numbers = append(numbers, int(n))
	}
	return numbers
}

// ParseTable reads a .rule file of Golly's: its name, its @TABLE or @TREE, its @COLORS,
// and the @NAMES of its states.
func ParseTable(text []byte) (Rule, error) {
	if err := checkLength(text); err != nil {
		return nil, err
	}
	lines := splitLines(text)
	sections, order := splitSections(lines)
	if len(order) == 0 || order[0] != "@RULE" {
		return nil, message.New("a .rule file starts with @RULE and the rule's name")
	}
	heading := sections["@RULE"][0]
	t := &table{name: strings.TrimSpace(heading.text[len("@RULE"):]), source: strings.Join(lines[heading.number:], "\n")}
	if t.name == "" || !utf8.ValidString(t.name) || strings.ContainsFunc(t.name, func(r rune) bool { return r == ':' || r == ' ' || !unicode.IsPrint(r) }) {
		return nil, heading.fault("@RULE needs a name in UTF-8, without spaces or colons")
	}
	for _, name := range order {
		read := map[string]func(*table, []tableLine) error{"@TABLE": readTransitions, "@TREE": readTree}[name]
		if read == nil {
			continue
		}
		if err := read(t, sections[name]); err != nil {
			return nil, err
		}
		t.readColours(sections["@COLORS"])
		t.readNames(sections["@NAMES"])
		t.wire()
		return t, nil
	}
	return nil, message.Errorf("the rule %.60s cannot run: %w", t.name, spec.ErrNoTransitions)
}

// Recoloured returns the table with the @COLORS and @NAMES of a .rule file in place of its own.
func (t *table) Recoloured(text []byte) Rule {
	t = new(*t)
	t.looks = slices.Clone(t.looks)
	sections, _ := splitSections(splitLines(text))
	t.readColours(sections["@COLORS"])
	t.readNames(sections["@NAMES"])
	return t
}

// Text returns the .rule file that the table was read from, or "" if it is built in.
func (t *table) Text() string {
	if t.source != "" {
		return "@RULE " + t.name + "\n" + strings.TrimRight(t.source, "\n") + "\n"
	}
	return ""
}

// checkLength bounds the memory that splitting a file into lines and words takes.
func checkLength(text []byte) error {
	const mostLines, longestLine = 1 << 20, 1 << 16
	for line := 1; len(text) > 0; line++ {
		end := bytes.IndexAny(text[:min(len(text), longestLine+1)], "\r\n")
		switch {
		case line > mostLines:
			return message.Errorf("a .rule file has at most %d lines", mostLines)
		case end < 0 && len(text) > longestLine:
			return &spec.TableError{Line: line, Err: message.Errorf("a line has at most %d bytes", longestLine)}
		case end < 0:
			return nil
		case bytes.HasPrefix(text[end:], []byte("\r\n")):
			end++
		}
		text = text[end+1:]
	}
	return nil
}

func splitLines(text []byte) []string {
	return strings.Split(strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(string(text)), "\n")
}

// splitSections keeps the first section of each name, with its heading as its first line.
func splitSections(lines []string) (sections map[string][]tableLine, order []string) {
	sections = map[string][]tableLine{}
	current := ""
	for i, line := range lines {
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if line[0] == '@' {
			if current = strings.Fields(line)[0]; sections[current] != nil {
				current = ""
			} else {
				order = append(order, current)
			}
		}
		if current != "" {
			sections[current] = append(sections[current], tableLine{i + 1, line})
		}
	}
	return sections, order
}

func (t *table) setStates(l tableLine, value string) error {
	states, err := strconv.Atoi(value)
	if err != nil || states < 2 || states > 256 || t.looks != nil {
		return l.fault("give the number of states once, from 2 to 256")
	}
	t.looks = make([]spec.Look, states)
	return nil
}

// readColours takes a state and its red, green and blue, or two colours for a gradient
// over the live states. As in Golly, anything else is passed over.
func (t *table) readColours(lines []tableLine) {
	colour := func(n []int) color.RGBA { return color.RGBA{uint8(n[0]), uint8(n[1]), uint8(n[2]), 0xff} }
	for _, l := range lines {
		switch n := l.numbers(); {
		case len(n) >= 6:
			for i := range t.looks[1:] {
				t.looks[i+1].Colour = spec.Blend(colour(n), colour(n[3:]), i, max(len(t.looks)-2, 1))
			}
		case len(n) >= 4 && n[0] < len(t.looks):
			t.looks[n[0]].Colour = colour(n[1:])
		}
	}
	// Golly draws on dark grey, so its tables use white cells freely.
	if len(lines) > 1 && t.looks[0].Colour.A == 0 {
		t.looks[0].Colour = spec.RGB(0x303030)
	}
}

func (t *table) readNames(lines []tableLine) {
	for _, l := range lines {
		if n := l.numbers(); len(n) > 0 && n[0] < len(t.looks) {
			name := strings.Join(strings.Fields(l.text)[1:], " ")
			t.looks[n[0]].Name = strings.Map(func(r rune) rune {
				if !unicode.IsPrint(r) {
					return -1
				}
				return r
			}, name)
		}
	}
}

// readTree reads nodes, each a height and a branch for each state. At height 1 the
// branches are answers, and above it earlier nodes, numbered from 0. The last is the root.
func readTree(t *table, lines []tableLine) error {
	var grown tree
	var heights []int
	for _, l := range lines[1:] {
		switch name, value, ok := l.setting(); {
		case name == "num_states":
			if err := t.setStates(l, value); err != nil {
				return err
			}
		case name == "num_neighbors" && value == "4":
			t.inputs = []offset{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {}}
		case name == "num_neighbors" && value == "8":
			t.inputs = []offset{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {}}
		case name == "num_nodes":
		case ok || t.looks == nil || t.inputs == nil:
			return l.fault("a tree starts with num_states, num_neighbors (4 or 8) and num_nodes")
		default:
			n := l.numbers()
			if len(n) != 1+t.States() {
				return l.fault("a node is its height and %d branches", t.States())
			}
			for _, branch := range n[1:] {
				if n[0] == 1 && branch >= t.States() || n[0] != 1 && (branch >= len(heights) || heights[branch] != n[0]-1) {
					return l.fault("a node of height %d cannot lead to %d", n[0], branch)
				}
				if n[0] != 1 {
					branch *= t.States()
				}
				grown.branches = append(grown.branches, int32(branch))
			}
			heights = append(heights, n[0])
		}
	}
	if len(heights) == 0 || heights[len(heights)-1] != len(t.inputs) {
		return lines[len(lines)-1].fault("the tree ends before its root, so the file may be cut short")
	}
	grown.root = int32(len(grown.branches) - t.States())
	t.tree = func() *tree { return &grown }
	return nil
}
