package rule

import (
	"math/bits"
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

	// One that is built in may have a function in place of transitions and a tree.
	compute   func(*Neighbourhood) uint8
	symmetric func(grid.Turn) bool // what turns keep that; nil if none does
	marked    *marked              // nil unless it is a plain rule with marks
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
		Neighbours: neighboursAt(t.inputs), Keeps: t.keeps,
	}
	if t.marked != nil {
		d.Worth = t.marked.worth()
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

// NextSome stores the next states of the cells whose bits are set in some rows, from the centre of n.
func (t *table) NextSome(next []uint8, stride int, wanted []uint64, n *Neighbourhood) {
	var offsets [9]int
	for i, o := range t.inputs {
		offsets[i] = o.dy*n.Stride + o.dx
	}
	tree, first := t.tree(), n.Centre
	for y, row := range wanted {
		switch centre := first + y*n.Stride; {
		case row == 0:
		case tree == nil:
			for x := range eachBit(row) {
				n.Centre = centre + x
				next[y*stride+x] = t.Next(n)
			}
		default:
			tree.walk(next[y*stride:], row, n.Cells, centre, &offsets, len(t.inputs))
		}
	}
	n.Centre = first
}

// walk is NextSome for one row. A table has 3, 5, 7 or 9 inputs, and with the steps written
// out, the processor walks for several cells at once.
func (t *tree) walk(next []uint8, wanted uint64, cells []uint8, first int, offsets *[9]int, inputs int) {
	branches := t.branches
	for ; wanted != 0; wanted &= wanted - 1 {
		x := bits.TrailingZeros64(wanted)
		step := func(at int32, input int) int32 { return branches[at+int32(cells[first+x+offsets[input]])] }
		at := step(step(step(t.root, 0), 1), 2)
		if inputs > 3 {
			at = step(step(at, 3), 4)
		}
		if inputs > 5 {
			at = step(step(at, 5), 6)
		}
		if inputs > 7 {
			at = step(step(at, 7), 8)
		}
		next[x] = uint8(at)
	}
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
