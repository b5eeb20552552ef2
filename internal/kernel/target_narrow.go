//go:build arm64 || (wasm && simd128)

package kernel

import "unsafe"

// NEON and SIMD128 have the same routines; see gen/narrow.go.

func (s *Sweeper) sweepVectors(row *Vector, stride, rows, last, end int) {
	sweep := sweepCountsNarrow
	if s.life {
		sweep = sweepLifeNarrow
	}
	sweep(unsafe.Pointer(row), unsafe.Pointer(s.seam), unsafe.Pointer(s.masks), int32(stride), int32(rows), int32(s.Columns), int32(last), int32(end))
}

// stripVectors leaves out the rows that stay empty. The routines are called by name, since
// a call through a variable would force the block onto the heap.
func (k *Kernel) stripVectors(rows *uint64, count, live, dead, generations int) {
	first, end := max(live-2*generations, 0)&^1, min((dead+2*generations+1)&^1, count)
	start := unsafe.Add(unsafe.Pointer(rows), 8*first)
	if k.life {
		stripLifeNarrow(start, unsafe.Pointer(k.masks), int32(end-first), int32(generations))
	} else {
		stripCountsNarrow(start, unsafe.Pointer(k.masks), int32(end-first), int32(generations))
	}
}

func (Target) runVectors(instructions []instruction, banks *banks) {
	runNarrow(unsafe.Pointer(&instructions[0]), unsafe.Pointer(banks), int32(len(instructions)))
}
