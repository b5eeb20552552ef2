package rule

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// A stateSet has a bit for each state.
type stateSet [4]uint64

func setOf(states ...uint8) (s stateSet) {
	for _, state := range states {
		s[state/64] |= 1 << (state % 64)
	}
	return s
}

func (s stateSet) each(yield func(state uint8) bool) {
	for i, word := range s {
		for bit := range eachBit(word) {
			if !yield(uint8(64*i + bit)) {
				return
			}
		}
	}
}

func eachBit(word uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; word != 0 && yield(bits.TrailingZeros64(word)); word &= word - 1 {
		}
	}
}

// transitions are a table's lines with their variables and symmetries spelt out. The
// first that matches gives the answer, and with none a cell stays as it is.
type transitions struct {
	// accepting has, for each input and each state, a bit for each transition that takes it.
	accepting [][][]uint64
	answers   []uint8
}

func newTransitions(inputs, states int) *transitions {
	t := &transitions{accepting: make([][][]uint64, inputs)}
	for i := range t.accepting {
		t.accepting[i] = make([][]uint64, states)
	}
	return t
}

func (t *transitions) add(inputs []stateSet, answer uint8) {
	n := len(t.answers)
	for i, accepted := range inputs {
		for state := 0; n%64 == 0 && state < len(t.accepting[i]); state++ {
			t.accepting[i][state] = append(t.accepting[i][state], 0)
		}
		for state := range accepted.each {
			t.accepting[i][state][n/64] |= 1 << (n % 64)
		}
	}
	t.answers = append(t.answers, answer)
}

// match takes the cell itself as the first input.
func (t *transitions) match(n *Neighbourhood, inputs []offset) uint8 {
	for word, matching := range t.accepting[0][n.At(0, 0)] {
		for i := 1; i < len(inputs) && matching != 0; i++ {
			matching &= t.accepting[i][n.At(inputs[i].dx, inputs[i].dy)][word]
		}
		if matching != 0 {
			return t.answers[64*word+bits.TrailingZeros64(matching)]
		}
	}
	return n.At(0, 0)
}

// A grower makes a tree in which a node stands for the transitions that still match.
type grower struct {
	*transitions
	tree
	known  map[string]int32 // by the input, the cell's state and the matching transitions
	nodes  map[string]int32 // by the input and the branches
	budget int              // in words looked at
}

// grow returns a tree with the same answers, or nil if that would look at more words than a budget.
func (t *transitions) grow(budget int) *tree {
	g := &grower{transitions: t, known: map[string]int32{}, nodes: map[string]int32{}, budget: budget}
	all := make([]uint64, len(t.accepting[0][0]))
	for i := range all {
		all[i] = ^uint64(0)
	}
	if g.root = g.node(0, 0, all); g.budget < 0 {
		return nil
	}
	return &g.tree
}

func (g *grower) node(input int, cell uint8, matching []uint64) int32 {
	if input == len(g.accepting) || g.budget < 0 {
		for i, word := range matching {
			if word != 0 {
				return int32(g.answers[64*i+bits.TrailingZeros64(word)])
			}
		}
		return int32(cell)
	}
	key := []byte{byte(input), cell}
	for i, word := range matching {
		if word != 0 {
			key = binary.LittleEndian.AppendUint64(binary.AppendUvarint(key, uint64(i)), word)
		}
	}
	if at, ok := g.known[string(key)]; ok {
		return at
	}
	const overhead = 8
	g.budget -= len(g.accepting[input]) * (len(matching) + overhead)
	narrowed, shape := make([]uint64, len(matching)), []byte{byte(input)}
	var branches []int32
	for state, accepting := range g.accepting[input] {
		for i := range narrowed {
			narrowed[i] = matching[i] & accepting[i]
		}
		if input == 0 {
			cell = uint8(state)
		}
		branch := g.node(input+1, cell, narrowed)
		branches, shape = append(branches, branch), binary.AppendUvarint(shape, uint64(branch))
	}
	at, ok := g.nodes[string(shape)]
	if !ok {
		at = int32(len(g.branches))
		g.branches, g.nodes[string(shape)] = append(g.branches, branches...), at
	}
	g.known[string(key)] = at
	return at
}
