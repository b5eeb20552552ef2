package rule

import (
	"sync"

	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/grid"
	"github.com/petri-life/petri/internal/spec"
)

// A table is a rule of Golly's .rule files, given by a list of transitions or by a tree.
type table struct {
	name   string
	source string // its file, below the line of its name; "" for one that is built in
	grid   grid.Grid
	looks  []spec.Look
	inputs []offset // the cells that it reads, in turn
	// tree returns nil unless the transitions make one in a moment. largeTree tries for longer.
	tree, largeTree func() *tree
	transitions     *transitions
	circuit         func() *circuit.Circuit

	// One that is built in may have a function in place of transitions and a tree.
	compute   func(*Neighbourhood) uint8
	symmetric func(grid.Turn) bool         // what turns keep that; nil if none does
	turned    func(grid.Turn, uint8) uint8 // as in spec.Spec
	marked    *marked                      // nil unless it is a plain rule with marks
}

// computed returns a table that is built in as a function.
func computed(name string, looks []spec.Look, inputs []offset, next func(*Neighbourhood) uint8) *table {
	return &table{name: name, looks: looks, inputs: inputs, compute: next, tree: func() *tree { return nil }, circuit: func() *circuit.Circuit { return nil }}
}

// A tree is a rule as a chain of choices. A node is a branch for each state of the next
// input. A branch is where another node starts, and for the last input the answer.
type tree struct {
	branches []int32
	root     int32
}

func (t *table) String() string            { return t.name }
func (t *table) States() int               { return len(t.looks) }
func (t *table) Reach() int                { return 1 }
func (t *table) Circuit() *circuit.Circuit { return t.circuit() }

func (t *table) Spec() spec.Spec {
	d := spec.Spec{
		Family: spec.Table, Grid: t.grid, Looks: t.looks, Period: 1, Stirs: t.Next(NewNeighbourhood(t)) != 0,
		Neighbours: neighboursAt(t.inputs), Keeps: t.keeps, Turned: t.turned,
	}
	if t.marked != nil {
		d.Worth, d.WorthToLiving = t.marked.worth(0), t.marked.worth(1)
	}
	if t.symmetric != nil {
		d.Keeps = t.symmetric
	}
	return d
}

func (t *table) Next(n *Neighbourhood) uint8 {
	if t.compute != nil {
		return t.compute(n)
	}
	tree := t.tree()
	if tree == nil {
		return t.transitions.match(n, t.inputs)
	}
	at := tree.root
	for _, o := range t.inputs {
		at = tree.branches[at+int32(n.At(o.dx, o.dy))]
	}
	return uint8(at)
}

// wire gives the table a circuit, unless asking about each cell would be quicker.
func (t *table) wire() {
	const mostGates = 600
	t.circuit = sync.OnceValue(func() *circuit.Circuit {
		tree, tooLarge := t.tree(), false
		if tree == nil {
			return nil
		}
		c := circuit.Build(func(b *circuit.Builder) (outputs []circuit.Wire) {
			for plane := range circuit.Planes(t.States()) {
				known := map[int32]circuit.Wire{}
				var wire func(at int32, input int) circuit.Wire
				wire = func(at int32, input int) circuit.Wire {
					if tooLarge = b.Size() > mostGates; input == len(t.inputs) || tooLarge {
						return circuit.Wire(at >> plane & 1)
					}
					if _, ok := known[at]; !ok {
						var options []circuit.Wire
						for _, branch := range tree.branches[at:][:t.States()] {
							options = append(options, wire(branch, input+1))
						}
						known[at] = b.Choose(b.State(t.States(), t.inputs[input].dx, t.inputs[input].dy), options)
					}
					return known[at]
				}
				outputs = append(outputs, wire(tree.root, 0))
			}
			return outputs
		})
		if tooLarge {
			return nil
		}
		return c
	})
}
