package kernel

import "golang.org/x/sys/cpu"

// Available returns the targets that this processor can run.
func Available() []Target {
	targets := []Target{Go}
	if cpu.X86.HasAVX2 {
		targets = append(targets, AVX2)
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW {
		targets = append(targets, AVX512)
	}
	return targets
}

// The routines are called by name, since a call through a variable would cost a
// wrapper and force the arguments onto the heap.

func (s *Sweeper) sweepVectors(row *Vector, stride, rows, last, end int) {
	switch {
	case s.target == AVX512 && s.life:
		sweepLifeAVX512(row, stride, rows, s.Columns, last, end, s.seam, s.masks)
	case s.target == AVX512:
		sweepCountsAVX512(row, stride, rows, s.Columns, last, end, s.seam, s.masks)
	case s.life:
		sweepLifeAVX2(row, stride, rows, s.Columns, last, end, s.seam, s.masks)
	default:
		sweepCountsAVX2(row, stride, rows, s.Columns, last, end, s.seam, s.masks)
	}
}

func (k *Kernel) stripVectors(rows *uint64, count int) {
	if k.life {
		stripLifeAVX2(rows, count, k.masks)
	} else {
		stripCountsAVX2(rows, count, k.masks)
	}
}

func (k *Kernel) tileInRegisters(result *Tile, around *[9]*Tile, generations int) (top, all, bottom uint64) {
	if k.life {
		return tileLifeAVX512(result, around, generations, k.masks)
	}
	return tileCountsAVX512(result, around, generations, k.masks)
}

func (k *Kernel) leafInRegisters(result, nw, ne, sw, se *Leaf, generations int) {
	if k.life {
		leafLifeAVX512(result, nw, ne, sw, se, generations, k.masks)
	} else {
		leafCountsAVX512(result, nw, ne, sw, se, generations, k.masks)
	}
}
