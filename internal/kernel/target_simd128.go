//go:build wasm && simd128

package kernel

import "sync"

// With the build tag simd128, the host must supply the imports of the module "kernel", as
// app/web/src/kernel.ts does.

// loadModule has the host compile a module, and send the other imports to it. It returns 0
// if the host has no vectors.
//
//go:wasmimport kernel load
func loadModule(module string) int32

var loaded = sync.OnceValue(func() bool { return loadModule(narrowModule) != 0 })

// Available returns the targets that this host can run.
func Available() []Target {
	if loaded() {
		return []Target{Go, SIMD128}
	}
	return []Target{Go}
}
