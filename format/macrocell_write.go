package format

import (
	"bufio"
	"fmt"
	"math"
	"strconv"

	"github.com/petri-life/petri/internal/quadtree"
	"github.com/petri-life/petri/rule"
)

// sizeMacrocell also makes the sheet's tree, unless the cells are one already.
func sizeMacrocell(s *sheet) (least, most float64) {
	var isTree bool
	if s.tree, isTree = quadtree.Of(s.Cells); !isTree {
		var err error
		if s.tree, err = quadtree.NewStore(math.MaxInt64).Add(s.Cells); err != nil {
			return math.Inf(1), math.Inf(1)
		}
	}
	worstGrowth := 11.0 // a leaf can take 16 drawings and 5 nodes
	if listsStates(s.Rule) {
		worstGrowth = 110 // or 341 nodes
	}
	return 0, worstGrowth * float64(s.tree.Store.Load())
}

// A treeWriter lists squares, and remembers their numbers to refer to them again.
type treeWriter struct {
	*bufio.Writer
	store      *quadtree.Store
	count      int32
	drawings   map[uint64]int32
	halves     map[[4]int32]int32 // the squares between drawings and leaves
	squares    map[quadtree.ID]int32
	manyStates bool
}

// remember notes the number of a square below the leaves. A soup has so many that
// they would take more memory than its cells, and listing one again does no harm.
func remember[K comparable](numbers map[K]int32, square K, number int32) {
	const most = 200_000
	if len(numbers) == most {
		clear(numbers)
	}
	numbers[square] = number
}

func writeMacrocell(w *bufio.Writer, s *sheet) {
	fmt.Fprintf(w, "%s (petri)\n#R %s\n", macrocellMark, rule.Format(s.Rule, s.Board))
	if s.Generation.Sign() != 0 {
		fmt.Fprintf(w, "#G %v\n", s.Generation)
	}
	writeDescription(w, &s.File, "#N ", "#O ", "#C ")
	t := treeWriter{Writer: w, store: s.tree.Store, drawings: map[uint64]int32{}, halves: map[[4]int32]int32{}, squares: map[quadtree.ID]int32{}}
	t.manyStates = listsStates(s.Rule)
	t.square(s.tree.Root, s.tree.Level)
	writeTable(w, s.Rule, tableComment)
}

func (t *treeWriter) square(id quadtree.ID, level int) int32 {
	if number, ok := t.squares[id]; ok || id == quadtree.Empty {
		return number
	}
	if level == quadtree.LeafLevel && t.manyStates {
		var leaves []*quadtree.Leaf
		layers, depth := t.store.Layers(id)
		for _, layer := range layers[:depth] {
			leaves = append(leaves, t.store.Leaf(layer))
		}
		t.squares[id] = t.states(leaves, level, 0, 0)
		return t.squares[id]
	}
	var quarters [4]int32
	for i := range quarters {
		if level == quadtree.LeafLevel {
			quarters[i] = t.half(t.store.Leaf(id), i%2*16, i/2*16)
		} else {
			quarters[i] = t.square(t.store.Node(id).List()[i], level-1)
		}
	}
	t.squares[id] = t.node(level, quarters)
	return t.count
}

// half lists the square of side 16 at (x, y) in a leaf.
func (t *treeWriter) half(leaf *quadtree.Leaf, x, y int) int32 {
	var quarters [4]int32
	for i := range quarters {
		var cells uint64
		for row := range 8 {
			cells |= uint64(byte(leaf[y+i/2*8+row]>>(x+i%2*8))) << (8 * row)
		}
		quarters[i] = t.drawing(cells)
	}
	if number, ok := t.halves[quarters]; ok || quarters == [4]int32{} {
		return number
	}
	remember(t.halves, quarters, t.node(drawnLevel+1, quarters))
	return t.count
}

func (t *treeWriter) drawing(cells uint64) int32 {
	if number, ok := t.drawings[cells]; ok || cells == 0 {
		return number
	}
	text := t.AvailableBuffer()
	for rest := cells; rest != 0; rest >>= 8 {
		for row := byte(rest); row != 0; row >>= 1 {
			text = append(text, ".*"[row&1])
		}
		text = append(text, '$')
	}
	remember(t.drawings, cells, t.line(text))
	return t.count
}

func (t *treeWriter) node(level int, quarters [4]int32) int32 {
	text := strconv.AppendInt(t.AvailableBuffer(), int64(level), 10)
	for _, number := range quarters {
		text = strconv.AppendInt(append(text, ' '), int64(number), 10)
	}
	return t.line(text)
}

func (t *treeWriter) line(text []byte) int32 {
	t.Write(append(text, '\n'))
	t.count++
	return t.count
}
