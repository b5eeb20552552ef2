//go:build !amd64

package kernel

// Available returns the targets that this processor can run.
func Available() []Target { return []Target{Go} }

// No Kernel here has a target other than Go, so nothing calls what follows.

const noAssembly = "kernel: no assembly for this processor"

func (*Sweeper) sweepVectors(*Vector, int, int, int, int) { panic(noAssembly) }

func (*Kernel) stripVectors(*uint64, int) { panic(noAssembly) }

func (*Kernel) tileInRegisters(*Tile, *[9]*Tile, int) (top, all, bottom uint64) { panic(noAssembly) }

func (*Kernel) leafInRegisters(_, _, _, _, _ *Leaf, _ int) { panic(noAssembly) }
