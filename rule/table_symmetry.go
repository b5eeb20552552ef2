package rule

import (
	"encoding/binary"
	"slices"

	"github.com/petri-life/petri/internal/grid"
)

// keeps reports whether a turn leaves a table as it is, for every arrangement of states. A
// table too large to be sure of keeps no turn.
func (t *table) keeps(turn grid.Turn) bool {
	tree := t.tree()
	if tree == nil && t.transitions != nil {
		tree = t.largeTree()
	}
	if tree == nil {
		return false
	}
	d := &diagram{states: t.States(), nodes: make([]choice, t.States()), ids: map[string]int32{}, fixed: map[[3]int32]int32{}, same: map[[2]int32]bool{}}
	for state := range d.nodes {
		d.nodes[state].input = len(t.inputs)
	}
	for _, o := range t.inputs {
		if d.image = append(d.image, slices.Index(t.inputs, o.turned(turn))); slices.Contains(d.image, -1) {
			return false
		}
	}
	root := d.add(tree, tree.root, 0, map[[2]int32]int32{})
	return d.alike(root, root)
}

// A diagram is a tree in which equal choices are one node, and a choice that makes no
// difference is left out. So two nodes give the same answers only if they are the same node.
// The first nodes are the answers themselves.
type diagram struct {
	states int
	nodes  []choice
	image  []int // the input that each becomes when it is turned
	ids    map[string]int32
	fixed  map[[3]int32]int32
	same   map[[2]int32]bool
}

type choice struct {
	input    int
	branches []int32
}

func (d *diagram) node(input int, branch func(state int) int32) int32 {
	branches, key := make([]int32, d.states), []byte{byte(input)}
	for state := range branches {
		branches[state] = branch(state)
		key = binary.AppendUvarint(key, uint64(branches[state]))
	}
	if slices.Min(branches) == slices.Max(branches) {
		return branches[0]
	}
	id, known := d.ids[string(key)]
	if !known {
		id = int32(len(d.nodes))
		d.nodes, d.ids[string(key)] = append(d.nodes, choice{input, branches}), id
	}
	return id
}

func (d *diagram) add(t *tree, at int32, input int, added map[[2]int32]int32) int32 {
	if input == len(d.image) {
		return at
	}
	key := [2]int32{at, int32(input)}
	if _, done := added[key]; !done {
		added[key] = d.node(input, func(state int) int32 { return d.add(t, t.branches[int(at)+state], input+1, added) })
	}
	return added[key]
}

// fix returns what is left to choose below a node once an input's state is known.
func (d *diagram) fix(id int32, input, state int) int32 {
	n, key := d.nodes[id], [3]int32{id, int32(input), int32(state)}
	switch _, done := d.fixed[key]; {
	case n.input > input:
		return id
	case n.input == input:
		return n.branches[state]
	case !done:
		d.fixed[key] = d.node(n.input, func(s int) int32 { return d.fix(n.branches[s], input, state) })
	}
	return d.fixed[key]
}

// alike reports whether one node answers for any cells as another does for them turned.
func (d *diagram) alike(plain, turned int32) bool {
	const mostWork = 1 << 23
	n, key := d.nodes[plain], [2]int32{plain, turned}
	if n.branches == nil || d.same[key] {
		return plain == turned || d.same[key]
	}
	for state, branch := range n.branches {
		if len(d.fixed)*d.states > mostWork || !d.alike(branch, d.fix(turned, d.image[n.input], state)) {
			return false
		}
	}
	d.same[key] = true
	return true
}
