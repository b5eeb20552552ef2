package dense

import (
	"math/big"
	"testing"

	"github.com/petri-life/petri/internal/compiled"
	"github.com/petri-life/petri/internal/engine"
	"github.com/petri-life/petri/internal/engine/enginetest"
	"github.com/petri-life/petri/internal/kernel"
	"github.com/petri-life/petri/pattern"
	"github.com/petri-life/petri/rule"
)

func TestSuite(t *testing.T) {
	enginetest.Run(t, enginetest.Subject{Maker: Maker{}, Topologies: []rule.Topology{rule.Torus, rule.Walls}})
}

// BenchmarkKernels steps Life on a 2048x2048 torus. The browser's benchmark runs it as WebAssembly.
func BenchmarkKernels(b *testing.B) {
	const side, generations = 2048, 16
	board := rule.Board{Topology: rule.Torus, Width: side, Height: side}
	soup := pattern.Translate(pattern.Soup(side, side, 0.5, 1), big.NewInt(-side/2), big.NewInt(-side/2))
	for _, target := range kernel.Available() {
		b.Run(target.String(), func(b *testing.B) {
			b.Setenv("PETRI_KERNEL", target.String())
			e, err := Maker{}.New(soup, engine.Config{Rule: compiled.Of(nil, board), Threads: 1, Memory: 1 << 28})
			for err == nil && b.Loop() {
				_, err = e.Step(b.Context(), generations)
			}
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(b.N)*generations*side*side/1e9/b.Elapsed().Seconds(), "Gcells/s")
		})
	}
}
