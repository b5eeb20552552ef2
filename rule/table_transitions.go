package rule

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/petri-life/petri/internal/grid"
)

// A tableShape is a neighbourhood that a @TABLE can name.
type tableShape struct {
	grid grid.Grid
	ring []offset // the neighbours, clockwise from the north
	// symmetries gives how many turns each has, or minus that if it reflects too.
	symmetries map[string]int
}

var tableShapes = map[string]tableShape{
	"moore": {grid.Square, []offset{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}},
		map[string]int{"rotate4": 4, "rotate8": 8, "rotate4reflect": -4, "rotate8reflect": -8, "reflect_horizontal": -1, "reflect": -1}},
	"vonneumann": {grid.Square, []offset{{0, -1}, {1, 0}, {0, 1}, {-1, 0}},
		map[string]int{"rotate4": 4, "rotate4reflect": -4, "reflect_horizontal": -1, "reflect": -1}},
	"hexagonal": {grid.Hexagonal, []offset{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}},
		map[string]int{"rotate2": 2, "rotate3": 3, "rotate6": 6, "rotate6reflect": -6}},
	"onedimensional": {grid.Square, []offset{{-1, 0}, {1, 0}}, map[string]int{"reflect": 2}},
}

// mostTransitions bounds the time and memory that spelling out a table takes.
const mostTransitions = 1 << 19

type transitionReader struct {
	*table
	shape     tableShape
	symmetry  string
	variables map[string][]uint8 // the states of each, in the order of the file
}

func readTransitions(t *table, lines []tableLine) error {
	r := &transitionReader{table: t, symmetry: "none", variables: map[string][]uint8{}}
	for _, l := range lines[1:] {
		if err := r.line(l); err != nil {
			return err
		}
	}
	if err := r.begin(lines[len(lines)-1]); err != nil {
		return err
	}
	t.tree = sync.OnceValue(func() *tree { return t.transitions.grow(1 << 20) })
	t.largeTree = sync.OnceValue(func() *tree { return t.transitions.grow(1 << 25) })
	return nil
}

// begin checks that the settings have all been given.
func (r *transitionReader) begin(l tableLine) error {
	if r.looks == nil || r.shape.ring == nil {
		return l.fault("a table starts with n_states, neighborhood and symmetries")
	}
	if _, ok := r.shape.symmetries[r.symmetry]; !ok && r.symmetry != "none" && r.symmetry != "permute" {
		return l.fault("this neighbourhood has no symmetry %.30q; it has none, permute, %s", r.symmetry, strings.Join(slices.Sorted(maps.Keys(r.shape.symmetries)), ", "))
	}
	if r.transitions == nil {
		r.grid, r.inputs = r.shape.grid, append([]offset{{}}, r.shape.ring...)
		r.transitions = newTransitions(len(r.inputs), r.States())
	}
	return nil
}

func (r *transitionReader) line(l tableLine) error {
	name, value, isSetting := l.setting()
	switch {
	case name == "n_states":
		return r.setStates(l, value)
	case name == "symmetries":
		r.symmetry = strings.ToLower(value)
		return nil
	case name == "neighborhood" && r.transitions == nil:
		if r.shape = tableShapes[strings.ToLower(value)]; r.shape.ring == nil {
			return l.fault("Petri lacks the neighbourhood %.30q; it has Moore, vonNeumann, hexagonal and oneDimensional", value)
		}
		return nil
	}
	if err := r.begin(l); err != nil {
		return err
	}
	words := strings.FieldsFunc(l.text, func(c rune) bool { return strings.ContainsRune(" \t,={}", c) })
	if len(words) > 2 && words[0] == "var" {
		return r.variable(l, words[1], words[2:])
	}
	parts := len(r.inputs) + 1
	if len(words) > 0 && (len(words) == 1 || len(words[0]) >= parts) && strings.Trim(words[0], "0123456789") == "" {
		words = append(strings.Split(words[0], ""), words[1:]...) // single digits need no commas
	}
	if len(words) > parts {
		if _, err := r.states(l, words[parts]); err != nil { // as in Golly, a remark may follow
			words = words[:parts]
		}
	}
	switch {
	case len(words) == parts:
		return r.transition(l, words)
	case isSetting:
		return l.fault("cannot read this; a table has n_states, neighborhood, symmetries, var and transitions")
	}
	return l.fault("a transition has %d parts, the cell, its neighbours and its next state, but this has %d", parts, len(words))
}

// states returns what a word of a transition or of a variable stands for.
func (r *transitionReader) states(l tableLine, word string) ([]uint8, error) {
	if states, ok := r.variables[word]; ok {
		return states, nil
	}
	state, err := strconv.Atoi(word)
	if err != nil || state < 0 || state >= r.States() {
		return nil, l.fault("%.30q is neither a variable nor a state from 0 to %d", word, r.States()-1)
	}
	return []uint8{uint8(state)}, nil
}

func (r *transitionReader) variable(l tableLine, name string, members []string) error {
	var all []uint8
	for _, member := range members {
		states, err := r.states(l, member)
		if err != nil {
			return err
		}
		for _, state := range states {
			if !slices.Contains(all, state) {
				all = append(all, state)
			}
		}
	}
	r.variables[name] = all
	return nil
}

// transition spells out each variable that occurs twice, which stands for one state
// throughout. Under a symmetry two spellings can match the same cells, and the first wins, so
// their order is Golly's: the variable that is first in the alphabet changes fastest.
func (r *transitionReader) transition(l tableLine, words []string) error {
	last := len(words) - 1
	sets := make([]stateSet, len(words))
	var bound []string
	spellings := 1.0 // so that a hopeless line is refused before it is spelt out
	for i, word := range words {
		states, err := r.states(l, word)
		switch {
		case err != nil:
			return err
		case len(states) > 1 && isBound(words, i):
			bound, spellings = append(bound, word), spellings*float64(len(states))
		case len(states) > 1 && slices.Index(words, word) == last:
			return l.fault("the next state %.30q could be any of several; use a variable that is also on its left", word)
		}
		sets[i] = setOf(states...)
	}
	slices.Sort(bound)
	var bind func(free []string) bool
	bind = func(free []string) bool {
		if len(free) == 0 {
			return r.addSymmetric(sets[:last], slices.Collect(sets[last].each)[0])
		}
		slowest := free[len(free)-1]
		for _, state := range r.variables[slowest] {
			for i, word := range words {
				if word == slowest {
					sets[i] = setOf(state)
				}
			}
			if !bind(free[:len(free)-1]) {
				return false
			}
		}
		return true
	}
	if spellings > mostTransitions || !bind(bound) {
		return l.fault("with its variables and symmetries the table has over %d transitions; make it a @TREE", mostTransitions)
	}
	return nil
}

// isBound reports whether word i is the first of several that are the same.
func isBound(words []string, i int) bool {
	return slices.Index(words, words[i]) == i && slices.Contains(words[i+1:], words[i])
}

// addSymmetric adds each different form of a transition, and reports whether there is room for more.
func (r *transitionReader) addSymmetric(inputs []stateSet, answer uint8) bool {
	ring := inputs[1:]
	seen := map[[9]stateSet]bool{}
	add := func(form [9]stateSet) {
		if !seen[form] {
			seen[form] = true
			r.transitions.add(form[:len(inputs)], answer)
		}
	}
	var form [9]stateSet
	copy(form[:], inputs)
	if r.symmetry == "permute" {
		permute(form[1:len(inputs)], func() { r.transitions.add(form[:len(inputs)], answer) })
		return len(r.transitions.answers) <= mostTransitions
	}
	turns := r.shape.symmetries[r.symmetry]
	add(form)
	for turn, n := 0, max(turns, -turns); turn < n; turn++ {
		for _, way := range []int{1, turns / n} {
			for i := range ring {
				form[1+i] = ring[(len(ring)+way*i+turn*len(ring)/n)%len(ring)]
			}
			add(form)
		}
	}
	return len(r.transitions.answers) <= mostTransitions
}

// permute puts sets in each different order, and leaves them as they were.
func permute(sets []stateSet, visit func()) {
	if len(sets) == 0 {
		visit()
	}
	for i := range sets {
		if slices.Index(sets, sets[i]) == i {
			sets[0], sets[i] = sets[i], sets[0]
			permute(sets[1:], visit)
			sets[0], sets[i] = sets[i], sets[0]
		}
	}
}
