//go:build !amd64 && !arm64 && !(wasm && simd128)

package kernel

// Available returns the targets that this processor can run.
func Available() []Target { return []Target{Go} }

// No Kernel here has another target, so nothing calls what follows.

func (*Sweeper) sweepVectors(*Vector, int, int, int, int) { panic(noAssembly) }

func (*Kernel) stripVectors(*uint64, int, int, int, int) { panic(noAssembly) }

func (Target) runVectors([]instruction, *banks) { panic(noAssembly) }
