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
	// tree returns nil if the transitions would make too large a one.
	tree        func() *tree
	transitions *transitions
	circuit     func() *circuit.Circuit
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
	return spec.Spec{
		Family: spec.Table, Grid: t.grid, Looks: t.looks, Period: 1, Stirs: t.Next(NewNeighbourhood(t)) != 0,
		Neighbours: neighboursAt(t.inputs), Keeps: t.keeps,
	}
}

func (t *table) Next(n *Neighbourhood) uint8 {
	if t.transitions != nil {
		return t.transitions.match(n, t.inputs)
	}
	tree := t.tree()
	at := tree.root
	for _, o := range t.inputs {
		at = tree.branches[at+int32(n.At(o.dx, o.dy))]
	}
	return uint8(at)
}

// NextSome stores the next states of the cells of a row, from the centre of n, whose bits are set.
func (t *table) NextSome(next []uint8, wanted uint64, n *Neighbourhood) {
	tree, first := t.tree(), n.Centre
	var room [9]int
	offsets := room[:len(t.inputs)]
	for i, o := range t.inputs {
		offsets[i] = o.dy*n.Stride + o.dx
	}
	for x := range eachBit(wanted) {
		if n.Centre = first + x; tree == nil {
			next[x] = t.Next(n)
			continue
		}
		at := tree.root
		for _, offset := range offsets {
			at = tree.branches[at+int32(n.Cells[n.Centre+offset])]
		}
		next[x] = uint8(at)
	}
	n.Centre = first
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
