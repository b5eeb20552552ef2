package circuit

import (
	"math/rand/v2"
	"testing"
)

// answer works a circuit out for one cell, whose planes are the bits of a value.
func answer(c *Circuit, value int) bool {
	wires := []bool{false, true}
	for _, g := range c.Gates[2:] {
		x, y, z := wires[g.Inputs[0]], wires[g.Inputs[1]], wires[g.Inputs[2]]
		wires = append(wires, map[Kind]bool{
			Cell: value>>g.Plane&1 != 0, Select: x && y || !x && z, Parity: x != y != z, Majority: x && y || z && (x || y),
		}[g.Kind])
	}
	return wires[c.Outputs[0]]
}

func TestTableGivesAnyFunctionInFewGates(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for try := range 60 {
		inputs, density := 5+try%5, []float64{0.5, 0.1, 0.95, 0.01, 0, 1}[try/5%6]
		answers := make([]bool, 1<<inputs)
		for i := range answers {
			answers[i] = random.Float64() < density
		}
		c := Build(func(b *Builder) []Wire {
			return []Wire{b.Table(b.State(len(answers), 0, 0), func(value int) bool { return answers[value] })}
		})
		for value, want := range answers {
			if answer(c, value) != want {
				t.Fatalf("function %d of %d inputs is wrong at %b", try, inputs, value)
			}
		}
		// A tree of choices would take three gates for each of 127 nodes.
		if len(c.Gates) > 170 {
			t.Errorf("function %d takes %d gates", try, len(c.Gates))
		}
	}
}
