// Package dense steps every cell of a bounded board.
//
// The board is cut into horizontal bands of equal height. Eight bands are stepped
// side by side, one in each word of the kernel's vectors, and make a slab; each
// thread has a slab. Before a pass of several generations every band gets copies
// of the rows above and below it, its halo, so that it needs nothing from the
// others until the pass ends.
package dense

import (
	"context"
	"fmt"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/internal/memory"
	"github.com/petri-life/petri/internal/names"
	"github.com/petri-life/petri/internal/parallel"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

const (
	vectorBytes    = 8 * kernel.VectorWords
	cellsPerThread = 1 << 20  // fewer are stepped sooner than threads can agree
	innerCache     = 28 << 10 // bytes that a core can use again at no cost
	longestPass    = 16       // generations
)

// Engine is the dense engine.
type Engine struct {
	board         rule.Board
	width, height int
	sweeper       *kernel.Sweeper     // the first slab's
	sweepers      [][]*kernel.Sweeper // for each slab, one for each phase of the rule
	generation    uint64
	slabs         [][]kernel.Vector // each a plane after another
	rows          int               // in a plane of a slab
	band          int               // the rows in a band
	pass          int               // the most generations in a pass, and the rows in a halo
	// top is where in its slab a band's first row is. Stepping in place moves the
	// rows, up or down by choice, so top wanders between pass and 3*pass.
	top int
}

// Maker makes the engine.
type Maker struct{}

// Runs reports whether the engine runs a rule on a board.
func (Maker) Runs(r *compiled.Rule) bool {
	board := r.Board
	plain := rule.Board{Topology: min(board.Topology, rule.Walls), Width: board.Width, Height: board.Height}
	return board.Bounded() && board == plain && kernel.Local(r)
}

// New returns an engine that holds a copy of cells, for what it Runs.
func (Maker) New(cells pattern.Pattern, config engine.Config) (engine.Engine, error) {
	board := config.Rule.Board
	var kernels []*kernel.Kernel
	for _, phase := range config.Rule.Phases() {
		k, err := kernel.New(phase)
		if err != nil {
			return nil, err
		}
		kernels = append(kernels, k)
	}
	planes := kernels[0].Planes()
	const fewestRows = 16 * kernel.VectorWords
	threads := max(1, min(int64(config.Threads), board.Width*board.Height/cellsPerThread, board.Height/fewestRows))
	bands := threads * kernel.VectorWords
	band := (board.Height + bands - 1) / bands
	pass := min(longestPass, (band+15)/16) // so that the halo adds a sixteenth to the work
	bytes := float64(threads*(band+4*pass)) * float64(board.Width/64+3) * vectorBytes * float64(planes)
	bytes += float64(config.Memory - config.RoomBeside(cells))
	if err := memory.Check(names.WithArticle(fmt.Sprintf("%dx%d board", board.Width, board.Height)), bytes, config.Memory); err != nil {
		return nil, err
	}
	e := &Engine{board: board, width: int(board.Width), height: int(board.Height), band: int(band), pass: int(pass), top: int(2 * pass)}
	e.rows, e.generation = e.band+4*e.pass, config.Generation
	for range threads {
		var sweepers []*kernel.Sweeper
		for _, k := range kernels {
			sweepers = append(sweepers, k.Sweeper(e.width, e.rows, board.Topology == rule.Torus))
		}
		e.sweepers = append(e.sweepers, sweepers)
		e.slabs = append(e.slabs, memory.Slice[kernel.Vector](planes*e.rows*sweepers[0].Stride()+kernel.SweepSlack))
	}
	e.sweeper = e.sweepers[0][0]
	e.load(cells)
	return e, nil
}

// row returns the vectors that hold row y of the board, ghosts included, and which
// word of them it is.
func (e *Engine) row(plane, y int) (vectors []kernel.Vector, word int) {
	band := y / e.band
	return e.slabRow(band/kernel.VectorWords, plane, e.top+y%e.band), band % kernel.VectorWords
}

func (e *Engine) slabRow(slab, plane, i int) []kernel.Vector {
	stride := e.sweeper.Stride()
	return e.slabs[slab][(plane*e.rows+i)*stride:][:stride]
}

// Step advances n generations.
func (e *Engine) Step(ctx context.Context, n uint64) (done uint64, err error) {
	workers := parallel.NewPool(len(e.slabs))
	defer workers.Close()
	// A pass cannot be interrupted, so on a vast board it is kept short.
	const cellsPerPass = 1 << 33
	longest := uint64(max(1, min(int64(e.pass), cellsPerPass/(e.board.Width*e.board.Height))))
	var generations, direction int
	fill := func(slab int) { e.fillHalos(slab, generations) }
	sweep := func(slab int) { e.sweep(slab, generations, direction) }
	for ; done < n; done += uint64(generations) {
		if err := ctx.Err(); err != nil {
			return done, err
		}
		generations, direction = int(min(n-done, longest)), 1
		if e.top < 2*e.pass {
			direction = -1
		}
		workers.Run(fill)
		workers.Run(sweep)
		e.top -= direction * generations
		e.generation += uint64(generations)
	}
	return n, nil
}

// bandRows returns the board's row at which a band starts, and how many rows of
// the board it has. The last bands may be short or empty.
func (e *Engine) bandRows(slab, word int) (first, count int) {
	first = (slab*kernel.VectorWords + word) * e.band
	return first, max(0, min(e.band, e.height-first))
}

// fillHalos copies depth rows to above and below each band of a slab.
func (e *Engine) fillHalos(slab, depth int) {
	const last = kernel.VectorWords - 1
	_, lastCount := e.bandRows(slab, last)
	for plane := range e.sweeper.Planes() {
		for i := range depth {
			above, below := e.slabRow(slab, plane, e.top-1-i), e.slabRow(slab, plane, e.top+e.band+i)
			whole := lastCount == e.band
			if whole { // then a band's neighbours are in the words beside it
				bottoms, tops := e.slabRow(slab, plane, e.top+e.band-1-i), e.slabRow(slab, plane, e.top+i)
				for k := range above {
					*(*[last]uint64)(above[k][1:]), *(*[last]uint64)(below[k][:]) = [last]uint64(bottoms[k][:]), [last]uint64(tops[k][1:])
				}
			}
			for word := range kernel.VectorWords {
				first, count := e.bandRows(slab, word)
				if count > 0 && (!whole || word == 0) {
					e.copyRow(above, word, plane, first-1-i)
				}
				if count > 0 && (!whole || word == last) {
					e.copyRow(e.slabRow(slab, plane, e.top+count+i), word, plane, first+count+i)
				}
			}
		}
	}
}

// copyRow sets one word of each vector to row y, which may be beyond an edge.
func (e *Engine) copyRow(to []kernel.Vector, word, plane, y int) {
	if y < 0 || y >= e.height {
		if e.board.Topology == rule.Walls {
			clearRow(to, word)
			return
		}
		y = (y%e.height + e.height) % e.height
	}
	from, fromWord := e.row(plane, y)
	from = from[:len(to)]
	for k := range to {
		to[k][word&7] = from[k][fromWord&7]
	}
}

func clearRow(row []kernel.Vector, word int) {
	for k := range row {
		row[k][word&7] = 0
	}
}

// sweep takes a slab through a pass. It works on a few rows for all generations
// before it goes on to the next few, each generation two rows behind the last,
// so that a row is fetched into the cache once a pass.
func (e *Engine) sweep(slab, generations, direction int) {
	rows := e.band + 2*generations
	start := e.top - generations
	if direction < 0 {
		start += rows - 1
	}
	var room [2 * kernel.VectorWords]wall
	walls := e.walls(room[:0], slab, start, direction, rows)
	chunk := max(2, innerCache/(e.sweeper.Planes()*e.sweeper.Stride()*vectorBytes)-1)
	for reached := 0; reached < rows; reached += chunk {
		for g := 1; g <= generations; g++ {
			from, to := max(0, reached-2*g), min(reached+chunk, rows)-2*g
			if from >= to {
				break
			}
			phase := (e.generation + uint64(g) - 1) % uint64(len(e.sweepers[slab]))
			e.sweepers[slab][phase].Sweep(e.slabs[slab], start+from*direction, to-from, direction)
			for _, w := range walls {
				for at, plane := w.at-g, 0; from <= at && at < to && plane < e.sweeper.Planes(); plane++ {
					clearRow(e.slabRow(slab, plane, start+at*direction), w.word)
				}
			}
		}
	}
}

// A wall is a row just beyond the top or bottom edge, which must be kept dead.
type wall struct {
	word int
	at   int // rows from where the sweep starts
}

// walls appends the walls among the rows that a sweep covers.
func (e *Engine) walls(found []wall, slab, start, direction, rows int) []wall {
	if e.board.Topology != rule.Walls {
		return found
	}
	for word := range kernel.VectorWords {
		first, count := e.bandRows(slab, word)
		for _, y := range [...]int{-1, e.height} {
			if at := (e.top + y - first - start) * direction; count > 0 && 0 <= at && at < rows {
				found = append(found, wall{word, at})
			}
		}
	}
	return found
}

// Bytes returns about how much memory the engine holds.
func (e *Engine) Bytes() int64 { return int64(len(e.slabs)) * int64(len(e.slabs[0])) * vectorBytes }
