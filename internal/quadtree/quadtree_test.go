package quadtree

import (
	"errors"
	"math/big"
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/patterntest"
	"github.com/petri-life/petri/pattern"
)

const plenty = 1 << 30

func add(t patterntest.Failer, s *Store, p pattern.Pattern) Tree {
	t.Helper()
	tree, err := s.Add(p)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return tree
}

func TestATreeHasItsPatternsCellsWhereverTheyAre(t *testing.T) {
	patterntest.Check(t, func(t *rapid.T) {
		place := func(name string) *big.Int {
			n := big.NewInt(rapid.Int64Range(-2, 2).Draw(t, name))
			n.Lsh(n, rapid.SampledFrom([]uint{5, 61, 63, 200}).Draw(t, "shift"))
			return n.Add(n, big.NewInt(rapid.Int64Range(-70, 70).Draw(t, "offset")))
		}
		soup := pattern.Soup(rapid.Int64Range(1, 140).Draw(t, "width"), 67, 0.2, rapid.Uint64().Draw(t, "seed"))
		cells := pattern.Translate(soup, place("x"), place("y"))
		tree := add(t, NewStore(plenty), cells)
		bounds := cells.Bounds()
		if !tree.Bounds().Equal(bounds) || tree.Population().Cmp(cells.Population()) != 0 {
			t.Fatalf("got %v cells in %v, want %v in %v", tree.Population(), tree.Bounds(), cells.Population(), bounds)
		}
		patterntest.AssertSame(t, pattern.Crop(tree, bounds), pattern.Crop(cells, bounds))
		if tree.Expand().Expand().Trim() != tree.Trim() {
			t.Fatalf("expanding and trimming gave another root")
		}
	})
}

func TestEqualTellsApartPatternsOfOneSizeAndPopulation(t *testing.T) {
	tree := add(t, NewStore(plenty), patterntest.Picture("OO. ..O"))
	if !pattern.Equal(tree, patterntest.Picture("OO. ..O")) || pattern.Equal(tree, patterntest.Picture("O.. .OO")) {
		t.Error("the tree does not equal its own cells and only those")
	}
}

func TestCollectKeepsAFutureOnlyIfAsked(t *testing.T) {
	now, later := patterntest.Picture("OOO"), patterntest.Picture("O O O")
	for _, withFutures := range []bool{true, false} {
		s := NewStore(plenty)
		add(t, s, pattern.Soup(300, 300, 0.5, 1))
		tree, future := add(t, s, now), add(t, s, later)
		s.Node(tree.Root).Future = future.Root | Mark
		roots, before := []ID{tree.Root}, s.Load()
		s.Collect(roots, withFutures)
		tree.Root = roots[0]
		patterntest.AssertSame(t, tree, now)
		if s.Load() > before/10 || add(t, s, now) != tree {
			t.Errorf("%d of %d bytes are left, or the survivor is not found again", s.Load(), before)
		}
		want := Unknown
		if withFutures {
			want = add(t, s, later).Root | Mark
		}
		if got := s.Node(tree.Root).Future; got != want {
			t.Errorf("with futures %v: the future is %#x, want %#x", withFutures, got, want)
		}
	}
}

func TestWhatDoesNotFitIsRefused(t *testing.T) {
	soup := pattern.Soup(1000, 1000, 0.5, 1)
	for _, cells := range []pattern.Pattern{soup, add(t, NewStore(plenty), soup)} {
		if _, err := NewStore(50 << 10).Add(cells); !errors.As(err, new(*memory.LimitError)) {
			t.Errorf("%T: got %v, want a memory error", cells, err)
		}
	}
	if _, err := NewStore(plenty).Add(pattern.Translate(soup, power(MaxLevel), power(0))); err == nil {
		t.Error("a pattern beyond the deepest tree was taken")
	}
}

func TestAStackIsNeverABlock(t *testing.T) {
	s := NewStore(plenty)
	a, b := s.AddLeaf(&Leaf{1}), s.AddLeaf(&Leaf{2})
	for _, layers := range []Layers{{a, b}, {Empty, a}, {a, b, a}, {a, b, a, b}, {7: a}} {
		stack := s.Stack(layers)
		if got, _ := s.Layers(stack); got != layers || stack == s.Join(Quad{layers[0], layers[1], layers[2], layers[3]}) {
			t.Errorf("the stack of %v has the layers %v, or is the block of those quarters", layers, got)
		}
	}
}

func TestADeepTreeIsMeasuredAndReadInLittleMemory(t *testing.T) {
	const level = 16000
	s := NewStore(plenty)
	id := s.AddLeaf(&Leaf{1})
	for range level - LeafLevel {
		id = s.Join(Quad{id, id, id, id})
	}
	tree := Tree{s, id, level}
	var before, during runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	for range tree.Tiles(pattern.NewRect(0, 1, 1, 1)) {
		runtime.GC()
		runtime.ReadMemStats(&during)
	}
	if during.HeapAlloc == 0 || during.HeapAlloc > before.HeapAlloc+1<<20 || tree.Population().Cmp(power(2*(level-LeafLevel))) != 0 {
		t.Errorf("reading one cell took the heap from %d to %d bytes, or the population is wrong", before.HeapAlloc, during.HeapAlloc)
	}
}

func TestGrowingAtTheLimitKeepsEverySquare(t *testing.T) {
	s := NewStore(1) // so that there is never room for two tables
	leaf := func(i int) ID { return s.AddLeaf(&Leaf{uint32(i + 1)}) }
	var ids []ID
	for i := range 3000 {
		ids = append(ids, s.Join(Quad{NW: leaf(i)}))
	}
	for i, id := range ids {
		if got := s.Join(Quad{NW: leaf(i)}); got != id {
			t.Fatalf("square %d is now %d", id, got)
		}
	}
}
