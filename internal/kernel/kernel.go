// Package kernel steps many cells at once, one bit each, with the widest vectors
// that the processor has. The routines are written by the program in gen, from one
// description of the circuit: assembly for AVX-512 and AVX2, and a twin in Go.
//
// There are two shapes of work. A Sweeper steps long rows in memory, for dense
// boards. Tile and Leaf step a 64x64 block several generations and keep its middle.
package kernel

//go:generate go run -C gen .

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/petri-life/petri/rule"
)

// A Target is an instruction set that there are routines for.
type Target uint8

const (
	Go Target = iota
	AVX2
	AVX512
)

func (t Target) String() string { return [...]string{"go", "avx2", "avx512"}[t] }

// Chosen returns the target named by PETRI_KERNEL, or else the fastest here.
func Chosen() (Target, error) {
	name, targets := os.Getenv("PETRI_KERNEL"), Available()
	if name == "" {
		return slices.Max(targets), nil
	}
	for _, t := range targets {
		if strings.EqualFold(name, t.String()) {
			return t, nil
		}
	}
	return Go, fmt.Errorf("PETRI_KERNEL is %.60q, but the kernels for this processor are %v", name, targets)
}

// VectorWords is the number of words in a Vector.
const VectorWords = 8

// A Vector is 512 cells.
type Vector = [VectorWords]uint64

// masks spell out a Life-like rule in vectors of all ones or all zeros. For a 3x3
// square of n live cells, masks[2n] is the fate of a dead middle cell, and
// masks[2n+1] says whether a live one's differs.
type masks = [20]Vector

// A Kernel steps one rule on one target. It is safe for concurrent use.
type Kernel struct {
	masks  *masks
	target Target
	life   bool // B3/S23 has a shorter circuit of its own
}

// New returns a kernel for a rule, on the chosen target.
func New(r rule.Rule) (*Kernel, error) {
	target, err := Chosen()
	if err != nil {
		return nil, err
	}
	lifeLike, ok := r.(rule.LifeLike)
	if !ok {
		return nil, fmt.Errorf("only the naive engine runs the rule %v", r)
	}
	k := &Kernel{masks: new(masks), target: target, life: lifeLike == rule.Life()}
	for n := range 9 {
		dead, alive := lifeLike.Birth.Has(n), n > 0 && lifeLike.Survival.Has(n-1)
		k.masks[2*n], k.masks[2*n+1] = everywhere(dead), everywhere(dead != alive)
	}
	k.masks[2*9] = everywhere(lifeLike.Survival.Has(8)) // the middle of nine is alive
	return k, nil
}

// Supports reports whether there is a kernel for a rule.
func Supports(r rule.Rule) bool {
	_, ok := r.(rule.LifeLike)
	return ok
}

func everywhere(set bool) Vector {
	if set {
		return broadcast(^uint64(0))
	}
	return Vector{}
}

func broadcast(word uint64) (v Vector) {
	for i := range v {
		v[i] = word
	}
	return v
}
