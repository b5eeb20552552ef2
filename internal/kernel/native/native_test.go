package native

import (
	"encoding/hex"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/petri-life/petri/internal/circuit"
	"github.com/petri-life/petri/internal/patterntest"
)

var layout = circuit.Layout{Plane: 60, Row: 1, Column: 20, OutputPlane: 8, Packed: true}

const origin = 22 // of the cells

// randomCircuit has gates that read far back, so that many wires are needed at once.
func randomCircuit(random *rand.Rand, gates int) *circuit.Circuit {
	c := &circuit.Circuit{Gates: []circuit.Gate{{}, {}, {Kind: circuit.OddColumn}, {Kind: circuit.OddRow}, {Kind: circuit.OddGeneration}}}
	for range gates {
		g := circuit.Gate{Kind: circuit.Cell, Plane: int8(random.IntN(2)), Dx: int8(random.IntN(5) - 2), Dy: int8(random.IntN(3) - 1)}
		if random.IntN(5) > 0 {
			g = circuit.Gate{Kind: circuit.Select + circuit.Kind(random.IntN(3))}
			for i := range g.Inputs {
				g.Inputs[i] = circuit.Wire(random.IntN([]int{2, len(c.Gates), len(c.Gates), len(c.Gates)}[random.IntN(4)]))
			}
		}
		c.Gates = append(c.Gates, g)
	}
	for i := range 8 {
		c.Outputs = append(c.Outputs, circuit.Wire(len(c.Gates)-1-i))
	}
	return c
}

// byGates gives the outputs for one word in an odd generation.
func byGates(c *circuit.Circuit, cells []uint64, word int) (outputs []uint64) {
	wires := []uint64{0, ^uint64(0), 0xaaaaaaaaaaaaaaaa, -uint64(word & 1), ^uint64(0)}
	for _, g := range c.Gates[len(wires):] {
		x, y, z := wires[g.Inputs[0]], wires[g.Inputs[1]], wires[g.Inputs[2]]
		var cell uint64
		for bit := range 64 {
			at := bit + int(g.Dx)
			cell |= cells[origin+word+layout.Offset(int(g.Plane), at>>6, int(g.Dy))] >> (at & 63) & 1 << bit
		}
		wires = append(wires, [...]uint64{circuit.Cell: cell, circuit.Select: x&y | z&^x, circuit.Parity: x ^ y ^ z, circuit.Majority: x&y | z&(x|y)}[g.Kind])
	}
	for _, w := range c.Outputs {
		outputs = append(outputs, wires[w])
	}
	return outputs
}

// emulate does with one word of each vector what the manual says that the instructions do.
func emulate(instructions []instruction, cells, output []uint64, word int) {
	var registers [32]uint64
	spills := map[int]*uint64{}
	at := func(p place) *uint64 {
		switch p.bank {
		case inRegister:
			return &registers[p.at]
		case constantBank:
			return &constants[1][p.at/vectorBytes][word]
		case cellBank:
			return &cells[origin+word+p.at/8]
		case outputBank:
			return &output[word+p.at/8]
		}
		if spills[p.at] == nil {
			spills[p.at] = new(uint64)
		}
		return spills[p.at]
	}
	for _, in := range instructions {
		x, y, z := registers[in.result], registers[in.middle], *at(in.last)
		var logic uint64
		for bit := range 64 {
			logic |= uint64(in.number) >> (x>>bit&1<<2 | y>>bit&1<<1 | z>>bit&1) & 1 << bit
		}
		registers[in.result] = [...]uint64{
			load: z, store: x, and: y & z, andNot: z &^ y, or: y | z, xor: y ^ z, shiftLeft: z << in.number, shiftRight: z >> in.number, ternaryLogic: logic,
		}[in.opcode]
		if in.opcode == store {
			*at(in.last) = x
		}
	}
}

func checkRandomCircuits(t *testing.T, run func(c *circuit.Circuit, cells, output []uint64)) {
	random := rand.New(rand.NewPCG(1, 2))
	for try := range 150 {
		c, cells, output := randomCircuit(random, 10+try*4), make([]uint64, 2*layout.Plane), make([]uint64, 8*layout.OutputPlane)
		for i := range cells {
			cells[i] = random.Uint64()
		}
		run(c, cells, output)
		for word := range Words {
			for plane, want := range byGates(c, cells, word) {
				if got := output[word+plane*layout.OutputPlane]; got != want {
					t.Fatalf("circuit %d gives %x for word %d of plane %d, want %x", try, got, word, plane, want)
				}
			}
		}
	}
}

func TestInstructionsDoWhatTheGatesDo(t *testing.T) {
	for _, ternary := range []bool{false, true} {
		spilt := false
		checkRandomCircuits(t, func(c *circuit.Circuit, cells, output []uint64) {
			instructions, _ := allocate(lower(c, layout, ternary), ternary)
			spilt = spilt || slices.ContainsFunc(instructions, func(in instruction) bool { return in.last.bank == spillBank })
			for word := range Words {
				emulate(instructions, cells, output, word)
			}
		})
		if !spilt {
			t.Error("no circuit ran out of registers")
		}
	}
}

func TestCodeDoesWhatTheGatesDo(t *testing.T) {
	for name, has := range map[string]bool{"AVX2": cpu.X86.HasAVX2, "AVX-512": cpu.X86.HasAVX512VL} {
		t.Run(name, func(t *testing.T) {
			patterntest.Processor(t, name, has && runtime.GOARCH == "amd64")
			checkRandomCircuits(t, func(c *circuit.Circuit, cells, output []uint64) {
				Compile(c, layout, name != "AVX2").Run(&cells[origin], &output[0], 1, 1)
			})
		})
	}
}

// The bytes are those of the GNU assembler.
func TestEncodingsAreTheAssemblers(t *testing.T) {
	for want, in := range map[string]instruction{
		"62f3ed2825cbca":         {ternaryLogic, 0xca, 1, 2, place{inRegister, 3}},   // vpternlogq $0xca,%ymm3,%ymm2,%ymm1
		"6213ed2025cb96":         {ternaryLogic, 0x96, 9, 18, place{inRegister, 27}}, // vpternlogq $0x96,%ymm27,%ymm18,%ymm9
		"62e3ad2825aef8ffffff01": {ternaryLogic, 1, 21, 10, place{cellBank, -8}},     // vpternlogq $1,-8(%rsi),%ymm10,%ymm21
		"6261fe286fb340000000":   {load, 0, 30, 0, place{spillBank, 64}},             // vmovdqu64 64(%rbx),%ymm30
		"62b1fe286fe1":           {load, 0, 4, 0, place{inRegister, 17}},             // vmovdqu64 %ymm17,%ymm4
		"62e1fe287f8700000000":   {store, 0, 16, 0, place{outputBank, 0}},            // vmovdqu64 %ymm16,(%rdi)
		"62d1bd20dffc":           {andNot, 0, 7, 24, place{inRegister, 12}},          // vpandnq %ymm12,%ymm24,%ymm7
		"62e1d528db9a20000000":   {and, 0, 19, 5, place{constantBank, 32}},           // vpandq 32(%rdx),%ymm5,%ymm19
		"62b1f528ebd4":           {or, 0, 2, 1, place{inRegister, 20}},               // vporq %ymm20,%ymm1,%ymm2
		"62018520efff":           {xor, 0, 31, 31, place{inRegister, 31}},            // vpxorq %ymm31,%ymm31,%ymm31
		"62d1b52073f03f":         {shiftLeft, 63, 25, 0, place{inRegister, 8}},       // vpsllq $63,%ymm8,%ymm25
		"62b1e52873d602":         {shiftRight, 2, 3, 0, place{inRegister, 22}},       // vpsrlq $2,%ymm22,%ymm3
		"c46125ef76f8":           {xor, 0, 14, 11, place{cellBank, -8}},              // vpxor -8(%rsi),%ymm11,%ymm14
		"c4c12d73d101":           {shiftRight, 1, 10, 0, place{inRegister, 9}},       // vpsrlq $1,%ymm9,%ymm10
	} {
		if got := hex.EncodeToString(in.appendTo(nil)); got != want {
			t.Errorf("%+v is %s, want %s", in, got, want)
		}
	}
}
