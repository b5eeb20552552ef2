package kernel

import (
	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/kernel/native"
	"github.com/petri-life/petri/pattern"
)

// Under a rule that is not Life-like, a block has a plane for each binary digit of a state.

var blockLayout = circuit.Layout{Plane: len(block{}), Row: 1, OutputPlane: len(block{}), Packed: true}

// A span is some rows of a block, without the last.
type span struct{ from, to int }

// Block steps 64x64 cells in place from a generation, under a rule of reach 1 that is the
// same everywhere and leaves empty space empty. Each step spoils a cell along every edge.
func (k *Kernel) Block(planes []pattern.Plane, generation uint64, generations int) {
	var room [8]block
	blocks := room[:len(planes)]
	for i := range planes {
		*(*pattern.Plane)(blocks[i][:]) = planes[i]
	}
	k.stepPlanes(blocks, span{0, 64}, span{0, 64}, generation, generations)
	for i := range planes {
		planes[i] = pattern.Plane{}
		copy(planes[i][generations:64-generations], blocks[i][:])
	}
}

// stepPlanes is step for any rule. Of the sound rows, none outside live has a cell.
func (k *Kernel) stepPlanes(planes []block, sound, live span, generation uint64, generations int) {
	code := k.blockCode()
	if code == nil {
		k.stepPlanesSlowly(planes, generation, generations)
		return
	}
	empty := func(y int) bool {
		var cells uint64
		for i := range planes {
			cells |= planes[i][y]
		}
		return cells == 0
	}
	for g := range uint64(generations) {
		for live.from < live.to && empty(live.from) {
			live.from++
		}
		for live.from < live.to && empty(live.to-1) {
			live.to--
		}
		sound.to -= 2
		if live = (span{max(live.from-2, sound.from), min(live.to, sound.to)}); live.from >= live.to {
			return
		}
		inTurn(code, generation+g).Run(&planes[0][live.from+1], &planes[0][live.from], (live.to-live.from+native.Words-1)/native.Words, generation+g)
	}
}

// A blockStepper is what stepping blocks takes where there is no machine code.
type blockStepper struct {
	machines    []*machine // if the rule has circuits
	cells, next []block
	window      *Window // if it has none
}

func (k *Kernel) stepPlanesSlowly(planes []block, generation uint64, generations int) {
	s, ok := k.blockSteppers.Get().(*blockStepper)
	switch {
	case ok:
	case k.circuits() != nil:
		s = &blockStepper{machines: k.machines(blockLayout), cells: aligned[block](k.planes), next: aligned[block](k.planes)}
	default:
		s = &blockStepper{window: k.Window()}
	}
	defer k.blockSteppers.Put(s)
	if s.window != nil {
		s.window.stepBlock(planes, generation, generations)
		return
	}
	copy(s.cells, planes)
	for g := range uint64(generations) {
		inTurn(s.machines, generation+g).run(&s.cells[0][1], &s.next[0][0], 64, generation+g)
		s.cells, s.next = s.next, s.cells
	}
	copy(planes, s.cells)
}

func (w *Window) stepBlock(planes []block, generation uint64, generations int) {
	for g := range generations {
		for i := range planes {
			copy(w.Cells(i, 0, 0), planes[i][:64])
		}
		w.Generation = generation + uint64(g)
		w.Step(Area{0, 1, 64, 63 - 2*g})
		for i := range planes {
			copy(planes[i][:62-2*g], w.Next(i, 0, 1))
		}
	}
}
