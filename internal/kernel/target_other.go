//go:build !amd64

package kernel

// Available returns the targets that this processor can run.
func Available() []Target { return []Target{Go} }

// Prefetch does nothing here.
func (*Kernel) Prefetch(*Tile, *[9]*Tile) {}

func (Target) canLookUp() bool { return false }

// No Kernel here has a target other than Go, so nothing calls what follows.

const noAssembly = "kernel: no assembly for this processor"

func (*Sweeper) sweepVectors(*Vector, int, int, int, int) { panic(noAssembly) }

func (*Kernel) stripVectors(*uint64, int, int, int, int) { panic(noAssembly) }

func (*Kernel) tileInRegisters(*Tile, *[9]*Tile, int) (top, all, bottom uint64) { panic(noAssembly) }

func (*Kernel) leafInRegisters(_, _, _, _, _ *Leaf, _ int) { panic(noAssembly) }

func (Target) runVectors([]instruction, *banks) { panic(noAssembly) }

func lookUpVectors(_, _, _, _ *Vector, _ int, _ *lookup) { panic(noAssembly) }

func joinTileVectors(*uint64, *[9]*Tile) uint64 { panic(noAssembly) }

func cutTileVectors(_, _, _ *uint64, _ int) (rows, columns uint64) { panic(noAssembly) }

func joinLeafVectors(_ *uint64, _, _, _, _ *Leaf) uint64 { panic(noAssembly) }

func cutLeafVectors(*Leaf, *uint64) { panic(noAssembly) }
